"""What a Quest card, enemy or token does without being played: bonuses, triggers and star abilities."""

from functools import cached_property
from typing import Annotated, Literal, Self, get_args

from pydantic import model_validator

from game.effects.amounts import Amount
from game.effects.conditions import Conditional
from game.effects.effect import Response
from game.effects.targets import YOU, Target
from game.effects.terms import ANY_CASE, Change, Count, Positive, Several, Term, Text, Word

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
