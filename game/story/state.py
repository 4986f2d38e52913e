"""The part of a game's state that every rule set shares. Plain data, holding ids and never positions."""

from dataclasses import dataclass, field
from typing import Literal, Self

from game.core.luck import Luck

Phase = Literal["skirmish", "muster", "level", "prepare", "explore", "combat", "ending"]
Darkness = Literal["off", "random", "worst"]
Difficulty = Literal["gentle", "rulebook", "grim"]
RealDice = Literal["off", "heroes", "all"]
Result = Literal["won", "lost"]

DEFEATED = "defeated"
SKIRMISH = "skirmish"
"""Its id in place of an adventure's."""


@dataclass(frozen=True, slots=True)
class Task:
    """Something that must be played before the table goes back to exploring or fighting."""

    kind: Literal[
        "begin",
        "prepare",
        "encounter",
        "combat",
        "deal",
        "entry",
        "gear",
        "own",
        "time-over",
        "end",
        "ending",
        "epilogue",
        "close",
    ]
    subject: str = ""
    hero: str | None = None
    successes: int = 0


@dataclass(frozen=True, slots=True)
class TableOptions:
    rule_of_fun: bool = False
    darkness: Darkness = "off"
    undo_past_rolls: bool = False
    difficulty: Difficulty = "rulebook"
    real_dice: RealDice = "off"
    """Whose dice the table rolls for itself."""
    players: tuple[tuple[str, str], ...] = ()
    """Each hero who belongs to somebody, and that player's name."""
    handed_over: tuple[str, ...] = ()
    """The heroes whom the tactician plays."""

    def rolls_like(self, other: "TableOptions") -> bool:
        return (self.difficulty, self.real_dice) == (other.difficulty, other.real_dice)


@dataclass(frozen=True, slots=True)
class Skirmish:
    """One fight that no adventure holds."""

    level: int
    map: str
    enemies: tuple[str, ...]
    single: bool = False
    """The game ends with it."""


@dataclass(frozen=True, slots=True)
class HeadStart:
    """How an author has an adventure begin, so as to try a part of it without playing up to there."""

    encounter: str | None = None
    time: int | None = None
    level: int | None = None
    flags: tuple[tuple[str, int], ...] = ()


@dataclass(kw_only=True)
class StoryState:
    rules: str
    adventure: str
    luck: Luck
    campaign: str | None = None
    """In a campaign a lost adventure can be replayed."""
    name: str = ""
    """What the players call this game."""
    route: tuple[str, ...] = ()
    """The adventures that have been won."""
    ending: str | None = None
    skirmish: Skirmish | None = None
    head_start: HeadStart = HeadStart()
    options: TableOptions = TableOptions()
    claims: tuple[tuple[str, str], ...] = ()
    """Each hero, and what the group has agreed that they count as in this encounter."""
    met: tuple[str, ...] = ()
    """The cards that the players have seen."""
    enemies_met: tuple[str, ...] = ()
    phase: Phase = "muster"
    encounter: str | None = None
    time: int = 0
    waiting: tuple[str, ...] = ()
    """Heroes with a turn left in the Time being spent."""
    challenges: tuple[str, ...] = ()
    """Those whose tokens are on the map."""
    sprung: tuple[str, ...] = ()
    """The watchers of this encounter that have run."""
    open_doors: tuple[str, ...] = ()
    vanished: tuple[str, ...] = ()
    """The spaces that are off the map."""
    agenda: tuple[Task, ...] = ()
    taught: tuple[str, ...] = ()
    flags: dict[str, int] = field(default_factory=dict)
    records: dict[str, int] = field(default_factory=dict)
    records_before: dict[str, int] = field(default_factory=dict)
    """As the adventure began, to go back to on a defeat."""
    result: Result | None = None

    def pack_away(self) -> None:
        """Forget the ids that are an adventure's own, which would mean nothing in the next."""
        self.encounter, self.flags = None, {}
        self.challenges = self.waiting = self.sprung = self.open_doors = ()

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        vars(twin).update(vars(self))
        twin.luck = self.luck.copy()
        twin.flags = self.flags.copy()
        twin.records = self.records.copy()
        twin.records_before = self.records_before.copy()
        return twin
