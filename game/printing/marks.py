"""A page as a list of marks. Lengths are in points, and y grows downward from the top left corner."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

INCH = 72.0
MM = INCH / 25.4
WHITE = "#ffffff"

Point = tuple[float, float]


class Paper(NamedTuple):
    width: float
    height: float


PAPERS = {"a4": Paper(210 * MM, 297 * MM), "letter": Paper(8.5 * INCH, 11 * INCH)}


class Area(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @classmethod
    def around(cls, x: float, y: float, side: float) -> "Area":
        return cls(x - side / 2, y - side / 2, side, side)

    def holds(self, x: float, y: float) -> bool:
        return self.x <= x <= self.x + self.width and self.y <= y <= self.y + self.height

    def grown(self, by: float) -> "Area":
        return Area(self.x - by, self.y - by, self.width + 2 * by, self.height + 2 * by)


class Font(NamedTuple):
    file: Path
    weight: int


class Run(NamedTuple):
    """A part of a line in one font."""

    text: str
    font: Font
    advance: float
    """In ems."""
    shaped: bool = False
    right_to_left: bool = False


@dataclass(frozen=True, slots=True)
class Words:
    run: Run
    x: float
    baseline: float
    size: float
    colour: str
    link: str = ""
    """The name of an anchor."""


@dataclass(frozen=True, slots=True)
class Box:
    area: Area
    fill: str | None = None
    edge: str | None = None
    weight: float = 0.6
    radius: float = 0


@dataclass(frozen=True, slots=True)
class Polygon:
    corners: Sequence[Point]
    fill: str
    edge: str
    weight: float = 0.6


@dataclass(frozen=True, slots=True)
class Lines:
    strokes: Sequence[tuple[Point, Point]]
    colour: str
    weight: float = 0.5
    dash: float = 0


@dataclass(frozen=True, slots=True)
class Picture:
    file: bytes
    area: Area


@dataclass(frozen=True, slots=True)
class Anchor:
    name: str


@dataclass(frozen=True, slots=True)
class Group:
    """Marks that are measured from a corner of their own."""

    marks: Sequence["Mark"]
    x: float = 0
    y: float = 0
    clip: Area | None = None
    upside_down: bool = False
    """Turned about that corner."""


Mark = Words | Box | Polygon | Lines | Picture | Anchor | Group


@dataclass(slots=True)
class Page:
    marks: list[Mark]
    caption: str
    """For its foot."""
    bookmark: str = ""


class Part(NamedTuple):
    """Pages that belong together, such as a book or the maps."""

    name: str
    title: str
    pages: Sequence[Page]
    first: int

    @property
    def numbers(self) -> range:
        return range(self.first, self.first + len(self.pages))

    @property
    def extent(self) -> str:
        return f"{self.first}–{self.numbers[-1]}" if self.pages[1:] else str(self.first)


def unpacked(marks: Iterable[Mark], y: float = 0) -> Iterator[tuple[Mark, float]]:
    """Every mark outside or inside a group, with how far down the page its group begins."""
    for mark in marks:
        if isinstance(mark, Group):
            yield from unpacked(mark.marks, y + mark.y)
        else:
            yield mark, y
