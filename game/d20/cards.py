"""The d20 cards as authors write them: actions, activities, skills, conditions and spells."""

from typing import Annotated, ClassVar, Literal, Self

from pydantic import Field, model_validator

from game.d20.features import Ability, Feature, Feet, ItemId, Range, SkillId, StatusId
from game.effects.conditions import AnyCondition, Conditional
from game.effects.effect import Effects
from game.effects.terms import ANY_CASE, Colour, Several, Term, Word, refers_to

Proficiency = Annotated[Word, refers_to("proficiency")]


class Aim(Conditional):
    """What a card is aimed at: a `creature`, or one area. Its `if` is asked of each creature.

    Example: `{creature: foe, range: 30}`, `{burst: 5, range: 30}`
    """

    creature: Annotated[Literal["foe", "ally", "friend", "any"], ANY_CASE] | None = None
    """One creature; with an area, those in it that are touched. A `friend` is you or an ally."""
    range: Range = "reach"
    """Feet; `reach` for a touch; or `weapon`, which offers the card once for each Strike that you have."""
    farther: Feet = 0
    """Is added to a weapon's reach."""
    weapon: Several[Word] = ()
    """The traits that the Strike must have, such as `melee`, `two-handed`, or `weapon` for no fist."""
    sheathed: bool = False
    """The weapon is one that is carried, and is drawn for this."""
    burst: Feet | None = None
    """A burst of this radius, around a corner in range. With 0, one square."""
    cone: Feet | None = None
    """A cone of this length."""
    line: Feet | None = None
    """A line of this length."""
    emanation: Feet | None = None
    """Everything this near, and you."""

    @model_validator(mode="after")
    def _one_way(self) -> Self:
        areas = sum(each is not None for each in (self.burst, self.cone, self.line, self.emanation))
        if areas > 1 or not (areas or self.creature):
            raise ValueError("A target is a 'creature', or one of 'burst', 'cone', 'line' and 'emanation'.")
        if self.range == "weapon" and areas:
            raise ValueError("An area's range is in feet.")
        return self

    @property
    def is_area(self) -> bool:
        return (self.burst, self.cone, self.line, self.emanation) != (None,) * 4


class Way(Term):
    """One way to use a card."""

    actions: Annotated[int, Field(ge=0, le=3)] | None = None
    """Its cost in combat. Without one, it cannot be used there."""
    target: Aim | None = None
    """What it is aimed at."""
    times: Annotated[int, Field(ge=1, le=3)] = 1
    """How many creatures are chosen, which may be the same one. Bonuses to damage count for the first."""
    before: Effects = ()
    """Played once, before `do`. The card cannot be used unless the first of these would do something."""
    do: Effects = ()
    """Played for each creature that it touches, or once if it is not aimed."""


class Card(Feature, Way):
    """A feature that may also be something to do."""

    deck: ClassVar[str] = "card"
    """What a reference to this kind of card calls it."""

    icon: Annotated[str, refers_to("icon")] = "diamond"
    """Its picture."""
    colour: Colour | None = None
    """Of its face."""
    note: str = ""
    """What it does that its effects do not say, as when challenges name it."""
    requires: AnyCondition | None = None
    """It can be used only while this holds."""
    trained: SkillId | None = None
    """It can be used only by somebody who is trained in this."""
    limit: Annotated[Literal["round", "combat", "encounter", "day"], ANY_CASE] | None = None
    """It can be used once in each of these."""
    exploring: Annotated[Literal["free", "time"], ANY_CASE] | None = None
    """It can be used outside combat: at any moment, or as a hero's turn in a Time."""
    ways: Several[Way] = ()
    """In place of `actions`, `target` and `do`, for a card with a choice of costs."""

    @model_validator(mode="after")
    def _ways_differ(self) -> Self:
        if self.ways and (self.do or self.actions is not None):
            raise ValueError("A card has either 'ways', or its own 'actions' and 'do'.")
        if len({way.actions for way in self.ways}) < len(self.ways):
            raise ValueError("Each of a card's 'ways' costs a different number of 'actions'.")
        return self

    @property
    def every_way(self) -> tuple[Way, ...]:
        return self.ways or ((self,) if self.do or self.before else ())


class Action(Card):
    """Something that anybody can do."""

    deck = "action"

    skill: Several[SkillId] = ()
    """The skills that it is an action of."""
    tools: Several[ItemId] = ()
    """A hero needs one of these for it, in a challenge too."""
    untrained: bool = True
    """If false, it needs training in the skill that is rolled."""
    botched: Effects = ()
    """Played after a critical failure in a challenge."""
    instinct: Annotated[Literal["first", "last"], ANY_CASE] | None = None
    """A monster tries it before its own lines, or when none of them is possible."""


class Activity(Card):
    """What a hero keeps doing while the party travels. Its bonuses and triggers are in force meanwhile."""

    deck = "activity"


class Skill(Card):
    """A skill."""

    deck = "skill"

    ability: Ability
    """The modifier that it adds."""


class StatusCard(Card):
    """A condition, or what a spell leaves on a figure. If it has something to `do`, its bearer can do it."""

    deck = "status"

    harmful: bool = False
    """It is bad to have."""
    noun: bool = False
    """Its name is of something that one has, as "Ward" is, and not of something that one is."""
    valued: bool = False
    """It has a value. Of two, the higher is kept."""
    fades: bool = False
    """Its value drops by 1 as each of its bearer's turns ends."""
    implies: Several[StatusId] = ()
    """The conditions that come with it."""
    lasting: bool = False
    """Unless it is given for a time, it stays until it is ended. Any other ends with the combat or Time."""
    permanent: bool = False
    """A lasting one that stays from one adventure to the next."""
    bound: bool = False
    """It ends when its giver moves, falls or is parted from its bearer."""
    sole: bool = False
    """A giver keeps only one going: the next that they give ends it."""
    unlisted: bool = False
    """It only keeps count, and is not shown."""
    zone: Annotated[Literal["plain", "concealing", "difficult"], ANY_CASE] | None = None
    """It lies on the squares that its card was aimed at, and this is what it makes of them."""


class Spell(Card):
    """A spell."""

    deck = "spell"

    level: Annotated[int, Field(ge=0, le=10)]
    """0 for a cantrip, which is never used up."""
    lists: Several[Word] = ()
    """The classes that can prepare it. Any other needs to be granted it."""
