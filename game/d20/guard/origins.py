"""What a hero of the guard game is built from, and how one is written down."""

from typing import Annotated

from pydantic import Field

from game.d20.cards import Card
from game.d20.features import Ability, Feet, ItemId, SkillId
from game.d20.steps import Premade
from game.effects.terms import Change, Count, Several, Text, refers_to


class Origin(Card):
    """Where a hero comes from."""

    deck = "origin"

    scores: dict[Ability, Change]
    """What it adds to ability scores."""
    speed: Feet = 25
    """The feet of one move."""


class Category(Card):
    """A kind of feat, and what each one of that kind adds."""

    deck = "category"

    skills: dict[SkillId, Count]
    """To the core skills."""
    hp: Count
    """To Hit Points."""


class Feat(Card):
    """A feat."""

    deck = "feat"

    category: Annotated[str, refers_to("category")]
    """What it raises."""
    gear: Several[ItemId] = ()
    """Makes it a first feat, and is what a hero who begins with it carries."""
    favours: Several[Ability] = ()
    """For a first feat, the scores to suggest."""
    goes_with: Several[Annotated[str, refers_to("feat")]] = ()
    """For a first feat, the others to suggest."""


class GuardHero(Premade):
    """A hero of the guard game."""

    first_feat: Text | None = None
    """It sets their starting gear."""
    origin: Text | None = None
    """Their origin."""
    scores: dict[Ability, Annotated[int, Field(ge=8, le=40)]] | None = None
    """As bought, from 8 to 18. One that is left out is 10."""
    feats: Several[Text] | None = None
    """The other two of level 1."""
    raise_2: Text | None = None
    """The score that level 2 raises."""
    feat_2: Text | None = None
    """The feat of level 2."""
    raise_3: Text | None = None
    """The score that level 3 raises."""
    feat_3: Text | None = None
    """The feat of level 3."""
