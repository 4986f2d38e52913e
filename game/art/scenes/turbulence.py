"""Randomness that depends only on position, so that a scene looks the same at every size."""

from functools import cache

import numpy as np

from game.art.raster import Field

_PERIOD = 256


def lot(column: Field, row: Field, seed: int = 0) -> Field:
    """A number from -0.5 to 0.5 for each cell of a lattice."""
    drawn: Field = _lots()[
        (column.astype(int) + seed * 37) % _PERIOD, (row.astype(int) + seed * 91) % _PERIOD
    ]
    return drawn


def swirl(x: Field, y: Field, seed: int = 0, octaves: int = 4, creased: bool = False) -> Field:
    """Fractal noise around zero with features one unit across. Creased, it is lumps parted by folds."""
    total = np.zeros(np.broadcast_shapes(x.shape, y.shape), "f")
    for octave in range(octaves):
        layer = _smooth(x, y, seed + octave)
        total += (np.abs(layer) * 2 - 0.36 if creased else layer) * 0.55**octave
        # Turning each octave hides the lattice.
        x, y = 1.7 * x + 1.1 * y, 1.7 * y - 1.1 * x
    return total


def cells(x: Field, y: Field, seed: int = 0) -> tuple[Field, Field, Field]:
    """Irregular cells one unit across: the column and row that name each, and the distance to its edge."""
    nearest = np.full(np.broadcast_shapes(x.shape, y.shape), 9, "f")
    second, columns, rows = nearest.copy(), nearest.copy(), nearest.copy()
    for across, down in np.ndindex(3, 3):
        column, row = np.floor(x) + across - 1, np.floor(y) + down - 1
        distance = np.hypot(
            column + 0.5 + lot(column, row, seed) * 0.9 - x, row + 0.5 + lot(column, row, seed + 1) * 0.9 - y
        )
        closer = distance < nearest
        second = np.minimum(second, np.maximum(nearest, distance))
        nearest = np.minimum(nearest, distance)
        columns, rows = np.where(closer, column, columns), np.where(closer, row, rows)
    return columns, rows, (second - nearest) / 2


def _smooth(x: Field, y: Field, seed: int) -> Field:
    column, row = np.floor(x), np.floor(y)
    across, down = (part * part * (3 - 2 * part) for part in (x - column, y - row))
    upper = lot(column, row, seed) * (1 - across) + lot(column + 1, row, seed) * across
    lower = lot(column, row + 1, seed) * (1 - across) + lot(column + 1, row + 1, seed) * across
    blended: Field = upper + (lower - upper) * down
    return blended


@cache
def _lots() -> Field:
    return np.random.default_rng(0).random((_PERIOD, _PERIOD), np.float32) - 0.5
