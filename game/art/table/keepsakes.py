"""The sprites of the first frame, kept on disk so that the next start need not paint them."""

import marshal
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

import pygame as pg

from game.art.table import cache
from game.core import stash
from game.core.folders import ASSETS

_STASHED = "first-frame"
_COUNT = 4
_PLAIN = int, float, bool, type(None), type(...)


def bring_back(occasion: object) -> bool:
    """False if there are none for this occasion, which is whatever decides their sizes."""
    if (data := stash.fetch(_STASHED, _ingredients(occasion))) is None:
        return False
    # The list of them comes first, and then the pixels of each in turn.
    start, results = _COUNT + int.from_bytes(data[:_COUNT]), list[object]()
    for key, result, alpha in marshal.loads(data[_COUNT:start]):
        if alpha is not None:
            result = pg.Surface(result, alpha, 32)
            with memoryview(result.get_buffer()) as pixels:
                pixels[:] = data[start : start + len(pixels)]
                start += len(pixels)
        results.append(cache.take_in(_as_used(key, results), result))
    return True


def gather(occasion: object) -> Callable[[], None]:
    """Returns the writing of them, which any thread may do."""
    kept: list[tuple[object, object, int | None]] = []
    places: dict[pg.Surface, int] = {}
    # A halo is made from another sprite, which must come before it.
    for used, result in sorted(cache.contents(), key=lambda entry: not _is_plain(entry[0])):
        if not _is_plain(key := _as_kept(used, places)):
            continue
        if _is_plain(result):
            kept.append((key, result, None))
        elif isinstance(result, pg.Surface) and result not in places and _is_usual(result):
            places[result] = len(kept)
            kept.append((key, result.size, result.get_flags() & pg.SRCALPHA))
    listed = marshal.dumps(kept)
    data = b"".join([len(listed).to_bytes(_COUNT), listed, *(each.get_buffer().raw for each in places)])
    return partial(stash.keep, _STASHED, _ingredients(occasion), data)


def _as_kept(value: object, places: Mapping[pg.Surface, int]) -> object:
    """A sprite is written as (..., its place in the list)."""
    if type(value) is tuple:
        return tuple(_as_kept(each, places) for each in value)
    return (..., places[value]) if isinstance(value, pg.Surface) and value in places else value


def _as_used(value: Any, results: Sequence[object]) -> Any:
    if type(value) is not tuple:
        return value
    return results[value[1]] if value[:1] == (...,) else tuple(_as_used(each, results) for each in value)


def _is_usual(sprite: pg.Surface) -> bool:
    """A new surface of its size lays out its pixels in the same way."""
    usual = pg.Surface((1, 1), sprite.get_flags() & pg.SRCALPHA, 32)
    return all(sprite.size) and (sprite.get_masks(), sprite.get_pitch()) == (
        usual.get_masks(),
        4 * sprite.width,
    )


def _ingredients(occasion: object) -> bytes:
    return repr((occasion, stash.stamps_of(ASSETS / "scenes", ASSETS / "figures"))).encode()


def _is_plain(value: object) -> bool:
    """Letters beyond ASCII may come from one of the system's fonts, which can change unseen."""
    if type(value) is tuple:
        return all(map(_is_plain, value))
    return value.isascii() if type(value) is str else type(value) in _PLAIN
