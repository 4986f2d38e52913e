"""Looking one action ahead, by playing it on a spare table with the real rules.

So a card is worth what it does, and a new card or effect needs no code here. No die is thrown: a roll
forks into its results, each weighed by its exact chance. Nothing is read: an entry is an action of its
own, and a rehearsal stops short of anything else that would be revealed.
"""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import pairwise
from typing import TypeAlias

from game.core.answers import meaning
from game.core.decisions import Flow, Option
from game.core.driver import Game
from game.core.events import Event
from game.core.luck import Luck
from game.effects.effect import CutShort
from game.quest import dice, gear, movement, plays
from game.quest.dice import Roll
from game.quest.rules import Quest
from game.quest.state import QuestState
from game.quest.table import QuestTable

Judge: TypeAlias = Callable[[QuestTable], float]

# Later decisions in the same action that are worth thinking through. Any other gets its last option,
# which declines whatever can be declined.
_SEARCHED = ("target", "stars", "find")
# A card that chains many choices is searched this far, and no further.
_MOST_RUNS = 80


class _Fork(Exception):  # noqa: N818
    """The rehearsal has come to a choice, or with `chances` to a roll, that its path does not settle."""

    def __init__(self, ways: int, chances: Sequence[float] = ()) -> None:
        self.ways, self.chances = ways, chances


class _Hidden(Exception):  # noqa: N818
    """The players would be shown something new here."""


class SpareTable(Quest):
    """A copy of a table, to be changed at will."""

    def __init__(self, real: QuestTable, state: QuestState | None = None) -> None:
        # Taken whole, so that what the real table has worked out about its cards is not worked out again.
        vars(self).update(vars(real))
        self.state = (state or real.state).copy()
        self.listener, self.effects_in_a_row = lambda event: None, 0
        self._path: list[int] | None = None
        """The way to take at each fork. None while the past is being replayed."""

    def enter_the_future(self, path: Sequence[int]) -> None:
        self._path = list(path)
        self.state.luck = Luck(0)
        self.listener = _avert_eyes

    def fork(self, ways: int, chances: Sequence[float] = ()) -> int:
        if ways == 1:
            return 0
        if not self._path:
            raise _Fork(ways, chances)
        return self._path.pop(0)

    def throw(self, roll: Roll, which: Sequence[int]) -> None:
        if self._path is None:
            super().throw(roll, which)
            return
        for place in which:
            roll.faces[place : place + 1] = ["0"]
        self.roll = roll
        if which:
            short = tuple(needed - roll.successes for needed in roll.needs)
            chances, totals = _results(self.box.die.faces, len(which), roll.star_successes, short)
            roll.faces[which[0]] = str(totals[self.fork(len(chances), chances)])


def _avert_eyes(event: Event) -> None:
    if event.reveals:
        raise _Hidden


@lru_cache(maxsize=1024)
def _results(
    faces: tuple[str, ...], count: int, star_successes: int, needs: tuple[int, ...]
) -> tuple[list[float], list[int]]:
    """For each result that a roll can have, its chance and a typical number of successes."""
    at_least = (*dice.at_least(faces, count, star_successes), 0.0)
    too_many = len(at_least) - 1
    steps = sorted({0, too_many, *(needed for needed in needs if 0 < needed < too_many)})
    chances, totals = [], []
    for low, high in pairwise(steps):
        if chance := at_least[low] - at_least[high]:
            chances.append(chance)
            totals.append(round(sum(k * (at_least[k] - at_least[k + 1]) for k in range(low, high)) / chance))
    return chances, totals


class Rehearsal:
    """One option of the open decision, played out to the end of its action."""

    def __init__(self, game: Game[Quest], option: Option, judge: Judge) -> None:
        self._game, self._option, self._judge = game, option, judge
        self._runs = 0

    def value(self, path: tuple[int, ...] = ()) -> float:
        """What the judge can expect to make of it, if the choices on the way are made well."""
        try:
            table = self._run(path)
        except _Fork as fork:
            ways, chances = fork.ways, fork.chances
        else:
            return self._judge(table)
        if chances:
            return sum(chance * self.value((*path, way)) for way, chance in enumerate(chances))
        return max(self.value((*path, way)) for way in range(ways if self._runs < _MOST_RUNS else 1))

    def _run(self, path: Sequence[int]) -> QuestTable:
        self._runs += 1
        table, action, answer = self._open()
        table.enter_the_future(path)
        with suppress(StopIteration, CutShort, _Hidden):
            decision = action.send(answer) if answer else next(action)
            # What a choice in the book leads to is not printed on the page.
            while decision.kind != "read":
                way = table.fork(len(decision.options)) if decision.kind in _SEARCHED else -1
                decision = action.send(decision.options[way])
        return table

    def _open(self) -> tuple[SpareTable, Flow[None], Option | None]:
        """A spare table at the open decision, the action under way, and what to answer it."""
        game, option = self._game, self._option
        assert game.decision
        if game.decision.kind in ("turn", "explore"):
            # Replaying would work out the whole offer again, which costs more than the rehearsal.
            table = SpareTable(game.table)
            return table, _take_turn(table, option), None
        assert isinstance(game.bookmark.state, QuestState)
        table = SpareTable(game.table, game.bookmark.state)
        action = table.step()
        decision = next(action)
        for answer in game.bookmark.answers:
            decision = action.send(meaning(table, decision, answer))
        return table, action, option


def _take_turn(table: Quest, option: Option) -> Flow[None]:
    if not table.in_combat:
        yield from table.take_exploration_turn(option)
        return
    table.turn.actions -= option.cost
    if option.kind == "move":
        yield from movement.move(table, table.turn.figure, option.space or "")
    elif option.kind == "play":
        yield from plays.play(table, option)
    else:
        gear.carry_out(table, option)
