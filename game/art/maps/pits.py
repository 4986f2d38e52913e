"""Ground that nobody would stand on: molten channels and chasms."""

import numpy as np

from game.art.maps.canvas import WATER_LEVEL, Canvas
from game.art.maps.recipes import Material
from game.art.raster import Field, mix, rgb, step

_LEVEL = WATER_LEVEL + 0.02
"""Any lower, and a pit would fill with water. Its depth is painted instead."""
_LEDGES = 5


def sink_pit(canvas: Canvas, material: Material, nearness: Field, unpaved: Field) -> Field:
    """Returns how much of each pixel is pit."""
    sunk = step(0.44, 0.47, nearness + canvas.noise(0.45, 41) * 0.16) * unpaved
    if material.pit == "melt":
        colour, glow = _melt(canvas, material, step(0.45, 1, canvas.blur(sunk, 0.22))), 0.42
        spill = canvas.blur(sunk, 0.55) * (1 - sunk * 0.85)
        canvas.radiance += spill[..., None] * rgb(material.colours[-1]) ** 1.3 * 1.7
    else:
        colour, glow = _chasm(canvas, material, step(0.4, 1, canvas.blur(sunk, 0.55))), 0
    canvas.lay(np.s_[:, :], sunk, colour, np.full_like(sunk, _LEVEL), glow=glow)
    return sunk


def _melt(canvas: Canvas, material: Material, inward: Field) -> Field:
    """Hottest in midstream, with rafts of crust that are cracked by bright seams."""
    crust, body, heart = map(rgb, material.colours)
    swirl = canvas.noise(0.55, 42, 3)
    heat = inward * 0.5 + swirl * 0.5 + np.sin(swirl * 22 + inward * 7) * 0.07
    heat += step(0.06, 0, np.abs(canvas.noise(0.24, 43, 2))) * 0.24
    return mix(mix(crust, body, step(0.12, 0.45, heat)), heart, step(0.42, 1, heat))


def _chasm(canvas: Canvas, material: Material, inward: Field) -> Field:
    """Ledges, each darker than the one above and shadowed by it."""
    lip, side, depths = map(rgb, material.colours)
    fall = np.clip(inward + canvas.noise(0.25, 44, 3) * 0.22 * (1 - inward), 0, 1) * _LEDGES
    depth = np.ceil(fall) / _LEDGES
    colour = mix(mix(lip, side, step(-0.2, 0.75, depth)), depths, step(0.55, 1, depth))
    shaded: Field = colour * (0.5 + fall % 1 * 0.55)[..., None]
    return shaded
