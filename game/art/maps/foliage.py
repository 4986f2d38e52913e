"""Clumps of leaves or blades. They are too many to shade one by one, so they are drawn as polygons."""

import cmath
import math
from random import Random

import numpy as np
import pygame as pg

from game.art.maps.canvas import Canvas
from game.art.maps.frame import Frame
from game.art.maps.recipes import Paint, Part
from game.art.raster import alpha_of, colour_of, step, tone

_OVERSAMPLE = 2


def draw_leaves(canvas: Canvas, part: Part, frame: Frame, chance: Random) -> None:
    """A dome of leaves, `bevel` high from its rim to its top at `z`."""
    x, y, radius = part.measures
    frame = frame.moved(x, y).turned(part.turn)
    reach = radius + part.leaf[0] * 1.2
    window = canvas.window(frame.origin.real, frame.origin.imag, *frame.reach(reach, reach))
    if window is None:
        return
    size = (window[0].stop - window[0].start, window[1].stop - window[1].start)
    colours = pg.Surface((size[0] * _OVERSAMPLE, size[1] * _OVERSAMPLE), pg.SRCALPHA)
    levels = pg.Surface(colours.size, pg.SRCALPHA)
    corner = complex(window[0].start, window[1].start)

    def pixel(place: complex) -> tuple[float, float]:
        found = (frame.place(place.real, place.imag) * canvas.square - corner) * _OVERSAMPLE
        return found.real, found.imag

    gain = 1 + chance.uniform(-part.paint.vary, part.paint.vary)
    for index in range(part.number):
        level = (index + 0.5) / part.number
        outline = [pixel(place) for place in _leaf(part, radius * math.sqrt(1 - level), chance)]
        colour = _colour_at(part.paint, level + chance.uniform(-0.15, 0.15))
        pg.draw.polygon(colours, tone(colour, gain), outline)
        # Half of each leaf is darker, as if folded along its rib.
        pg.draw.polygon(colours, tone(colour, gain * 0.82), outline[:4])
        pg.draw.polygon(levels, [round(level * 255)] * 3, outline)

    colours, levels = (pg.transform.smoothscale(sheet, size) for sheet in (colours, levels))
    alpha = alpha_of(colours)
    # Scaling mixed each edge with the black around it.
    coverage = np.maximum(alpha, 0.01)
    rise = colour_of(levels)[..., 0] / coverage
    height = frame.base + (part.z - part.bevel * (1 - rise)) * frame.scale
    alpha *= step(-0.03, 0, height - canvas.height[window])
    paint = part.paint
    canvas.lay(window, alpha, colour_of(colours) / coverage[..., None], height, paint.gloss, paint.glow)


def _leaf(part: Part, distance: float, chance: Random) -> list[complex]:
    """A curved leaf's outline: its root, two points of one side, its tip, and two of the other."""
    outward = cmath.rect(1, chance.uniform(0, math.tau))
    heading = cmath.phase(outward + part.lean) + math.radians(chance.uniform(-part.stray, part.stray))
    along = cmath.rect(part.leaf[0] * chance.uniform(0.65, 1.15), heading)
    side = cmath.rect(part.leaf[1] / 2, heading + math.pi / 2)
    curl = along * 1j * chance.uniform(-0.3, 0.3)
    root = outward * distance
    near, far, tip = (root + along * share + curl * share * share for share in (0.3, 0.65, 1))
    return [root, near + side, far + side * 0.85, tip, far - side * 0.85, near - side]


def _colour_at(paint: Paint, level: float) -> tuple[int, int, int]:
    place = min(max(level, 0), 1) * (len(paint.colours) - 1)
    colour = pg.Color(paint.colours[math.floor(place)]).lerp(paint.colours[math.ceil(place)], place % 1)
    return colour.r, colour.g, colour.b
