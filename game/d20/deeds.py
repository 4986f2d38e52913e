"""What an effect knows of the action that it is part of, beyond who does it to whom."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, TypeAlias

from game.board.grid import Square
from game.core.records import record
from game.d20.dice import Dice
from game.d20.sheet import Strike
from game.d20.state import Status
from game.effects.context import Context

if TYPE_CHECKING:
    from game.d20.checks import Check
    from game.d20.table import D20Table

Tags: TypeAlias = frozenset[str]
"""The traits, cards and damage types that something involves."""
D20Context: TypeAlias = Context["D20Table"]


@dataclass(slots=True)
class Moment:
    """Something that is happening to a figure, which a trigger may still change."""

    when: str
    figure: str
    other: str | None = None
    tags: Tags = frozenset()
    amount: int = 0
    """Of damage, or the feet of a fall."""
    dc: int = 0
    check: "Check | None" = None
    foiled: bool = False


@record
class Deed:
    key: str | None = None
    """The card at work."""
    tags: Tags = frozenset()
    status: Status | None = None
    """The condition at work."""
    strike: Strike | None = None
    area: tuple[Square, ...] = ()
    moment: Moment | None = None
    rolled: dict[Dice, tuple[int, ...]] | None = field(default=None, compare=False)
    """An area's damage is rolled once, for all who are in it."""


_NOTHING = Deed()


def deed_of(context: D20Context) -> Deed:
    deed: Deed | None = context.moment
    return deed or _NOTHING
