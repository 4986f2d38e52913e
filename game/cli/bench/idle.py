"""The share of a core that the window's real loop takes while it waits at a fight, with nothing moving."""

import time
from collections.abc import Iterator

from game.cli.bench.reading import Reading
from game.cli.bench.sampling import apart
from game.cli.bench.visitor import visiting
from game.ui.settings import Settings
from game.ui.stage import Stage

# For the sounds to be made and the sprites to be painted ahead, which is done once.
_SETTLING = 4


def measure(quick: bool) -> Iterator[Reading]:
    share = apart(sample, 1 if quick else 8)
    yield Reading("idle", "Waiting for input with motion off", 100 * share, "% of a core", at_most=3)


def sample(seconds: float) -> float:
    """The CPU time of every thread counts, the sound's included."""
    marks: list[tuple[float, float]] = []

    def shown(stage: Stage) -> None:
        now = time.perf_counter()
        if now >= (marks[0][0] + seconds if marks else settled):
            marks.append((now, time.process_time()))
            stage.running = len(marks) < 2

    settings = Settings(pace="instant", notes=False, reduced_motion=True)
    with visiting(settings, "brawler", "first-light") as visitor:
        while visitor.play.asking != "turn":
            if visitor.is_asked:
                visitor.decide()
            visitor.frame(0)
        settled = time.perf_counter() + _SETTLING
        visitor.window.run(shown)
    (began, used_before), (ended, used) = marks
    return (used - used_before) / (ended - began)
