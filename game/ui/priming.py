"""Painting ahead. Sprites that will soon be wanted are made in the time that quick frames leave over."""

import time
from collections import deque
from collections.abc import Callable, Iterable
from contextlib import suppress

from game.art.table import cache
from game.ui.kit.frame import Frame

Sketch = Callable[[Frame], object]
"""Draws on a frame that is thrown away. It must change nothing, since it may be begun many times."""


class Primer:
    def __init__(self) -> None:
        self._waiting: deque[Sketch] = deque()

    def plan(self, sketches: Iterable[Sketch]) -> None:
        """In place of any that are still waiting."""
        self._waiting = deque(sketches)

    def work(self, scrap: Callable[[], Frame], deadline: float) -> None:
        """Until this time on `perf_counter`, and for as long after as one sprite takes."""
        with suppress(cache.NotYetError), cache.until(deadline):
            while self._waiting and time.perf_counter() < deadline:
                self._waiting[0](scrap())
                self._waiting.popleft()
