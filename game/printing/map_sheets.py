"""Maps at one inch a square, cut into sheets that join up."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise, product
from math import ceil

from game.art.palette import INK, SEPIA, WINE
from game.board.tiles import join
from game.core import words
from game.printing import map_drawing
from game.printing import typesetting as setting
from game.printing.cutting import EDGE, cut_marks
from game.printing.edition import Edition
from game.printing.marks import (
    INCH,
    WHITE,
    Area,
    Box,
    Group,
    Lines,
    Mark,
    Page,
    Paper,
    Polygon,
    Words,
)
from game.printing.typesetting import Span

_TOP, _FOOT = 66, 66
# No name on a map reaches farther than this from where it starts.
_OVERHANG = 3.5 * INCH


def pages(edition: Edition, paper: Paper) -> Iterator[Page]:
    for layout, number in edition.layouts.items():
        board, marks = join(layout, edition.box.boards), map_drawing.drawn(edition, layout, INCH)
        name = f"Map {number}: {' and '.join(words.capital(words.spoken(tile.map)) for tile in layout)}"
        across = _cuts(board.width, (paper.width - 2 * EDGE) / INCH)
        down = _cuts(board.height, (paper.height - _TOP - _FOOT) / INCH)
        grid = len(across) - 1, len(down) - 1
        for sheet, (part, shown) in enumerate(_parts(marks, across, down)):
            place = Area((paper.width - part.width) / 2, _TOP, part.width, part.height)
            title = f"{name} · sheet {sheet + 1} of {grid[0] * grid[1]}"
            on_page = [
                Group(shown, place.x - part.x, place.y - part.y, clip=part),
                cut_marks(place, 1, 1),
                *_joins(place, sheet, *grid),
                *_heading(title, sheet, *grid, paper),
                *map_drawing.key(EDGE + 14, place.y + place.height + 26),
            ]
            yield Page(on_page, title, "" if sheet else name)


def _parts(
    marks: Sequence[Mark], across: Sequence[float], down: Sequence[float]
) -> Iterator[tuple[Area, list[Mark]]]:
    """Each with only the marks near it, or every sheet of a great map would hold the whole of it."""
    for top, bottom in pairwise(down):
        band = Area(0, top * INCH, across[-1] * INCH, (bottom - top) * INCH)
        in_band = list(_near(marks, band))
        for left, right in pairwise(across):
            part = band._replace(x=left * INCH, width=(right - left) * INCH)
            yield part, list(_near(in_band, part))


def _near(marks: Iterable[Mark], part: Area) -> Iterator[Mark]:
    around = part.grown(_OVERHANG)
    for mark in marks:
        match mark:
            case Lines(strokes=strokes):
                yield replace(mark, strokes=[each for each in strokes if around.holds(*each[0])])
            case Words(x=x, baseline=y) | Polygon(corners=[(x, y), *_]) if not around.holds(x, y):
                pass
            case Box(area=area) if mark.fill and not around.holds(area.x, area.y):
                pass
            case _:
                yield mark


def _cuts(squares: int, room: float) -> list[float]:
    """Into the fewest sheets, and along the lines of the grid if that takes no more."""
    sheets = ceil(squares / room)
    step = ceil(squares / sheets) if ceil(squares / sheets) <= room else squares / sheets
    return [min(squares, sheet * step) for sheet in range(sheets + 1)]


def _joins(place: Area, sheet: int, columns: int, rows: int) -> Iterator[Mark]:
    """Half a target on each side of a join, which the next sheet completes."""
    row, column = divmod(sheet, columns)
    shares = (0.08, 0.92)
    edges = {
        (place.x, None): column > 0,
        (place.x + place.width, None): column < columns - 1,
        (None, place.y): row > 0,
        (None, place.y + place.height): row < rows - 1,
    }
    for (x, y), share in product((edge for edge, joined in edges.items() if joined), shares):
        at = x or place.x + place.width * share, y or place.y + place.height * share
        yield Box(Area.around(*at, 9), WHITE, INK, radius=9)
        yield Lines(
            [((at[0] - 7, at[1]), (at[0] + 7, at[1])), ((at[0], at[1] - 7), (at[0], at[1] + 7))], INK, 0.4
        )


def _heading(title: str, sheet: int, columns: int, rows: int, paper: Paper) -> list[Mark]:
    """With a little plan of the sheets, in which this one is filled."""
    cell = min(12, 24 / rows, 90 / columns)
    left = paper.width - EDGE - 14 - columns * cell
    plan = [
        Box(
            Area(left + n % columns * cell, 26 + n // columns * cell, cell, cell),
            WINE if n == sheet else WHITE,
            SEPIA,
            0.4,
        )
        for n in range(columns * rows)
    ]
    return [*plan, *setting.label(Span(title, "title", WINE), 13, EDGE + 14, 40, room=left - EDGE - 24)]
