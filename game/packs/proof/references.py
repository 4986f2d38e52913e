"""The ids that a term names, found from the types of its fields, so that a new word needs no code here."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import Any, get_args, get_origin

from game.effects.terms import RefersTo, Term
from game.packs.document import Steps


@dataclass(frozen=True, slots=True)
class Reference:
    kind: str
    id: str
    key: str
    """The key that it is written under: both `take` and `lose` name an item."""


@dataclass(frozen=True, slots=True)
class Part:
    """A term, with only what a proof can learn from: the ids and the other terms in it."""

    term: Term
    steps: Steps
    """The way to it from the section that defines it."""
    references: tuple[tuple[Reference, Steps], ...]
    inside: dict[str, tuple["Part", ...]]
    """By key."""

    def under(self, key: str) -> tuple["Part", ...]:
        return self.inside.get(key, ())

    def everything(self) -> Iterator["Part"]:
        yield self
        for parts in self.inside.values():
            for part in parts:
                yield from part.everything()

    def all_references(self) -> Iterator[tuple[Reference, Steps]]:
        return (each for part in self.everything() for each in part.references)


def take_apart(term: Term, steps: Steps) -> Part:
    references: list[tuple[Reference, Steps]] = []
    inside: dict[str, tuple[Part, ...]] = {}
    for name, key, key_kind, kind in _fields(type(term)):
        if not (value := getattr(term, name)):
            continue
        for item, way in _items(value, (*steps, key)):
            if isinstance(item, Term):
                inside[key] = (*inside.get(key, ()), take_apart(item, way))
            elif kind:
                references.append((Reference(kind, item, key), way))
        if key_kind:
            references += [(Reference(key_kind, each, key), (*steps, key, each)) for each in value]
    return Part(term, steps, tuple(references), inside)


def _items(value: Any, steps: Steps) -> Iterator[tuple[Any, Steps]]:
    if isinstance(value, dict):
        for key, item in value.items():
            yield from _items(item, (*steps, str(key)))
    elif isinstance(value, tuple):
        for number, item in enumerate(value):
            yield from _items(item, (*steps, number))
    else:
        yield value, steps


@cache
def _fields(model: type[Term]) -> list[tuple[str, str, str | None, str | None]]:
    """Each one's name and key, and the kinds of thing that its own keys and its values name."""
    found = []
    for name, info in model.model_fields.items():
        keys, *values = (
            get_args(info.annotation) if get_origin(info.annotation) is dict else (None, info.annotation)
        )
        found.append((name, info.alias or name, _kind(keys), _kind(*values, *info.metadata)))
    return found


def _kind(*annotations: object) -> str | None:
    for each in annotations:
        if isinstance(check := getattr(each, "func", None), RefersTo):
            return check.kind
        if kind := _kind(*get_args(each)):
            return kind
    return None
