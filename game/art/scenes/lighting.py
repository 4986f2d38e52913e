"""Light from the sky, the sun and every lamp. A tilt is the x and y of a surface's normal."""

from collections.abc import Iterator

import numpy as np

from game.art.raster import Field, blur, step
from game.art.scenes.canvas import Canvas, Lamp
from game.art.scenes.recipe import Drawing
from game.art.sketch.masks import Box

# In reaches. Beyond it a lamp gives nothing, which keeps a small lamp cheap.
_RANGE = 3.5
# In reaches: how far a lamp hangs in front of its own layer.
_STANDOFF = 0.25


def lit(canvas: Canvas, layer: Drawing, box: Box, paint: Field, tilt: Field, cover: Field) -> Field:
    sun = canvas.recipe.sun
    x, y = canvas.units(box)
    right, down = tilt[..., 0], tilt[..., 1]
    out = np.sqrt(np.maximum(1 - right**2 - down**2, 0.05))
    edge_x, edge_y = _outward(cover, canvas.scale * 0.22)
    # An edge shines even on dark paint, which is what lifts a silhouette off the night.
    sheen = (paint * 0.6 + 0.16) * layer.rim

    to_x, to_y = sun.at[0] - x, sun.at[1] - y
    distance = np.hypot(to_x, to_y) + 8
    direct = np.maximum((right * to_x + down * to_y) / distance + out * sun.front, 0)
    rim = np.maximum((edge_x * to_x + edge_y * to_y) / distance, 0) ** 2
    colour: Field = paint * canvas.colour(canvas.recipe.ambient) * (1 - 0.45 * down)[..., None]
    colour += (paint * direct[..., None] + sheen * rim[..., None]) * canvas.colour(sun.paint)
    colour *= layer.light

    for lamp, near, (to_x, to_y, to_z), strength in _lamps_near(canvas, box, layer.depth):
        direct = np.maximum(right[near] * to_x + down[near] * to_y + out[near] * to_z + 0.2, 0)
        rim = np.maximum(edge_x[near] * to_x + edge_y[near] * to_y, 0) ** 2
        caught = paint[near] * direct[..., None] * 2 + sheen[near] * rim[..., None] * 2
        colour[near] += caught * strength[..., None] * lamp.colour
    return colour


def lamplight(canvas: Canvas, box: Box, depth: float) -> Field:
    """What the lamps give to something with no surface, such as fog."""
    light = np.zeros_like(canvas.picture[box])
    for lamp, near, _, strength in _lamps_near(canvas, box, depth):
        light[near] += strength[..., None] * lamp.colour
    return light


def add_halo(canvas: Canvas, lamp: Lamp) -> None:
    box = canvas.around(lamp.x, lamp.y, lamp.reach * _RANGE)
    x, y = canvas.units(box)
    distance = np.hypot(x - lamp.x, y - lamp.y) / lamp.reach
    glow = (0.5 / (1 + (distance * 1.8) ** 2) + 1 / (1 + (distance * 7) ** 2)) * step(_RANGE, 0, distance)
    canvas.picture[box] += glow[..., None] * lamp.colour * lamp.halo


def _outward(cover: Field, width: float) -> tuple[Field, Field]:
    """Which way the silhouette's edge faces, fading to nothing `width` pixels inside it."""
    across, down = np.gradient(blur(cover, width))
    gain = -2.4 * max(1, round(width))
    return across * gain, down * gain


def _lamps_near(canvas: Canvas, box: Box, depth: float) -> Iterator[tuple[Lamp, Box, list[Field], Field]]:
    """Each lamp in range, the part of the box that it reaches, and its direction and strength there."""
    x, y = canvas.units(box)
    for lamp in canvas.lamps:
        limit = lamp.reach * _RANGE
        to_z = np.array(depth - lamp.depth + lamp.reach * _STANDOFF, "f")
        left, right = np.searchsorted(x[:, 0], (lamp.x - limit, lamp.x + limit))
        top, bottom = np.searchsorted(y[0], (lamp.y - limit, lamp.y + limit))
        if abs(to_z) >= limit or left == right or top == bottom:
            continue
        to_x, to_y = lamp.x - x[left:right], lamp.y - y[:, top:bottom]
        distance = np.sqrt(to_x**2 + to_y**2 + to_z**2) + 0.01
        strength = step(limit, 0, distance) / (1 + (distance / lamp.reach) ** 2 * 2)
        yield lamp, np.s_[left:right, top:bottom], [way / distance for way in (to_x, to_y, to_z)], strength
