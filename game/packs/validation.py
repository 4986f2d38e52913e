"""Checks part of a document against a schema, and words each fault for the author."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar, get_args

from pydantic import TypeAdapter, ValidationError
from pydantic_core import ErrorDetails
from pydantic_core.core_schema import ErrorType

from game.core.problems import Problem, did_you_mean
from game.packs.document import Document, Steps

T = TypeVar("T")

_PYDANTIC_ERRORS = frozenset(get_args(ErrorType))
_LONGEST_QUOTATION = 40

_KINDS = {
    "a whole number": ("int_type", "int_parsing", "int_from_float"),
    "a number": ("float_type", "float_parsing", "finite_number", "decimal_type", "decimal_parsing"),
    "true or false": ("bool_type", "bool_parsing"),
    "text": ("string_type",),
    "a list": ("list_type", "tuple_type", "set_type", "frozen_set_type", "iterable_type"),
    "a mapping of keys to values": (
        "dict_type",
        "mapping_type",
        "model_type",
        "model_attributes_type",
        "dataclass_type",
    ),
}
_KIND_OF_ERROR = {error: kind for kind, errors in _KINDS.items() for error in errors}

_BOUNDS = {
    "greater_than": "more than {gt}",
    "greater_than_equal": "at least {ge}",
    "less_than": "less than {lt}",
    "less_than_equal": "at most {le}",
    "multiple_of": "a multiple of {multiple_of}",
}


def validate(
    document: Document, path: Steps, adapter: TypeAdapter[T], context: object
) -> tuple[T | None, list[Problem]]:
    """The checked value at `path` and no problems, or None and every problem in the file's order."""
    if document.written_steps(path) != path:
        return None, [_missing(document, path)]
    try:
        return adapter.validate_python(document.value_at(path), context=context), []
    except ValidationError as failure:
        faults = [_Fault.of(error, document, path) for error in failure.errors() if not _is_echo(error)]
        return None, sorted(set(_problems(document, faults)))


@dataclass(frozen=True, slots=True)
class _Fault:
    """One of pydantic's errors. `steps` is the part of its path that the file has."""

    type: str
    path: Steps
    steps: Steps
    in_key: bool
    given: object
    details: dict[str, Any]
    message: str

    @classmethod
    def of(cls, error: ErrorDetails, document: Document, root: Steps) -> "_Fault":
        path = root + error["loc"]
        steps = document.written_steps(path)
        return cls(
            error["type"], path, steps, "[key]" in path, error["input"], error.get("ctx", {}), error["msg"]
        )

    @property
    def subject(self) -> str:
        return "This key" if self.in_key else _subject(self.steps)

    @property
    def is_mismatch(self) -> bool:
        return self.type in _KIND_OF_ERROR or self.type in ("literal_error", "enum")


def _is_echo(error: ErrorDetails) -> bool:
    """Whether the error only follows from another, as when a list is short once its bad items are gone."""
    if error["type"] == "too_short" and isinstance(error["input"], list | dict):
        return bool(len(error["input"]) >= error["ctx"]["min_length"])
    return error["type"] == "default_factory_not_called"


def _problems(document: Document, faults: Sequence[_Fault]) -> Iterator[Problem]:
    # A value with several allowed forms fails once for each. If it got into one of them, that is the
    # form the author meant and the rest are noise; if not, one problem lists them all.
    entered = {fault.steps[:length] for fault in faults for length in range(len(fault.steps))}
    entered |= {fault.steps for fault in faults if not fault.is_mismatch and not fault.in_key}
    mismatches: dict[tuple[Steps, bool], list[_Fault]] = defaultdict(list)
    for fault in faults:
        if not fault.is_mismatch:
            yield _problem(document, fault)
        elif fault.in_key or fault.steps not in entered:
            mismatches[fault.steps, fault.in_key].append(fault)
    for (steps, in_key), forms in mismatches.items():
        yield document.problem(steps, _mismatch(forms), at_key=in_key)


def _problem(document: Document, fault: _Fault) -> Problem:
    match fault.type:
        case "missing" | "missing_argument":
            return _missing(document, fault.path)
        case "unknown_key":
            return document.problem(
                (*fault.path, fault.details["key"]), fault.details["message"], at_key=True
            )
        case "extra_forbidden" | "unexpected_keyword_argument":
            return document.problem(fault.path, f"{_quote(fault.path[-1])} is not a known key.", at_key=True)
        case "union_tag_not_found" if keys := _choices(fault.details["discriminator"]):
            return _missing(document, (*fault.path, keys[0]))
        case "union_tag_invalid":
            path = (*fault.path, *_choices(fault.details["discriminator"])[:1])
            subject = _subject(document.written_steps(path))
            choices = _choices(fault.details["expected_tags"])
            return document.problem(path, _not_a_choice(subject, fault.details["tag"], choices))
    return document.problem(fault.path, _message(fault), at_key=fault.in_key)


def _missing(document: Document, path: Steps) -> Problem:
    """Points at the name of the mapping that lacks the key, since its first line is not at fault."""
    name = f"Item {path[-1] + 1}" if isinstance(path[-1], int) else _quote(path[-1])
    return document.problem(path[:-1], f"{name} is missing.", at_key=True)


def _message(fault: _Fault) -> str:
    subject, details = fault.subject, fault.details
    match fault.type:
        case "value_error" | "assertion_error":
            return str(details["error"])
        case bound if bound in _BOUNDS:
            return f"{subject} must be {_BOUNDS[bound].format_map(details)}, not {_shorten(fault.given)}."
        case "too_short" | "string_too_short" if details["min_length"] == 1:
            return f"{subject} cannot be empty."
        case "too_short" | "string_too_short":
            return f"{subject} needs at least {_length(fault, details['min_length'])}."
        case "too_long" | "string_too_long":
            return f"{subject} can have at most {_length(fault, details['max_length'])}."
        case "string_pattern_mismatch":
            return (
                f"{subject} cannot be {_describe(fault.given)}. It must fit the pattern {details['pattern']}"
            )
        case "int_parsing_size":
            return f"{subject} is too large a number."
        case other if other in _PYDANTIC_ERRORS:
            return f"{subject} cannot be {_describe(fault.given)}."
    # One of our own error types, which is already worded for authors.
    return fault.message


def _mismatch(forms: Sequence[_Fault]) -> str:
    subject, given = forms[0].subject, forms[0].given
    kinds = [_KIND_OF_ERROR[form.type] for form in forms if form.type in _KIND_OF_ERROR]
    choices = [choice for form in forms for choice in _choices(form.details.get("expected", ""))]
    if not kinds:
        return _not_a_choice(subject, given, list(dict.fromkeys(choices)))
    *others, last = dict.fromkeys([*kinds, *map(_quote, choices)])
    wanted = f"{', '.join(others)} or {last}" if others else last
    if given is None:
        return f"{subject} is empty, but must be {wanted}."
    advice = ""
    if "text" in kinds and isinstance(given, dict):
        advice = " If the text has a colon or braces in it, put it in double quotes."
    return f"{subject} must be {wanted}, not {_describe(given)}.{advice}"


def _not_a_choice(subject: str, given: object, choices: Sequence[str]) -> str:
    word = _shorten(given).lower() if isinstance(given, str) else ""
    return f"{subject} cannot be {_describe(given)}.{did_you_mean(word, choices)}"


def _choices(listed: str) -> list[str]:
    """Pydantic gives the allowed values only as prose: 'bow', 'axe' or 3."""
    return ["".join(groups) for groups in re.findall(r"""'([^']*)'|"([^"]*)"|(?<![\w.])(-?\d+)""", listed)]


def _subject(steps: Steps) -> str:
    match steps:
        case (*_, str(key)):
            return _quote(key)
        case (*_, str(key), int(index)):
            return f"Item {index + 1} of {_quote(key)}"
        case (*_, int(index)):
            return f"Item {index + 1}"
    return "The file"


def _length(fault: _Fault, count: int) -> str:
    unit = "character" if isinstance(fault.given, str) else "item"
    return f"{count} {unit}{'' if count == 1 else 's'}"


def _describe(value: object) -> str:
    match value:
        case None:
            return "empty"
        case list() | tuple():
            return "a list"
        case str() | int() | float():
            return _quote(value)
    return "a mapping"


def _quote(value: object) -> str:
    return f"'{_shorten(value)}'"


def _shorten(value: object) -> str:
    text = " ".join(str(value).split())
    return text if len(text) <= _LONGEST_QUOTATION else text[:_LONGEST_QUOTATION] + "…"
