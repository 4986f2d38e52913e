"""The Time dial. Radii are shares of half the sprite's size, and places are counted in segments."""

from math import cos, sin, tau

import numpy as np
import pygame as pg

from game.art.palette import BRASS, CREAM, GOLD, INK, MUTED
from game.art.raster import Colour, mix, polygon, rgb, step, surface, svg
from game.art.table import shapes
from game.art.table.cache import cached
from game.art.table.finish import blank, enamel, mounted, pixels, put
from game.art.table.shapes import cover
from game.art.table.textures import roughen
from game.art.table.type import words

SEGMENTS = 16
FACE_RADIUS = 0.93
NUMERAL_RADIUS = 0.73
HUB_RADIUS = 0.5
POINTER_STEPS = 24
SPENT, NOW, COMING, DEADLINE = "#54401f", "#ffcc60", "#27344e", "#a02a26"


@cached
def dial(size: int, time: int, deadlines: tuple[int, ...] = ()) -> pg.Surface:
    """A deadline is red, and a spike stands out from the rim beside it."""
    current = min(max(time, 0), SEGMENTS - 1)
    image = blank((size, size))
    put(image, _face(_concentric(size, FACE_RADIUS), current, deadlines), size / 2, size / 2)
    image.blit(svg(size, size, "".join(_spike(size, place) for place in deadlines if 0 <= place < SEGMENTS)))
    for place in range(SEGMENTS):
        colour = INK if place == current else MUTED if place < current else CREAM
        stressed = place == current or place in deadlines
        numeral = words(str(place), "bold" if stressed else "body", pixels(size * 0.1), colour)
        put(image, numeral, *_at(size, place, NUMERAL_RADIUS))

    hub = _concentric(size, HUB_RADIUS)
    put(image, enamel(shapes.oval((hub, hub)), "#1a1624", BRASS, max(1, size * 0.016)), size / 2, size / 2)
    put(image, words("Time", "title", pixels(size * 0.1), GOLD), size / 2, size * 0.385)
    put(image, words(str(time), "bold", pixels(size * 0.24), CREAM), size / 2, size * 0.565)
    return image


def dial_pointer(size: int, position: float) -> pg.Surface:
    """The hand at any place between segments, to be laid over `dial(size, ...)`."""
    return _pointer(size, round(position * POINTER_STEPS))


@cached
def _pointer(size: int, steps: int) -> pg.Surface:
    place = steps / POINTER_STEPS
    tip, heel = _at(size, place, 0.635), _at(size, place, 0.47)
    before, after = _at(size, place - 0.62, 0.45), _at(size, place + 0.62, 0.45)
    ink = f'fill="{INK}" stroke="{INK}" stroke-width="{size * 0.016}" stroke-linejoin="round"'
    return svg(
        size,
        size,
        polygon((tip, before, heel, after), ink)
        + polygon((tip, before, heel), 'fill="#fffaf0"')
        + polygon((tip, after, heel), 'fill="#d4bc8c"'),
    )


def _face(side: int, current: int, deadlines: tuple[int, ...]) -> pg.Surface:
    x, y = shapes.from_centre((side, side))
    radius = np.hypot(x, y)
    place = np.arctan2(x, -y) / tau * SEGMENTS + 0.5
    paints = np.array([rgb(_segment_colour(segment, current, deadlines)) for segment in range(SEGMENTS)])
    colour = paints[np.floor(place).astype(int) % SEGMENTS]

    from_divider = (0.5 - abs(place % 1 - 0.5)) * tau / SEGMENTS * radius
    doming = 0.86 + 0.18 * step(0, side * 0.035, from_divider) - y / side * 0.1
    colour = colour * (doming * (0.8 + 0.2 * step(side * 0.26, side * 0.36, radius)))[..., None]
    colour = mix(colour, rgb(INK), cover(side * 0.008 - from_divider))
    colour = mix(colour, rgb(BRASS) * 0.9, cover(side * 0.003 - from_divider))
    face = surface(colour)
    roughen(face, 1, 0.6, 0.016)
    return mounted(face, side / 2 - radius, BRASS, max(1, side * 0.03))


def _segment_colour(segment: int, current: int, deadlines: tuple[int, ...]) -> Colour:
    if segment == current:
        return NOW
    if segment < current:
        return SPENT
    return DEADLINE if segment in deadlines else COMING


def _spike(size: int, place: int) -> str:
    tip, root = _at(size, place, 0.985), _at(size, place, 0.885)
    before, after = _at(size, place - 0.36, 0.875), _at(size, place + 0.36, 0.875)
    ink = f'fill="{INK}" stroke="{INK}" stroke-width="{size * 0.014}" stroke-linejoin="round"'
    return (
        polygon((tip, before, root, after), ink)
        + polygon((tip, before, root), 'fill="#ffd8c4"')
        + polygon((tip, after, root), 'fill="#f0644c"')
    )


def _concentric(size: int, radius: float) -> int:
    """A diameter that leaves the same whole margin on both sides."""
    return max(1, size - 2 * round(size * (1 - radius) / 2))


def _at(size: int, place: float, radius: float) -> tuple[float, float]:
    angle = place / SEGMENTS * tau
    return size / 2 * (1 + sin(angle) * radius), size / 2 * (1 - cos(angle) * radius)
