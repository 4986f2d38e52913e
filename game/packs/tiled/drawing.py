"""What the author drew, with every tile looked up and every shape in place. Measured in squares."""

import math
from dataclasses import dataclass, replace
from pathlib import Path

from game.board.grid import Square
from game.packs.tiled.normalise import FlatLayer
from game.packs.tiled.objects import MapObject, Point


@dataclass(frozen=True, slots=True)
class Tile:
    """The defaults are a tile that could not be found, which has been reported."""

    material: str = ""
    image: Path | None = None
    crop: tuple[int, int, int, int] | None = None
    box: tuple[float, float, float, float] = (0, 0, 1, 1)
    """Where it is drawn on a tile layer, from the top left corner of its square."""
    flips: tuple[bool, bool, bool] = (False, False, False)
    """Across, down and diagonally."""


@dataclass(frozen=True, slots=True)
class Shape:
    source: MapObject
    outline: list[Point]
    centre: Point
    size: Point
    """Before it is turned."""
    tile: Tile | None

    def moved(self, x: float, y: float) -> "Shape":
        outline = [(left + x, top + y) for left, top in self.outline]
        return replace(self, outline=outline, centre=(self.centre[0] + x, self.centre[1] + y))


@dataclass(frozen=True, slots=True)
class DrawnLayer:
    source: FlatLayer
    origin: Point
    """Where the layer's cell (0, 0), or its picture, begins."""
    cells: dict[Square, Tile]
    shapes: list[Shape]

    def moved(self, x: float, y: float) -> "DrawnLayer":
        origin = (self.origin[0] + x, self.origin[1] + y)
        return replace(self, origin=origin, shapes=[shape.moved(x, y) for shape in self.shapes])

    def tiles(self) -> dict[Square, Tile]:
        """Each tile, by the square that it mostly covers."""
        left, top = nearest_corner(self.origin)
        return {(left + x, top + y): tile for (x, y), tile in self.cells.items()}


def nearest_corner(point: Point) -> tuple[int, int]:
    """Halves always round the same way, unlike `round`, so parallel lines stay parallel."""
    return math.floor(settle(point[0]) + 0.5), math.floor(settle(point[1]) + 0.5)


def settle(length: float) -> float:
    """Drops the error that turning a shape leaves behind, which would otherwise decide ties."""
    return round(length, 6)
