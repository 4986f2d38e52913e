"""The cards that a tactical hero is built from."""

from typing import Annotated, Literal

from pydantic import Field

from game.d20.cards import Card, Proficiency
from game.d20.features import AnyCard, Feet, ItemId, SkillId, SpellId
from game.d20.items import Coins
from game.d20.steps import Premade
from game.effects.terms import ANY_CASE, ById, Count, Positive, Several, Term, Text, refers_to

Ability = Annotated[Literal["str", "dex", "con", "int", "wis", "cha"], ANY_CASE]
FeatId = Annotated[str, refers_to("feat")]


class Grants(Term):
    """What something does to a hero's sheet."""

    boosts: Several[Ability] = ()
    """Each adds 1 to that modifier."""
    hp: Count = 0
    """Is added to the Hit Points, once."""
    speed: Feet = 0
    """Is added to the Speed."""
    trains: Several[Proficiency] = ()
    """Skills, saves, `perception`, `spells`, `fist`, `unarmored`, weapons, and groups of weapons or armor."""
    expert: Several[Proficiency] = ()
    """The same, at the higher rank."""
    free_skills: Count = 0
    """How many more skills the hero chooses to be trained in."""
    assures: Several[SkillId] = ()
    """Skills in which 10 + the proficiency bonus can be taken in place of a roll."""
    feats: Several[FeatId] = ()
    """Those that come with no choice."""
    spells: Several[SpellId] = ()
    """They go in the spellbook or, for a class that keeps none, can be prepared."""
    focus: Several[SpellId] = ()
    """Spells that are always ready, and take no slot."""
    slots: dict[Annotated[int, Field(ge=0, le=10)], Positive] = Field(default_factory=dict)
    """More spells to prepare each day, by their level. Cantrips are level 0."""
    nimble_damage: bool = False
    """Finesse melee weapons may add Dexterity to damage, in place of Strength."""


class Benefit(Grants):
    """One of the things that a heritage lets a hero choose among."""

    name: Text
    """What the players see it called."""


class Gear(Term):
    """Part of what a hero starts with."""

    name: str = ""
    """What the players see it called, where there is a choice."""
    hands: Several[ItemId] = ()
    """What is in hand, as far as two hands go."""
    armor: Several[ItemId] = ()
    """The first whose Strength threshold the hero meets, or else the last."""
    items: dict[ItemId, Positive] = Field(default_factory=dict)
    """Everything else."""
    upgrades: dict[ItemId, ItemId] = Field(default_factory=dict)
    """Each that is worn or in the first hand is exchanged for a better one."""
    coins: Coins = 0
    """For the party's purse."""


class Origin(Card, Grants):
    """A card that changes the sheet."""


class Feat(Origin):
    """Something that a hero has learned to do. A class lists the feats that it gives or offers."""

    deck = "feat"

    assures_one: bool = False
    """The hero chooses a trained skill to be assured in."""


class Ancestry(Origin):
    """A people."""

    deck = "ancestry"

    free_boosts: Annotated[int, Field(ge=0, le=6)] = 0
    """How many different modifiers the hero chooses to add 1 to."""


class Heritage(Origin):
    """A line within an ancestry."""

    deck = "heritage"

    ancestry: Annotated[str, refers_to("ancestry")]
    """Whose it is."""
    choice: ById[Benefit] = Field(default_factory=dict)
    """The hero has one of these."""


class Instead(Term):
    """What a background gives to a hero who would have had its boost or its skill already."""

    of: Several[AnyCard] = Field(alias="for")
    """The ancestry or class, or both."""
    boost: Ability | None = None
    """In place of the background's."""
    skill: SkillId | None = None
    """In place of the background's."""


class Background(Origin):
    """What a hero did before."""

    deck = "background"

    boost: Ability
    """It adds 1 to this modifier."""
    skill: SkillId
    """It trains this."""
    topic: Text
    """Of its Lore."""
    instead: Several[Instead] = ()
    """Its exceptions."""


class Learning(Term):
    """Spells that a hero chooses for the spellbook."""

    count: Positive
    """How many."""
    level: Positive
    """Of those spells."""
    of_school: bool = False
    """One of them must have the trait of the hero's class option."""


class Level(Grants):
    """What a class gains at one level."""

    class_feats: Several[FeatId] = ()
    """The hero chooses one."""
    general_feats: Several[FeatId] = ()
    """The hero chooses one."""
    skill_feats: Several[FeatId] = ()
    """The hero chooses one."""
    skill_increase: bool = False
    """The hero raises one skill by a rank."""
    learns: Learning | None = None
    """New spells."""
    school_slot: Positive | None = None
    """One slot of this spell level must hold a spell with the trait of the hero's class option."""
    font: SpellId | None = None
    """From this level on, 1 + Charisma more of this spell are prepared each day."""
    gear: Gear | None = None
    """For a hero who begins play at this level or above."""


class HeroClass(Card):
    """A calling."""

    deck = "class"

    ability: Ability
    """It gains +3, and is the one that spells are cast with. Three others gain +1."""
    hp: Positive
    """At each level, with Constitution."""
    option: Text
    """What its options are called, such as "Combat style"."""
    favours: Several[Ability] = ()
    """The other modifiers that are suggested, the best first."""
    suggests: Several[AnyCard] = ()
    """The skills, feats and spells that are suggested, the best first."""
    spellbook: bool = False
    """It prepares only its cantrips and the spells that it has learned."""
    levels: dict[Annotated[int, Field(ge=1, le=3)], Level]
    """What each brings."""


class ClassOption(Origin):
    """A god, a combat style, a trickery or a school."""

    deck = "class-option"

    hero_class: Annotated[str, refers_to("class")] = Field(alias="class")
    """Whose it is."""
    gear: ById[Gear] = Field(default_factory=dict)
    """The hero starts with one of these."""


class TacticalHero(Premade):
    """A tactical hero. Case, hyphens against spaces, and `armour` against `armor` make no difference."""

    ancestry: Text
    """`dwarf`, `elf` or `human`."""
    heritage: Text
    """Its first word or words, as in `death warden`."""
    heritage_choice: Text | None = None
    """For a warden: `hp`, `fortitude` or `medium armor`."""
    background: Text
    """Such as `farmhand`."""
    hero_class: Text = Field(alias="class")
    """`cleric`, `fighter`, `rogue` or `wizard`."""
    class_option: Text
    """The god, combat style, trickery or school."""
    kit: Text | None = None
    """Which of a combat style's weapons the hero starts with."""
    ancestry_boosts: Several[Text] = ()
    """A human's two, as `str`, `dex`, `con`, `int`, `wis` or `cha`."""
    class_boosts: Several[Text] = ()
    """Three, apart from the class's own."""
    extra_skills: Several[Text] = ()
    """From Intelligence, the heritage, and any skill that was granted twice."""
    class_feat: Text | None = None
    """From level 2."""
    general_feat: Text | None = None
    """From level 3."""
    skill_feat: Text | None = None
    """A rogue's, from level 3."""
    skill_increase: Text | None = None
    """From level 3."""
    assurance: Text | None = None
    """The skill of that feat."""
    spells_2: Several[Text] = ()
    """The two that a wizard learns at level 2. If left out, those that are suggested."""
    spells_3: Several[Text] = ()
    """Likewise at level 3."""
