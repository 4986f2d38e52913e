"""The sprites of the first frame, kept on disk so that the next start need not paint them."""

import marshal
from collections.abc import Callable
from functools import partial

import pygame as pg

from game.art.table import cache
from game.core import stash
from game.core.folders import ASSETS

_STASHED = "first-frame"


def bring_back(occasion: object) -> bool:
    """False if there are none for this occasion, which is whatever decides their sizes."""
    if (data := stash.fetch(_STASHED, _ingredients(occasion))) is None:
        return False
    for key, result, alpha, pixels in marshal.loads(data):
        if pixels is not None:
            result = pg.Surface(result, alpha, 32)
            result.get_buffer().write(pixels)
        cache.take_in(key, result)
    return True


def gather(occasion: object) -> Callable[[], None]:
    """Returns the writing of them, which any thread may do."""
    kept: list[tuple[object, ...]] = []
    for key, result in cache.contents():
        if _is_plain(key) and _is_plain(result):
            kept.append((key, result, 0, None))
        elif _is_plain(key) and isinstance(result, pg.Surface):
            alpha = result.get_flags() & pg.SRCALPHA
            usual = pg.Surface((1, 1), alpha, 32)
            if (result.get_masks(), result.get_pitch()) == (usual.get_masks(), 4 * result.width):
                kept.append((key, result.size, alpha, result.get_buffer().raw))
    return partial(stash.keep, _STASHED, _ingredients(occasion), marshal.dumps(kept))


def _ingredients(occasion: object) -> bytes:
    return repr((occasion, stash.stamps_of(ASSETS / "scenes", ASSETS / "figures"))).encode()


def _is_plain(value: object) -> bool:
    """Letters beyond ASCII may come from one of the system's fonts, which can change unseen."""
    if type(value) is tuple:
        return all(map(_is_plain, value))
    return value.isascii() if type(value) is str else type(value) in (int, float, bool, type(None))
