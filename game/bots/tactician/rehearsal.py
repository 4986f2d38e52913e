"""Looking one action ahead, by playing it on a spare table with the real rules.

So a card is worth what it does, and a new card or effect needs no code here. No die is thrown: a roll
forks into its results, each weighed by its exact chance. Nothing is read: an entry is an action of its
own, and a rehearsal stops short of anything else that would be revealed.
"""

from bisect import bisect
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import lru_cache, partial
from itertools import accumulate, pairwise
from typing import NamedTuple, TypeAlias

from game.core.answers import fate_of, meaning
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
Path: TypeAlias = tuple[int, ...]
"""The way to take at each fork."""

# Later decisions in the same action that are worth thinking through. Any other gets its last option,
# which declines whatever can be declined.
_SEARCHED = ("target", "stars", "find")
# About how many times an option is played out: one that begins an action, and one in the middle of it.
_BUDGET, _BUDGET_MIDWAY = 20.0, 5.0
# Steps of this size cover 0 to 1 evenly, so a few rolls that are guessed come out about as they should.
_GOLDEN = 0.618


class _Fork(NamedTuple):
    """A choice, or with `chances` a roll, that a run's path did not settle."""

    ways: int
    chances: Sequence[float]
    taken: int


class _Hidden(Exception):  # noqa: N818
    """The players would be shown something new here."""


class SpareTable(Quest):
    """A copy of a table, to be changed at will."""

    def __init__(self, real: QuestTable, state: QuestState | None = None) -> None:
        self.take_after(real, state or real.state)
        self.listener = lambda event: None
        self._path: list[int] | None = None
        """None while the past is being replayed."""
        self._guess = 0.5
        self.forks: list[_Fork] = []
        """Those that it has coasted through."""

    def enter_the_future(self, path: Path) -> None:
        """Where the path ends it coasts, taking last options and likely rolls."""
        self._path, self._guess, self.forks = list(path), 0.5, []
        self.state.luck = Luck(0)
        # Trying every order of things that happen together costs far more than it gains.
        self.listener, self.on_trial = _avert_eyes, True

    def fork(self, ways: int, chances: Sequence[float] = ()) -> int:
        if ways == 1:
            return 0
        if self._path:
            return self._path.pop(0)
        way = ways - 1
        if chances:
            way = min(way, bisect(list(accumulate(chances)), self._guess))
            self._guess = (self._guess + _GOLDEN) % 1
        self.forks.append(_Fork(ways, chances, way))
        return way

    def throw(self, roll: Roll, which: Sequence[int]) -> Flow[None]:
        if self._path is None:
            yield from super().throw(roll, which)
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


_Runs: TypeAlias = dict[Path, tuple[SpareTable, _Fork | None]]
"""For a path, the table that it coasts to and the first fork on the way."""


def _served_by(table: SpareTable, path: Path) -> _Runs:
    """A run also stands for the longer paths that it coasted along, if they would guess the same rolls."""
    runs: _Runs = {}
    for place, fork in enumerate(table.forks):
        runs[path] = (table, fork)
        if fork.chances and any(later.chances for later in table.forks[place + 1 :]):
            return runs
        path += (fork.taken,)
    return runs | {path: (table, None)}


class Rehearsal:
    """The options of the open decision, each played out to the end of its action."""

    def __init__(self, game: Game[Quest]) -> None:
        assert game.decision
        self._game, self._fresh = game, game.decision.kind in ("turn", "explore")
        self._deed: Option | None = None
        """The move or the card with which the action under way began, once a replay has found it."""

    def value(self, option: Option, judge: Judge) -> float:
        """What the judge can expect to make of it, if the choices on the way are made well."""
        return self._search(option, judge, {}, (), _BUDGET if self._fresh else _BUDGET_MIDWAY)

    def _search(self, option: Option, judge: Judge, runs: _Runs, path: Path, budget: float) -> float:
        if path not in runs:
            runs.update(_served_by(self._run(option, path), path))
        table, fork = runs[path]
        if fork is None or budget < 2:
            return judge(table)
        ways, chances = [(*path, way) for way in range(fork.ways)], fork.chances
        search = partial(self._search, option, judge, runs)
        if chances:
            return sum(
                chance * search(way, budget * chance) for way, chance in zip(ways, chances, strict=True)
            )
        if budget >= 3 * len(ways):
            return max(search(way, budget / len(ways)) for way in ways)
        if 2 * budget < len(ways):
            return search(path, 0)
        # A long chain of choices is taken one at a time.
        glances = {way: search(way, 0) for way in ways}
        best, left = max(glances, key=glances.__getitem__), budget - len(ways)
        return search(best, left) if left >= 2 else glances[best]

    def _run(self, option: Option, path: Path) -> SpareTable:
        if self._fresh:
            table = SpareTable(self._game.table)
            action = _take_turn(table, option)
        else:
            table, action = self._replay()
        table.enter_the_future(path)
        with suppress(StopIteration, CutShort, _Hidden):
            decision = next(action) if self._fresh else action.send(option)
            # What a choice in the book leads to is not printed on the page.
            while decision.kind != "read":
                way = table.fork(len(decision.options)) if decision.kind in _SEARCHED else -1
                decision = action.send(decision.options[way])
        return table

    def _replay(self) -> tuple[SpareTable, Flow[None]]:
        """A spare table at the open decision, and the action under way."""
        state, answers = self._game.bookmark.state, self._game.bookmark.answers
        assert isinstance(state, QuestState)
        table = SpareTable(self._game.table, state)
        action = table.step()
        if self._deed:
            # Working out a turn's whole offer again would cost more than the rehearsal.
            action, answers = _take_turn(table, self._deed), answers[1:]
        decision = next(action)
        for answer in answers:
            option = meaning(table, decision, answer)
            if decision.kind == "turn" and option.kind in ("move", "play") and not fate_of(answer):
                self._deed = option
            decision = action.send(option)
        return table, action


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
