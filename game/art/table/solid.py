"""A rounded cube, ray-traced at any rotation. Space has x right, y down and z toward the eye."""

from math import cos, radians, sin
from typing import NamedTuple

import numpy as np

from game.art.raster import Field, by_channel
from game.art.table.shapes import Size, from_centre

# The cube runs from -1 to 1, and this much of each edge is rounded off.
ROUNDING = 0.3
NEWTON_STEPS = 4
LIGHT = np.array([-0.32, -0.58, 0.75], "f")
GLINT = np.array([-0.3, -0.52, 0.8], "f")
AMBIENT, LAMP = np.array([(0.54, 0.48, 0.41), (0.53, 0.59, 0.66)], "f")[..., None]


class Hits(NamedTuple):
    """What the eye sees. The arrays after `seen` have a column for each of its true pixels."""

    seen: Field
    points: Field
    """Places on the cube, in the cube's own axes."""
    normals: Field
    """Directions of the surface, in the eye's axes."""


def turn(axis: int, degrees: float) -> Field:
    """The rotation about x (0), y (1) or z (2)."""
    first, second = (axis + 1) % 3, (axis + 2) % 3
    matrix = np.eye(3, dtype="f")
    matrix[first, first] = matrix[second, second] = cos(radians(degrees))
    matrix[second, first] = sin(radians(degrees))
    matrix[first, second] = -matrix[second, first]
    return matrix


def extent(rotation: Field, edge: float) -> Size:
    """The smallest even canvas that holds a cube with edges of `edge` pixels."""
    across, down, _ = (abs(rotation).sum(axis=1) * (1 - ROUNDING) + ROUNDING) * edge / 2
    return 2 * int(across + 1.5), 2 * int(down + 1.5)


def trace(rotation: Field, edge: float, canvas: Size) -> Hits:
    x, y = (axis.ravel() * (2 / edge) for axis in from_centre(canvas))
    starts = rotation[0][:, None] * x + rotation[1][:, None] * y
    heading = -rotation[2][:, None] + 1e-6

    # Rays jump to the sharp cube exactly, then Newton's method takes them on to the rounded one.
    middles, spans = -starts / heading, 1 / abs(heading)
    entry, leaving = (middles - spans).max(axis=0), (middles + spans).min(axis=0)
    seen = entry < leaving
    points = starts.compress(seen, axis=1) + heading * entry[seen]
    for _ in range(NEWTON_STEPS):
        outward = _beyond_core(points)
        distance = _length(outward)
        approach = np.maximum(-(heading * outward).sum(axis=0) / distance, 0.02)
        points += heading * ((distance - ROUNDING) / approach)

    outward = _beyond_core(points)
    distance = _length(outward)
    landed = distance < ROUNDING + 0.005
    seen[seen] = landed
    normals = rotation @ (outward / distance).compress(landed, axis=1)
    return Hits(seen.reshape(canvas), points.compress(landed, axis=1), normals)


def shade(colours: Field, normals: Field) -> Field:
    """Light the colour of each hit, as polished bone."""
    diffuse = np.maximum(LIGHT @ normals, 0)
    # Less than this leaves no trace, and a power that underflows is very slow.
    glint = np.maximum(GLINT @ normals, 0.5) ** 36
    lit: Field = by_channel(colours, 1) * (AMBIENT + diffuse * LAMP) + glint * 0.2
    return lit.T


def _beyond_core(points: Field) -> Field:
    beyond: Field = points - np.clip(points, ROUNDING - 1, 1 - ROUNDING)
    return beyond


def _length(vectors: Field) -> Field:
    length: Field = np.sqrt((vectors * vectors).sum(axis=0))
    return length
