"""The words of a pack that players read, and the same pack with other words."""

from collections.abc import Callable
from dataclasses import fields, is_dataclass, replace
from typing import Any, TypeVar

from pydantic.fields import FieldInfo

from game.board.board import Board
from game.effects.terms import RefersTo, Term

T = TypeVar("T")

_READ = ("name", "title", "text", "label", "goal", "flavour", "warning", "use", "note")


def retold(thing: T, tell: Callable[[str], str]) -> T:
    """A box, or any part of one, with `tell` applied to each text in it."""
    value: Any = thing
    if isinstance(value, Term):
        changes = {
            name: tell(old) if isinstance(old, str) and old and _is_read(name, info) else retold(old, tell)
            for name, info in type(value).model_fields.items()
            if (old := getattr(value, name))
        }
        # Which keys were written has a meaning of its own.
        value = type(value).model_construct(value.model_fields_set, **dict(value) | changes)
    elif isinstance(value, dict):
        value = {key: retold(each, tell) for key, each in value.items()}
    elif isinstance(value, tuple):
        value = tuple(retold(each, tell) for each in value)
    elif is_dataclass(value) and not isinstance(value, type | Board):
        value = replace(
            value, **{each.name: retold(getattr(value, each.name), tell) for each in fields(value)}
        )
    result: T = value
    return result


def _is_read(name: str, info: FieldInfo) -> bool:
    """One rule set's `use` is a name, and another's is an id."""
    is_an_id = any(isinstance(getattr(each, "func", None), RefersTo) for each in info.metadata)
    return name in _READ and not info.alias and not is_an_id


def texts(thing: object) -> list[str]:
    found: dict[str, None] = {}
    retold(thing, lambda text: found.setdefault(text) or text)
    return list(found)
