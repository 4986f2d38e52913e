"""The Quest classes as authors write them, with their levels and their premade heroes."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from game.effects.terms import Colour, Count, Positive, Several, Some, Term, Text, refers_to
from game.quest.abilities import Skill
from game.quest.cards import CardNumber, ClassId, ItemId, LevelNumber
from game.story.ids import CardId, Picture

DiceCount = Annotated[int, Field(ge=1, le=30)]
AttackDice = Annotated[tuple[DiceCount, ...], Field(min_length=3, max_length=3)]
"""For the first, second and third attack of a turn."""


class CardOffer(Term):
    """Class cards that come with a level. Example: `{take: 2, of: [6a, 6b, 6c]}`"""

    shorthand = "of"

    of: Some[CardNumber]
    """The numbers of the cards."""
    take: Positive = 1
    """How many of them a hero takes."""

    @model_validator(mode="after")
    def _has_enough(self) -> Self:
        if self.take > len(set(self.of)):
            raise ValueError("'take' is more than the number of cards on offer.")
        return self


class Level(Term):
    """A hero's numbers at one level."""

    hp: Positive
    """Hit Points."""
    defense: Count
    """The successes needed to hit the hero."""
    weapon_dice: AttackDice
    """For the first, second and third attack of a turn."""
    spell_dice: AttackDice | None = None
    """The same for spells."""
    special: CardId
    """The class's special ability at this level."""
    star: CardId
    """Its star ability at this level."""
    aid: Positive
    """The dice that Aid gives."""
    recover: Positive
    """What Recover heals."""
    skills: dict[Skill, DiceCount]
    """The dice for each skill that the hero is skilled in."""
    other_skills: DiceCount
    """The dice for any other."""
    cards: Several[CardOffer] = ()
    """The class cards that come with this level."""


class HeroClass(Term):
    """A class, such as the fighter."""

    name: Text
    """What the players see it called."""
    colour: Colour
    """The colour of its cards."""
    text: Text
    """How it plays."""
    items: Several[ItemId] = ()
    """What a new hero starts with."""
    levels: Annotated[dict[LevelNumber, Level], Field(min_length=1)]
    """Its level cards, by level."""

    def at(self, level: int) -> Level:
        """The highest level card that is not above this level."""
        return self.levels[max((step for step in self.levels if step <= level), default=min(self.levels))]


class Premade(Term):
    """A hero who is ready to play."""

    name: Text
    """The hero's name."""
    hero_class: ClassId = Field(alias="class")
    """The hero's class."""
    ancestry: Annotated[str, refers_to("ancestry")]
    """The hero's ancestry card."""
    picture: Picture
    """The hero's portrait."""
    text: Text
    """Who the hero is."""
    cards: Several[CardId]
    """Cards of that class, with the hero's picks at later levels."""
    items: Several[ItemId]
    """What the hero starts with."""
    suggested: bool = False
    """In the party that a new group is offered."""
