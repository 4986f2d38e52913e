"""Parts that more than one rule set plugs in."""

from collections.abc import Sequence

from game.core.decisions import Flow
from game.core.language import tr
from game.d20 import checks
from game.d20.checks import Check
from game.d20.deeds import Tags
from game.d20.degrees import Degree
from game.d20.parts import Defending, Judging, Turns
from game.d20.state import Turn
from game.d20.sums import Sum
from game.d20.table import D20Table

_MOVE_ACTIONS = frozenset(("move", "interact"))


class PassOrFail(Judging):
    def degree(self, natural: int | None, result: int, dc: int, tags: Tags) -> Degree:
        return Degree.SUCCESS if result >= dc else Degree.FAILURE


class StandardAndMove(Turns):
    """A standard and a move action in either order, two move actions, or one full-round action."""

    actions = 2

    def penalty(self, attacks: int, agile: bool) -> Sum:
        return ()

    def kind(self, traits: Tags, cost: int) -> str:
        if cost == self.actions:
            return tr("Full-round action.")
        return tr("Standard action.") if traits.isdisjoint(_MOVE_ACTIONS) else tr("Move action.")

    def left(self, turn: Turn) -> str:
        if turn.actions == 1:
            return tr("a move action") if _has_had_its_standard(turn) else tr("a standard action")
        return tr("a standard and a move") if turn.actions == self.actions else super().left(turn)

    def hindrance(self, turn: Turn, traits: Tags, cost: int) -> str | None:
        if cost and traits.isdisjoint(_MOVE_ACTIONS) and _has_had_its_standard(turn):
            return tr("Only a move action is left.")
        return None


def _has_had_its_standard(turn: Turn) -> bool:
    return any(map(_MOVE_ACTIONS.isdisjoint, turn.taken))


class AgainstArmor(Defending):
    def meet(self, table: D20Table, attack: Check) -> Flow[Degree]:
        return checks.make(table, attack)

    def chances(self, table: D20Table, attack: Check) -> Sequence[float]:
        return checks.chances(table, attack)
