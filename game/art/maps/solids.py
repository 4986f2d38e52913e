"""The solid shapes that props are built from, each with a smooth edge and a rounded top."""

import math
from random import Random

import numpy as np

from game.art.maps.canvas import Canvas
from game.art.maps.frame import Frame
from game.art.maps.grain import textured
from game.art.maps.recipes import Part
from game.art.raster import Field, rgb, step

_INK_WIDTH = 0.012
_FACETS = 8


def draw_solid(canvas: Canvas, part: Part, frame: Frame, chance: Random) -> None:
    frame, half_width, half_height = _centred(part, frame)
    window = canvas.window(frame.origin.real, frame.origin.imag, *frame.reach(half_width, half_height))
    if window is None:
        return
    x, y = canvas.places(window)
    u, v = frame.local(x, y)
    if part.shape == "stone":
        inside, drop = _stone(u, v, half_width, chance)
    else:
        inside = _inside(part, u, v, half_width, half_height)
        drop = shoulder(inside, part.bevel)

    paint = part.paint
    colour = rgb(chance.choice(paint.colours)) * (1 + chance.uniform(-paint.vary, paint.vary))
    along, across = (u, v) if half_width >= half_height else (v, u)
    colour, bumps = textured(paint, colour, along + chance.uniform(0, 6), across + chance.uniform(0, 6))
    # A dark rim keeps small things legible, and matches the inked figures that stand on the map.
    if not paint.glow and min(half_width, half_height) > 2 * _INK_WIDTH:
        colour *= (0.55 + 0.45 * step(0, _INK_WIDTH, inside * frame.scale))[..., None]

    top = frame.floor(x, y) + (part.z + part.slope * u) * frame.scale
    alpha = canvas.edge(inside * frame.scale) * step(-0.03, -0.005, top - canvas.floor[window])
    canvas.lay(window, alpha, colour, top - drop * frame.scale + bumps, paint.gloss, paint.glow)


def shoulder(inside: Field, bevel: float) -> Field:
    """How far a rounded edge has fallen from the top."""
    outward = np.clip(1 - inside / bevel, 0, 1)
    drop: Field = bevel * (1 - np.sqrt(1 - outward * outward))
    return drop


def inside_box(
    u: Field, v: Field, half_width: Field | float, half_height: Field | float, corner: float
) -> Field:
    """The distance inside a box with rounded corners; negative outside it."""
    across, down = np.abs(u) - half_width + corner, np.abs(v) - half_height + corner
    beyond = np.hypot(np.maximum(across, 0), np.maximum(down, 0))
    inside: Field = corner - beyond - np.minimum(np.maximum(across, down), 0)
    return inside


def _centred(part: Part, frame: Frame) -> tuple[Frame, float, float]:
    """The frame at the shape's centre, and half the shape's width and height in it."""
    match part.shape, part.measures:
        case "rod", (x, y, end_x, end_y, radius):
            frame = frame.moved((x + end_x) / 2, (y + end_y) / 2)
            frame = frame.turned(math.degrees(math.atan2(end_y - y, end_x - x)))
            return frame, math.hypot(end_x - x, end_y - y) / 2 + radius, radius
        case "box" | "lens", (x, y, width, height):
            return frame.moved(x, y).turned(part.turn), width / 2, height / 2
        case "ring", (x, y, radius, thickness):
            return frame.moved(x, y), radius + thickness / 2, radius + thickness / 2
        case "disc" | "stone", (x, y, radius):
            return frame.moved(x, y).turned(part.turn), radius, radius
    raise ValueError(f"a {part.shape} cannot be drawn from {part.measures}")


def _inside(part: Part, u: Field, v: Field, half_width: float, half_height: float) -> Field:
    inside: Field
    match part.shape:
        case "box":
            inside = inside_box(u, v, half_width, half_height, min(part.corner, half_width, half_height))
        case "rod":
            inside = inside_box(u, v, half_width, half_height, half_height)
        case "lens":
            steepness = 2 * half_height * u / half_width**2
            inside = (half_height * (1 - (u / half_width) ** 2) - np.abs(v)) / np.hypot(1, steepness)
        case "ring":
            radius, thickness = part.measures[2:]
            inside = thickness / 2 - np.abs(np.hypot(u, v) - radius)
        case _:
            inside = half_width - np.hypot(u, v)
    return inside


def _stone(u: Field, v: Field, radius: float, chance: Random) -> tuple[Field, Field]:
    """A lump cut by random planes: steep ones make its outline, and shallow ones its facets."""
    inside = radius - np.hypot(u, v)
    drop = np.zeros_like(inside)
    for facet in range(_FACETS):
        angle = (facet + chance.uniform(-0.4, 0.4)) * math.tau / _FACETS
        outward = u * math.cos(angle) + v * math.sin(angle)
        inside = np.minimum(inside, radius * chance.uniform(0.62, 0.92) - outward)
        drop = np.maximum(drop, (outward - radius * chance.uniform(0.05, 0.5)) * chance.uniform(0.4, 1.1))
    return inside, drop + shoulder(inside, radius * 0.2)
