"""Styles of text. Sizes are in pixels at 1080p, where none is under 22."""

from typing import NamedTuple

from game.art.palette import CREAM, GOLD, MUTED, SEPIA, WINE
from game.art.table.type import Face

SMALLEST = 22
FADED_INK = "#6b563c"
GOOD = "#9fe08a"
BAD = "#ff8a78"


class Style(NamedTuple):
    face: Face
    size: int
    colour: str

    def coloured(self, colour: str) -> "Style":
        return self._replace(colour=colour)

    def sized(self, size: int) -> "Style":
        return self._replace(size=size)

    @property
    def leading(self) -> float:
        return self.size * (1.34 if self.face in ("prose", "aside") else 1.2)


# On leather and wood.
HEADING = Style("title", 24, GOLD)
BODY = Style("body", 22, CREAM)
QUIET = Style("body", 22, MUTED)
STRONG = Style("bold", 22, CREAM)

# On paper.
CHAPTER = Style("title", 40, WINE)
PROSE = Style("prose", 29, SEPIA)
ASIDE = Style("aside", 23, FADED_INK)
PRINT = Style("body", 23, SEPIA)
BOLD_PRINT = Style("bold", 23, SEPIA)
