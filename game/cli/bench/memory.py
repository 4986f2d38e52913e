"""The resident memory of a window at 1920x1080, through a whole campaign."""

from collections.abc import Iterator

import psutil

from game.cli.bench.reading import Peer, Reading
from game.cli.bench.sampling import apart
from game.cli.bench.visitor import visiting
from game.ui.settings import Settings

_CAMPAIGN = "the-long-dusk"
_DECISIONS_TO_A_LOOK = 5


def measure(quick: bool) -> Iterator[Reading]:
    sizes, adventures, result = apart(sample, 60 if quick else None)
    half = len(sizes) // 2
    details = {"decisions": len(sizes), "adventures": adventures, "result": result}
    what = "Memory after a whole campaign at 1920x1080"
    yield Reading("memory", what, sizes[-1], "MB", at_most=400, details=details)
    yield Reading("peak", "The most at any of its decisions", max(sizes), "MB")
    earlier = Peer("its first half", max(sizes[:half]))
    yield Reading("growth", "The most in its second half", max(sizes[half:]), "MB", earlier, at_most=1.1)


def sample(most: int | None) -> tuple[list[float], int, str | None]:
    """Megabytes after each decision, the adventures that were played, and how it all ended."""
    process, sizes = psutil.Process(), list[float]()
    with visiting(Settings(pace="instant"), "tactician", campaign=_CAMPAIGN) as visitor:
        game, adventures = visitor.play.sitting.game, set()
        visitor.frame(1)
        while not visitor.has_finished and len(sizes) != most:
            if visitor.is_asked:
                adventures.add(game.table.state.adventure)
                sizes.append(process.memory_info().rss / 1e6)
                if len(sizes) % _DECISIONS_TO_A_LOOK == 0:
                    visitor.point_at_something()
                    visitor.frame(1)
                    visitor.look_away()
                visitor.decide()
            visitor.frame(1)
        return sizes, len(adventures), game.result
