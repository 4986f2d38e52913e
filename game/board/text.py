"""A board drawn in plain ASCII, so an author can see how a map was read."""

from collections.abc import Iterator, Mapping
from itertools import count, product
from string import ascii_uppercase

from game.board.board import Board
from game.board.grid import Edge, Square, border
from game.board.terrain import KINDS, Kind, Terrain

KEY = "| and - are walls, : and . part spaces, * is a marker, # is off the map."
DOOR_KEY = "= and H are doors. Spaces are adjacent through one only while it is open."
SIGNS: dict[Kind, str] = {
    "difficult": ",",
    "water": "~",
    "steep": "^",
    "narrow": "!",
    "pit": "_",
    "obstacle": "@",
}


def draw_text(board: Board) -> str:
    """The grid, with columns and rows numbered, then a line for each space, marker, door and terrain."""
    letters = dict(zip(board.spaces, _letters(), strict=False))
    lines = [*_Grid(board, letters).lines(), "", KEY, *[DOOR_KEY] * bool(board.doors), ""]
    for space, letter in letters.items():
        adjacent = ", ".join(board.adjacent(space)) or "nothing"
        lines.append(f"{letter}  {space}: adjacent to {adjacent}")
    lines += [f"*  {name}: at {x}, {y} in {board.space_of((x, y))}" for name, (x, y) in board.markers.items()]
    lines += [f"=  {name}: a door of {' and '.join(board.parted_by(name))}" for name in board.doors]
    lines += _terrain_lines(board)
    return "\n".join(line.rstrip() for line in lines)


def _terrain_lines(board: Board) -> Iterator[str]:
    squares: dict[Terrain, list[Square]] = {}
    for square, terrain in sorted(board.terrain.items()):
        squares.setdefault(terrain, []).append(square)
    for terrain in sorted(squares, key=lambda each: (KINDS.index(each.kind), each.dc, each.feet)):
        (x, y), *others = squares[terrain]
        words = [
            terrain.kind,
            *[f"DC {terrain.dc}"] * bool(terrain.dc),
            *[f"{terrain.feet} feet"] * bool(terrain.feet),
        ]
        more = f" and {len(others)} more" if others else ""
        yield f"{SIGNS[terrain.kind]}  {', '.join(words)}: at {x}, {y}{more}"


def _letters() -> Iterator[str]:
    """A to Z, then AA, AB and so on."""
    return ("".join(word) for length in count(1) for word in product(ascii_uppercase, repeat=length))


class _Grid:
    def __init__(self, board: Board, letters: Mapping[str, str]) -> None:
        self._board = board
        self._letters = letters
        self._cell = max(map(len, letters.values()), default=1) + 2
        self._marked = set(board.markers.values())
        self._outlines = {edge for space in board.spaces for edge in board.outline(space)}
        self._walls = {*board.walls, *border([s for squares in board.spaces.values() for s in squares])}
        self._doors = {edge for edges in board.doors.values() for edge in edges}
        self._wall_ends = {corner for edge in self._walls | self._doors for corner in edge}

    def lines(self) -> Iterator[str]:
        columns, rows = range(self._board.width), range(self._board.height)
        margin = " " * len(f"{rows.stop - 1} ")
        yield margin + "".join(f" {x:^{self._cell}}" for x in columns)
        for y in rows:
            yield margin + self._edges_above(y)
            squares = "".join(self._side(x, y) + self._square(x, y) for x in columns)
            yield f"{y} ".rjust(len(margin)) + squares + self._side(columns.stop, y)
        yield margin + self._edges_above(rows.stop)

    def _edges_above(self, y: int) -> str:
        # The edge that would start at the last corner is blank, and trimmed from the line.
        return "".join(
            ("+" if (x, y) in self._wall_ends else " ")
            + self._edge(((x, y), (x + 1, y)), "-", ".", "=") * self._cell
            for x in range(self._board.width + 1)
        )

    def _side(self, x: int, y: int) -> str:
        return self._edge(((x, y), (x, y + 1)), "|", ":", "H")

    def _edge(self, edge: Edge, wall: str, outline: str, door: str) -> str:
        if edge in self._doors:
            return door
        return wall if edge in self._walls else outline if edge in self._outlines else " "

    def _square(self, x: int, y: int) -> str:
        space = self._board.space_of((x, y))
        label = "#" if space is None else self._letters[space]
        terrain = self._board.terrain.get((x, y))
        sign = SIGNS[terrain.kind] if terrain else " "
        return f"{sign}{label}{'*' if (x, y) in self._marked else ''}".ljust(self._cell)
