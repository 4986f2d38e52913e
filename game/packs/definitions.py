"""The things that a pack defines, each tied to the place where it was written."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Literal, TypeVar

from pydantic import TypeAdapter

from game.core.problems import Problem
from game.effects.terms import Reading, Term, plain_id, plain_key, valid_id
from game.packs.document import Steps, Value
from game.packs.files import Section
from game.packs.validation import validate

T = TypeVar("T", bound=Term)


@dataclass(frozen=True, slots=True)
class Written:
    section: Section
    steps: Steps

    def problem(
        self, message: str, *keys: str | int, severity: Literal["error", "warning"] = "error"
    ) -> Problem:
        """At its name or, given keys, at the value that they lead to."""
        steps = (*self.steps, *self._spelled(keys))
        return self.section.document.problem(steps, message, at_key=not keys, severity=severity)

    def peek(self, *keys: str) -> Value:
        """A value as it was written, before any checks."""
        spelled = self._spelled(keys)
        return self.section.document.value_at((*self.steps, *spelled)) if len(spelled) == len(keys) else None

    def _spelled(self, keys: Iterable[str | int]) -> list[str | int]:
        """As the file has them, and as far as it does. A list of one may be written as its item."""
        value = self.section.document.value_at(self.steps)
        spelled: list[str | int] = []
        for key in keys:
            if isinstance(key, int):
                if isinstance(value, list):
                    spelled.append(key)
                    value = value[key]
            elif isinstance(value, dict) and (found := _spelling(key, value)):
                spelled.append(found)
                value = value[found]
            else:
                break
        return spelled

    @property
    def place(self) -> str:
        return f"{self.section.path.name}, line {self.problem('').line}"


def _spelling(key: str, written: Iterable[str]) -> str | None:
    """An id may be written without its pack's name."""
    forms = plain_key(key), plain_key(key.rpartition(":")[2])
    return next((each for each in written if plain_key(each) in forms), None)


def whole(section: Section) -> Written:
    return Written(section, (section.written,))


def index(sections: Iterable[Section], problems: list[Problem], prefix: str = "") -> dict[str, Written]:
    """By id. Sections that are indexed together share one set of ids."""
    found: dict[str, Written] = {}
    for section in sections:
        names = section.document.value_at((section.written,))
        for name in names if isinstance(names, dict) else ():
            written = Written(section, (section.written, name))
            key = prefix + plain_id(name)
            try:
                valid_id(plain_id(name))
            except ValueError as error:
                # It is kept, so that what refers to it is not blamed too.
                problems.append(written.problem(str(error)))
            if key in found:
                problems.append(written.problem(f"'{name}' is already defined in {found[key].place}."))
            else:
                found[key] = written
    return found


@cache
def _adapter(model: type[T]) -> TypeAdapter[T]:
    return TypeAdapter(model)


def check(written: Written, model: type[T], reading: Reading, problems: list[Problem]) -> T | None:
    value, found = validate(written.section.document, written.steps, _adapter(model), reading)
    problems += found
    return value


def check_all(
    indexed: Mapping[str, Written], model: type[T], reading: Reading, problems: list[Problem]
) -> dict[str, T]:
    checked = {key: check(written, model, reading, problems) for key, written in indexed.items()}
    return {key: value for key, value in checked.items() if value is not None}
