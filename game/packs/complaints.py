"""Pydantic's errors, in words for an author."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, get_args

from pydantic_core import ErrorDetails
from pydantic_core.core_schema import ErrorType

from game.core import words
from game.core.problems import MOST_LISTED, did_you_mean, nearest
from game.effects.slips import SURE
from game.packs.document import Document, Steps

_PYDANTIC_ERRORS = frozenset(get_args(ErrorType))
_LONGEST_QUOTATION = 40

_LIST = "a list in square brackets"
_KEYS = "keys with their values"
_KINDS = {
    "a whole number": ("int_type", "int_parsing", "int_from_float"),
    "a number": ("float_type", "float_parsing", "finite_number", "decimal_type", "decimal_parsing"),
    "true or false": ("bool_type", "bool_parsing"),
    "text": ("string_type",),
    _LIST: ("list_type", "tuple_type", "set_type", "frozen_set_type", "iterable_type"),
    _KEYS: (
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


@dataclass(frozen=True, slots=True)
class Complaint:
    """One of pydantic's errors. `steps` is the part of its path that the file has."""

    type: str
    path: Steps
    steps: Steps
    in_key: bool
    given: object
    details: dict[str, Any]
    message: str

    @classmethod
    def of(cls, error: ErrorDetails, document: Document, root: Steps) -> "Complaint":
        path = root + error["loc"]
        steps = document.written_steps(path)
        return cls(
            error["type"], path, steps, "[key]" in path, error["input"], error.get("ctx", {}), error["msg"]
        )

    @property
    def subject(self) -> str:
        return "This key" if self.in_key else subject_of(self.steps)

    @property
    def is_mismatch(self) -> bool:
        return self.type in _KIND_OF_ERROR or self.type in ("literal_error", "enum")


def worded(fault: Complaint) -> str:
    subject, details = fault.subject, fault.details
    match fault.type:
        case "value_error" | "assertion_error":
            return str(details["error"])
        case "keys_needed":
            found = (
                "is empty, but needs"
                if fault.given is None
                else f"cannot be {_describe(fault.given)}. It needs"
            )
            dash = " Take away the dashes." * isinstance(fault.given, list)
            return f"{subject} {found} keys under it: {words.listed(details['keys'])}.{dash}"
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


def mismatch(forms: Sequence[Complaint]) -> str:
    subject, given = forms[0].subject, forms[0].given
    kinds = [_KIND_OF_ERROR[form.type] for form in forms if form.type in _KIND_OF_ERROR]
    choices = [choice for form in forms for choice in choices_in(form.details.get("expected", ""))]
    if not kinds:
        return not_a_choice(subject, given, list(dict.fromkeys(choices)))
    *others, last = dict.fromkeys([*kinds, *map(quoted, choices)])
    wanted = f"{', '.join(others)} or {last}" if others else last
    if given is None and wanted == "text":
        return f"{subject} cannot be empty."
    if given is None:
        return f"{subject} is empty, but must be {wanted}."
    advice = ""
    if "text" in kinds and isinstance(given, dict):
        advice = " If the text has a colon or braces in it, put it in double quotes."
    elif _LIST in kinds and isinstance(given, str) and "," in given:
        advice = f" Did you mean [{_shorten(given)}]?"
    elif isinstance(given, str) and re.fullmatch(r"\d+( +\d+)+", given):
        advice = " In a list, put commas between the numbers."
    return f"{subject} must be {wanted}, not {_describe(given)}.{advice}"


def not_a_choice(subject: str, given: object, choices: Sequence[str]) -> str:
    word = _shorten(given).lower() if isinstance(given, str) else ""
    unlike = len(choices) <= MOST_LISTED and not nearest(word, choices, SURE)
    return f"{subject} cannot be {_describe(given)}.{did_you_mean('' if unlike else word, choices)}"


def choices_in(listed: str) -> list[str]:
    """Pydantic gives the allowed values only as prose: 'bow', 'axe' or 3."""
    return ["".join(groups) for groups in re.findall(r"""'([^']*)'|"([^"]*)"|(?<![\w.])(-?\d+)""", listed)]


def subject_of(steps: Steps) -> str:
    match steps:
        case (*_, str(key)):
            return quoted(key)
        case (*_, str(key), int(index)):
            return f"Item {index + 1} of {quoted(key)}"
        case (*_, int(index)):
            return f"Item {index + 1}"
    return "The file"


def _length(fault: Complaint, count: int) -> str:
    unit = "character" if isinstance(fault.given, str) else "item"
    return f"{count} {unit}{'' if count == 1 else 's'}"


def _describe(value: object) -> str:
    match value:
        case None:
            return "empty"
        case list() | tuple():
            return "a list"
        case str() | int() | float():
            return quoted(value)
    return _KEYS


def quoted(value: object) -> str:
    return f"'{_shorten(value)}'"


def _shorten(value: object) -> str:
    text = " ".join(str(value).split())
    return text if len(text) <= _LONGEST_QUOTATION else text[:_LONGEST_QUOTATION] + "…"
