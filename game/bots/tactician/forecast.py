"""Rough sums for the turns that lie beyond a rehearsal: what one figure's attacks would do to another."""

from functools import lru_cache
from typing import NamedTuple

from game.bots.tactician.means import Means
from game.quest import dice

UNFELLABLE = 999
"""Health to pass when only the rate of damage is wanted."""
# How much damage a turn's plan will forgo to finish its target off.
_FINISHING = 4


class Edge(NamedTuple):
    """A bonus or penalty, on either figure, that bears on an attack."""

    stat: str
    amount: int
    attack: str | None = None
    type: str | None = None
    once: bool = False
    numbers: tuple[int, ...] = (1, 2, 3)
    """The attacks of a turn for which it counts."""


class Toll(NamedTuple):
    damage: float
    """Expected, and never more than the target has left."""
    felled: float
    """The chance that the target falls."""
    spare: float
    """The actions that can be expected to be left over because it fell."""


NO_TOLL = Toll(0, 0, 0)


class Volley:
    """One figure's means against one target. It keeps every sum that it has done."""

    def __init__(
        self,
        faces: tuple[str, ...],
        means: tuple[Means, ...],
        defenses: tuple[int, int],
        edges: tuple[Edge, ...],
    ) -> None:
        self._faces, self._defenses, self._edges = faces, defenses, edges
        self.means = tuple(way._replace(reach=way.reach + self._farther(way)) for way in means)
        self.reaches = sorted({way.reach for way in self.means})
        self._fleeting = any(edge.once for edge in edges)
        self._tolls: dict[tuple[object, ...], Toll] = {}
        self._attempts: dict[tuple[int, tuple[int, int], bool], tuple[float, int]] = {}

    def toll(
        self,
        actions: int,
        health: int = UNFELLABLE,
        far: int = 0,
        made: tuple[int, int] = (0, 0),
        spent: frozenset[str] = frozenset(),
        fresh: bool = True,
    ) -> Toll:
        """The best that so many actions can do at this range.

        `made` counts weapon and spell attacks so far, and `fresh` is true until the first of this plan.
        """
        if actions <= 0:
            return NO_TOLL
        key = (actions, health, far, made, spent, fresh)
        if (best := self._tolls.get(key)) is not None:
            return best
        best, most = NO_TOLL, 0.0
        for place, way in enumerate(self.means):
            if way.cost > actions or way.reach < far or way.key in spent:
                continue
            chance, damage = self.attempt(place, made, fresh)
            left, after = (
                actions - way.cost,
                (made[0] + (way.kind == "weapon"), made[1] + (way.kind == "spell")),
            )
            rest = (
                far,
                after,
                spent | {way.key} if way.once else spent,
                fresh and not (way.kind and self._fleeting),
            )
            miss = self.toll(left, health, *rest)
            if health == UNFELLABLE:
                hit = miss
            else:
                damage = min(damage, health)
                hit = self.toll(left, health - damage, *rest) if damage < health else Toll(0, 1, left)
            expected = Toll(
                chance * (damage + hit.damage) + (1 - chance) * miss.damage,
                chance * hit.felled + (1 - chance) * miss.felled,
                chance * hit.spare + (1 - chance) * miss.spare,
            )
            if (merit := expected.damage + _FINISHING * expected.felled + expected.spare) > most:
                best, most = expected, merit
        self._tolls[key] = best
        return best

    def attempt(self, place: int, made: tuple[int, int] = (0, 0), fresh: bool = True) -> tuple[float, int]:
        """The chance that one of the means hits, and its damage."""
        key = (place, made, fresh)
        if key not in self._attempts:
            self._attempts[key] = self._work_out(self.means[place], made, fresh)
        return self._attempts[key]

    def _work_out(self, way: Means, made: tuple[int, int], fresh: bool) -> tuple[float, int]:
        number = min(3, sum(made) + 1)
        edges = [edge for edge in self._edges if number in edge.numbers and (fresh or not edge.once)]

        def bonus(stat: str) -> int:
            return sum(edge.amount for edge in edges if edge.stat == stat and _fits(edge, way))

        if way.kind is None:
            return 1, max(0, way.damage + bonus("damage_taken"))
        spell = way.kind == "spell"
        count = way.dice[min(made[spell], len(way.dice) - 1)] + bonus("attack_dice")
        chance = dice.chance(self._faces, max(0, count), self._defenses[spell] + bonus("defense"))
        return chance, max(0, way.damage + bonus("damage") + bonus("damage_taken"))

    def _farther(self, way: Means) -> int:
        stretches = way.kind == "weapon" or way.reach > 0
        return (
            sum(edge.amount for edge in self._edges if edge.stat == "range" and _fits(edge, way)) * stretches
        )


def _fits(edge: Edge, way: Means) -> bool:
    return edge.attack in (None, way.kind) and edge.type in (None, way.type)


volley = lru_cache(maxsize=4096)(Volley)
"""The same figures with the same bonuses meet again and again."""
