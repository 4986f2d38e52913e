"""Bots playing many games, in this process or in several."""

import gc
import multiprocessing
import os
import signal
import time
import traceback
from collections import Counter
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from game.bots.bot import Bot
from game.bots.roster import BOTS
from game.cli.tally import Outcome, classes_at
from game.cli.wanted import Wanted
from game.core.driver import Game
from game.core.luck import Luck
from game.core.problems import RefusalError
from game.packs import library
from game.quest.box import QuestBox
from game.rulesets import QUEST, Party, Rulebook
from game.story.table import Table

MOST_DECISIONS = 20_000
MOST_DEFEATS = 5

# Enough for the progress bar to move and for the jobs to finish together.
_BATCHES_A_JOB = 100
_OBJECTS_BETWEEN_SWEEPS = 50_000
# The most processes that Windows can wait on.
_MOST_JOBS = 61
# A job spends about two seconds reading the packs.
_SECONDS_WORTH_A_JOB = 3
# Roughly what one adventure costs. They decide only how many jobs are started.
_BOT_SECONDS, _TACTICIAN_SECONDS_A_LEVEL = 0.1, 1.0


@dataclass(frozen=True)
class Trial:
    """What is to be played. With a seed, it settles a whole game."""

    bot: str
    wanted: Wanted
    random_party: bool = False
    packs: tuple[Path, ...] = ()
    route: tuple[str, ...] = ()
    """Adventures that are taken whenever they are offered."""


def random_party(
    box: QuestBox, seed: int, level: int = 1, rulebook: Rulebook[Any] = QUEST, adventure: str | None = None
) -> Party:
    # Not the seed itself, or the party would foretell the first dice.
    return rulebook.by_lot(box, Luck(~seed % 2**64), level, adventure)


def _party(box: QuestBox, trial: Trial, seed: int) -> Party:
    wanted = trial.wanted
    rulebook, adventure = wanted.rulebook(box), wanted.first_adventure(box)
    if trial.random_party:
        return random_party(box, seed, wanted.starting_level(box), rulebook, adventure)
    return rulebook.suggested(box, adventure)


@contextmanager
def _seldom_collecting() -> Iterator[None]:
    """A bot makes many objects and few cycles, so most of the garbage collector's sweeps find nothing."""
    usual = gc.get_threshold()
    gc.set_threshold(_OBJECTS_BETWEEN_SWEEPS)
    try:
        yield
    finally:
        gc.set_threshold(*usual)


@_seldom_collecting()
def play(box: QuestBox, trial: Trial, seed: int) -> Outcome:
    table = trial.wanted.table(box, seed, _party(box, trial, seed))
    outcome = Outcome(seed, classes_at(table))
    began = time.process_time()
    try:
        game = Game(table, watch=partial(outcome.hear, box, table))
        outcome.result, outcome.cause = _play_out(game, BOTS[trial.bot](seed), trial.route, outcome)
    except Exception as error:
        # Finding these is the point, so one must not end the run.
        place = traceback.extract_tb(error.__traceback__)[-1]
        outcome.cause = f"{type(error).__name__}: {error} ({Path(place.filename).name}:{place.lineno})"
    outcome.close(table)
    outcome.cpu_seconds = time.process_time() - began
    return outcome


def _play_out(game: Game[Table], bot: Bot, route: tuple[str, ...], outcome: Outcome) -> tuple[str, str]:
    asked: Counter[str] = Counter()
    defeats: Counter[str] = Counter()
    while decision := game.decision:
        adventure = game.table.state.adventure
        if not decision.options:
            return "stuck", f"No option at “{decision.prompt}”"
        if asked[adventure] == MOST_DECISIONS:
            return "stuck", f"{MOST_DECISIONS:,} decisions in {adventure}, the last “{decision.prompt}”"
        asked[adventure] += 1
        defeats[adventure] += decision.kind == "defeat"
        if defeats[adventure] == MOST_DEFEATS:
            return "lost", ""
        outcome.decisions += len(decision.options) > 1
        fixed = (each for each in decision.options if each.kind == "onward" and each.subject in route)
        game.answer((next(fixed, None) or bot.choose(game)).id)
    assert game.result
    return game.result, ""


Series = Sequence[tuple[Trial, range]]
"""Trials, each with its seeds. They share their packs."""


def jobs_for(box: QuestBox, series: Series) -> int:
    """Every core, or as many as have enough to do to repay starting a process."""
    seconds = sum(_rough_seconds(box, trial) * len(seeds) for trial, seeds in series)
    return max(1, min(_cores(), int(seconds / _SECONDS_WORTH_A_JOB)))


def _cores() -> int:
    """Those that this process may use, where the system tells."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _rough_seconds(box: QuestBox, trial: Trial) -> float:
    wanted = trial.wanted
    if wanted.campaign:
        levels = [box.adventures[key].outline.level for key in box.campaigns[wanted.campaign].adventures]
    else:
        levels = [wanted.starting_level(box)]
    seconds = (
        sum(levels) * _TACTICIAN_SECONDS_A_LEVEL if trial.bot == "tactician" else len(levels) * _BOT_SECONDS
    )
    return seconds / 2 if wanted.fight else seconds


def play_all(box: QuestBox, trial: Trial, seeds: range, jobs: int = 1) -> Iterator[Outcome]:
    """In the order of the seeds, however many jobs play them."""
    return (outcome for _, outcome in play_series(box, [(trial, seeds)], jobs))


def play_series(box: QuestBox, series: Series, jobs: int) -> Iterator[tuple[int, Outcome]]:
    """In order, each with its trial's place in the series."""
    if (jobs := min(jobs, _MOST_JOBS, sum(len(seeds) for _, seeds in series))) <= 1:
        for number, (trial, seeds) in enumerate(series):
            yield from ((number, play(box, trial, seed)) for seed in seeds)
        return
    # Spawn is all that Windows has, and forking beside the progress bar's thread is unsafe.
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _start_job, (series[0][0].packs,))
    try:
        # All are handed out before any is awaited, so that no job idles between trials.
        handed_out = [
            pool.map(
                partial(_play_in_job, trial), seeds, chunksize=max(1, len(seeds) // (jobs * _BATCHES_A_JOB))
            )
            for trial, seeds in series
        ]
        for number, outcomes in enumerate(handed_out):
            yield from ((number, outcome) for outcome in outcomes)
    except BrokenProcessPool:
        raise RefusalError("A job was ended before its games were played. Try fewer --jobs.") from None
    finally:
        pool.shutdown(cancel_futures=True)


_job_box: QuestBox


def _start_job(packs: tuple[Path, ...]) -> None:
    global _job_box
    # Ctrl+C reaches every job. They go quietly, and the command speaks for them.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    _job_box = library.load(*packs).box


def _play_in_job(trial: Trial, seed: int) -> Outcome:
    return play(_job_box, trial, seed)
