"""Checks part of a document against a schema, and finds the place of each fault."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import TypeVar

from pydantic import TypeAdapter, ValidationError
from pydantic_core import ErrorDetails

from game.core import words
from game.core.problems import Problem
from game.effects.slips import SlipsError
from game.effects.spelling import plain_key
from game.packs.complaints import Complaint, choices_in, mismatch, not_a_choice, quoted, subject_of, worded
from game.packs.document import Document, Steps

T = TypeVar("T")


def validate(
    document: Document, path: Steps, adapter: TypeAdapter[T], context: object
) -> tuple[T | None, list[Problem]]:
    """The checked value at `path` and no problems, or None and every problem in the file's order.

    Lines that could not be read have been blamed already, so None may come with no problems.
    """
    if document.written_steps(path) != path:
        return None, [_missing(document, path[:-1], path[-1:])]
    try:
        return adapter.validate_python(document.value_at(path), context=context), []
    except ValidationError as failure:
        faults = list(_faults(failure.errors(), document, path))
        problems = {each for each in _problems(document, faults) if each.line not in document.unread_lines}
        return None, sorted(problems)


def _faults(errors: Iterable[ErrorDetails], document: Document, root: Steps) -> Iterator[Complaint]:
    for error in errors:
        if isinstance(several := error.get("ctx", {}).get("error"), SlipsError):
            yield from _faults(several.errors, document, root + error["loc"])
        elif not _is_echo(error):
            yield Complaint.of(error, document, root)


def _is_echo(error: ErrorDetails) -> bool:
    """Whether the error only follows from another, as when a list is short once its bad items are gone."""
    if error["type"] == "too_short" and isinstance(error["input"], list | dict):
        return bool(len(error["input"]) >= error["ctx"]["min_length"])
    return error["type"] == "default_factory_not_called"


def _problems(document: Document, faults: Sequence[Complaint]) -> Iterator[Problem]:
    # Under `challenges`, a `name` with no id above it is taken for an id, and so is each key beside it.
    loose = {
        fault.steps[:-1]: fault.steps
        for fault in reversed(faults)
        if fault.type == "keys_needed" and fault.path[-1:] in (("name",), ("title",))
    }
    yield from (no_id(document, steps) for steps in loose.values())
    faults = [fault for fault in faults if not any(fault.steps[: len(steps)] == steps for steps in loose)]
    # A value with several allowed forms fails once for each. If it got into one of them, that is the
    # form the author meant and the rest are noise; if not, one problem lists them all.
    entered = {fault.steps[:length] for fault in faults for length in range(len(fault.steps))}
    entered |= {fault.steps for fault in faults if not fault.is_mismatch and not fault.in_key}
    mismatches: dict[tuple[Steps, bool], list[Complaint]] = defaultdict(list)
    lacking: dict[Steps, list[str | int]] = defaultdict(list)
    for fault in faults:
        # A section's own key may have been set aside with the one above it.
        unread = len(fault.path) == 2 and fault.path[-1] in document.unread_names
        if fault.type in ("missing", "missing_argument") and not unread:
            lacking[document.written_steps(fault.path[:-1])].append(fault.path[-1])
    for fault in faults:
        if fault.type in ("missing", "missing_argument"):
            continue
        if fault.type == "unknown_key":
            message = _misplaced(fault, lacking) or fault.message
            yield document.problem((*fault.path, fault.details["key"]), message, at_key=True)
        elif not fault.is_mismatch:
            yield _problem(document, fault)
        elif fault.in_key or fault.steps not in entered:
            mismatches[fault.steps, fault.in_key].append(fault)
    for (steps, in_key), forms in mismatches.items():
        yield document.problem(steps, mismatch(forms), at_key=in_key)
    yield from (_missing(document, steps, keys) for steps, keys in lacking.items() if keys)


def no_id(document: Document, path: Steps) -> Problem:
    cause = (
        f"{quoted(path[-1])} is where an id belongs. Indent it, and the keys that go with it, under an id."
    )
    return document.problem(path, cause, at_key=True)


def _misplaced(fault: Complaint, lacking: dict[Steps, list[str | int]]) -> str | None:
    """A key that is unknown here and missing one level away is one fault, so it is taken off `lacking`."""
    key = plain_key(fault.details["key"])
    for steps, keys in lacking.items():
        if key in keys and steps and fault.steps[:-1] == steps:
            keys.remove(key)
            return f"'{key}' is indented too far. Line it up with {quoted(fault.steps[-1])}."
        if key in keys and steps and steps[:-1] == fault.steps:
            keys.remove(key)
            return f"'{key}' belongs to {quoted(steps[-1])}. Move it there, indented under it."
    return None


def _problem(document: Document, fault: Complaint) -> Problem:
    match fault.type:
        case "extra_forbidden" | "unexpected_keyword_argument":
            return document.problem(fault.path, f"{quoted(fault.path[-1])} is not a known key.", at_key=True)
        case "union_tag_not_found" if keys := choices_in(fault.details["discriminator"]):
            return _missing(document, fault.path, keys[:1])
        case "union_tag_invalid":
            path = (*fault.path, *choices_in(fault.details["discriminator"])[:1])
            subject = subject_of(document.written_steps(path))
            choices = choices_in(fault.details["expected_tags"])
            return document.problem(path, not_a_choice(subject, fault.details["tag"], choices))
    return document.problem(fault.path, worded(fault), at_key=fault.in_key)


def _missing(document: Document, path: Steps, keys: Sequence[str | int]) -> Problem:
    """Points at the name of what lacks the keys, since its first line is not at fault."""
    names = words.listed(f"Item {key + 1}" if isinstance(key, int) else quoted(key) for key in keys)
    return document.problem(path, f"{names} {'is' if len(keys) == 1 else 'are'} missing.", at_key=True)
