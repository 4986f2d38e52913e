"""Numbers that can show how they were reached."""

from collections.abc import Callable, Iterable
from operator import attrgetter
from typing import NamedTuple

from game.core import words

ABILITY = "ability"
"""The type of an ability modifier. A later one takes the place of an earlier."""
ARMOR = "armor"
"""The type of armor's check penalty, which an attack does not take."""

_AMOUNT: Callable[["Part"], int] = attrgetter("amount")


class Part(NamedTuple):
    label: str
    amount: int
    type: str | None = None
    """Of one type, only the highest bonus and the worst penalty count."""


Sum = tuple[Part, ...]


def stacked(parts: Iterable[Part]) -> Sum:
    kept: dict[object, Part] = {}
    for place, part in enumerate(parts):
        if part.type is None:
            kept[place] = part
        elif part.type == ABILITY:
            kept[ABILITY] = part
        else:
            key = part.type, part.amount < 0
            if key not in kept or abs(part.amount) > abs(kept[key].amount):
                kept[key] = part
    return tuple(kept.values())


def total(parts: Iterable[Part]) -> int:
    return sum(map(_AMOUNT, parts))


def explain(parts: Iterable[Part]) -> str:
    """As in "Strength +4, trained +3". What adds nothing is left out."""
    return ", ".join(f"{part.label} {words.signed(part.amount)}" for part in parts if part.amount)
