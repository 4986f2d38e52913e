"""The most that can be made of a turn's actions, from a short menu."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple, TypeAlias

from game.d20.deeds import Tags
from game.d20.parts import Turns
from game.d20.state import Turn

TRIFLE = 0.25
"""Below this, a deed is not worth an action."""
# What is left of an attack for each one before it, where that has not been worked out.
_LATER = 0.5


class Choice(NamedTuple):
    card: str
    cost: int
    tags: Tags
    worths: tuple[float, ...]
    """After no more attacks than have been made, after one more, and so on."""
    attacks: int = 0
    repeats: bool = False
    leaves: float = 1
    """The share of what comes after that would still be needed, as its target may fall."""

    def risking(self, risk: float) -> "Choice":
        """In the reach of a foe who is waiting for a guard to drop."""
        if self.tags.isdisjoint(("manipulate", "ranged")):
            return self
        return self._replace(worths=(self.worths[0] - risk, *self.worths[1:]))

    def after(self, attacks: int) -> float:
        known = min(attacks, len(self.worths) - 1)
        return self.worths[known] * (_LATER ** (attacks - known) if self.attacks else 1)


Menu: TypeAlias = tuple[Choice, ...]


def shortlist(offered: Iterable[Choice]) -> Menu:
    """The best of each sort. Attacks come last, the biggest first, which is the order to make them in."""
    best: dict[object, Choice] = {}
    for each in offered:
        sort = (each.cost, each.repeats) if each.attacks else each.card if each.cost == 1 else each.cost
        if sort not in best or each.worths[0] > best[sort].worths[0]:
            best[sort] = each
    return tuple(sorted(best.values(), key=lambda each: (bool(each.attacks), -each.worths[0])))


class Planner:
    def __init__(self, turns: Turns, turn: Turn) -> None:
        self._turns, self._turn = turns, turn
        self._plans: dict[tuple[object, ...], float] = {}
        self._allowed: dict[tuple[object, ...], bool] = {}

    def allows(self, taken: tuple[Tags, ...], tags: Tags, cost: int) -> bool:
        """A rule set may limit more than the number of actions."""
        if (allowed := self._allowed.get((taken, tags, cost))) is None:
            turn = replace(self._turn, taken=(*self._turn.taken, *(tuple(sorted(each)) for each in taken)))
            allowed = self._allowed[taken, tags, cost] = not self._turns.hindrance(turn, tags, cost)
        return allowed

    def best(self, menu: Menu, actions: int, attacks: int = 0, taken: tuple[Tags, ...] = ()) -> float:
        """`attacks` and `taken` are what comes between now and these actions."""
        if actions < 1 or not menu:
            return 0
        key = menu, actions, attacks, taken
        if (best := self._plans.get(key)) is None:
            best = 0.0
            for place, each in enumerate(menu):
                if (
                    each.cost <= actions
                    and (worth := each.after(attacks)) > TRIFLE
                    and self.allows(taken, each.tags, each.cost)
                ):
                    left = menu[place + (not each.repeats) :]
                    best = max(
                        best,
                        worth
                        + each.leaves
                        * self.best(left, actions - each.cost, attacks + each.attacks, (*taken, each.tags)),
                    )
            self._plans[key] = best
        return best
