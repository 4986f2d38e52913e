"""The part of a game's state that every rule set shares. Plain data, holding ids and never positions."""

from dataclasses import dataclass, field
from typing import Literal, Self

from game.core.luck import Luck

Phase = Literal["muster", "prepare", "explore", "combat", "ending"]
Result = Literal["won", "lost"]

DEFEATED = "defeated"


@dataclass(frozen=True, slots=True)
class Task:
    """Something that must be played before the table goes back to exploring or fighting."""

    kind: Literal["begin", "prepare", "encounter", "combat", "deal", "entry", "gear", "time-over", "end"]
    subject: str = ""
    hero: str | None = None
    successes: int = 0


@dataclass(kw_only=True)
class StoryState:
    adventure: str
    luck: Luck
    campaign: str | None = None
    """In a campaign a lost adventure can be replayed."""
    phase: Phase = "muster"
    encounter: str | None = None
    time: int = 0
    waiting: tuple[str, ...] = ()
    """Heroes with a turn left in the Time being spent."""
    challenges: tuple[str, ...] = ()
    """Those whose tokens are on the map."""
    agenda: tuple[Task, ...] = ()
    taught: tuple[str, ...] = ()
    flags: dict[str, int] = field(default_factory=dict)
    records: dict[str, int] = field(default_factory=dict)
    records_before: dict[str, int] = field(default_factory=dict)
    """As the adventure began, to go back to on a defeat."""
    result: Result | None = None

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        vars(twin).update(vars(self))
        twin.luck = self.luck.copy()
        twin.flags = self.flags.copy()
        twin.records = self.records.copy()
        twin.records_before = self.records_before.copy()
        return twin
