"""A roll's numbers, leaving out where it is made from and how late in the turn."""

from collections.abc import Sequence
from typing import NamedTuple

from game.bots.d20.field import ATTACK, Field
from game.d20 import bonuses, named, openings, strikes
from game.d20.checks import Check as Roll
from game.d20.deeds import Tags
from game.d20.strikes import Swing
from game.d20.sums import Sum, total
from game.d20.table import D20Table

_FLAT_FOOTED = 2


class Attack(NamedTuple):
    bonus: int
    ac: int
    advantage: int
    damage: float


def modifier(
    table: D20Table, you: str, stats: Sequence[str], base: Sum, tags: Tags, other: str | None
) -> int:
    held = bonuses.found(table, you, (*stats, "check"), tags, other)
    return total(bonuses.applied(table, you, base, held) if held else base)


def attack(field: Field, swing: Swing) -> Attack:
    table, (you, strike, foe) = field.table, swing[:3]
    tags, ac = swing.tags | strike.traits | ATTACK | {strike.id}, field.dc(foe, "ac")
    if named.FLAT_FOOTED in tags or openings.flat_footed(table, foe, you, tags, flanking=False):
        tags |= {named.FLAT_FOOTED}
        ac -= _FLAT_FOOTED * (not openings.flat_footed(table, foe, None, ATTACK))
    advantage = bonuses.number(table, you, "advantage", tags, foe)
    roll = Roll(you, "attack", "", (), tags=tags, advantage=(advantage > 0) - (advantage < 0))
    hurt = strikes.hurt(table, swing, roll)[0]
    damage = field.adjusted(foe, hurt.terms[0].type, hurt.mean)
    return Attack(modifier(table, you, ("attack",), strike.attack, tags, foe), ac, roll.advantage, damage)
