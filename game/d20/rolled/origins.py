"""What a hero of the rolled game is built from, and how one is written down."""

from typing import Annotated

from pydantic import Field

from game.d20.cards import Card
from game.d20.features import Ability, Feet, ItemId, SkillId
from game.d20.steps import Premade
from game.effects.terms import Change, Count, Positive, Several, Text, refers_to

FeatId = Annotated[str, refers_to("feat")]


class Species(Card):
    """A people."""

    deck = "species"

    scores: dict[Ability, Change] = Field(default_factory=dict)
    """What it adds to ability scores."""
    speed: Feet = 30
    """The feet of one move action."""


class Nationality(Card):
    """Where a hero is from."""

    deck = "nationality"

    feats: Several[FeatId]
    """Those that it offers."""
    take: Annotated[int, Field(ge=1, le=2)] = 1
    """How many of them are taken."""


class Occupation(Card):
    """What a hero does for a living."""

    deck = "occupation"

    hp: Positive
    """Hit Points at level 1, before Constitution. Each later level adds half."""
    attack: Count = 0
    """Its attack bonus at level 1. Each later level adds 1."""
    points: Positive
    """Skill points at each level, before Intelligence. Level 1 has four times as many."""
    skills: Several[SkillId]
    """Its list, the most useful first."""
    feats: Several[FeatId]
    """Those that it starts with."""
    favours: Several[Ability]
    """Where to suggest the best scores."""
    gear: Several[ItemId]
    """What is bought with the starting money, in order, while it lasts: at most one gun and one armor."""


class Feat(Card):
    """A feat."""

    deck = "feat"

    needs: dict[Ability, Positive] = Field(default_factory=dict)
    """The scores that it takes to choose it."""
    hp: Count = 0
    """What it adds to Hit Points."""


class RolledHero(Premade):
    """A hero of the rolled game."""

    occupation: Text | None = None
    """Their occupation."""
    species: Text | None = None
    """Their species."""
    nationality: Text | None = None
    """Their nationality."""
    scores: dict[Ability, Annotated[int, Field(ge=3, le=18)]] | None = None
    """All six as they were rolled and placed, before the species changes any."""
    feats: Several[Text] | None = None
    """Those that the nationality offers."""
    skills: dict[Text, Annotated[int, Field(ge=0, le=20)]] | None = None
    """The ranks bought at level 1."""
    skills_2: dict[Text, Annotated[int, Field(ge=0, le=20)]] | None = None
    """Those added at level 2."""
    skills_3: dict[Text, Annotated[int, Field(ge=0, le=20)]] | None = None
    """Those added at level 3."""
    feat_3: Text | None = None
    """The feat of level 3."""
    money: Annotated[int, Field(ge=1, le=20)] | None = None
    """The d20 that was rolled for starting money."""
