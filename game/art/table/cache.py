"""One store for every table sprite, bounded by memory because sprites differ so much in size."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from typing import Any, ParamSpec, TypeVar

import pygame as pg

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

# A few screens' worth at 4K, where one full-window sprite takes 33 MB.
BUDGET = 384 * 2**20
# Charged for every entry, so that results without pixels are bounded too.
OVERHEAD = 2048


class Store:
    """Drops the least recently used entries when their weight passes the budget."""

    def __init__(self, budget: int) -> None:
        self._budget = budget
        self._weight = 0
        self._entries: OrderedDict[Hashable, tuple[Any, int]] = OrderedDict()

    def cached(self, paint: Callable[Arguments, Result]) -> Callable[Arguments, Result]:
        """Keep what `paint` returns. A surface argument counts by identity, not by its pixels."""

        @wraps(paint)
        def recall(*args: Arguments.args, **kwargs: Arguments.kwargs) -> Result:
            key = (paint, args, *kwargs.items())
            result: Result
            if entry := self._entries.get(key):
                self._entries.move_to_end(key)
                result = entry[0]
            else:
                result = paint(*args, **kwargs)
                # The key keeps its arguments alive, so they are weighed as well.
                self._keep(key, result, OVERHEAD + sum(map(_bytes_in, (result, *args, *kwargs.values()))))
            return result

        return recall

    def clear(self) -> None:
        self._entries.clear()
        self._weight = 0

    def _keep(self, key: Hashable, result: object, weight: int) -> None:
        self._entries[key] = result, weight
        self._weight += weight
        while self._weight > self._budget and len(self._entries) > 1:
            _, (_, freed) = self._entries.popitem(last=False)
            self._weight -= freed


def _bytes_in(thing: object) -> int:
    if isinstance(thing, pg.Surface):
        return thing.width * thing.height * thing.get_bytesize()
    return len(thing) if isinstance(thing, str) else 0


_sprites = Store(BUDGET)
cached = _sprites.cached


def forget() -> None:
    """Drop every sprite: after a resize none of the old sizes will be asked for again."""
    _sprites.clear()
