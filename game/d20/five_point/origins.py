"""What a five-point hero is built from, and how one is written down."""

from typing import Annotated, Literal

from pydantic import Field

from game.d20.cards import Card, Proficiency
from game.d20.features import Ability, AnyCard, ItemId, SpellId
from game.d20.steps import Premade
from game.effects.terms import ANY_CASE, Count, Positive, Several, Some, Text, refers_to

TOP_LEVEL = 10


class Race(Card):
    """A people."""

    deck = "race"

    boost: Some[Ability]
    """It adds 1 to one of these."""
    proficient: Several[Proficiency] = ()
    """Groups of weapons."""
    one_of: Several[Proficiency] = ()
    """It is also proficient with one of these."""
    languages: Count = 0
    """More than Intelligence gives."""


class Language(Card):
    """A language, for challenges to name."""

    deck = "language"

    only: Annotated[str, refers_to("class")] | None = None
    """The one class that can learn it."""
    free: bool = False
    """That class has it, besides those that it chooses."""


class Power(Card):
    """Something that a class gains."""

    deck = "power"


class Calling(Card):
    """A class."""

    deck = "class"

    health: Annotated[int, Field(ge=2, le=20)]
    """The sides of its health die."""
    proficient: Several[Proficiency]
    """Groups of weapons, `light` and `heavy-armor`, `shields`, `spellcasting`, saves and skills."""
    favours: Several[Ability]
    """The attributes to suggest, the most useful first."""
    casting: Ability | None = None
    """The attribute of its spells."""
    spells: Several[SpellId] = ()
    """Its list, the most useful first."""
    knows: Count = 0
    """At level 1 it knows this many spells for each point of that attribute. With 0 it knows them all."""
    learns: Annotated[Literal["odd", "every"], ANY_CASE] = "odd"
    """The levels at which it learns another."""
    powers: dict[Positive, Several[AnyCard]] = Field(default_factory=dict)
    """By the level at which they are gained."""
    gear: Several[ItemId] = ()
    """The equipment to suggest."""


class FivePointHero(Premade):
    """A five-point hero."""

    calling: Text | None = Field(None, alias="class")
    """Their class."""
    race: Text | None = None
    """Their race."""
    boost: Text | None = None
    """The attribute that the race raises."""
    proficiency: Text | None = None
    """For a human, a group of weapons or a save."""
    attributes: dict[Ability, Annotated[int, Field(ge=1, le=20)]] | None = None
    """As bought, before the race's +1. One that is left out is 1."""
    leftover: Text | None = None
    """The lowest attribute, which leftover points are traded to raise; or `none`."""
    languages: Several[Text] | None = None
    """If left out, the first that there are."""
    equipment: Several[Text] | None = None
    """Three pieces."""
    spells: Several[Text] | None = None
    """Those known at this level."""
    health: Several[Text] | None = None
    """For each level after the first: `half`, or the face that was rolled."""
