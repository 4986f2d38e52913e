"""An adventure as its author writes it: encounters, challenges and the entries of its book."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from game.board.board import Board
from game.board.tiles import Tile, join
from game.core.decisions import Flow, Odds
from game.effects.amounts import Amount
from game.effects.branching import Deeds
from game.effects.conditions import AnyCondition, Conditional
from game.effects.context import Context, Voice
from game.effects.effect import Effects
from game.effects.terms import (
    ANY_CASE,
    ById,
    Id,
    Positive,
    Several,
    Term,
    Text,
    one_of,
    plain_id,
    plain_key,
    refers_to,
)

LAST_TIME = 15
LAST_LEVEL = 8
MOST_TRACKS = 3
TOPICS = ("time", "turns", "moving-on")

AdventureId = Annotated[str, refers_to("adventure")]
EntryId = Annotated[str, refers_to("entry")]
EncounterId = Annotated[str, refers_to("encounter")]
ChallengeId = Annotated[str, refers_to("challenge")]
FlagId = Annotated[str, refers_to("flag")]
RecordId = Annotated[str, refers_to("record")]
CardId = Annotated[str, refers_to("card")]
Place = Annotated[str, refers_to("space or marker")]
Door = Annotated[str, refers_to("door")]
MapId = Annotated[str, refers_to("map")]
Offset = Annotated[int, Field(ge=-200, le=200)]
Scene = Annotated[str, refers_to("scene")]
Picture = Annotated[str, refers_to("picture")]
Time = Annotated[int, Field(ge=1, le=LAST_TIME)]
Round = Annotated[int, Field(ge=1, le=99)]


class Check(Term):
    """A challenge's roll. Each rule set has its own, with its own names for the outcomes."""

    def odds(self, context: Context[Any]) -> Odds:
        raise NotImplementedError

    def attempt(self, context: Context[Any]) -> Flow[None]:
        """Roll, and turn to the entry that the result picks."""
        raise NotImplementedError

    def title(self) -> str:
        raise NotImplementedError

    def small_print(self, voice: Voice) -> list[str]:
        raise NotImplementedError

    def claimable(self, context: Context[Any]) -> list[tuple[str, str]]:
        """For the Rule of Fun: what the hero might count as, and the bonus that it would bring."""
        return []


class Choice(Conditional):
    label: Text
    do: Effects = ()

    @property
    def id(self) -> str:
        """From the label, so that a save survives a reordered list."""
        return "".join(c for c in plain_key(self.label).replace("_", "-") if c.isalnum() or c == "-")


def _distinct(choices: tuple[Choice, ...]) -> tuple[Choice, ...]:
    ids = [choice.id for choice in choices]
    if twice := [choice.label for choice in choices if ids.count(choice.id) > 1]:
        raise ValueError(f"Two of these have the label '{twice[0]}'. Players could not tell them apart.")
    return choices


class Entry(Term):
    title: Text
    text: Text
    picture: Picture | None = None
    """Who is speaking."""
    scene: Scene | None = None
    do: Effects = ()
    choices: Annotated[Several[Choice], AfterValidator(_distinct)] = ()


class Challenge(Conditional):
    name: Text
    at: Place
    text: Text
    roll: Annotated[Check, one_of("roll")] | None = None
    read: EntryId | None = None
    """In place of a roll."""
    actions: Annotated[int, Field(ge=1, le=3)] | None = None
    """Its cost in combat. One that has a cost is a combat challenge, and leaves when the combat ends."""
    free: bool = False
    """Needs no Time."""
    hidden: bool = False
    """Not on the map until an effect adds it."""
    track: FlagId | None = None
    rides: Annotated[str, refers_to("token")] | None = None
    """While this token is on the map, the challenge is in its space."""
    cards: dict[CardId, EntryId] = Field(default_factory=dict)
    """Cards that can be used on it in place of their own effect."""

    @model_validator(mode="after")
    def _leads_somewhere(self) -> Self:
        if (self.roll is None) == (self.read is None):
            raise ValueError("A challenge has either a 'roll' or an entry to 'read'.")
        if self.free and self.actions:
            raise ValueError("A combat challenge costs 'actions', so it cannot also be 'free'.")
        return self


class Arrival(Conditional):
    enemy: Annotated[str, refers_to("enemy")]
    at: Place
    count: Annotated[int, Field(ge=1, le=12)] = 1


class Companion(Term):
    """A figure on the heroes' side that no player runs. Each rule set adds its numbers."""

    name: Text
    picture: Picture | None = None
    flavour: str = ""
    fallen: Effects = ()
    """Run once it has fallen and left the map."""


class Joining(Conditional):
    shorthand = "companion"

    companion: Annotated[str, refers_to("companion")]
    at: Place | None = None
    """The encounter's start, if left out."""
    count: Amount = Amount.model_construct(fixed=1)


class Wave(Term):
    round: Annotated[int, Field(ge=2, le=99)]
    enemies: Several[Arrival]
    do: Effects = ()


class Timer(Conditional):
    """Runs out as its round ends. While its `if` is false it is not shown, and does nothing."""

    round: Round
    warning: Text | None = None
    """Shown with the rounds that are left. Without one, the timer is a secret."""
    do: Deeds


class Watcher(Term):
    """Runs once in an encounter, between actions, as soon as its condition holds."""

    condition: AnyCondition = Field(alias="if")
    text: Text | None = None
    """What the group is told. Without it, they are told the condition."""
    do: Deeds


class Fallen(Term):
    """Runs each time that an enemy of this card is felled. One that is routed has not fallen."""

    enemy: Annotated[str, refers_to("enemy")]
    do: Deeds


class Fight(Term):
    goal: Text = "Defeat every enemy."
    enemies: Several[Arrival] = ()
    setup: Effects = ()
    """Run once the initiative row is dealt."""
    waves: Several[Wave] = ()
    """The combat waits for each of these that would bring an enemy."""
    each_round: Effects = ()
    """Run as every round ends, before its timers."""
    timers: Several[Timer] = ()
    fallen: Several[Fallen] = ()
    last_round: Round | None = None
    """With one, the combat goes on when no enemy stands, and ends with this round even if some do."""
    won: Effects = ()

    @model_validator(mode="after")
    def _can_be_played(self) -> Self:
        if not self.last_round:
            if "enemies" not in self.model_fields_set:
                raise ValueError("A combat needs 'enemies', or a 'last_round' to go on without them.")
        elif "goal" not in self.model_fields_set:
            raise ValueError("A combat with a 'last_round' is not won by killing, so it needs a 'goal'.")
        elif late := [n for each in (self.waves, self.timers) for n in _rounds(each) if n > self.last_round]:
            raise ValueError(f"Round {late[0]} never comes: the 'last_round' is {self.last_round}.")
        return self


def _rounds(timed: Iterable[Wave | Timer]) -> list[int]:
    return [each.round for each in timed]


class Exit(Choice):
    do: Annotated[Effects, Field(min_length=1)]


class Beside(Term):
    """Another map tile, so many squares right of and below the first."""

    map: MapId
    x: Offset = 0
    y: Offset = 0
    name: Id | None = Field(None, alias="as")

    @property
    def tile(self) -> Tile:
        return _tile(self.map, self.x, self.y, self.name)


def _tile(map: str, x: int = 0, y: int = 0, name: str | None = None) -> Tile:
    return Tile(map, x, y, name or map.rpartition(":")[2])


class Layout(Term):
    """An encounter's map tiles. They are read before the rest of it, which names their places."""

    map: MapId
    beside: Annotated[Several[Beside], Field(max_length=5)] = ()

    @property
    def tiles(self) -> tuple[Tile, ...]:
        return _tile(self.map), *(each.tile for each in self.beside)

    def board(self, boards: Mapping[str, Board]) -> Board:
        """With every door open and every space in place."""
        return join(self.tiles, boards) if self.beside else boards[self.map]


class Encounter(Layout):
    title: Text
    open_doors: Several[Door] = ()
    """The others start shut."""
    scene: Scene | None = None
    start: Place
    text: Text
    goal: Text
    """How it ends, or how it ends after its combat."""
    setup: Effects = ()
    combat: Fight | None = None
    challenges: ById[Challenge] = Field(default_factory=dict)
    companions: Several[Joining] = ()
    watchers: ById[Watcher] = Field(default_factory=dict)
    tracks: Annotated[Several[FlagId], Field(max_length=MOST_TRACKS)] = ()
    """The flags that are shown beside the goal."""
    spend_time: bool = True
    exits: Annotated[Several[Exit], AfterValidator(_distinct)]

    @model_validator(mode="after")
    def _has_a_way_on(self) -> Self:
        if all(way.condition for way in self.exits):
            raise ValueError("Give this encounter an exit with no 'if', or a party at Time 15 is trapped.")
        if self.combat is None and any(challenge.actions for challenge in self.challenges.values()):
            raise ValueError("A challenge here costs 'actions', but the encounter has no 'combat'.")
        return self


class Deadline(Conditional):
    """While its `if` is false it is not shown, and its Time passes like any other."""

    time: Time
    warning: Text | None = None
    """Shown by the Time dial until it comes. Without one, the deadline is a secret."""
    read: EntryId


class Flag(Term):
    shorthand = "text"

    text: Text
    of: Positive | None = None
    """Makes it a track of this length."""
    threat: bool = False
    """The higher it is, the worse for the party."""


class Note(Term):
    title: Text
    text: Text


class Record(Term):
    shorthand = "text"

    text: Text
    counted: bool = False
    """The sheet shows its count."""

    def line(self, count: int) -> str:
        return f"{self.text}: {count}" if self.counted else self.text


def _lower(name: Any) -> Any:
    return plain_id(name) if isinstance(name, str) else name


class Outline(Term):
    id: Annotated[Id, BeforeValidator(_lower)]
    title: Text
    rules: Annotated[Literal["quest"], ANY_CASE] = "quest"
    level: Annotated[int, Field(ge=1, le=LAST_LEVEL)] = 1
    text: Text
    scene: Scene | None = None
    start: EncounterId
    setup: Effects = ()
    deadlines: Several[Deadline] = ()
    defeat: EntryId | None = None


@dataclass(frozen=True)
class Adventure:
    outline: Outline
    encounters: Mapping[str, Encounter]
    entries: Mapping[str, Entry]
    flags: Mapping[str, Flag]
    notes: Mapping[str, Note]
    """Rules to teach, by the topic that first calls for each."""
    companions: Mapping[str, Companion] = field(default_factory=dict)
