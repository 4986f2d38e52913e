"""Surfaces. Each takes coordinates in grains, and gives a gain for the paint and a tilt right and down."""

from collections.abc import Callable, Mapping

import numpy as np

from game.art.raster import Field, step
from game.art.scenes.recipe import Texture
from game.art.scenes.turbulence import cells, lot, swirl

Relief = tuple[Field, Field, Field]


def _plain(x: Field, y: Field) -> Relief:
    return 1 + swirl(x, y, octaves=2) * 0.2, np.zeros_like(x), np.zeros_like(x)


def _courses(x: Field, y: Field) -> tuple[Field, Field, Field, Field]:
    """Staggered rows: each piece's column and row, and the place within it from -0.5 to 0.5."""
    y = y + swirl(x / 2, y / 2, 1, 2) * 0.3
    row = np.floor(y)
    x = x + row / 2 + lot(row, row) * 0.4 + swirl(x, row * 3, 2, 1) * 0.5
    return np.floor(x), row, x % 1 - 0.5, y % 1 - 0.5


def _stone(x: Field, y: Field) -> Relief:
    column, row, across, down = _courses(x / 1.8, y)
    side, top = step(0.4, 0.5, np.abs(across)), step(0.32, 0.5, np.abs(down))
    wear = swirl(x / 4, y / 7, 3, 5)
    joints = np.maximum(side, top) * (0.4 + wear * 0.6)
    gain = (1 + lot(column, row) * 0.42 + wear * 0.45) * (1 - joints)
    return gain, side * across * 0.7 + lot(column, row, 1) * 0.25, top * down + lot(column, row, 2) * 0.25


def _tiles(x: Field, y: Field) -> Relief:
    column, row, across, down = _courses(x, y)
    gain = (0.95 + lot(column, row) * 0.45 + down * 0.6) * (1 - 0.4 * step(0.35, 0.5, np.abs(across)))
    return gain + swirl(x / 6, y / 6) * 0.3, lot(column, row, 1) * 0.3, lot(column, row, 2) * 0.3


def _planks(x: Field, y: Field) -> Relief:
    board = np.floor(x)
    gain = 1 + lot(board, board) * 0.5 + swirl(x * 4, y / 3, 0, 2) * 0.4
    return gain * (1 - 0.7 * step(0.36, 0.5, np.abs(x % 1 - 0.5))), (x % 1 - 0.5) * 0.3, np.zeros_like(x)


def _cobbles(x: Field, y: Field) -> Relief:
    column, row, inside = cells(x, y)
    crown = step(0, 0.16, inside)
    gain = (1 + lot(column, row, 4) * 0.55) * (0.62 + 0.38 * crown) + swirl(x / 5, y / 5) * 0.4
    return gain, lot(column, row, 2) * 0.3, (step(0, 0.16, cells(x, y - 0.1)[2]) - crown) * 0.25


def _rock(x: Field, y: Field) -> Relief:
    gain, right, down = 1 + swirl(x, y, 2, 5) * 0.4, np.zeros_like(x), np.zeros_like(x)
    x, y = x + y * 0.2 + swirl(x * 2, y * 2, 7, 3) * 0.2, y * 0.5 + swirl(x * 2, y * 2, 4, 3) * 0.12
    for fineness, weight in ((1, 1), (2.7, 0.5)):
        column, row, inside = cells(x * fineness, y * fineness)
        gain *= 1 - weight * step(0.06, 0, inside) * step(-0.2, 0.3, swirl(x, y, 1, 2)) * 0.6
        right += lot(column, row, 3) * weight * 1.2
        down += lot(column, row, 5) * weight * 0.9
    return gain, right, down


def _slopes(x: Field, y: Field) -> Relief:
    """Spurs and gullies, as on a mountain seen from afar."""
    x = x + swirl(x * 0.7, y * 0.7, 8, 4) * 0.6
    left, right = (swirl(x + nudge, y * 0.8, 0, 4, creased=True) for nudge in (-0.03, 0.03))
    return 1 - left * 0.3, np.tanh((right - left) * 7) * 0.45, left * 0.3 - 0.2


def _turf(x: Field, y: Field) -> Relief:
    hummocks = swirl(x / 4, y, 0, 4)
    blades = swirl(x * 5, y * 1.6, 3, 2)
    return 1 + hummocks * 0.6 + blades * 0.35, blades * 0.3, (swirl(x / 4, y - 0.2, 0, 4) - hummocks) * 1.3


def _cloth(x: Field, y: Field) -> Relief:
    folds = swirl(x * 1.5, y / 5, 0, 2)
    return 1 + folds * 0.5, swirl(x * 1.5 + 0.4, y / 5, 0, 2) * 1.1, np.zeros_like(x)


TEXTURES: Mapping[Texture, Callable[[Field, Field], Relief]] = {
    "plain": _plain,
    "stone": _stone,
    "tiles": _tiles,
    "planks": _planks,
    "cobbles": _cobbles,
    "rock": _rock,
    "slopes": _slopes,
    "turf": _turf,
    "cloth": _cloth,
}
