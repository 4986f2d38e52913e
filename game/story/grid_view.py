"""The share of the view that only rules with squares and a d20 fill in."""

from dataclasses import KW_ONLY, dataclass
from typing import Literal

from game.board.grid import Square
from game.core.decisions import Odds, Option
from game.core.records import record

Posture = Literal["upright", "prone", "dying", "dead"]


@record
class DegreeOdds(Odds):
    """Its bands are the four degrees."""

    _: KW_ONLY
    heading: str
    """As in "Longsword +9 against AC 15"."""
    skill: str
    """Or whatever else is rolled."""
    bonus: int
    factors: tuple[str, ...] = ()
    """What the moment adds to either side, such as flanking."""
    cover: int = 0
    resisted: bool = False
    """The target rolls, so a failure is what is hoped for."""

    @property
    def hope(self) -> float:
        return sum(band.chance for band in (self.bands[:2] if self.resisted else self.bands[2:]))


@dataclass(frozen=True, slots=True)
class CheckView:
    """A d20 that has been rolled, and its sum."""

    natural: int
    result: int
    defense: str
    dc: int
    degree: int
    """From 0, for a critical failure, to 3."""
    parts: str
    """What makes up the bonus."""


@dataclass(frozen=True, slots=True)
class StrikeView:
    """A weapon or a limb that is ready."""

    id: str
    card: str
    """The action that makes the Strike."""
    face: str
    """The card whose picture it has."""
    name: str
    bonus: int
    """With the penalty, and with whatever else does not depend on the target."""
    penalty: int
    """For the attacks that this turn has had."""
    damage: str
    text: str
    disarms: bool = False
    """The weapon is thrown."""


@dataclass(frozen=True, slots=True)
class Drawer:
    """One group of a hero's cards."""

    id: Literal["main", "spells", "skills", "moves", "items", "passive"]
    cards: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Patch:
    """Something that lies on the map."""

    kind: Literal["zone", "mist", "trap", "item"]
    name: str
    text: str
    icon: str
    colour: str
    squares: tuple[Square, ...]


@dataclass(frozen=True, slots=True)
class Flank:
    target: str
    by: tuple[str, str]


@dataclass(frozen=True, slots=True)
class GridView:
    purse: str
    dim: frozenset[Square] = frozenset()
    dark: frozenset[Square] = frozenset()
    darkvision: bool = False
    """Somebody who is awake can see in the dark."""
    patches: tuple[Patch, ...] = ()
    flanks: tuple[Flank, ...] = ()


@dataclass(frozen=True, slots=True)
class Trip:
    """One card, played once for each leg of a way, and perhaps a blow at its end."""

    card: str
    legs: tuple[Option, ...]
    actions: int
    blow: Option | None = None

    @property
    def squares(self) -> tuple[Square, ...]:
        return tuple(square for leg in self.legs for square in leg.squares)

    @property
    def risks(self) -> tuple[Square, ...]:
        return tuple(square for leg in self.legs for square in leg.risks)

    @property
    def feet(self) -> int:
        return sum(leg.cost for leg in self.legs)
