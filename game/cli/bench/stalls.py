"""The slowest frames of whole adventures, with their scene changes, saves, hints and bot turns."""

from collections.abc import Iterator
from itertools import count, islice
from math import ceil
from statistics import median

from game.cli.bench.reading import Reading
from game.cli.bench.sampling import apart
from game.cli.bench.visitor import Visitor, visiting
from game.ui.settings import Settings

_ADVENTURES = {"stalls": ("Quest", "first-light"), "d20_stalls": ("d20", "the-dry-mill")}
_REACH = 50
# Far less than a person takes, who would add many quick frames.
_FRAMES_TO_DECIDE = 30
_DECISIONS_TO_A_HINT = 5
_HANDED_OVER = 2


def measure(quick: bool) -> Iterator[Reading]:
    for key, (rules, adventure) in _ADVENTURES.items():
        frames = sorted(1000 * each for each in apart(sample, adventure, 300 if quick else None))
        details = {
            "frames": len(frames),
            "median": median(frames),
            "slowest": frames[-1],
            "over_the_reach": sum(each > _REACH for each in frames),
        }
        what = f"The 99.9th percentile frame of a {rules} adventure"
        yield Reading(key, what, frames[ceil(0.999 * len(frames)) - 1], "ms", at_most=_REACH, details=details)


def sample(adventure: str, most: int | None) -> list[float]:
    with visiting(Settings(pace="brisk"), "tactician", adventure) as visitor:
        return list(islice(_played(visitor), most))


def _played(visitor: Visitor) -> Iterator[float]:
    play = visitor.play
    for decision in count(1):
        yield visitor.frame()
        while not (visitor.is_asked or visitor.has_finished):
            yield visitor.frame()
        if visitor.has_finished:
            return
        if play.view.combat and len(handed := play.view.options.handed_over) < _HANDED_OVER:
            visitor.hand_over(play.view.heroes[len(handed)].id)
            continue
        if decision % _DECISIONS_TO_A_HINT == 0 and play.asking in ("turn", "explore"):
            visitor.ask_for_a_hint()
            yield visitor.frame()
            while play.awaits_advice:
                yield visitor.frame()
        visitor.point_at_something()
        for _ in range(_FRAMES_TO_DECIDE):
            yield visitor.frame()
        visitor.look_away()
        visitor.decide()
