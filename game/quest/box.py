"""The Quest game's decks as authors write them: classes, cards, items, enemies, tokens and the die."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Annotated, Literal, Self, get_args

from pydantic import BeforeValidator, Field, model_validator

from game.effects.action_list import AnyLine
from game.effects.amounts import Amount
from game.effects.conditions import Conditional
from game.effects.effect import Effects, Response
from game.effects.targets import YOU, Target
from game.effects.terms import (
    ANY_CASE,
    Change,
    Colour,
    Count,
    Positive,
    Several,
    Term,
    Text,
    Word,
    plain_id,
    refers_to,
)
from game.story.adventure import CardId, Companion, Picture
from game.story.box import Box

SkillName = Literal[
    "acrobatics",
    "arcana",
    "athletics",
    "diplomacy",
    "medicine",
    "nature",
    "perception",
    "religion",
    "stealth",
    "thievery",
]
Stat = Literal[
    "defense",
    "attack_dice",
    "damage",
    "damage_taken",
    "skill_dice",
    "skill_successes",
    "actions",
    "recover",
    "range",
    "aid",
    "healing",
    "shield",
    "taunt",
    "hidden",
    "rooted",
]
When = Literal[
    "combat-starts",
    "round-starts",
    "turn-starts",
    "turn-ends",
    "attacked",
    "rolled-against",
    "missed",
    "hurt",
    "falls",
    "falls-short",
    "hits",
    "fells",
    "heals",
    "enters",
    "leaves",
]
SKILLS: tuple[str, ...] = get_args(SkillName)
STATS: tuple[Stat, ...] = get_args(Stat)
STAR, SKULL = "star", "skull"

# What a trigger at each of these moments can still alter.
_CHANGEABLE = {
    "attacked": "attack",
    "rolled-against": "threat",
    "hurt": "blow",
    "falls-short": "roll",
    "hits": "roll",
}

Skill = Annotated[SkillName, ANY_CASE]
AttackKind = Annotated[Literal["weapon", "spell"], ANY_CASE]
Icon = Annotated[str, refers_to("icon")]
ItemId = Annotated[str, refers_to("item")]
ClassId = Annotated[str, refers_to("class")]
TokenId = Annotated[str, refers_to("token")]
StatusId = Annotated[str, refers_to("status")]
CardNumber = Annotated[str, BeforeValidator(lambda text: plain_id(str(text)))]
LevelNumber = Annotated[int, Field(ge=1, le=8)]
DiceCount = Annotated[int, Field(ge=1, le=30)]
AttackDice = Annotated[tuple[DiceCount, ...], Field(min_length=3, max_length=3)]
"""For the first, second and third attack of a turn."""


class Die(Term):
    faces: Annotated[
        tuple[Annotated[Literal["0", "1", "2", "3", "star", "skull"], BeforeValidator(str), ANY_CASE], ...],
        Field(min_length=6, max_length=6),
    ]


class Bonus(Conditional):
    """Changes to a figure's numbers, and what narrows them."""

    defense: Change = 0
    attack_dice: Change = 0
    damage: Change = 0
    damage_taken: Change = 0
    skill_dice: Change = 0
    skill_successes: Change = 0
    actions: Change = 0
    recover: Change = 0
    range: Change = 0
    aid: Change = 0
    healing: Change = 0
    shield: Count = 0
    taunt: bool = False
    hidden: bool = False
    rooted: bool = False
    skill: Several[Skill] = ()
    attack: AttackKind | None = None
    type: Word | None = None
    from_you: bool = False
    to: Target | None = None
    """It makes an aura: the bonus goes to these figures in place of its owner."""

    @cached_property
    def changes(self) -> list[tuple[Stat, int]]:
        return [(stat, int(getattr(self, stat))) for stat in STATS if getattr(self, stat)]

    @model_validator(mode="after")
    def _changes_something(self) -> Self:
        if not self.changes:
            raise ValueError(f"A bonus changes at least one of: {', '.join(STATS)}.")
        if self.to and not (self.to.each or self.to.who in ("party", "enemies")):
            raise ValueError("An aura's 'to' is several figures, such as {each: ally, range: 1}.")
        return self


class Trigger(Conditional):
    when: Annotated[When, ANY_CASE]
    who: Target = YOU
    """Whom the moment must concern. The effects' target is that figure, or the one that it hits or heals."""
    do: Several[Response]
    automatic: bool = False
    """It fires unasked, even though its card has a limit."""

    @model_validator(mode="after")
    def _has_something_to_change(self) -> Self:
        for effect in self.do:
            if effect.changes and effect.changes != _CHANGEABLE.get(self.when):
                fitting = " or ".join(when for when, kind in _CHANGEABLE.items() if kind == effect.changes)
                raise ValueError(
                    f"An effect here changes the {effect.changes}, so it needs 'when: {fitting}'."
                )
        return self


class StarAbility(Conditional):
    cost: Positive = 1
    roll: Annotated[Literal["attack", "weapon", "spell", "skill", "any"], ANY_CASE] = "attack"
    on_hit: bool = False
    do: Several[Response]

    @model_validator(mode="after")
    def _changes_only_the_roll(self) -> Self:
        if any(effect.changes not in (None, "roll") for effect in self.do):
            raise ValueError("A star can change only the roll that it came from.")
        return self


class Ability(Term):
    """The part of any card that works without being played."""

    name: Text
    always: Several[Bonus] = ()
    triggers: Several[Trigger] = ()

    @model_validator(mode="after")
    def _has_no_endless_shield(self) -> Self:
        if any(bonus.shield for bonus in self.always):
            raise ValueError("A shield wears away, so it cannot be 'always'. Give it with a trigger.")
        return self


class Limit(Term):
    shorthand = "per"

    per: Annotated[Literal["turn", "round", "combat", "encounter", "adventure"], ANY_CASE]
    uses: Amount = Amount.model_construct(fixed=1)


class Weapon(Term):
    damage: Positive
    range: Count = 0
    type: Word | None = None


class Card(Ability):
    icon: Icon
    colour: Colour | None = None
    flavour: str = ""
    actions: Annotated[int, Field(ge=1, le=3)] | None = None
    time: bool = False
    limit: Limit | None = None
    """It counts plays, triggers and stars together. A limited card's triggers can be declined."""
    target: Target | None = None
    do: Effects = ()
    stars: Several[StarAbility] = ()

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
    hero_class: ClassId = Field(alias="class")
    type: Annotated[Literal["feat", "spell", "special", "star"], ANY_CASE]
    number: CardNumber | None = None
    """Its place in the class deck, such as 3a. A level card's special and star have none."""

    @property
    def kind(self) -> str:
        return self.type


class Item(Card):
    number: Positive
    type: Word = "gear"
    weapon: Weapon | None = None
    level: LevelNumber = 1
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
    ancestry: Word
    background: Word

    @property
    def kind(self) -> str:
        return "ancestry"


class CardOffer(Term):
    """Class cards that come with a level, by their numbers: `5`, or `{take: 2, of: [6a, 6b, 6c]}`."""

    shorthand = "of"

    of: Annotated[Several[CardNumber], Field(min_length=1)]
    take: Positive = 1

    @model_validator(mode="after")
    def _has_enough(self) -> Self:
        if self.take > len(set(self.of)):
            raise ValueError("'take' is more than the number of cards on offer.")
        return self


class Level(Term):
    hp: Positive
    defense: Count
    weapon_dice: AttackDice
    spell_dice: AttackDice | None = None
    special: CardId
    star: CardId
    aid: Positive
    recover: Positive
    skills: dict[Skill, DiceCount]
    other_skills: DiceCount
    cards: Several[CardOffer] = ()


class HeroClass(Term):
    name: Text
    colour: Colour
    text: Text
    items: Several[ItemId] = ()
    """What a new hero starts with."""
    levels: Annotated[dict[LevelNumber, Level], Field(min_length=1)]

    def at(self, level: int) -> Level:
        """The highest level card that is not above this level."""
        return self.levels[max((step for step in self.levels if step <= level), default=min(self.levels))]


class Premade(Term):
    name: Text
    hero_class: ClassId = Field(alias="class")
    ancestry: Annotated[str, refers_to("ancestry")]
    picture: Picture
    text: Text
    cards: Several[CardId]
    items: Several[ItemId]
    suggested: bool = False
    """In the party that a new group is offered."""


class Portrait(Term):
    name: Text
    """Suggested to a player who picks it."""
    text: str = ""
    """What it shows, for a player who cannot see it."""
    ancestry: Word
    picture: Picture | None = None
    """Its id, if left out."""


class Defenses(Term):
    weapon: Count
    spell: Count


class EnemyAttack(Term):
    dice: AttackDice
    damage: Positive
    type: Word | None = None


class SkullAbility(Term):
    name: Text
    cost: Positive = 1
    on_hit: bool = False
    do: Effects


class Special(Ability):
    limit: Limit | None = None
    """On its triggers, for each enemy by itself."""


class Phase(Term):
    """What changes on an enemy's card once it has taken so much damage. The rest stays as it was."""

    name: Text
    at_damage: Positive
    do: Effects = ()
    picture: Picture | None = None
    flavour: str = ""
    defense: Defenses | None = None
    attack: EnemyAttack | None = None
    actions: Annotated[Several[AnyLine], Field(min_length=1)] | None = None
    skulls: Several[SkullAbility] | None = None
    specials: Several[Special] | None = None

    @property
    def changes(self) -> dict[str, object]:
        keys = self.model_fields_set - {"name", "at_damage", "do"}
        return {key: getattr(self, key) for key in keys if getattr(self, key) is not None}


class EnemyCard(Term):
    name: Text
    level: Count
    type: Word
    picture: Picture | None = None
    flavour: str = ""
    hp: Positive
    defense: Defenses
    attack: EnemyAttack
    actions: Annotated[Several[AnyLine], Field(min_length=1)]
    skulls: Several[SkullAbility] = ()
    specials: Several[Special] = ()
    phases: Several[Phase] = ()

    @model_validator(mode="after")
    def _phases_can_be_reached(self) -> Self:
        steps = [*(phase.at_damage for phase in self.phases), self.hp]
        if steps != sorted(set(steps)):
            raise ValueError("Each phase's 'at_damage' must be more than the last one's, and less than 'hp'.")
        return self

    @property
    def reach(self) -> int:
        return max((line.reach for line in self.actions), default=0)

    def in_phase(self, number: int) -> "EnemyCard":
        """After so many changes."""
        card = self
        for phase in self.phases[:number]:
            card = card.model_copy(update=phase.changes)
        return card


class CompanionCard(Companion):
    hp: Positive
    defense: Count
    attack: EnemyAttack | None = None
    actions: Several[AnyLine] = ()
    specials: Several[Ability] = ()

    @model_validator(mode="after")
    def _has_its_attack(self) -> Self:
        if not self.attack and any(line.attacks for line in self.actions):
            raise ValueError("A companion with a line that attacks needs an 'attack': its dice and damage.")
        return self

    @property
    def reach(self) -> int:
        return max((line.reach for line in self.actions), default=0)


class StatusCard(Ability):
    """Its bonuses and triggers belong to whoever is given it."""

    harmful: bool = False
    icon: Icon | None = None


class Token(Ability):
    """Its bonuses and triggers belong to every figure in its space."""

    icon: Icon
    colour: Colour
    slow: Count = 0
    """Extra actions that it takes to move into its space."""
    on_entering: Effects = ()
    removes: Several[TokenId] = ()
    """Tokens that cannot lie in a space with it."""


@dataclass(frozen=True)
class QuestBox(Box):
    die: Die
    classes: Mapping[str, HeroClass]
    cards: Mapping[str, Card]
    """Class cards, items and ancestries."""
    heroes: Mapping[str, Premade]
    portraits: Mapping[str, Portrait] = field(default_factory=dict, kw_only=True)
    enemies: Mapping[str, EnemyCard]
    tokens: Mapping[str, Token]
    statuses: Mapping[str, StatusCard] = field(default_factory=dict, kw_only=True)
