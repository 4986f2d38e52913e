"""The cards of the Quest figures that run themselves: enemies and companions."""

from typing import Self

from pydantic import model_validator

from game.effects.action_list import AnyLine
from game.effects.effect import Effects
from game.effects.terms import Count, Positive, Several, Some, Term, Text, Word
from game.quest.abilities import Ability, Limit
from game.quest.classes import AttackDice
from game.story.adventure import Companion
from game.story.ids import Picture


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
