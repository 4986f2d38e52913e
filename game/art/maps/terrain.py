"""Which material lies where, and how far each one seeps into the squares around it."""

from collections.abc import Mapping

import numpy as np

from game.art.maps.canvas import Canvas, resized
from game.art.maps.recipes import catalogue
from game.art.raster import Field
from game.board.board import Square
from game.packs.tiled.model import MapFile, plain_name

_SEEP = 0.4
"""In squares: the standard deviation of the blur."""
_FLOW = 0.2
"""The share that crosses between two cells in a step. Over a quarter, it would oscillate."""
_BARE_FLOOR = "flagstones"


class Terrain:
    """Each of `soils`, `pavings`, `waters` and `pits` names materials, with a 0 or 1 for every square."""

    def __init__(self, map_file: MapFile, canvas: Canvas) -> None:
        self._canvas = canvas
        self._cells = min(max(canvas.square // 8, 2), 10)
        self._open = self._openings(map_file)

        materials = catalogue().materials
        soils: dict[Square, str] = {}
        pavings: dict[Square, str] = {}
        waters: dict[Square, str] = {}
        pits: dict[Square, str] = {}
        for layer in map_file.layers:
            for square, written in layer.materials.items():
                name = plain_name(written)
                if (material := materials.get(name)) is None:
                    continue
                pits.pop(square, None)
                if material.depth:
                    waters[square] = name
                    soils.setdefault(square, material.bed or name)
                    continue
                waters.pop(square, None)
                pavings.pop(square, None)
                soils[square] = material.bed or name
                if material.paving:
                    pavings[square] = name
                elif material.pit:
                    pits[square] = name
        # A map that is only spaces and walls should still look like a place.
        for squares in map_file.board.spaces.values():
            for square in set(squares) - soils.keys():
                soils[square] = materials[_BARE_FLOOR].bed or _BARE_FLOOR
                pavings[square] = _BARE_FLOOR
        self.soils, self.pavings, self.waters, self.pits = map(self._masks, (soils, pavings, waters, pits))

    def none(self) -> Field:
        return np.zeros((self._canvas.columns, self._canvas.rows), "f")

    def exact(self, squares: Field) -> Field:
        """A value for each square becomes a value for each pixel."""
        return squares.repeat(self._canvas.square, 0).repeat(self._canvas.square, 1)

    def seeped(self, squares: Field) -> Field:
        """As `exact`, but blurred. It diffuses, so that a lawn does not creep under a wall."""
        cells = squares.repeat(self._cells, 0).repeat(self._cells, 1)
        for _ in range(round((_SEEP * self._cells) ** 2 / (2 * _FLOW))):
            for view, openings in zip((cells, cells.T), self._open, strict=True):
                flow = np.diff(view, axis=0) * openings
                view[:-1] += flow
                view[1:] -= flow
        return resized(cells, self._canvas.size)

    def _masks(self, names: Mapping[Square, str]) -> dict[str, Field]:
        masks = {name: self.none() for name in sorted(set(names.values()))}
        for (x, y), name in names.items():
            if 0 <= x < self._canvas.columns and 0 <= y < self._canvas.rows:
                masks[name][x, y] = 1
        return {name: mask for name, mask in masks.items() if mask.any()}

    def _openings(self, map_file: MapFile) -> tuple[Field, Field]:
        """The flow from each cell to the next along x, and (transposed) along y."""
        cells = self._cells
        width, height = self._canvas.columns * cells, self._canvas.rows * cells
        across, down = np.full((width - 1, height), _FLOW, "f"), np.full((height - 1, width), _FLOW, "f")
        for (x, y), (end_x, _) in map_file.board.walls:
            openings, line, start = (across, x, y) if x == end_x else (down, y, x)
            if 0 < line * cells <= len(openings) and start >= 0:
                openings[line * cells - 1, start * cells : (start + 1) * cells] = 0
        return across, down
