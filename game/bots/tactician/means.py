"""Reading a hero's hand or an enemy's card for the ways in which it can deal damage turn after turn."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.effects.effect import Effect
from game.effects.targets import Target
from game.quest.cards import Card, Weapon
from game.quest.classes import Level
from game.quest.enemies import EnemyAttack, EnemyCard
from game.quest.verbs import fighting, lines, moving

ANYWHERE = 99


class Means(NamedTuple):
    """As printed, before any bonus."""

    key: str
    """The card or the line."""
    cost: int
    reach: int
    damage: int
    type: str | None = None
    kind: str | None = None
    """Weapon or spell; None if nothing is rolled."""
    dice: tuple[int, ...] = ()
    once: bool = False
    wide: bool = False
    """It falls on every foe in reach."""
    pick: str | None = None
    """How an enemy chooses its target."""


class _Arms(NamedTuple):
    weapon: Weapon | EnemyAttack | None
    reach: int
    weapon_dice: tuple[int, ...]
    spell_dice: tuple[int, ...]
    level: int


def of_hero(
    hand: Sequence[tuple[str, Card]], weapon: Weapon | None, card: Level, level: int
) -> tuple[Means, ...]:
    """Cards that run out are left to the rehearsals."""
    reach = weapon.range if weapon else 0
    arms = _Arms(weapon, reach, card.weapon_dice, card.spell_dice or card.weapon_dice, level)
    found = []
    for key, held in hand:
        if weapon and held.kind == "weapon":
            found.append(Means(key, 1, reach, weapon.damage, weapon.type, "weapon", card.weapon_dice))
        elif held.actions and (held.limit is None or held.limit.per in ("turn", "round")):
            blank = Means(key, held.actions, 0, 0, once=held.limit is not None)
            found += _first_blow(blank, held.target, held.do, arms, "enemy")
    return tuple(found)


def of_enemy(card: EnemyCard, level: int) -> tuple[Means, ...]:
    """In the order of its lines."""
    attack, found = card.attack, []
    arms = _Arms(attack, card.reach, attack.dice, attack.dice, level)
    for line in card.actions:
        blank = Means(line.key, line.cost, line.reach, attack.damage, once=line.once is not None)
        if isinstance(line, lines.Attack):
            found.append(blank._replace(type=attack.type, kind="weapon", dice=attack.dice, pick=line.attack))
        elif isinstance(line, lines.Use):
            found += _first_blow(blank, line.target, line.do, arms, "hero")
    return tuple(found)


def _first_blow(
    blank: Means, target: Target | None, effects: Sequence[Effect], arms: _Arms, foe: str
) -> Iterator[Means]:
    run_up = 0
    for effect in effects:
        if isinstance(effect, moving.Move | moving.Jump) and not effect.to:
            run_up += effect.move if isinstance(effect, moving.Move) else effect.jump
        if not isinstance(effect, fighting.Attack | fighting.Damage):
            continue
        aim = effect.to or target
        if aim is None or foe not in (aim.one, aim.each) or aim.around != "you" or aim.state:
            return
        reach = (
            ANYWHERE if aim.range is None else aim.farther + (arms.reach if aim.needs_weapon else aim.range)
        )
        way = blank._replace(
            reach=reach + run_up * (aim is not target),
            damage=effect.damage.at_level(arms.level) if effect.damage else 0,
            type=effect.type,
            wide=bool(aim.each),
            pick=aim.pick,
        )
        if isinstance(effect, fighting.Damage):
            yield way
        elif effect.attack == "spell":
            yield way._replace(kind="spell", dice=tuple(count + effect.dice for count in arms.spell_dice))
        elif arms.weapon:
            yield way._replace(
                kind="weapon",
                dice=tuple(count + effect.dice for count in arms.weapon_dice),
                damage=way.damage + arms.weapon.damage,
                type=effect.type or arms.weapon.type,
            )
        return
