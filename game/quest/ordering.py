"""Things that happen together. The group orders them, but is asked only if the order can matter."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from copy import deepcopy
from itertools import permutations

from game.core.decisions import GROUP, Decision, Flow, Option
from game.core.language import tr
from game.core.records import record
from game.effects.effect import CutShort
from game.quest.table import QuestTable

# Beyond this, trying every order costs more than asking.
_MOST_TRIED = 4


@record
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
            options = [
                Option(f"first {each.id}", tr("{label} first", label=each.label), "order") for each in waiting
            ]
            chosen = yield Decision("order", GROUP, tr("These happen together. Which comes first?"), options)
            first = options.index(chosen)
        yield from waiting.pop(first).play()


def _order_matters(table: QuestTable, together: Sequence[Happening], moment: object) -> bool:
    if table.on_trial:
        # Trials within trials would multiply without limit.
        return False
    if len(together) > _MOST_TRIED:
        return True
    outcomes = (_try(table, order, moment) for order in permutations(together))
    first = next(outcomes)
    return first is None or any(outcome != first for outcome in outcomes)


def _try(table: QuestTable, order: Sequence[Happening], moment: object) -> object | None:
    """The outcome with every offer declined, or None if dice were needed: those are not for peeking at."""
    real, changeable = table.state, vars(moment) if moment else {}
    offers: list[str] = []
    with _trial(table, changeable):
        with suppress(CutShort):
            for happening in order:
                _decline_all(happening.play(), offers)
        state = table.state
        if state.luck != real.luck:
            return None
        if table.beaten:
            return "beaten"
        state.statuses, state.tokens = tuple(sorted(state.statuses, key=repr)), tuple(sorted(state.tokens))
        state.taught = ()
        # An order also matters if it changes what the heroes could have done about it.
        return state, changeable.copy(), sorted(offers)


@contextmanager
def _trial(table: QuestTable, changeable: dict[str, object]) -> Iterator[None]:
    """Nothing that is done in here is heard, and none of it lasts."""
    real, unchanged = vars(table).copy(), deepcopy(changeable)
    table.state, table.listener, table.on_trial = table.state.copy(), lambda event: None, True
    try:
        yield
    finally:
        vars(table).update(real)
        changeable.update(unchanged)


def _decline_all(flow: Flow[None], offers: list[str]) -> None:
    with suppress(StopIteration):
        decision = next(flow)
        while True:
            offers += (option.id for option in decision.options)
            decision = flow.send(decision.options[-1])
