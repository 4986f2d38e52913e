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
    Some,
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
CardNumber = Annotated[
    str, BeforeValidator(lambda text: plain_id(str(text)), json_schema_input_type=str | int)
]
LevelNumber = Annotated[int, Field(ge=1, le=8)]
DiceCount = Annotated[int, Field(ge=1, le=30)]
AttackDice = Annotated[tuple[DiceCount, ...], Field(min_length=3, max_length=3)]
"""For the first, second and third attack of a turn."""


class Die(Term):
    """The Quest Die. Only the built-in pack can set it."""

    faces: Annotated[
        tuple[Annotated[Literal["0", "1", "2", "3", "star", "skull"], BeforeValidator(str), ANY_CASE], ...],
        Field(min_length=6, max_length=6),
    ]
    """Its six faces. A number is that many successes."""


class Bonus(Conditional):
    """Changes to a figure's numbers, under a card's `always` or given by `give`.

    It has one or more of the keys from `defense` to `rooted`. Those after them narrow it down.

    Example: `{damage: 1, attack: weapon, if: {target_is: beast}}`
    """

    defense: Change = 0
    """The successes needed to hit the figure. Example: `{defense: 1}`"""
    attack_dice: Change = 0
    """The dice of its attacks. Example: `{attack_dice: 1}`"""
    damage: Change = 0
    """The damage of its attacks. Example: `{damage: 1}`"""
    damage_taken: Change = 0
    """The damage that it takes. Example: `{damage_taken: -1}`"""
    skill_dice: Change = 0
    """The dice of its skill rolls. Example: `{skill_dice: 1}`"""
    skill_successes: Change = 0
    """The successes of its skill rolls. Example: `{skill_successes: 1}`"""
    actions: Change = 0
    """Its actions in a turn. Example: `{actions: 1}`"""
    recover: Change = 0
    """What it heals when it Recovers. Example: `{recover: 2}`"""
    range: Change = 0
    """Its weapon's range, and that of each spell that it plays at one target in range 1 or more.

    Example: `{range: 1}`
    """
    aid: Change = 0
    """The dice that its Aid gives. Example: `{aid: 1}`"""
    healing: Change = 0
    """What its `heal` effects heal. Example: `{healing: 1}`"""
    shield: Count = 0
    """Soaks so much damage, after `damage_taken`, and wears away. It can only be given.

    Example: `{shield: 3}`
    """
    taunt: bool = False
    """A foe that picks one target must pick this figure if it can, and enemies move toward it. With `once`,
    being attacked ends it.

    Example: `{taunt: true}`
    """
    hidden: bool = False
    """A foe that picks one target picks another if it can. With `once`, attacking ends it.

    Example: `{hidden: true}`
    """
    rooted: bool = False
    """The figure cannot move, jump or swap. Others can still move it. Example: `{rooted: true}`"""
    skill: Several[Skill] = ()
    """Only for these skills. Example: `{skill_dice: 2, skill: stealth}`"""
    attack: AttackKind | None = None
    """Only for this kind of attack. Example: `{defense: 1, attack: spell}`"""
    type: Word | None = None
    """Only for this type of damage. Example: `{damage_taken: 2, type: fire}`"""
    from_you: bool = False
    """Only against whoever gave it."""
    to: Target | None = None
    """Only under `always`. It makes an aura, which these figures have while its owner is conscious.

    Example: `{defense: 1, to: {each: ally, range: 0}}`
    """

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
    """Effects that answer a moment.

    The figure whom the moment concerns is their target, and `attacker` is whoever attacked or hurt it. A hero
    is asked before a limited card answers. Enemies are never asked.

    Example: `{when: enters, who: {one: enemy, range: 0}, do: {damage: 1}}`
    """

    when: Annotated[When, ANY_CASE]
    """The moment.

    - `combat-starts`: A combat starts. It concerns each owner.
    - `round-starts`: A round starts. It concerns each owner.
    - `turn-starts`: The figure starts its turn.
    - `turn-ends`: It ends its turn.
    - `attacked`: It is attacked, before the roll.
    - `rolled-against`: It is attacked, just after the roll.
    - `missed`: An attack has missed it.
    - `hurt`: It is about to take damage.
    - `falls`: It has run out of Hit Points.
    - `falls-short`: It has made a roll that could be better.
    - `hits`: It has hit, before the damage. The target is the one hit.
    - `fells`: It has felled a foe.
    - `heals`: It has healed with an effect. The target is the one healed.
    - `enters`: It has come into a space, willingly or not. With `range: 0` in `who`, the space is yours.
    - `leaves`: It is about to take a step. If it is felled or rooted, it stays.
    """
    who: Target = YOU
    """Whom the moment must concern. If left out, `you`."""
    do: Several[Response]
    """What happens."""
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
    """What a hero can spend stars on. Example: `{cost: 1, on_hit: true, do: {add_damage: 2}}`"""

    cost: Positive = 1
    """The stars that it takes."""
    roll: Annotated[Literal["attack", "weapon", "spell", "skill", "any"], ANY_CASE] = "attack"
    """The rolls that it is for."""
    on_hit: bool = False
    """Only if the attack hits."""
    do: Several[Response]
    """What happens."""

    @model_validator(mode="after")
    def _changes_only_the_roll(self) -> Self:
        if any(effect.changes not in (None, "roll") for effect in self.do):
            raise ValueError("A star can change only the roll that it came from.")
        return self


class Ability(Term):
    """The part of any card that works without being played."""

    name: Text
    """What the players see it called."""
    always: Several[Bonus] = ()
    """Bonuses that need no playing."""
    triggers: Several[Trigger] = ()
    """What it does in answer to something."""

    @model_validator(mode="after")
    def _has_no_endless_shield(self) -> Self:
        if any(bonus.shield for bonus in self.always):
            raise ValueError("A shield wears away, so it cannot be 'always'. Give it with a trigger.")
        return self


class Limit(Term):
    """How often a card can be used."""

    shorthand = "per"

    per: Annotated[Literal["turn", "round", "combat", "encounter", "adventure"], ANY_CASE]
    """Its uses come back with each of these."""
    uses: Amount = Amount.model_construct(fixed=1)
    """How many it has."""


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


class Defenses(Term):
    """The successes needed to hit an enemy."""

    weapon: Count
    """With a weapon."""
    spell: Count
    """With a spell."""


class EnemyAttack(Term):
    """The attack that is printed on an enemy's or a companion's card."""

    dice: AttackDice
    """For the first, second and third attack of a turn."""
    damage: Positive
    """What a hit deals."""
    type: Word | None = None
    """The type of its damage, such as `fire`."""


class SkullAbility(Term):
    """What an enemy does with skulls on its attack.

    Example: `{name: Drag Down, on_hit: true, do: {lose_actions: 1}}`
    """

    name: Text
    """What the players see it called."""
    cost: Positive = 1
    """The skulls that it takes."""
    on_hit: bool = False
    """Only if the attack hits."""
    do: Effects
    """What happens. The target is the hero whom it attacked."""


class Special(Ability):
    """An enemy's ability that takes no action.

    Example: `{name: Tinder, always: {damage_taken: 2, type: fire}}`
    """

    limit: Limit | None = None
    """On its triggers, for each enemy by itself."""


class Phase(Term):
    """What changes on an enemy's card once it has taken so much damage. The rest stays as it was.

    A blow that fells the enemy starts no phase.
    """

    name: Text
    """What the players see it called."""
    at_damage: Positive
    """The damage at which it begins: more than the last phase's, and less than `hp`."""
    do: Effects = ()
    """Played as it begins."""
    picture: Picture | None = None
    """Its pawn from then on."""
    flavour: str = ""
    """Its line in italics from then on."""
    defense: Defenses | None = None
    """Its defenses from then on."""
    attack: EnemyAttack | None = None
    """Its attack from then on."""
    actions: Some[AnyLine] | None = None
    """Its action list from then on."""
    skulls: Several[SkullAbility] | None = None
    """Its skull abilities from then on."""
    specials: Several[Special] | None = None
    """Its specials from then on."""

    @property
    def changes(self) -> dict[str, object]:
        keys = self.model_fields_set - {"name", "at_damage", "do"}
        return {key: getattr(self, key) for key in keys if getattr(self, key) is not None}


class EnemyCard(Term):
    """An enemy, which runs itself by its action list."""

    name: Text
    """What the players see it called."""
    level: Count
    """The level of the heroes that it is meant for."""
    type: Word
    """Any word, such as `beast`. Cards can ask about it."""
    picture: Picture | None = None
    """Its pawn. If left out, the picture with the same id, or else an emblem."""
    flavour: str = ""
    """A line in italics, which means nothing to the rules."""
    hp: Positive
    """Hit Points."""
    defense: Defenses
    """The successes needed to hit it."""
    attack: EnemyAttack
    """Its dice and damage."""
    actions: Some[AnyLine]
    """For each action, it takes the topmost line that is possible."""
    skulls: Several[SkullAbility] = ()
    """What it does with skulls on its attack."""
    specials: Several[Special] = ()
    """Abilities that take no action."""
    phases: Several[Phase] = ()
    """How it changes as it is hurt."""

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
    """A figure on the heroes' side that runs itself."""

    hp: Positive
    """Hit Points."""
    defense: Count
    """The successes needed to hit it."""
    attack: EnemyAttack | None = None
    """Its dice and damage, if any line attacks."""
    actions: Several[AnyLine] = ()
    """For each action, it takes the topmost line that is possible."""
    specials: Several[Ability] = ()
    """Abilities that take no action."""

    @model_validator(mode="after")
    def _has_its_attack(self) -> Self:
        if not self.attack and any(line.attacks for line in self.actions):
            raise ValueError("A companion with a line that attacks needs an 'attack': its dice and damage.")
        return self

    @property
    def reach(self) -> int:
        return max((line.reach for line in self.actions), default=0)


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


@dataclass(frozen=True)
class QuestBox(Box):
    die: Die
    classes: Mapping[str, HeroClass]
    cards: Mapping[str, Card]
    """Class cards, items and ancestries."""
    heroes: Mapping[str, Premade]
    enemies: Mapping[str, EnemyCard]
    tokens: Mapping[str, Token]
    statuses: Mapping[str, StatusCard] = field(default_factory=dict, kw_only=True)
