"""Things that happen together. The group orders them, but is asked only if the order can matter."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from copy import deepcopy
from dataclasses import dataclass
from itertools import permutations

from game.core.decisions import GROUP, Decision, Flow, Option
from game.effects.effect import CutShort
from game.quest.table import QuestTable

# Beyond this, trying every order costs more than asking.
_MOST_TRIED = 4


@dataclass(frozen=True, slots=True)
class Happening:
    id: str
    label: str
    play: Callable[[], Flow[None]]
    """It may be tried on a copy of the state first, so it must hold ids and no part of the state."""


def in_chosen_order(table: QuestTable, together: Sequence[Happening], moment: object = None) -> Flow[None]:
    waiting = list(together)
    while waiting:
        first = 0
        if len(waiting) > 1 and _order_matters(table, waiting, moment):
            options = [Option(f"first {each.id}", f"{each.label} first", "order") for each in waiting]
            chosen = yield Decision("order", GROUP, "These happen together. Which comes first?", options)
            first = options.index(chosen)
        yield from waiting.pop(first).play()


def _order_matters(table: QuestTable, together: Sequence[Happening], moment: object) -> bool:
    if len(together) > _MOST_TRIED:
        return True
    outcomes = [_try(table, order, moment) for order in permutations(together)]
    return None in outcomes or any(outcome != outcomes[0] for outcome in outcomes)


def _try(table: QuestTable, order: Sequence[Happening], moment: object) -> object | None:
    """The outcome with every offer declined, or None if dice were needed: those are not for peeking at."""
    changeable = vars(moment) if moment else {}
    real, unchanged = vars(table).copy(), deepcopy(changeable)
    table.state, table.listener = table.state.copy(), lambda event: None
    trial, luck = table.state, table.state.luck.state
    with suppress(CutShort):
        for happening in order:
            flow = happening.play()
            with suppress(StopIteration):
                decision = next(flow)
                while True:
                    decision = flow.send(decision.options[-1])
    trial.statuses, trial.taught = tuple(sorted(trial.statuses, key=repr)), ()
    outcome = (trial, changeable.copy())
    vars(table).update(real)
    changeable.update(unchanged)
    return outcome if trial.luck.state == luck else None
