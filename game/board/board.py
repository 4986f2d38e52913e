"""A map as the rules see it: spaces, walls, doors, markers, and how far it is from here to there."""

from collections import deque
from collections.abc import Collection, Iterable, Mapping
from functools import cached_property, lru_cache, partial
from itertools import product
from math import dist

from game.board.grid import Corner, Edge, Square, border, sides
from game.board.sight import Patch, Sight
from game.board.terrain import Terrain

__all__ = ["Board", "Corner", "Edge", "Square"]

_CENTRAL = 12


class Board:
    """A board never changes, so each answer is worked out when first asked for and then looked up.

    Every space has at least one square, and no square is in two spaces. Its doors stand open:
    `arranged` gives the board with some of them shut, or with some spaces gone.
    """

    def __init__(
        self,
        width: int,
        height: int,
        spaces: Mapping[str, Iterable[Square]],
        walls: Iterable[Edge] = (),
        markers: Mapping[str, Square] | None = None,
        doors: Mapping[str, Iterable[Edge]] | None = None,
        tile_of: Mapping[str, int] | None = None,
        terrain: Mapping[Square, Terrain] | None = None,
        lamps: Iterable[Square] = (),
    ) -> None:
        self.width = width
        self.height = height
        self.spaces: Mapping[str, tuple[Square, ...]] = {
            name: tuple(sorted(set(squares))) for name, squares in spaces.items()
        }
        self.walls: tuple[Edge, ...] = tuple(sorted(set(walls)))
        self.markers: Mapping[str, Square] = dict(markers or {})
        self.doors: Mapping[str, tuple[Edge, ...]] = {
            name: tuple(sorted(edges)) for name, edges in (doors or {}).items()
        }
        self.tile_of: Mapping[str, int] = dict(tile_of or {})
        """The number of each space's map tile, if there are several."""
        self._space_of = {square: name for name, squares in self.spaces.items() for square in squares}
        self.terrain: Mapping[Square, Terrain] = {
            square: ground for square, ground in (terrain or {}).items() if square in self._space_of
        }
        """Open ground is left out."""
        self.lamps: tuple[Square, ...] = tuple(at for at in dict.fromkeys(lamps) if at in self._space_of)
        """The squares of the map's lights."""
        self._moves: dict[str, dict[str, int]] = {}
        self._ranges: dict[tuple[str, str], int | None] = {}
        self._outlines: dict[str, tuple[Edge, ...]] = {}

    @property
    def squares(self) -> Collection[Square]:
        """Every square on the map."""
        return self._space_of.keys()

    def space_of(self, square: Square) -> str | None:
        """None for a square that is off the map."""
        return self._space_of.get(square)

    def space_at(self, place: str) -> str | None:
        """The space of a marker, or else the space of that name. None if it is not on the map."""
        if place in self.markers:
            return self.space_of(self.markers[place])
        return place if place in self.spaces else None

    def arranged(self, open_doors: tuple[str, ...], gone: tuple[str, ...] = ()) -> "Board":
        """With every other door a wall, and a hole for each space that is gone."""
        return _arranged(self, open_doors, gone) if self.doors or gone else self

    def furnished(self, terrain: Mapping[Square, Terrain], lamps: Iterable[Square]) -> "Board":
        """With this terrain and these lamps in place of its own."""
        return Board(
            self.width,
            self.height,
            self.spaces,
            self.walls,
            self.markers,
            self.doors,
            self.tile_of,
            terrain,
            lamps,
        )

    def parted_by(self, door: str) -> list[str]:
        """The spaces on either side of a door."""
        beside = (
            square
            for (x, y), (end_x, _) in self.doors[door]
            for square in ((x - (x == end_x), y - (x != end_x)), (x, y))
        )
        return list(dict.fromkeys(filter(None, map(self.space_of, beside))))

    def nearest(self, space: str, among: Collection[str]) -> str:
        """In moves, and then from middle to middle, which also serves where there is no way."""

        def remoteness(other: str) -> tuple[int, float]:
            moves = self.moves(space, other)
            return len(self.spaces) if moves is None else moves, dist(self.middle(space), self.middle(other))

        return min(among, key=remoteness)

    def adjacent(self, space: str) -> tuple[str, ...]:
        """The spaces that share an unwalled edge with this one, in the order of `spaces`."""
        return self._adjacent.get(space, ())

    def moves(self, a: str, b: str) -> int | None:
        """The fewest moves from one space to another; None if there is no way."""
        if a not in self._moves:
            self._moves[a] = self._count_moves_from(a)
        return self._moves[a].get(b)

    def sees(self, a: str, b: str) -> bool:
        """Whether a line from the centre of a square of one to that of the other touches no wall or seam."""
        return self.range(a, b) is not None

    def range(self, a: str, b: str) -> int | None:
        """The fewest moves between two spaces that see each other; None if they do not."""
        try:
            return self._ranges[a, b]
        except KeyError:
            found = self._ranges[a, b] = self._ranges[b, a] = self._measure_range(a, b)
            return found

    def sight_line(self, a: str, b: str) -> tuple[Square, Square] | None:
        """A square of each that see each other, from near their middles if any there do."""
        if not self.sees(a, b):
            return None
        here, there = (
            sorted(self.spaces[space], key=partial(dist, self.middle(space)))[:_CENTRAL] for space in (a, b)
        )
        pairs = sorted(product(here, there), key=lambda pair: here.index(pair[0]) + there.index(pair[1]))
        lines = (self._sight.line(Patch([start]), Patch([end])) for start, end in pairs)
        return next(filter(None, lines), None) or self._sight.line(self._patches[a], self._patches[b])

    def outline(self, space: str) -> tuple[Edge, ...]:
        """The edges around a space, sorted."""
        if space not in self._outlines:
            self._outlines[space] = tuple(sorted(border(self.spaces[space])))
        return self._outlines[space]

    def middle(self, space: str) -> tuple[float, float]:
        xs, ys = zip(*self.spaces[space], strict=True)
        return sum(xs) / len(xs), sum(ys) / len(ys)

    def _measure_range(self, a: str, b: str) -> int | None:
        if self.tile_of.get(a) != self.tile_of.get(b):
            return None
        moves = self.moves(a, b)
        # A clear line is also a way to walk, and neighbours see each other across their open edge.
        if moves is None or moves <= 1:
            return moves
        return moves if self._sight.between(self._patches[a], self._patches[b]) else None

    def _count_moves_from(self, start: str) -> dict[str, int]:
        moves = {start: 0}
        frontier = deque([start])
        while frontier:
            space = frontier.popleft()
            for neighbour in self.adjacent(space):
                if neighbour not in moves:
                    moves[neighbour] = moves[space] + 1
                    frontier.append(neighbour)
        return moves

    @cached_property
    def _adjacent(self) -> dict[str, tuple[str, ...]]:
        walls = frozenset(self.walls)
        found: dict[str, dict[str, None]] = {name: {} for name in self.spaces}
        for square, space in self._space_of.items():
            for edge, beyond in sides(square):
                other = self._space_of.get(beyond, space)
                if other != space and edge not in walls:
                    found[other][space] = None
        return {name: tuple(neighbours) for name, neighbours in found.items()}

    @cached_property
    def _sight(self) -> Sight:
        return Sight([*self.walls, *border(self._space_of)])

    @cached_property
    def _patches(self) -> dict[str, Patch]:
        return {name: Patch(squares) for name, squares in self.spaces.items()}


@lru_cache(maxsize=256)
def _arranged(board: Board, open_doors: tuple[str, ...], gone: tuple[str, ...]) -> Board:
    shut = [edge for name, edges in board.doors.items() if name not in open_doors for edge in edges]
    spaces = {name: squares for name, squares in board.spaces.items() if name not in gone}
    walls = [*board.walls, *shut]
    return Board(
        board.width,
        board.height,
        spaces,
        walls,
        board.markers,
        board.doors,
        board.tile_of,
        board.terrain,
        board.lamps,
    )
