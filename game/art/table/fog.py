"""The fog that lies where a space has vanished."""

import numpy as np
import pygame as pg

from game.art.raster import blur, mix, noise, rgb, step, surface
from game.art.table.cache import cached
from game.board.board import Square

MARGIN = 1
"""The squares of room on each side of the space, for the fog's ragged edge."""
_DETAIL = 40
"""Pixels to a square. Fog has no fine detail, so it is painted small."""


@cached
def bank(squares: tuple[Square, ...], side: int, variant: int) -> pg.Surface:
    left, top = min(x for x, _ in squares) - MARGIN, min(y for _, y in squares) - MARGIN
    columns = max(x for x, _ in squares) + 1 + MARGIN - left
    rows = max(y for _, y in squares) + 1 + MARGIN - top
    inside = np.zeros((columns, rows), "f")
    for x, y in squares:
        inside[x - left, y - top] = 1
    depth = blur(np.kron(inside, np.ones((_DETAIL, _DETAIL), "f")), _DETAIL * 0.26)
    seed = abs(left * 31 + top * 17) * 2 + variant
    billows = noise(columns * _DETAIL, rows * _DETAIL, _DETAIL * 1.1, seed, 4, 1.6)
    soft = blur(billows, 2)
    # Lit from above, so that it reads as rolling and not as a stain.
    light = 0.5 + soft * 0.55 + (soft - np.roll(soft, 5, 1)) * 0.9
    colour = mix(rgb("#2c3548"), rgb("#9eacbb"), np.clip(light, 0, 1))
    cover = step(0.08, 0.66, depth + billows * 0.8 * step(0, 0.2, depth) * step(1, 0.6, depth))
    return pg.transform.smoothscale(surface(colour, cover), (columns * side, rows * side))
