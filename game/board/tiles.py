"""Several map tiles laid side by side, as one board."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import combinations

from game.board.board import Board
from game.board.grid import Edge, Square
from game.board.terrain import Terrain


@dataclass(frozen=True, slots=True)
class Tile:
    """A map, and the square at which its top left corner lies."""

    map: str
    x: int = 0
    y: int = 0
    name: str = ""
    """It goes in front of each of its names that an earlier tile has."""


def from_top_left(tiles: Sequence[Tile]) -> tuple[Tile, ...]:
    """The same layout, moved so that its box starts at square 0, 0."""
    left, top = min(tile.x for tile in tiles), min(tile.y for tile in tiles)
    return tuple(replace(tile, x=tile.x - left, y=tile.y - top) for tile in tiles)


def join(tiles: Sequence[Tile], boards: Mapping[str, Board]) -> Board:
    """Raises ValueError, worded for the author, if tiles overlap or a name cannot be told apart."""
    if len(tiles) == 1:
        return boards[tiles[0].map]
    return _join(tuple((tile, boards[tile.map]) for tile in from_top_left(tiles)))


@lru_cache(maxsize=64)
def _join(laid: tuple[tuple[Tile, Board], ...]) -> Board:
    for one, other in combinations(laid, 2):
        _refuse_overlap(*one, *other)
    spaces: dict[str, list[Square]] = {}
    markers: dict[str, Square] = {}
    doors: dict[str, list[Edge]] = {}
    walls: list[Edge] = []
    tile_of: dict[str, int] = {}
    terrain: dict[Square, Terrain] = {}
    lamps: list[Square] = []
    for number, (tile, board) in enumerate(laid):
        place = _names(tile, [*board.spaces, *board.markers], [*spaces, *markers])
        door = _names(tile, list(board.doors), doors)
        spaces |= {place[key]: [_moved(s, tile) for s in squares] for key, squares in board.spaces.items()}
        markers |= {place[key]: _moved(square, tile) for key, square in board.markers.items()}
        doors |= {door[key]: _moved_edges(edges, tile) for key, edges in board.doors.items()}
        walls += _moved_edges(board.walls, tile)
        tile_of |= {place[key]: number for key in board.spaces}
        terrain |= {_moved(square, tile): ground for square, ground in board.terrain.items()}
        lamps += [_moved(square, tile) for square in board.lamps]
    width = max(tile.x + board.width for tile, board in laid)
    height = max(tile.y + board.height for tile, board in laid)
    return Board(width, height, spaces, walls, markers, doors, tile_of, terrain, lamps)


def _refuse_overlap(first: Tile, its: Board, second: Tile, other: Board) -> None:
    wide = min(first.x + its.width, second.x + other.width) - max(first.x, second.x)
    tall = min(first.y + its.height, second.y + other.height) - max(first.y, second.y)
    if wide > 0 and tall > 0:
        raise ValueError(
            f"The tile '{second.name}' overlaps '{first.name}' by {wide} × {tall} squares. "
            f"Change its 'x' or 'y': '{first.name}' is {its.width} squares wide and {its.height} tall."
        )


def _names(tile: Tile, own: Sequence[str], earlier: Iterable[str]) -> dict[str, str]:
    """What each of a tile's names becomes. Authors write them in any letter case."""
    taken = {name.casefold() for name in earlier}
    renamed = {name: f"{tile.name}-{name}" for name in own if name.casefold() in taken}
    taken |= {name.casefold() for name in own}
    for name, longer in renamed.items():
        if longer.casefold() in taken:
            raise ValueError(
                f"'{name}' is on an earlier tile, and '{longer}' is taken too. "
                "Give this tile another name with 'as'."
            )
    return {name: renamed.get(name, name) for name in own}


def _moved(square: Square, tile: Tile) -> Square:
    return square[0] + tile.x, square[1] + tile.y


def _moved_edges(edges: Iterable[Edge], tile: Tile) -> list[Edge]:
    return [(_moved(start, tile), _moved(end, tile)) for start, end in edges]
