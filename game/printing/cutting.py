"""Pieces of one size laid edge to edge on sheets, with marks in the margin to cut by."""

from collections.abc import Iterator, Sequence
from math import ceil

from game.art.palette import INK
from game.printing.marks import MM, Area, Box, Group, Lines, Mark, Page, Paper

# Home printers leave about this much of the paper blank.
EDGE = 7.5 * MM

_GAP, _LENGTH = 3, 9
_BLEED = 1.5

Piece = Sequence[Mark]


def sheets(
    pieces: Sequence[Piece], size: tuple[float, float], paper: Paper, caption: str, bleed: str | None = None
) -> Iterator[Page]:
    """With `bleed`, that colour runs a little past each piece, so that a cut that strays shows no white."""
    width, height = size
    columns, rows = int((paper.width - 2 * EDGE) / width), int((paper.height - 2 * EDGE) / height)
    left, top = (paper.width - columns * width) / 2, (paper.height - rows * height) / 2
    for first in range(0, len(pieces), columns * rows):
        batch = pieces[first : first + columns * rows]
        places = [
            Area(left + n % columns * width, top + n // columns * height, *size) for n in range(len(batch))
        ]
        across, down = min(columns, len(batch)), ceil(len(batch) / columns)
        marks: list[Mark] = [cut_marks(Area(left, top, across * width, down * height), across, down)]
        marks += [Box(place.grown(_BLEED), bleed) for place in places if bleed]
        marks += [Group(piece, place.x, place.y) for piece, place in zip(batch, places, strict=True)]
        yield Page(marks, caption, "" if first else caption)


def cut_marks(block: Area, columns: int, rows: int) -> Lines:
    xs = [block.x + block.width * column / columns for column in range(columns + 1)]
    ys = [block.y + block.height * row / rows for row in range(rows + 1)]

    def beyond(ends: Sequence[float]) -> list[tuple[float, float]]:
        return [(ends[0] - _GAP, ends[0] - _GAP - _LENGTH), (ends[-1] + _GAP, ends[-1] + _GAP + _LENGTH)]

    upright = [((x, near), (x, far)) for x in xs for near, far in beyond(ys)]
    level = [((near, y), (far, y)) for y in ys for near, far in beyond(xs)]
    return Lines([*upright, *level], INK, 0.4)
