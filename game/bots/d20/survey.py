"""What each square offers the hero whose turn it is: deeds in reach, and somewhere to be afterwards."""

from bisect import bisect_left
from collections.abc import Mapping
from functools import cached_property
from typing import NamedTuple

from game.board.grid import Square
from game.bots.d20 import arms, stakes
from game.bots.d20.appraisal import Appraiser, Stance
from game.bots.d20.field import Field
from game.bots.d20.ground import Bearing, Goal, Ground
from game.bots.d20.planning import TRIFLE, Choice, Menu, shortlist
from game.bots.d20.repertoire import Deed, Repertoire
from game.d20.geometry import areas, measure

HANDLING = frozenset(("manipulate",))
# A Stride that is still to be made costs this share of the action that it puts off.
_DELAY = 0.7


class Spot(NamedTuple):
    menu: Menu
    rest: float
    """What it is worth to end the turn here."""


def _ranges(deeds: list[Deed]) -> list[int]:
    increments = (deed.play.strike.increment for deed in deeds if deed.play.strike)
    return sorted({*increments, *(deed.feet for deed in deeds)})


class Survey:
    def __init__(self, field: Field, hero: str) -> None:
        self._field, self._table, self._hero = field, field.table, hero
        self.ground, self.can = Ground(field, hero), Repertoire(Appraiser(field), hero)
        self._aimed: dict[str | None, list[Deed]] = {}
        for deed in self.can.deeds:
            if deed.target in field.foes or deed.worth(Stance()) > TRIFLE:
                self._aimed.setdefault(deed.target if deed.target != hero else None, []).append(deed)
        self._figures = list(dict.fromkeys((*field.foes, *filter(None, self._aimed))))
        self._ranges = {figure: _ranges(deeds) for figure, deeds in self._aimed.items()}
        self._errands = [
            (Goal((square,), worth / cost), Choice(key, cost, HANDLING, (worth,)))
            for key, square, cost, worth in stakes.errands(field, hero)
            if worth > TRIFLE * cost
        ]
        self._spots: dict[Square, Spot] = {}
        self._choices: dict[tuple[str | None, Bearing | None], list[Choice]] = {}

    def choice(self, deed: Deed, bearing: Bearing | None) -> Choice:
        turn, strike, flanking, penalty = self._table.turn, deed.play.strike, False, 0
        if bearing and deed.attacks:
            far = (bearing.feet - 1) // strike.increment if strike and strike.increment else 0
            flanking, penalty = bearing.flanking, -(bearing.cover or 0) - 2 * far
        behind = bool(bearing and bearing.behind)
        later = range(max(1, turn.actions - deed.cost + 1) if deed.repeats else 1)
        worths = tuple(deed.worth(Stance(turn.attacks + more, flanking, penalty, behind)) for more in later)
        key, leaves = deed.play.source.key, deed.leaves(worths[0])
        return Choice(key, deed.cost, deed.tags, worths, deed.attacks, deed.repeats, leaves)

    def _towards(self, figure: str | None, bearing: Bearing | None) -> list[Choice]:
        if bearing:
            # Distances at which the same deeds reach equally well are worked out once.
            marks = self._ranges.get(figure, ())
            if bearing.cover is None or (place := bisect_left(marks, bearing.feet)) == len(marks):
                return []
            bearing = bearing._replace(feet=marks[place])
        if (found := self._choices.get((figure, bearing))) is None:
            found = self._choices[figure, bearing] = [
                choice
                for deed in self._aimed.get(figure, ())
                if not bearing or bearing.feet <= deed.feet
                if (choice := self.choice(deed, bearing)).worths[0] > TRIFLE
            ]
        return found

    def spot(self, square: Square) -> Spot:
        if (spot := self._spots.get(square)) is None:
            bearings = self.ground.bearings(square, self._figures)
            offered = [*self._towards(None, None)]
            for figure, bearing in bearings.items():
                offered += self._towards(figure, bearing)
            for play, cost, tags, worths in self.can.blasts:
                if worths.get(square, 0) > TRIFLE:
                    offered.append(Choice(play.source.key, cost, tags, (worths[square],)))
            for goal, errand in self._errands:
                offered += [errand] * (measure.feet((square,), goal.squares) <= 5)
            if risk := self.ground.provoking(square):
                offered = [each.risking(risk) for each in offered]
            rest = self._prospects(square, bearings) - self.ground.danger(square, bearings)
            spot = self._spots[square] = Spot(shortlist(offered), rest)
        return spot

    @cached_property
    def _close(self) -> set[Square]:
        marks = [*map(self._table.body, self._figures), *(goal.squares for goal, _ in self._errands)]
        return {square for body in marks for square in areas.emanation(body, 5)}

    def is_worth_a_look(self, square: Square, feet: int) -> bool:
        """Away from everything, every other square is choice enough."""
        return feet <= 5 or (square[0] + square[1]) % 2 == 0 or square in self._close

    # Where the next turn's work lies.

    @cached_property
    def _quarry(self) -> Goal | None:
        field = self._field
        squares = tuple(square for foe in field.foes for square in self._table.body(foe))
        return Goal(squares, *arms.habit(field, self._hero, self.can)) if squares else None

    @cached_property
    def _calls(self) -> list[Goal]:
        """Besides the foes: challenges, and friends who are down."""
        field, table = self._field, self._table
        goals = [goal for goal, _ in self._errands]
        for friend in field.friends:
            if field.health[friend] < 1 and (aid := self._aimed.get(friend)):
                deed = max(aid, key=lambda each: each.worth(Stance()))
                goals.append(Goal(table.body(friend), deed.worth(Stance()) / max(1, deed.cost), deed.feet))
        if not (goals or field.foes) and table.combat.quiet > 1:
            # Whatever keeps the fight going must be somewhere.
            spaces = list(table.board.spaces)
            place = spaces[(table.combat.round // 2 + field.friends.index(self._hero)) % len(spaces)]
            goals.append(Goal((table.square_at(place),), 1))
        return goals

    @cached_property
    def _stride(self) -> float:
        """What one costs."""
        return _DELAY * max(goal.worth for goal in (*self._calls, self._quarry) if goal)

    def _prospects(self, square: Square, bearings: Mapping[str, Bearing]) -> float:
        found = [goal.worth - self._stride * self.ground.trek(square, goal) for goal in self._calls]
        if quarry := self._quarry:
            seen = [bearings[foe].feet for foe in self._field.foes if bearings[foe].cover is not None]
            if seen and min(seen) <= quarry.feet:
                found.append(quarry.worth)
            else:
                trek = self.ground.trek(square, quarry if seen else quarry._replace(feet=5))
                found.append(quarry.worth - self._stride * trek - TRIFLE)
        return max(found, default=0)
