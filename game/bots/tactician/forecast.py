"""Rough sums for the turns that lie beyond a rehearsal: what one figure's attacks would do to another."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from game.core.luck import Luck
from game.effects.context import Context
from game.quest import attacks, dice, harm
from game.quest.bonuses import Occasion
from game.quest.box import EnemyCard
from game.quest.rules import Quest
from game.quest.state import Combat, Enemy, Hero, QuestState, Status
from game.quest.table import QuestTable
from game.quest.verbs import fighting, lines

_HERO, _FRIEND, _FOE = "hero", "friend", "foe"
_ANYWHERE = 99
# How much damage a turn's plan will forgo to finish its target off.
_FINISHING = 4


class Means(NamedTuple):
    """A way to deal damage that is there every turn."""

    card: str
    cost: int
    reach: int
    damage: int
    type: str | None
    kind: str | None = None
    """Weapon or spell; None if nothing is rolled."""
    dice: tuple[int, ...] = ()
    needs: int = 0
    once: bool = False


class Matchup(NamedTuple):
    """The printed numbers of a hero and an enemy, each against the other."""

    hero: tuple[Means, ...]
    enemy: tuple[Means, ...]


class Toll(NamedTuple):
    damage: float
    """Expected, and never more than the target has left."""
    felled: float
    """The chance that the target falls."""
    spare: float
    """The actions that can be expected to be left over because it fell."""


NO_TOLL = Toll(0, 0, 0)


def matchup(table: QuestTable, sheet: Hero, card: EnemyCard, flanked: bool) -> Matchup:
    """Asks the rules' own previews, with the two alone in a space but for a friend if `flanked`."""
    heroes = {_HERO: sheet, _FRIEND: sheet} if flanked else {_HERO: sheet}
    state = QuestState(
        adventure=table.state.adventure,
        encounter=table.state.encounter,
        skirmish=table.state.skirmish,
        luck=Luck(0),
        phase="combat",
        combat=Combat(),
        heroes=heroes,
        enemies={_FOE: Enemy(_FOE, "A", "A")},
        spaces=dict.fromkeys((*heroes, _FOE), next(iter(table.board.spaces))),
    )
    ring = Quest(replace(table.box, enemies={_FOE: card}), state)
    return Matchup(tuple(_hero_means(ring)), tuple(_enemy_means(ring)))


def _hero_means(ring: QuestTable) -> Iterator[Means]:
    context, level, weapon = Context(ring, _HERO, _FOE), ring.level_card(_HERO), ring.weapon(_HERO)

    def rolled(key: str, cost: int, reach: int, attack: fighting.Attack, once: bool) -> Iterator[Means]:
        if odds := attack.odds(context):
            kind = attack.attack
            row = (level.spell_dice if kind == "spell" else None) or level.weapon_dice
            counts = tuple(count + odds.bonus_dice for count in row)
            needs = attacks.defense(ring, _FOE, Occasion(_HERO, kind, attack.type))
            yield Means(key, cost, reach, odds.damage, attack.type, kind, counts, needs, once)

    for key, card in ring.hand(_HERO):
        if weapon and card.kind == "weapon":
            yield from rolled(key, 1, weapon.range, fighting.Attack.model_construct(attack="weapon"), False)
        lasting = card.limit is None or card.limit.per in ("turn", "round")
        if not (lasting and card.actions and card.target and card.target.one == "enemy"):
            continue
        reach, effect, once = card.target.reach(context), card.do[0], card.limit is not None
        reach = _ANYWHERE if reach is None else reach
        if isinstance(effect, fighting.Attack):
            yield from rolled(key, card.actions, reach, effect, once)
        elif isinstance(effect, fighting.Damage):
            damage = harm.taken(ring, _FOE, effect.damage.of(context), Occasion(_HERO, type=effect.type))
            yield Means(key, card.actions, reach, damage, effect.type, once=once)


def _enemy_means(ring: QuestTable) -> Iterator[Means]:
    card, swing = ring.enemy_card(_FOE), attacks.enemy_swing(ring, _FOE)
    for line in card.actions:
        once = line.once is not None
        if isinstance(line, lines.Attack):
            odds, needs = attacks.odds(ring, swing, _HERO), attacks.defense(ring, _HERO, swing.felt)
            counts = tuple(count + odds.bonus_dice for count in card.attack.dice)
            yield Means(
                line.key, line.cost, line.range, odds.damage, swing.type, swing.kind, counts, needs, once
            )
        elif isinstance(line, lines.Use) and line.target and line.target.one == "hero" and line.do:
            effect, reach = line.do[0], line.target.range
            if isinstance(effect, fighting.Damage):
                reach = _ANYWHERE if reach is None else reach
                yield Means(
                    line.key, line.cost, reach, effect.damage.at_level(ring.level), effect.type, once=once
                )


@lru_cache(maxsize=1 << 15)
def toll(
    faces: tuple[str, ...],
    means: tuple[Means, ...],
    statuses: tuple[Status, ...],
    actions: int,
    health: int,
    made: tuple[int, int] = (0, 0),
) -> Toll:
    """The best that so many actions can do to one target in reach.

    `statuses` are those of either figure that bear on it; `made` counts weapon and spell attacks so far.
    """
    best = NO_TOLL
    for way in means:
        if way.cost > actions:
            continue
        chance, damage = _attempt(faces, way, statuses, made)
        damage, left = min(damage, health), actions - way.cost
        others = tuple(each for each in means if each is not way) if way.once else means
        lasting = tuple(status for status in statuses if not status.once) if way.kind else statuses
        after = (made[0] + (way.kind == "weapon"), made[1] + (way.kind == "spell"))
        miss = toll(faces, others, lasting, left, health, after)
        hit = (
            toll(faces, others, lasting, left, health - damage, after)
            if damage < health
            else Toll(0, 1, left)
        )
        expected = Toll(
            chance * (damage + hit.damage) + (1 - chance) * miss.damage,
            chance * hit.felled + (1 - chance) * miss.felled,
            chance * hit.spare + (1 - chance) * miss.spare,
        )
        best = max(best, expected, key=lambda each: each.damage + _FINISHING * each.felled + each.spare)
    return best


def _attempt(
    faces: tuple[str, ...], way: Means, statuses: tuple[Status, ...], made: tuple[int, int]
) -> tuple[float, int]:
    """The chance to hit, and the damage."""

    def bonus(stat: str) -> int:
        return sum(
            status.amount
            for status in statuses
            if status.stat == stat and status.attack in (None, way.kind) and status.type in (None, way.type)
        )

    if way.kind is None:
        return 1, max(0, way.damage + bonus("damage_taken"))
    count = way.dice[min(made[way.kind == "spell"], len(way.dice) - 1)] + bonus("attack_dice")
    chance = dice.chance(faces, max(0, count), way.needs + bonus("defense"))
    return chance, max(0, way.damage + bonus("damage") + bonus("damage_taken"))
