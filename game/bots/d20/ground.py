"""What it is worth to end a turn on a square: who will attack there, and how far there is still to go."""

from functools import cached_property
from typing import NamedTuple

from game.board.grid import Square
from game.bots.d20.field import Field, Might, usual_ac
from game.bots.d20.ways import Way
from game.d20 import bonuses, footing, openings, triggers
from game.d20.geometry import lines, measure
from game.d20.geometry.measure import Body

# Foes do not always do as is feared.
_CAUTION = 0.6
# What it costs to be felled, in hard hits.
_FALLING = 2.0
# Strides, beyond which a foe is better shot at.
_TOO_FAR = 5


class Bearing(NamedTuple):
    """How a hero stands to another figure."""

    feet: int
    cover: int | None
    flanking: bool
    behind: bool


class _Menace(NamedTuple):
    foe: str
    might: Might
    feet: int
    """To the nearest of the hero's friends."""
    rivals: int
    """How many friends are that near."""
    elsewhere: float
    """What it costs the party if it goes for them."""


class Goal(NamedTuple):
    squares: tuple[Square, ...]
    worth: float
    """Of an action there."""
    feet: int = 5
    """How near is near enough."""


def _closing(might: Might, feet: int) -> float:
    """The share of its damage that a foe can still deal after coming so far."""
    if feet <= might.reach or might.shoots:
        return 1.1 if feet <= might.reach else 0.9
    strides = -((might.reach - feet) // might.speed) if might.speed else 3
    return (0.9, 0.55, 0.1)[min(3, strides) - 1]


class Ground:
    def __init__(self, field: Field, hero: str) -> None:
        self._field, self._table, self._hero = field, field.table, hero
        table = field.table
        self._board, self._size = table.board, table.size(hero)
        self.speed = bonuses.speed(table, hero) or 5
        self._bodies = {figure: table.body(figure) for figure in field.health}
        self._facings = table.state.facings if table.rules.facing else {}
        self._soft = self._softness(hero)
        self._frailty, self._health = field.frailty(hero), max(1, field.health[hero])
        self._hard = footing.barred(table, hero)
        self._traps = footing.trap_squares(table, known_only=True)
        self._ways: dict[tuple[Square, ...], Way] = {}

    def _softness(self, friend: str) -> float:
        field = self._field
        return field.frailty(friend) * 1.1 ** (usual_ac(field.level) - field.table.sheet(friend).number("ac"))

    @cached_property
    def _helpers(self) -> dict[str, list[Body]]:
        table, friends = self._table, [each for each in self._field.friends if each != self._hero]
        return {
            foe: [
                self._bodies[each]
                for each in friends
                if measure.feet(self._bodies[each], self._bodies[foe]) <= 10
                and openings.threatens(table, each, foe)
            ]
            for foe in self._field.foes
        }

    @cached_property
    def _menaces(self) -> list[_Menace]:
        field, found = self._field, []
        others = [each for each in field.friends if each != self._hero and field.health[each] > 0]
        soft = {each: self._softness(each) for each in others}
        for foe in filter(self._table.can_act, field.foes):
            feet = {each: measure.feet(self._bodies[each], self._bodies[foe]) for each in others}
            least = min(feet.values(), default=999)
            nearest = [soft[each] for each in others if feet[each] == least]
            cost = _closing(field.might[foe], least) * sum(nearest) / len(nearest) if nearest else 0
            found.append(_Menace(foe, field.might[foe], least, len(nearest), cost))
        return found

    def bearings(self, square: Square, figures: list[str]) -> dict[str, Bearing]:
        body, found = measure.body(square, self._size), {}
        for figure in figures:
            theirs = self._bodies[figure]
            feet = measure.feet(body, theirs)
            flanking = feet <= 10 and any(
                measure.flanks(body, each, theirs) for each in self._helpers.get(figure, ())
            )
            facing = self._facings.get(figure)
            behind = facing is not None and not measure.in_front(theirs, facing, body)
            found[figure] = Bearing(feet, lines.cover(self._board, body, theirs), flanking, behind)
        return found

    def danger(self, square: Square, bearings: dict[str, Bearing]) -> float:
        """What the foes' next turns will cost the party. They go for whoever is nearest."""
        cost, mine, beside = 0.0, 0.0, []
        for foe, might, theirs, rivals, elsewhere in self._menaces:
            feet, cover, *_ = bearings[foe]
            feet += 15 * (cover is None)
            share = 0.9 if feet < theirs else 1 / (1 + rivals) if feet == theirs else 0.1
            share = share if rivals else 1
            here = _closing(might, feet) * self._soft * (0.8 if cover and might.shoots else 1)
            cost += might.damage * (share * here + (1 - share) * elsewhere)
            mine += might.damage * share * here / self._frailty
            if feet <= 5:
                beside.append(self._bodies[foe])
        if len(beside) > 1 and any(measure.flanks(beside[0], each, (square,)) for each in beside[1:]):
            cost += self._field.hard_hit * self._soft / 4
        # Blows that all fall on one hero cost more than the same blows shared out.
        cost += _FALLING * self._field.hard_hit * min(1, max(0, mine / self._health - 0.4))
        footing_lost = (ground := self._board.terrain.get(square)) and ground.kind in self._hard
        # The longer nothing happens, the less there is to be said for waiting.
        return (cost * _CAUTION + bool(footing_lost) / 2) / max(1, self._table.combat.quiet - 1) ** 2

    @cached_property
    def _watchers(self) -> list[str]:
        table = self._table
        return [
            foe
            for foe in self._field.foes
            if "provokes" in table.kit(foe).triggers and triggers.can_react(table, foe)
        ]

    def provoking(self, *squares: Square) -> float:
        """What it costs to leave these squares, or to drop one's guard on one."""
        cost = 0.0
        for foe in self._watchers:
            might = self._field.might[foe]
            if any(measure.reaches(self._bodies[foe], (each,), might.reach) for each in squares):
                cost += 0.65 * might.damage * self._soft
        return cost

    def toll(self, squares: tuple[Square, ...], risks: tuple[Square, ...]) -> float:
        """Of a path."""
        sprung = bool(self._traps) and any(each in self._traps for each in squares)
        trap = 2 * self._field.hard_hit / max(1, self._table.combat.quiet - 1) ** 2
        return (self.provoking(*risks) if risks else 0) + sprung * trap

    def trek(self, square: Square, goal: Goal) -> float:
        """The Strides that are still needed."""
        if (way := self._ways.get(goal.squares)) is None:
            way = self._ways[goal.squares] = Way(self._table, self._hero, goal.squares)
        return max(0, way.feet(square) - goal.feet) / self.speed

    @cached_property
    def is_cut_off(self) -> bool:
        """From every foe."""
        table, hero, foes = self._table, self._hero, self._field.foes
        if any(table.feet(hero, foe) <= 5 for foe in foes):
            return False
        goal = Goal(tuple(square for foe in foes for square in self._bodies[foe]), 0)
        return self.trek(table.square_of(hero), goal) > _TOO_FAR
