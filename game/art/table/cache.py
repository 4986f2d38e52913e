"""One store for every table sprite, bounded by memory because sprites differ so much in size."""

import time
from collections import Counter, OrderedDict
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from functools import wraps
from typing import Any, ParamSpec, TypeVar

import pygame as pg

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

# A few screens' worth at 4K, where one full-window sprite takes 33 MB.
BUDGET = 384 * 2**20
# The pictures that sprites are cut from are as large in a small window as in any.
_LEAST_BUDGET, _WINDOWFULS = 72 * 2**20, 9
# Charged for every entry, so that results without pixels are bounded too.
OVERHEAD = 1024


class NotYetError(Exception):
    """There is no time to paint this now. What has been painted so far is kept."""


class Store:
    """Drops the least recently used entries when their weight passes the budget."""

    def __init__(self, budget: int) -> None:
        self.budget = budget
        self._weight = 0
        self._entries: OrderedDict[Hashable, tuple[Any, int, list[pg.Surface]]] = OrderedDict()
        self._holders: Counter[pg.Surface] = Counter()
        self._deadline: float | None = None
        self._has_painted = False

    def cached(self, paint: Callable[Arguments, Result]) -> Callable[Arguments, Result]:
        """Keep what `paint` returns. A surface argument counts by identity, not by its pixels."""
        name = _name_of(paint)

        @wraps(paint)
        def recall(*args: Arguments.args, **kwargs: Arguments.kwargs) -> Result:
            key = (name, args, *kwargs.items())
            result: Result
            if entry := self._entries.get(key):
                self._entries.move_to_end(key)
                result = entry[0]
            else:
                result = self._in_time(paint, *args, **kwargs)
                # The key keeps its arguments alive, so they are weighed as well.
                self._keep(key, result, (result, *args, *kwargs.values()))
            return result

        return recall

    def holds(self, paint: Callable[..., object], *args: Hashable) -> bool:
        """Whether a function that is `cached` here would answer at once."""
        return (_name_of(paint), args) in self._entries

    @contextmanager
    def until(self, deadline: float) -> Iterator[None]:
        """After this time on `perf_counter`, a new sprite raises NotYetError, unless it is the first."""
        self._deadline, self._has_painted = deadline, False
        try:
            yield
        finally:
            self._deadline = None

    def contents(self) -> list[tuple[Hashable, object]]:
        return [(key, entry[0]) for key, entry in self._entries.items()]

    def take_in(self, key: Hashable, result: object) -> object:
        """One of the `contents` of an earlier store. Returns what is now kept for its key."""
        if key not in self._entries:
            self._keep(key, result, (result,))
        return self._entries[key][0]

    def clear(self) -> None:
        self._entries.clear()
        self._holders.clear()
        self._weight = 0

    def _in_time(
        self, paint: Callable[Arguments, Result], *args: Arguments.args, **kwargs: Arguments.kwargs
    ) -> Result:
        deadline = self._deadline
        if deadline is not None and self._has_painted and time.perf_counter() > deadline:
            raise NotYetError
        # A sprite that is begun is finished, with all that it is made of.
        self._deadline = None
        try:
            return paint(*args, **kwargs)
        finally:
            self._deadline, self._has_painted = deadline, True

    def _keep(self, key: Hashable, result: object, held: tuple[object, ...]) -> None:
        """A surface is weighed once, however many entries hold it."""
        surfaces = [each for each in held if isinstance(each, pg.Surface)]
        weight = OVERHEAD + sum(len(each) for each in held if isinstance(each, str))
        self._entries[key] = result, weight, surfaces
        self._weight += weight
        for surface in surfaces:
            self._weight += 0 if surface in self._holders else _bytes_in(surface)
            self._holders[surface] += 1
        while self._weight > self.budget and len(self._entries) > 1:
            self._drop_oldest()

    def _drop_oldest(self) -> None:
        _, (_, weight, surfaces) = self._entries.popitem(last=False)
        self._weight -= weight
        for surface in surfaces:
            self._holders[surface] -= 1
            if not self._holders[surface]:
                del self._holders[surface]
                self._weight -= _bytes_in(surface)


def painter_of(key: Any) -> str:
    """The full name of the function behind one of a store's `contents`."""
    return str(key[0])


def _name_of(paint: Callable[..., object]) -> str:
    """Unlike the function itself, it is the same in the next run."""
    return f"{paint.__module__}.{paint.__qualname__}"


def _bytes_in(surface: pg.Surface) -> int:
    return surface.width * surface.height * surface.get_bytesize()


_sprites = Store(BUDGET)
cached, holds, until = _sprites.cached, _sprites.holds, _sprites.until
contents, take_in = _sprites.contents, _sprites.take_in


def forget() -> None:
    """Drop every sprite: after a resize none of the old sizes will be asked for again."""
    _sprites.clear()


def suit(window: tuple[int, int] | None) -> None:
    """Keep as much as a window of this size can use, or with none as much as any can."""
    wanted = _WINDOWFULS * 4 * window[0] * window[1] if window else BUDGET
    _sprites.budget = max(_LEAST_BUDGET, min(BUDGET, wanted))
