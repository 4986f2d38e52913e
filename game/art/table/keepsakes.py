"""The sprites of the title and of the last table, kept on disk so that the next start need not paint them."""

import marshal
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from functools import partial
from typing import Any

import pygame as pg

from game.art.table import cache
from game.core import stash
from game.core.folders import ASSETS

TITLE, TABLE = "first-frame", "last-table"
# Past this, reading them would take longer than it saves.
_MOST_BYTES = 24 * 2**20
_COUNT = 4
_PLAIN = int, float, bool, type(None), type(...)


def bring_back(name: str, occasion: object = None) -> bool:
    """False if there are none for this occasion, which is whatever decides their sizes."""
    if (data := stash.fetch(name, _ingredients(occasion))) is None:
        return False
    # The list of them comes first, and then the pixels of each in turn.
    start, results = _COUNT + int.from_bytes(data[:_COUNT]), list[object]()
    for key, result, alpha in marshal.loads(data[_COUNT:start]):
        if alpha is not None:
            result = pg.Surface(result, alpha, 32)
            with memoryview(result.get_buffer()) as pixels:  # type: ignore[arg-type, unused-ignore]
                pixels[:] = data[start : start + len(pixels)]
                start += len(pixels)
        results.append(cache.take_in(_as_used(key, results), result))
    return True


def gather(name: str, occasion: object = None) -> Callable[[], None]:
    """Returns the writing of them, which any thread may do."""
    entries = cache.contents() if name == TITLE else [*_latest(reversed(cache.contents()))][::-1]
    kept: list[tuple[object, object, int | None]] = []
    places: dict[pg.Surface, int] = {}
    # A halo is made from another sprite, which must come before it.
    for used, result in sorted(entries, key=lambda entry: not _is_plain(entry[0])):
        if not _is_plain(key := _as_kept(used, places)):
            continue
        if _is_plain(result):
            kept.append((key, result, None))
        elif isinstance(result, pg.Surface) and result not in places and _is_usual(result):
            places[result] = len(kept)
            kept.append((key, result.size, result.get_flags() & pg.SRCALPHA))
    listed = marshal.dumps(kept)
    data = b"".join([len(listed).to_bytes(_COUNT), listed, *(each.get_buffer().raw for each in places)])
    return partial(stash.keep, name, _ingredients(occasion), data)


def _latest(entries: Iterable[tuple[Hashable, object]]) -> Iterator[tuple[Hashable, object]]:
    """Only this package's, which come from their arguments alone. A pack's picture may change unseen."""
    room = _MOST_BYTES
    for key, result in entries:
        weight = cache.OVERHEAD + (4 * result.width * result.height if isinstance(result, pg.Surface) else 0)
        if weight <= room and cache.painter_of(key).startswith(f"{__package__}."):
            room -= weight
            yield key, result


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
