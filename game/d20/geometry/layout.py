"""A board's walls and obstacles, indexed for walking along lines and from square to square."""

from functools import lru_cache

from game.board.board import Board
from game.board.grid import Square, border
from game.d20.geometry.measure import DIRECTIONS, Direction, body

FINE = 8
"""Points are measured in eighths of a square."""
Point = tuple[int, int]
Step = tuple[Square, bool, int]
"""Where it leads, whether it is diagonal, and a number for its direction."""

# Straight ones first, so that they win ties.
_WAYS = sorted(DIRECTIONS.values(), key=all)


class Layout:
    """The edge of the map counts as a wall."""

    def __init__(self, board: Board) -> None:
        walls = [*board.walls, *border(board.squares)]
        self.squares = board.squares
        self.obstacles = frozenset(at for at, terrain in board.terrain.items() if terrain.kind == "obstacle")
        self.posts = frozenset(corner for wall in walls for corner in wall)
        """Every corner that a wall touches."""
        self._west_walls = frozenset(start for start, end in walls if start[0] == end[0])
        self._north_walls = frozenset(start for start, end in walls if start[1] == end[1])
        self._steps: dict[tuple[Square, int], tuple[Step, ...]] = {}

    def open_between(self, start: Point, end: Point) -> bool:
        """Whether a line touches no wall. It ends inside a square, and starts in one or at a corner."""
        (from_x, from_y), (to_x, to_y) = start, end
        east, south = to_x >= from_x, to_y >= from_y
        x, y = (from_x - (not east)) // FINE, (from_y - (not south)) // FINE
        if (x, y) not in self.squares:
            return False
        last_x, last_y = to_x // FINE, to_y // FINE
        wide, tall = abs(to_x - from_x), abs(to_y - from_y)
        step_x, step_y = (1 if east else -1), (1 if south else -1)
        # Positive while the line will reach the next column before the next row.
        lead = abs((y + south) * FINE - from_y) * wide - abs((x + east) * FINE - from_x) * tall
        while x != last_x or y != last_y:
            if lead > 0:
                if (x + east, y) in self._west_walls:
                    return False
                x, lead = x + step_x, lead - FINE * tall
            elif lead < 0:
                if (x, y + south) in self._north_walls:
                    return False
                y, lead = y + step_y, lead + FINE * wide
            else:
                if (x + east, y + south) in self.posts:
                    return False
                x, y, lead = x + step_x, y + step_y, FINE * (wide - tall)
        return True

    def holds(self, square: Square, size: int) -> bool:
        """Whether a body with its top left here is all on the map, with no wall through it."""
        return square in self.squares and (size == 1 or (square[0] + 1, square[1] + 1) not in self.posts)

    def steps(self, square: Square, size: int) -> tuple[Step, ...]:
        """Each step that a body can take from here."""
        found = self._steps.get((square, size))
        if found is None:
            x, y = square
            found = self._steps[square, size] = tuple(
                ((x + way[0], y + way[1]), all(way), number)
                for number, way in enumerate(_WAYS)
                if self._allows(square, way, size)
            )
        return found

    def _allows(self, square: Square, way: Direction, size: int) -> bool:
        to = square[0] + way[0], square[1] + way[1]
        if not self.holds(to, size) or (all(way) and self._squeezes(square, way, size)):
            return False
        here = body(square, size)
        for part, entered in zip(here, body(to, size), strict=True):
            if self._walled(part, way) or (entered in self.obstacles and entered not in here):
                return False
        return True

    def _walled(self, square: Square, way: Direction) -> bool:
        across, down = way
        walls = self.posts if across and down else self._west_walls if across else self._north_walls
        return (square[0] + (across > 0), square[1] + (down > 0)) in walls

    def _squeezes(self, square: Square, way: Direction, size: int) -> bool:
        """Whether a diagonal step brushes an obstacle on each side."""
        x, y = square
        rear_x, ahead_x = (x, x + size) if way[0] > 0 else (x + size - 1, x - 1)
        rear_y, ahead_y = (y, y + size) if way[1] > 0 else (y + size - 1, y - 1)
        return (ahead_x, rear_y) in self.obstacles and (rear_x, ahead_y) in self.obstacles


@lru_cache(maxsize=32)
def layout(board: Board) -> Layout:
    return Layout(board)
