"""Giving a flat shape a rounded surface."""

import numpy as np

from game.art.raster import Field, blur


def slope_of(cover: Field) -> Field:
    """Which way the shape's surface leans at each pixel once it is blown up like a cushion."""
    return downhill(blur(np.sqrt(_pressure(cover)), 1))


def downhill(height: Field) -> Field:
    return -np.dstack([np.gradient(height, axis=axis) for axis in (0, 1)])


def _pressure(cover: Field) -> Field:
    """Solve Poisson's equation inside the shape. The root of the answer makes a disc a hemisphere.

    Relaxing spreads only a pixel a round, so each size starts from the answer at half that size.
    """
    width, height = cover.shape
    inside = np.clip(cover * 2 - 1, 0, 1)
    if min(width, height) > 12:
        even = np.pad(cover, ((0, width % 2), (0, height % 2)), "edge")
        coarse = _pressure((even[::2, ::2] + even[1::2, ::2] + even[::2, 1::2] + even[1::2, 1::2]) / 4)
        pressure = blur(4 * coarse.repeat(2, 0).repeat(2, 1)[:width, :height], 1)
    else:
        pressure = np.zeros_like(cover)
    around = np.zeros((width + 2, height + 2), "f")
    for _ in range(12):
        around[1:-1, 1:-1] = pressure
        # A shape cut off by the picture's edge carries on beyond it.
        around[0], around[-1], around[:, 0], around[:, -1] = (
            around[1],
            around[-2],
            around[:, 1],
            around[:, -2],
        )
        neighbours = around[2:, 1:-1] + around[:-2, 1:-1] + around[1:-1, 2:] + around[1:-1, :-2]
        pressure = (neighbours + pressure + 4) / 5 * inside
    return pressure
