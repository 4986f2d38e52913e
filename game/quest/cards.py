"""The Quest cards as authors write them: class cards, items, ancestries, statuses and tokens."""

from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from game.effects.effect import Effects
from game.effects.targets import Target
from game.effects.terms import ANY_CASE, Colour, Count, Positive, Several, Term, Word, plain_id, refers_to
from game.quest.abilities import Ability, Limit, StarAbility

Icon = Annotated[str, refers_to("icon")]
ItemId = Annotated[str, refers_to("item")]
ClassId = Annotated[str, refers_to("class")]
TokenId = Annotated[str, refers_to("token")]
StatusId = Annotated[str, refers_to("status")]
CardNumber = Annotated[
    str, BeforeValidator(lambda text: plain_id(str(text)), json_schema_input_type=str | int)
]
LevelNumber = Annotated[int, Field(ge=1, le=8)]


class Weapon(Term):
    """A weapon's numbers. Playing it is its attack, so its card has no `do`."""

    damage: Positive
    """What a hit deals."""
    range: Count = 0
    """How far it reaches."""
    type: Word | None = None
    """The type of its damage, such as `fire`."""


class Card(Ability):
    icon: Icon
    """Its emblem: a name from the RPG Awesome font, such as `broadsword`."""
    colour: Colour | None = None
    """The colour behind its icon."""
    flavour: str = ""
    """A line in italics, which means nothing to the rules."""
    actions: Annotated[int, Field(ge=1, le=3)] | None = None
    """Its cost in combat."""
    time: bool = False
    """It can be played as an exploration turn."""
    limit: Limit | None = None
    """It counts plays, triggers and stars together, and lets a hero decline the triggers."""
    target: Target | None = None
    """One thing for its `do` to act on, which is chosen first."""
    do: Effects = ()
    """What playing it does. It needs a cost: `actions`, `time` or both."""
    stars: Several[StarAbility] = ()
    """What its owner can spend stars on."""

    @property
    def kind(self) -> str:
        raise NotImplementedError

    @model_validator(mode="after")
    def _can_be_used(self) -> Self:
        if bool(self.do) != bool(self.actions or self.time):
            raise ValueError("A card that is played needs both 'do' and a cost: 'actions', 'time' or both.")
        if self.target and not (self.target.one and self.do):
            raise ValueError("A card's 'target' is one thing for its 'do' to act on, such as {one: enemy}.")
        return self


class ClassCard(Card):
    """A card of a class. Cards, items and ancestries share one set of ids."""

    hero_class: ClassId = Field(alias="class")
    """Whose it is."""
    type: Annotated[Literal["feat", "spell", "special", "star"], ANY_CASE]
    """What sort of card it is."""
    number: CardNumber | None = None
    """Its place in the class deck, such as 3a. A level card's special and star have none."""

    @property
    def kind(self) -> str:
        return self.type


class Item(Card):
    """Something that a hero can carry."""

    number: Positive
    """The number printed on it."""
    type: Word = "gear"
    """Any word, such as `consumable`. `armor` is worn."""
    weapon: Weapon | None = None
    """Makes it a weapon."""
    level: LevelNumber = 1
    """The level at which it is usually found."""
    suits: Several[ClassId] = ()
    """A party that starts above level 1 is given items of its level that suit its classes."""

    @property
    def kind(self) -> str:
        return "weapon" if self.weapon else self.type.replace("armour", "armor")

    @model_validator(mode="after")
    def _attacks_or_plays(self) -> Self:
        if self.weapon and self.do:
            raise ValueError(
                "Playing a weapon is its attack. Give it 'stars' or 'triggers' in place of 'do'."
            )
        if self.type == "weapon" and not self.weapon:
            raise ValueError("A weapon needs its numbers, such as 'weapon: {damage: 2}'.")
        return self


class Ancestry(Card):
    """A hero's ancestry and background, as a card."""

    ancestry: Word
    """A word such as `dwarf`."""
    background: Word
    """A word for what the hero did before."""

    @property
    def kind(self) -> str:
        return "ancestry"


class StatusCard(Ability):
    """Bonuses and triggers that the `status` effect gives. In them, `you` is whoever has it."""

    harmful: bool = False
    """It counts as a penalty."""
    icon: Icon | None = None
    """Its badge."""


class Token(Ability):
    """Something that lies in a space. Its bonuses and triggers belong to every figure there.

    A `ferry`, `punt` or `raft` is drawn as a deck, and `floodwater` as water.
    """

    icon: Icon
    """Its emblem: a name from the RPG Awesome font."""
    colour: Colour
    """Its colour on the map."""
    slow: Count = 0
    """Extra actions that it takes to move into its space."""
    on_entering: Effects = ()
    """Played on a figure that comes into its space."""
    removes: Several[TokenId] = ()
    """Tokens that cannot lie in a space with it."""
