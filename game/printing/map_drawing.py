"""A map with its spaces, walls, doors and places drawn in, at any size."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import count, product
from math import dist

from game.art.palette import BRONZE, CREAM, GOLD, INK, SEPIA
from game.board.board import Board
from game.board.grid import Edge, Square, border, sides
from game.board.tiles import join
from game.core import words
from game.printing import fonts
from game.printing import typesetting as setting
from game.printing.book import diamond
from game.printing.edition import Edition, Layout
from game.printing.marks import INCH, Area, Box, Group, Lines, Mark, Picture, Point
from game.printing.typesetting import Span

_WALL, _DOOR, _SEAM, _GRID = "#000000", "#e08a28", "#58c8e8", "#9a948c"
# With smaller squares, names would hide the map.
_SMALLEST_NAMED = 12


def drawn(edition: Edition, layout: Layout, side: float) -> list[Mark]:
    """The whole map, from its top left corner, with squares of this side."""
    board, bold = join(layout, edition.box.boards), max(0.4, side / INCH)
    squares = {square for space in board.spaces.values() for square in space}

    def lines(edges: Iterable[Edge]) -> list[tuple[Point, Point]]:
        return [((a * side, b * side), (c * side, d * side)) for (a, b), (c, d) in sorted(set(edges))]

    rim = set(border(list(product(range(board.width), range(board.height)))))
    walls = {*board.walls, *border(squares)} - rim
    doorways = {edge for edges in board.doors.values() for edge in edges}
    outlines = {edge for space in board.spaces for edge in board.outline(space)} - rim - walls - doorways
    seams = set(_between_tiles(board)) & outlines
    return [
        *_ground(edition, layout, side),
        *_grid(board, side),
        *_boundaries(lines(outlines - seams), bold),
        *_seams(lines(seams), bold),
        *_walls(lines(walls), bold),
        *_doors(lines(doorways), bold),
        *(_names(board, side) if side >= _SMALLEST_NAMED else ()),
        Box(Area(0, 0, board.width * side, board.height * side), edge=INK, weight=0.8),
    ]


def _ground(edition: Edition, layout: Layout, side: float) -> Iterator[Mark]:
    for tile in () if edition.plain_maps else layout:
        board = edition.box.boards[tile.map]
        area = Area(tile.x * side, tile.y * side, board.width * side, board.height * side)
        yield Picture(edition.map_picture(tile.map), area)


def _grid(board: Board, side: float) -> Iterator[Mark]:
    """A tick at each corner, and a cross in each square that is in no space."""
    squares = list(product(range(board.width), range(board.height)))
    corners = [(x * side, y * side) for x, y in squares if x and y and side >= INCH]
    ticks = [((x - a, y - b), (x + a, y + b)) for x, y in corners for a, b in ((3, 0), (0, 3))]
    yield Lines(ticks, _GRID, 0.7)
    holes = [(x * side, y * side) for x, y in squares if not board.space_of((x, y))]
    yield Lines([((x + flip, y), (x + side - flip, y + side)) for x, y in holes for flip in (0, side)], _GRID)


def _between_tiles(board: Board) -> Iterator[Edge]:
    for space, tile in board.tile_of.items():
        for edge, beyond in (each for square in board.spaces[space] for each in sides(square)):
            if board.tile_of.get(board.space_of(beyond) or "", tile) != tile:
                yield edge


def _boundaries(strokes: Sequence[tuple[Point, Point]], bold: float) -> list[Mark]:
    return [Lines(strokes, SEPIA, 2.8 * bold), Lines(strokes, CREAM, 1.5 * bold)]


def _walls(strokes: Sequence[tuple[Point, Point]], bold: float) -> list[Mark]:
    return [Lines(strokes, "#b0362a", 7 * bold), Lines(strokes, _WALL, 4.6 * bold)]


def _doors(strokes: Sequence[tuple[Point, Point]], bold: float) -> list[Mark]:
    return [Lines(strokes, _WALL, 7 * bold), Lines(strokes, _DOOR, 4.6 * bold)]


def _seams(strokes: Sequence[tuple[Point, Point]], bold: float) -> list[Mark]:
    return [Lines(strokes, INK, 4 * bold), Lines(strokes, _SEAM, 2.2 * bold, dash=4 * bold)]


def spot(board: Board, place: str) -> Point:
    """In squares: the middle of a marker, or of the square nearest the middle of a space."""
    squares = [board.markers[place]] if place in board.markers else board.spaces[place]
    xs, ys = zip(*squares, strict=True)
    x, y = min(squares, key=lambda square: dist(square, (sum(xs) / len(xs), sum(ys) / len(ys))))
    return x + 0.5, y + 0.5


def _under(squares: Sequence[Square]) -> tuple[float, int]:
    """Where a space's name goes: the middle of its longest lower edge, and that edge's row."""
    inside = set(squares)
    lowest = {(x, y) for x, y in squares if (x, y + 1) not in inside}

    def length(start: Square) -> int:
        return next(n for n in count() if (start[0] + n, start[1]) not in lowest)

    x, y = max(sorted(lowest), key=lambda start: (length(start), start[1]))
    return x + length((x, y)) / 2, y


def _names(board: Board, side: float) -> Iterator[Mark]:
    size, limit = (10 if side >= INCH else 5.5), board.width * side

    def tag(name: str, x: float, y: float, ink: str, ground: str, scale: float) -> list[Mark]:
        span = Span(words.capital(words.spoken(name)), "bold", ink)
        room = min(fonts.width(span.text, span.face, size * scale) + 0.1, 3 * side, limit)
        x = min(max(x, room / 2 + size / 2), limit - room / 2 - size / 2)
        plate = Area(x - room / 2, y - size * scale * 0.4, room, size * scale * 0.8).grown(size * 0.3)
        return [Box(plate, ground, radius=size / 4), *setting.centred(span, size * scale, x, y, room)]

    for name, squares in board.spaces.items():
        middle, foot = _under(squares)
        yield from tag(name, middle * side, (foot + 1) * side - size * 1.2, INK, CREAM, 1)
    for name in board.markers:
        x, y = (length * side for length in spot(board, name))
        if board.space_at(name) != name:
            yield diamond(x, y, size / 2, GOLD, INK)
            yield from tag(name, x, y - size * (1.3 if side >= INCH else 2), GOLD, INK, 0.85)
    for name, edges in board.doors.items():
        (a, b), (c, d) = edges[len(edges) // 2]
        yield from tag(name, (a + c) / 2 * side, (b + d) / 2 * side, INK, _DOOR, 0.75)


def key(x: float, y: float) -> list[Mark]:
    marks: list[Mark] = []
    samples = {"edge of a space": _boundaries, "wall": _walls, "door": _doors, "seam: blocks sight": _seams}
    for name, sample in samples.items():
        marks += [Group(sample([((0, 0), (20, 0))], 1), x, y), *setting.label(Span(name), 8, x + 26, y + 3)]
        x += 42 + fonts.width(name, "body", 8)
    marks += [diamond(x, y, 4, GOLD, INK), *setting.label(Span("place"), 8, x + 8, y + 3)]
    x += 50
    ruler = [((x, y), (x + INCH, y)), *(((end, y - 3), (end, y + 3)) for end in (x, x + INCH))]
    return [*marks, Lines(ruler, BRONZE), *setting.label(Span("1 inch"), 8, x + INCH + 5, y + 3)]
