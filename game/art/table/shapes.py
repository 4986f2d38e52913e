"""Outlines as depth fields: how many pixels inside the edge each pixel lies, negative outside.

One field gives a smooth edge, every inset of it and the slope of a bevel, at any size.
"""

from game.art.arrays import np
from game.art.raster import Field, alpha_of, grid, length, spline, svg

Size = tuple[int, int]

# Drawn in a square of 100.
HEART = "50,97! 22,72 4,44 6,17 28,4 50,20! 72,4 94,17 96,44 78,72"
SHIELD = "50,1! 72,9 97,11! 94,48 78,79 50,99! 22,79 6,48 3,11! 28,9"


def cover(depth: Field) -> Field:
    """The share of each pixel that the shape covers."""
    covered: Field = np.clip(depth + 0.5, 0, 1)
    return covered


def drawn(drawing: str, side: int) -> Field:
    """The coverage of SVG shapes that were drawn in a square of 100."""
    return alpha_of(svg(side, side, f'<g transform="scale({side / 100})">{drawing}</g>'))


def from_centre(size: Size) -> tuple[Field, Field]:
    x, y = grid(*size)
    return x - (size[0] - 1) / 2, y - (size[1] - 1) / 2


def _axes(size: Size) -> tuple[Field, Field]:
    """As `from_centre`, but one row and one column, which arithmetic spreads only when they meet."""
    x, y = (np.arange(side, dtype="f") - (side - 1) / 2 for side in size)
    return x[:, None], y[None, :]


def box(size: Size, radius: float) -> Field:
    x, y = _axes(size)
    radius = min(radius, min(size) / 2)
    across, down = abs(x) - size[0] / 2 + radius, abs(y) - size[1] / 2 + radius
    outside = length(np.maximum(across, 0), np.maximum(down, 0))
    depth: Field = radius - outside - np.minimum(np.maximum(across, down), 0)
    return depth


def oval(size: Size) -> Field:
    x, y = _axes(size)
    across, down = size[0] / 2, size[1] / 2
    # The nudge keeps the very centre from dividing by zero.
    x = abs(x) + 1e-3
    reach = length(x / across, y / down)
    depth: Field = (1 - reach) * reach / length(x / across**2, y / down**2)
    return depth


def arch(size: Size) -> Field:
    width, height = size
    dome = box((width, height + width), width / 2)[:, :height]
    depth: Field = np.minimum(dome, box(size, width * 0.05))
    return depth


def point(size: Size) -> Field:
    return outline(size, np.array([(0, 1), (0, 0.2), (0.5, 0), (1, 0.2), (1, 1)]))


def diamond(size: Size) -> Field:
    return outline(size, np.array([(0, 0.5), (0.5, 0), (1, 0.5), (0.5, 1)]))


def hexagon(size: Size) -> Field:
    return outline(size, np.array([(0.5, 0), (1, 0.25), (1, 0.75), (0.5, 1), (0, 0.75), (0, 0.25)]))


def star(size: Size) -> Field:
    turns = np.arange(10) * np.pi / 5
    reach = np.tile([0.525, 0.25], 5)
    return outline(size, np.column_stack([0.5 + reach * np.sin(turns), 0.545 - reach * np.cos(turns)]))


def heart(size: Size) -> Field:
    return outline(size, spline(HEART, closed=True) / 100)


def shield(size: Size) -> Field:
    return outline(size, spline(SHIELD, closed=True) / 100)


def outline(size: Size, corners: Field) -> Field:
    """Any polygon, its corners given as shares of `size`."""
    x, y = (axis + side / 2 for axis, side in zip(_axes(size), size, strict=True))
    nearest = np.full(size, np.inf, "f")
    inside = np.zeros(size, bool)
    points = (corners * size).tolist()
    for (x0, y0), (x1, y1) in zip(points, points[1:] + points[:1], strict=True):
        run, rise, across, down = x1 - x0, y1 - y0, x - x0, y - y0
        along = np.clip((across * run + down * rise) / (run * run + rise * rise + 1e-9), 0, 1)
        nearest = np.minimum(nearest, (across - along * run) ** 2 + (down - along * rise) ** 2)
        inside ^= ((y0 > y) != (y1 > y)) & ((across * rise < down * run) == (rise > 0))
    distance = np.sqrt(nearest)
    depth: Field = np.where(inside, distance, -distance)
    return depth
