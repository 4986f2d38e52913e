"""What the engine asks. A move is legal exactly when it is one of a decision's options."""

from collections.abc import Callable, Generator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TypeVar

from game.core.records import record

T = TypeVar("T")

GROUP = "group"


@record
class Band:
    name: str
    span: str
    """The results that fall in it, such as "3–5"."""
    chance: float


@record
class Odds:
    """The exact chances of a roll as it will be thrown, before stars are spent."""

    dice: int
    bands: tuple[Band, ...]
    """Worst first."""
    summary: str
    bonus_dice: int = 0
    """How many of the dice come from bonuses."""
    damage: int = 0
    """What a hit would deal."""


class Reckoning:
    """Odds that are worked out when they are first asked for, which for most options is never.

    Play may have gone on by then, so `work` must read a table's `still()`, and not the table.
    """

    def __init__(self, work: Callable[[], Odds | None]) -> None:
        self._work = work

    @cached_property
    def odds(self) -> Odds | None:
        return self._work()

    def __eq__(self, other: object) -> bool:
        return self.odds == (other.odds if isinstance(other, Reckoning) else other)

    def __hash__(self) -> int:
        return hash(self.odds)

    def __repr__(self) -> str:
        return repr(self.odds)


@record
class Option:
    """The fields after `kind` say what the option is about, so that no client need parse its id."""

    id: str
    label: str
    kind: str
    hero: str | None = None
    card: str | None = None
    figure: str | None = None
    space: str | None = None
    challenge: str | None = None
    cost: int = 0
    """In actions, in stars for a star ability, or in feet for a path."""
    chances: Odds | Reckoning | None = None
    """Read them as `odds`."""
    detail: str = ""
    subject: str | None = None
    """Anything else that it is about: a class, a portrait, a map, or what was typed."""
    square: tuple[int, int] | None = None
    """The square that is pointed at to choose it."""
    squares: tuple[tuple[int, int], ...] = ()
    """The path that it walks, or the area that it fills."""
    risks: tuple[tuple[int, int], ...] = ()
    """The squares of that path which provoke a reaction as they are left."""

    @property
    def odds(self) -> Odds | None:
        return self.chances.odds if isinstance(self.chances, Reckoning) else self.chances


@record
class Blocked:
    """Something that a player might expect among the options, and why it is not there."""

    kind: str
    reason: str
    hero: str | None = None
    card: str | None = None
    challenge: str | None = None
    subject: str | None = None


@dataclass(frozen=True, slots=True)
class Typing:
    """What a decision will take in place of one of its options."""

    input: str
    """Either "text", for a name, or "dice"."""
    longest: int
    """The most letters of a name, or the number of dice."""
    taken: tuple[str, ...] = ()
    faces: tuple[str, ...] = ()
    """What a die can show."""


@record
class Decision:
    kind: str
    who: str
    """A hero's id, or GROUP."""
    prompt: str
    options: Sequence[Option]
    blocked: Sequence[Blocked] = ()
    typing: Typing | None = None

    def option(self, option_id: str) -> Option | None:
        for option in self.options:
            if option.id == option_id:
                return option
        return None


Flow = Generator[Decision, Option, T]
"""Rules that read top to bottom and yield when somebody must choose. One lives for a single action."""


def settle(kind: str, who: str, prompt: str, options: Sequence[Option]) -> Flow[Option]:
    """Ask only if there is a choice."""
    if len(options) == 1:
        return options[0]
    return (yield Decision(kind, who, prompt, options))
