"""Walls, built thick and dark so that nobody mistakes one for scenery."""

from collections import defaultdict
from collections.abc import Sequence
from random import Random

from game.art.maps.canvas import Canvas
from game.art.maps.frame import Frame
from game.art.maps.props import draw_parts
from game.art.maps.recipes import catalogue
from game.art.raster import Field
from game.board.board import Corner, Edge


def build_walls(canvas: Canvas, walls: Sequence[Edge], prop: str) -> Field:
    """Returns how much of each pixel is wall."""
    length, post = catalogue().props[prop], catalogue().props[f"{prop}-post"]
    inset = length.size[1] / 2
    covered, canvas.cover = canvas.cover, canvas.blank()

    def place(corner: Corner) -> complex:
        """A wall on the map's edge moves in, so that all of it shows."""
        x, y = corner
        return complex(min(max(x, inset), canvas.columns - inset), min(max(y, inset), canvas.rows - inset))

    upright_at: dict[Corner, list[bool]] = defaultdict(list)
    for start, end in walls:
        upright = start[0] == end[0]
        frame = Frame((place(start) + place(end)) / 2).turned(90 * upright)
        draw_parts(canvas, length.parts, frame, Random(f"{start} {end}"))
        upright_at[start].append(upright)
        upright_at[end].append(upright)
    for corner, uprights in upright_at.items():
        runs_straight = len(uprights) == 2 and uprights[0] == uprights[1]
        if not runs_straight:
            draw_parts(canvas, post.parts, Frame(place(corner)), Random(str(corner)))

    built = canvas.cover
    canvas.cover = covered + (1 - covered) * built
    return built
