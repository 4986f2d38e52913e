"""Valuing exploration: who does what with a Time, and whether the Time is worth spending."""

from collections.abc import Sequence
from functools import partial
from math import ceil

from game.bots.tactician import worth
from game.bots.tactician.rehearsal import Rehearsal, SpareTable
from game.bots.tactician.worth import Worth
from game.core.decisions import Decision, Option
from game.core.driver import Game
from game.effects.context import Context
from game.quest import hero_turns
from game.quest.rules import Quest
from game.quest.state import Status
from game.quest.table import QuestTable
from game.story.adventure import LAST_TIME

# The price of a Time, in challenges won: any Time, the last one to spare, and one that misses a deadline.
_TIME, _SCARCITY, _LATENESS = 0.6, 0.5, 2.5
# The book does not say how many fights are to come, so one Time in this many is kept back for them.
_TIMES_TO_A_FIGHT = 4
# Below this a turn is not worth taking. It is what ends the tries at a free challenge.
_TRIFLE = 0.2


def values(game: Game[Quest], decision: Decision, scale: Worth) -> dict[str, float]:
    """Leaving and passing are worth 0."""
    turns = _Turns(game, decision.options, scale)
    found = {option.id: turns.value(option) for option in decision.options}
    for spend in (option for option in decision.options if option.kind == "spend-time"):
        gain = _next_time(game.table, scale) - price_of_time(game.table)
        # What needs no Time comes first, and leaves the Time still to spend.
        found = {key: value + max(0, gain) * (value > 0) for key, value in found.items()} | {spend.id: gain}
    return found


def price_of_time(table: QuestTable) -> float:
    """Goes by the deadlines on the dial. One without a warning is a secret."""
    now, deadlines = table.state.time, table.deadlines()
    due = min((each.time for each in deadlines if each.warning and each.time > now), default=None)
    if due is None:
        return worth.plain_prize(table) * (_TIME + _SCARCITY / max(1, LAST_TIME - now))
    spare = due - 1 - now - ceil((due - now) / _TIMES_TO_A_FIGHT)
    return worth.plain_prize(table) * (_TIME + _SCARCITY / spare if spare > 0 else _LATENESS)


def _next_time(table: QuestTable, scale: Worth) -> float:
    """What the heroes could do with a turn each. The dial is left alone, so no deadline is set off."""
    spare = SpareTable(table)
    spare.state.waiting = tuple(table.hero_ids())
    game = Game[Quest](spare)
    assert game.decision
    return _Turns(game, game.decision.options, scale).total


class _Turns:
    """A plan for the heroes who have a turn left, made by handing out the best job first."""

    def __init__(self, game: Game[Quest], options: Sequence[Option], scale: Worth) -> None:
        self._game, self._scale = game, scale
        self._now = worth.at_rest(game.table, game.table)
        self._gains = {option.id: self._gain(option) for option in options}
        self._jobs: dict[str, Option] = {}
        self.total = 0.0
        open_jobs = [
            option
            for option in options
            if option.hero and option.kind != "claim" and not self._is_free(option)
        ]
        while open_jobs:
            gain, job = max(((self._adds(job), job) for job in open_jobs), key=lambda pair: pair[0])
            self.total += gain
            self._jobs[job.hero or ""] = job
            open_jobs = [other for other in open_jobs if other.hero != job.hero]

    def value(self, option: Option) -> float:
        if option in self._jobs.values() and self._help(option) > 0:
            # Help must come before the rolls that it is for, so it is worth them too.
            return max(0, self._adds(option)) + sum(self._gains[job.id] for job in self._rolls(option))
        return self._gains[option.id]

    def _is_free(self, option: Option) -> bool:
        return option.kind == "attempt" and self._game.table.encounter.challenges[option.challenge or ""].free

    def _gain(self, option: Option) -> float:
        """Taken by itself."""
        if option.challenge and option.kind != "claim":
            return self._scale.attempt(self._game.table, option.challenge, option.odds) - _TRIFLE
        if option.kind in ("play", "recover"):
            judge = partial(worth.at_rest, before=self._game.table)
            return Rehearsal(self._game).value(option, judge) - self._now - _TRIFLE
        return 0 if option.kind in ("leave", "pass-all") else -_TRIFLE / 2

    def _adds(self, job: Option) -> float:
        """On top of the jobs that are already handed out."""
        if job.kind == "aid":
            return self._help(job) - _TRIFLE
        gain = self._gains[job.id] + self._help(job)
        for other in self._jobs.values():
            if job.challenge and other.challenge == job.challenge:
                # A second try is wanted only if the first fails, and then only if the token stays.
                gain *= other.odds.bands[0].chance / 2 if other.odds else 0
        return gain

    def _rolls(self, helper: Option) -> list[Option]:
        """The other heroes' jobs that this one might help with."""
        rolls = [
            job
            for job in self._jobs.values()
            if job.kind == "attempt" and job.odds and job.hero != helper.hero
        ]
        return [job for job in rolls if helper.figure in (None, job.hero)]

    def _help(self, helper: Option) -> float:
        """What an Aid or a card adds to the rolls that are planned."""
        table, rolls = self._game.table, self._rolls(helper)
        if not rolls or helper.challenge or helper.kind not in ("aid", "play"):
            return 0
        if helper.kind == "play":
            return Rehearsal(self._game).value(helper, partial(self._lift, rolls))
        helped, dice = SpareTable(table), hero_turns.aid(table, helper.hero or "")
        helped.state.statuses += (Status(helper.figure or "", "", "skill_dice", dice, "time"),)
        return self._lift(rolls, helped)

    def _lift(self, jobs: Sequence[Option], helped: QuestTable) -> float:
        table, total = self._game.table, 0.0
        for job in jobs:
            roll = table.encounter.challenges[job.challenge or ""].roll
            assert roll
            better = worth.promise(roll.odds(Context(helped, job.hero))) - worth.promise(job.odds)
            total += self._scale.prize(table, job.challenge or "") * better
        return total
