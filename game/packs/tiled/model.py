"""A Tiled map as the game keeps it. Positions and sizes are in squares, from the top left corner."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from game.board.board import Board, Square
from game.core.problems import Problem


def plain_name(written: str) -> str:
    """'Lamp post' and 'lamp_post' both mean lamp-post."""
    return re.sub(r"[\s_]+", "-", written.strip().lower())


@dataclass(frozen=True, slots=True)
class Stamp:
    """Part of an author's image, drawn as it is: a foreign tile, a tile object or an image layer."""

    image: Path
    crop: tuple[int, int, int, int] | None
    """Left, top, width and height in the image's pixels; None for all of it."""
    box: tuple[float, float, float, float]
    """Left, top, width and height on the map, before it is turned about its centre."""
    flip_x: bool = False
    flip_y: bool = False
    flip_diagonal: bool = False
    """Applied before the other flips, as Tiled does."""
    turn: float = 0.0
    """Degrees clockwise."""
    opacity: float = 1.0


@dataclass(frozen=True, slots=True)
class Layer:
    """A visible layer: tiles with a `material` property are painted, and the rest are stamped."""

    name: str
    materials: Mapping[Square, str]
    stamps: tuple[Stamp, ...]


@dataclass(frozen=True, slots=True)
class Prop:
    """An object on the `props` or `lights` layer. Its kind is its class, or failing that its name."""

    kind: str
    x: float
    y: float
    """The centre."""
    width: float
    height: float
    """Zero for a point."""
    turn: float
    """Degrees clockwise."""
    properties: Mapping[str, str]
    line: int
    column: int


@dataclass(frozen=True, slots=True)
class MapFile:
    path: Path
    board: Board
    layers: tuple[Layer, ...]
    """Bottom first."""
    props: tuple[Prop, ...]
    lights: tuple[Prop, ...]
    properties: Mapping[str, str]
    sources: tuple[Path, ...]
    """Every file that was read or is drawn from, the map's own included."""
    lines: Sequence[str] = field(default=(), compare=False, repr=False)
    """Of the map's own file, for problems to quote."""
    warnings: tuple[Problem, ...] = field(default=(), compare=False, repr=False)

    def problem_at(self, name: str, message: str, severity: Literal["error", "warning"] = "error") -> Problem:
        """At the layer or property with this name, in XML or JSON."""
        written = re.compile(rf'name(=|": *)"{re.escape(name)}"')
        found = ((number, written.search(line)) for number, line in enumerate(self.lines, 1))
        line, column = next(((number, each.start() + 1) for number, each in found if each), (1, 1))
        return Problem(str(self.path), line, column, message, severity)
