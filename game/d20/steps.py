"""What a rule set's `Maker` tells the builder: the steps of a build, a starting outfit, and spell slots."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from game.core.records import record
from game.d20.dice import Dice
from game.d20.features import ItemId
from game.effects.terms import Several, Term, Text, Word
from game.story.ids import Picture

BUILD_FORMAT = 1
CLASS = "class"
"""The key of the step that a party is varied by, whatever a rule set calls it."""
ANCESTRY = "ancestry"
"""The key of the step that a portrait is suggested by."""


@record
class Choice:
    id: str
    """If it is a card's, the card is shown with it."""
    name: str
    text: str = ""
    """What it does to the sheet."""
    hindrance: str = ""
    """The rule that forbids it just now."""
    merit: int = 1
    """The highest is suggested, and a lot is weighted by it."""
    cost: int = 1
    """In a point-buy, of the next point."""
    value: str = ""
    """Where it stands so far, such as a score."""
    brings: tuple[str, ...] = ()
    """Cards that come with it, whose rules are shown too."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Step:
    """One choice in a build. Its answer is `build.all(key)`.

    - `pick`: `take` different choices.
    - `points`: `take` points are spent one purchase at a time, and a choice is listed once for each.
    - `roll`: the game rolls `dice`, once and for all. Each throw is kept as its faces, such as "6 4 4 1".
    """

    key: str
    title: str
    prompt: str
    kind: Literal["pick", "points", "roll"] = "pick"
    choices: tuple[Choice, ...] = ()
    take: int = 1
    spent: int = 0
    """Of a point-buy's points."""
    start: tuple[str, ...] = ()
    """The purchases that a point-buy begins with, which can be taken back."""
    thrifty: bool = False
    """Points may be left unspent."""
    dice: tuple[Dice, ...] = ()
    readings: tuple[str, ...] = ()
    """What each throw comes to, once it is made."""
    level: int = 1
    """At which it is made."""
    assumed: bool = False
    """A written build may leave it out, and gets what is suggested."""
    summary: str = ""
    """The answer in brief, where its choices' names would not say it."""

    def choice(self, key: str) -> Choice | None:
        return next((choice for choice in self.choices if choice.id == key), None)


@dataclass(frozen=True, slots=True)
class Outfit:
    items: tuple[tuple[str, int], ...] = ()
    """Each with its count. What is worn or in hand is among them."""
    armor: str | None = None
    hands: tuple[str, ...] = ()
    coins: int = 0


@dataclass(frozen=True, slots=True)
class Slots:
    """Some of a day's spells."""

    title: str
    count: int
    spells: tuple[str, ...]
    """Those that fit, the most useful first. Only a cantrip cannot fill several."""
    suggested: tuple[str, ...] = ()
    """What fills them if nobody chooses, before the rest are drawn on."""


class Premade(Term):
    """A hero as written down. Each key that a rule set adds answers the step with that key."""

    name: Text
    """What the players see them called."""
    format: Annotated[int, Field(ge=BUILD_FORMAT, le=BUILD_FORMAT)] = BUILD_FORMAT
    """In a file of its own, the version of this format."""
    rules: Word | None = None
    """In a file of its own, the rule set. If left out, `tactical`."""
    level: Annotated[int, Field(ge=1, le=20)] = 1
    """The level that the choices go up to. A premade hero can be played at any other."""
    picture: Picture | None = None
    """Their portrait."""
    text: str = ""
    """A line about who they are."""
    suggested: bool = False
    """They are in the party that a quick start uses. The first of these goes alone."""
    armor: Text | None = None
    """In place of the starting armor, or `none`."""
    shield: bool | None = None
    """Whether they have one, whatever the starting gear says."""
    weapons: Several[Text] | None = None
    """In place of the starting weapons. The first is in hand."""
    items: Several[ItemId] = ()
    """Besides the starting gear."""
