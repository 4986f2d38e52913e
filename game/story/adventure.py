"""An adventure as its author writes it: encounters, challenges and the entries of its book."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from game.core.decisions import Flow, Odds
from game.core.language import original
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
from game.story.fight import Fight
from game.story.ids import CardId, Door, EncounterId, EntryId, FlagId, Picture, Place, Scene
from game.story.layout import Layout

LAST_TIME = 15
LAST_LEVEL = 8
MOST_TRACKS = 3
TOPICS = ("time", "turns", "moving-on")
Time = Annotated[int, Field(ge=1, le=LAST_TIME)]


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

    def hindrance(self, context: Context[Any]) -> str | None:
        """Why this hero may not roll it."""
        return None

    def is_quick(self, context: Context[Any]) -> bool:
        """This hero needs no Time for it."""
        return False

    def claimable(self, context: Context[Any]) -> list[tuple[str, str]]:
        """For the Rule of Fun: what the hero might count as, and the bonus that it would bring."""
        return []


class Choice(Conditional):
    """A choice at the end of an entry."""

    label: Text
    """What its button says."""
    do: Effects = ()
    """What happens if it is taken."""

    @property
    def id(self) -> str:
        """From the label, so that a save survives a reordered list."""
        return "".join(
            c for c in plain_key(original(self.label)).replace("_", "-") if c.isalnum() or c == "-"
        )


def _distinct(choices: tuple[Choice, ...]) -> tuple[Choice, ...]:
    ids = [choice.id for choice in choices]
    if twice := [choice.label for choice in choices if ids.count(choice.id) > 1]:
        raise ValueError(f"Two of these have the label '{twice[0]}'. Players could not tell them apart.")
    return choices


class Entry(Term):
    """A page of the book. It is read aloud, and then its effects happen."""

    title: Text
    """Its heading."""
    text: Text
    """What is read aloud."""
    picture: Picture | None = None
    """Who is speaking."""
    scene: Scene | None = None
    """The picture of the place."""
    do: Effects = ()
    """What happens once it is read."""
    choices: Annotated[Several[Choice], AfterValidator(_distinct)] = ()
    """What the group may then do."""


class Challenge(Conditional):
    """Something on the map for a hero to try. It has either `roll` or `read`."""

    name: Text
    """What the players see it called."""
    at: Place
    """Where its token lies."""
    text: Text
    """What the heroes can tell before they try."""
    roll: Annotated[Check, one_of("roll")] | None = None
    """The roll that picks an entry."""
    read: EntryId | None = None
    """The entry to read, in place of a roll."""
    actions: Annotated[int, Field(ge=1, le=3)] | None = None
    """Its cost in combat. One that has a cost is a combat challenge, and leaves when the combat ends."""
    free: bool = False
    """It needs no Time."""
    hidden: bool = False
    """It is not on the map until `add_challenge` puts it there."""
    track: FlagId | None = None
    """A flag to show with it."""
    rides: Annotated[str, refers_to("token")] | None = None
    """While this token is on the map, the challenge is in its space."""
    cards: dict[CardId, EntryId] = Field(default_factory=dict)
    """Cards that can be used on it in place of their own effect, and the entry that each leads to."""

    @model_validator(mode="after")
    def _leads_somewhere(self) -> Self:
        if (self.roll is None) == (self.read is None):
            raise ValueError("A challenge has either a 'roll' or an entry to 'read'.")
        if self.free and self.actions:
            raise ValueError("A combat challenge costs 'actions', so it cannot also be 'free'.")
        return self


class Companion(Term):
    """A figure on the heroes' side that no player runs. Each rule set adds its numbers."""

    name: Text
    """What the players see it called."""
    picture: Picture | None = None
    """Its pawn."""
    flavour: str = ""
    """A line in italics, which means nothing to the rules."""
    fallen: Effects = ()
    """Played once it has fallen and left the map."""


class Joining(Conditional):
    """Companions that come onto the map, unhurt, for this encounter. At most 6 are on it at once."""

    shorthand = "companion"

    companion: Annotated[str, refers_to("companion")]
    """Their card."""
    at: Place | None = None
    """Where they stand. If left out, the encounter's `start`."""
    count: Amount = Amount.model_construct(fixed=1)
    """How many."""


class Watcher(Term):
    """Runs once a visit, in or out of combat, as soon as its `if` holds with no action, entry or exit under
    way.

    In an encounter with a combat, it starts watching once initiative is dealt.
    """

    condition: AnyCondition = Field(alias="if")
    """What it waits for."""
    text: Text | None = None
    """What the group is told. Without it, they are told the condition."""
    do: Deeds
    """What happens."""


class Exit(Choice):
    """A way to leave an encounter."""

    do: Annotated[Effects, Field(min_length=1)]
    """What happens. It should lead to a `go` or a `finish`."""


class Encounter(Layout):
    """One scene of an adventure, on one map."""

    title: Text
    """Its heading."""
    open_doors: Several[Door] = ()
    """The doors that start open. The others start shut."""
    scene: Scene | None = None
    """The picture in the book."""
    start: Place
    """Where the heroes stand."""
    text: Text
    """What is read aloud as it begins."""
    goal: Text
    """What the players are told to do, after its combat if it has one."""
    setup: Effects = ()
    """Played as it begins."""
    combat: Fight | None = None
    """A fight, which comes before any exploring."""
    challenges: ById[Challenge] = Field(default_factory=dict)
    """What there is to try."""
    companions: Several[Joining] = ()
    """Who stands with the heroes."""
    watchers: ById[Watcher] = Field(default_factory=dict)
    """What happens as soon as something comes true."""
    tracks: Annotated[Several[FlagId], Field(max_length=MOST_TRACKS)] = ()
    """The flags that are shown beside the goal."""
    spend_time: bool = True
    """Whether the party may spend Time here."""
    exits: Annotated[Several[Exit], AfterValidator(_distinct)]
    """The ways to leave. One needs to have no `if`."""

    @model_validator(mode="after")
    def _has_a_way_on(self) -> Self:
        if all(way.condition for way in self.exits):
            raise ValueError("Give this encounter an exit with no 'if', or a party at Time 15 is trapped.")
        if self.combat is None and any(challenge.actions for challenge in self.challenges.values()):
            raise ValueError("A challenge here costs 'actions', but the encounter has no 'combat'.")
        return self


class Deadline(Conditional):
    """An entry that is read when Time reaches a number."""

    time: Time
    """When it comes."""
    warning: Text | None = None
    """Shown by the Time dial until it comes. Without one, the deadline is a secret."""
    read: EntryId
    """What is read."""


class Flag(Term):
    """A count that lasts for the adventure. It starts at 0."""

    shorthand = "text"

    text: Text
    """What it means, in words that can follow "if"."""
    of: Positive | None = None
    """Makes it a track of this length."""
    threat: bool = False
    """The higher it is, the worse for the party."""


class Note(Term):
    """Teaches a rule once, when it is first needed. Its id is the rule's topic."""

    title: Text
    """Its heading."""
    text: Text
    """The lesson."""


class Record(Term):
    """A line of the campaign sheet, which later adventures can read. The game keeps `defeated` itself."""

    shorthand = "text"

    text: Text
    """What the sheet says."""
    counted: bool = False
    """The sheet shows its count."""

    def line(self, count: int) -> str:
        return f"{self.text}: {count}" if self.counted else self.text


def _lower(name: Any) -> Any:
    return plain_id(name) if isinstance(name, str) else name


class Outline(Term):
    """An adventure's outline. The folder of this file, and the folders below it, hold the rest."""

    id: Annotated[Id, BeforeValidator(_lower)]
    """What commands, campaigns and saves call it."""
    title: Text
    """What the players see it called."""
    rules: Annotated[Literal["quest", "tactical", "five-point", "rolled", "guard"], ANY_CASE] = "quest"
    """The rules that it is played by."""
    level: Annotated[int, Field(ge=1, le=LAST_LEVEL)] = 1
    """The heroes' level."""
    text: Text
    """What is read aloud as it begins."""
    scene: Scene | None = None
    """The picture in the book."""
    start: EncounterId
    """The first encounter."""
    setup: Effects = ()
    """Played as it begins."""
    deadlines: Several[Deadline] = ()
    """What happens as Time passes."""
    defeat: EntryId | None = None
    """The entry that is read when every hero falls."""


@dataclass(frozen=True)
class Adventure:
    outline: Outline
    encounters: Mapping[str, Encounter]
    entries: Mapping[str, Entry]
    flags: Mapping[str, Flag]
    notes: Mapping[str, Note]
    """Rules to teach, by the topic that first calls for each."""
    companions: Mapping[str, Companion] = field(default_factory=dict)
