"""A twenty-sided die, at rest and in the air. `size` is its width."""

from functools import cache
from itertools import combinations

import numpy as np
import pygame as pg

from game.art.palette import INK
from game.art.raster import Colour, Field, polygon, svg, tone
from game.art.table import solid
from game.art.table.cache import cached
from game.art.table.finish import pixels, put
from game.art.table.type import words

SAPPHIRE, GARNET = "#2c6a9c", "#9a2a24"
TUMBLE_FRAMES = 18

_NUMERAL = "#fff4dc"
_FINE = 2


@cache
def _solid() -> tuple[Field, list[tuple[int, ...]]]:
    """Its corners, turned so that the first face is toward the eye with a point up; and its faces."""
    golden = (1 + 5**0.5) / 2
    corners = np.array(
        [np.roll((0, a, b * golden), shift) for a in (1, -1) for b in (1, -1) for shift in range(3)], "f"
    )
    faces: list[tuple[int, ...]] = [
        face
        for face in combinations(range(len(corners)), 3)
        if all(np.linalg.norm(corners[a] - corners[b]) < 2.1 for a, b in combinations(face, 2))
    ]
    middle = corners[list(faces[0])].mean(axis=0)
    toward, down = (way / np.linalg.norm(way) for way in (middle, middle - corners[faces[0][0]]))
    upright = corners @ np.stack([np.cross(down, toward), down, toward]).T
    return upright / np.linalg.norm(corners[0]), faces


@cached
def die(number: int, size: int, colour: Colour = SAPPHIRE, frame: int = TUMBLE_FRAMES) -> pg.Surface:
    """Before the last `frame` it is still rolling to the right."""
    to_go, (corners, faces) = (1 - frame / TUMBLE_FRAMES) ** 1.7, _solid()
    rotation = solid.turn(2, 80 * to_go) @ solid.turn(1, -520 * to_go) @ solid.turn(0, 230 * to_go)
    turned, side = corners @ rotation.T, size * _FINE
    drawing, numerals = "", []
    for place, face in enumerate(faces):
        middle = turned[list(face)].mean(axis=0)
        if (normal := middle / np.linalg.norm(middle))[2] <= 0:
            continue
        gain = 0.3 + 1.15 * max(0, float(solid.LIGHT @ normal)) ** 1.5
        edge = f'stroke="rgb{tone(colour, gain + 0.75)}" stroke-width="{side / 70}" stroke-linejoin="round"'
        drawing += polygon(
            turned[list(face), :2] * side * 0.48 + side / 2, f'fill="rgb{tone(colour, gain)}" {edge}'
        )
        if normal[2] > 0.9:
            numerals.append(((number + 7 * place - 1) % 20 + 1, middle[:2] * side * 0.48 + side / 2))
    image = svg(side, side, drawing)
    for shown, (x, y) in numerals:
        for ink, drop in ((INK, side / 70), (_NUMERAL, 0)):
            put(image, words(str(shown), "bold", pixels(side * 0.27), ink), x, y + drop + side * 0.015)
    return pg.transform.smoothscale(image, (size, size))
