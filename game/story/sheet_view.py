"""A character sheet on which every number shows its parts, and the pages on which one is filled in."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from game.core import words
from game.core.decisions import Option


@dataclass(frozen=True, slots=True)
class Number:
    id: str
    name: str
    text: str
    """As it is written, such as "+7"."""
    parts: tuple[tuple[str, int], ...] = ()
    dice: str = ""
    """What the parts are added to."""
    rank: int = 0
    note: str = ""
    score: int | None = None
    """That an ability's modifier comes of."""

    @property
    def amount(self) -> int:
        return sum(amount for _, amount in self.parts)

    @property
    def working(self) -> str:
        """As in "Strength +4, trained +3"."""
        parts = (f"{label} {words.signed(amount)}" for label, amount in self.parts)
        return ", ".join(filter(None, (self.dice, *parts)))


@dataclass(frozen=True, slots=True)
class StrikeLine:
    id: str
    name: str
    attack: Number
    later: tuple[str, ...]
    """The second and third attacks in a turn."""
    damage: Number
    traits: str
    ready: bool
    """It needs nothing that is not in hand."""


@dataclass(frozen=True, slots=True)
class Entry:
    """A card on the sheet."""

    id: str
    name: str
    icon: str
    text: str
    flavour: str = ""
    count: int = 1
    tag: str = ""
    """Such as "in hand"."""
    colour: str | None = None

    @property
    def label(self) -> str:
        return self.name + f" ×{self.count}" * (self.count > 1) + f" ({self.tag})" * bool(self.tag)


@dataclass(frozen=True, slots=True, kw_only=True)
class CharacterSheet:
    id: str
    name: str
    picture: str
    title: str
    lineage: str
    colour: str
    experience: str
    abilities: tuple[Number, ...]
    stats: tuple[Number, ...]
    skills: tuple[Number, ...]
    strikes: tuple[StrikeLine, ...]
    features: tuple[Entry, ...]
    spells: tuple[Entry, ...]
    items: tuple[Entry, ...]

    @property
    def numbers(self) -> tuple[Number, ...]:
        struck = (number for strike in self.strikes for number in (strike.attack, strike.damage))
        return (*self.abilities, *self.stats, *self.skills, *struck)


@dataclass(frozen=True, slots=True)
class Row:
    """One thing on a worksheet, with whatever can be done about it. The first option is the plain one."""

    id: str
    name: str
    options: tuple[Option, ...] = ()
    reason: str = ""
    """Why it cannot be taken."""
    text: str = ""
    flavour: str = ""
    icon: str = ""
    colour: str | None = None
    picture: str = ""
    tag: str = ""
    """A price, a score or a count."""
    chosen: bool = False
    group: str = ""
    """The heading that it comes under."""


@dataclass(frozen=True, slots=True)
class Tab:
    id: str
    title: str
    option: Option | None
    """None for the one that is open."""
    answer: str = ""
    owed: bool = False
    """It has yet to be answered."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Worksheet:
    """A decision about the party, laid out."""

    kind: str
    """The decision's."""
    page: str
    title: str
    prompt: str
    onward: Option
    """What gets on with the game."""
    hero: str | None = None
    rows: tuple[Row, ...] = ()
    tabs: tuple[Tab, ...] = ()
    party: tuple[Option, ...] = ()
    """For turning to each other hero."""
    extras: tuple[Option, ...] = ()
    news: tuple[str, ...] = ()
    purse: str = ""
    sheet: CharacterSheet | None = None
    previews: Mapping[str, CharacterSheet] = field(default_factory=dict)
    """By row, the sheet that would come of it."""

    @property
    def options(self) -> list[Option]:
        turning = (tab.option for tab in self.tabs if tab.option)
        on_rows = (option for row in self.rows for option in row.options)
        return [self.onward, *on_rows, *self.extras, *turning, *self.party]
