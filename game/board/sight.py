"""Lines of sight between the centres of squares, in whole numbers only."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import product
from typing import NamedTuple

from game.board.grid import Edge, Square


class Patch:
    """Some squares and the box around them. Halving it again and again reaches each square."""

    def __init__(self, squares: Sequence[Square]) -> None:
        self.squares = squares
        xs, ys = zip(*squares, strict=True)
        self.low: Square = (min(xs), min(ys))
        self.high: Square = (max(xs), max(ys))
        self.middle = squares[len(squares) // 2]

    @cached_property
    def halves(self) -> tuple["Patch", "Patch"]:
        axis = 0 if self.high[0] - self.low[0] >= self.high[1] - self.low[1] else 1
        cut = (self.low[axis] + self.high[axis]) // 2
        return (
            Patch([square for square in self.squares if square[axis] <= cut]),
            Patch([square for square in self.squares if square[axis] > cut]),
        )


class _Wall(NamedTuple):
    """A straight, unbroken wall. It stands at `position` on `axis` and runs along the other axis."""

    axis: int
    position: int
    start: int
    end: int

    def hides(self, near: Patch, far: Patch) -> bool:
        """Whether this wall alone stops every line between two boxes. Their corners decide it."""
        if near.low[self.axis] > far.low[self.axis]:
            near, far = far, near
        if not near.high[self.axis] < self.position <= far.low[self.axis]:
            return False
        return all(
            self.start * 2 * (before + after) <= a * after + b * before <= self.end * 2 * (before + after)
            for (before, a), (after, b) in product(self._corners(near), self._corners(far))
        )

    def _corners(self, patch: Patch) -> list[tuple[int, int]]:
        """The centres at a box's corners, in half squares: how far from the wall, and where along it."""
        return [
            (abs(2 * (one[self.axis] - self.position) + 1), 2 * other[1 - self.axis] + 1)
            for one, other in product((patch.low, patch.high), repeat=2)
        ]


class Sight:
    """Touching a barrier, even at its end, blocks a line."""

    def __init__(self, barriers: Iterable[Edge]) -> None:
        self._walls = _join(barriers)

    def between(self, here: Patch, there: Patch) -> bool:
        """Whether any square of one patch sees any square of the other."""
        return self.line(here, there) is not None

    def line(self, here: Patch, there: Patch) -> tuple[Square, Square] | None:
        """A square of each patch, in that order, with a clear line between them.

        Two large spaces hold millions of pairs. So try one line, and when a wall on it hides the
        whole of one patch from the other, drop all of their pairs at once; otherwise halve and retry.
        """
        pending = [(here, there)]
        while pending:
            small, large = sorted(pending.pop(), key=lambda patch: len(patch.squares))
            touched = [self._walls[e] for e in _edges_touched(small.middle, large.middle) if e in self._walls]
            if not touched:
                ends = small.middle, large.middle
                return ends if small.middle in here.squares else ends[::-1]
            if len(large.squares) > 1 and not any(wall.hides(small, large) for wall in touched):
                pending += [(small, half) for half in large.halves]
        return None


def _join(edges: Iterable[Edge]) -> dict[Edge, _Wall]:
    """For each edge, the longest straight wall that it is part of."""
    runs: dict[Edge, list[Edge]] = {}
    for edge in sorted(set(edges)):
        (x, y), (end_x, end_y) = edge
        runs[edge] = runs.get(((2 * x - end_x, 2 * y - end_y), (x, y)), [])
        runs[edge].append(edge)
    walls = {}
    for edge, run in runs.items():
        first, last = run[0][0], run[-1][1]
        axis = 0 if first[0] == last[0] else 1
        walls[edge] = _Wall(axis, first[axis], first[1 - axis], last[1 - axis])
    return walls


def _edges_touched(start: Square, end: Square) -> Iterator[Edge]:
    """Each edge that the line between two centres crosses, and all four at a corner that it meets."""
    (x, y), (end_x, end_y) = start, end
    wide, tall = abs(end_x - x), abs(end_y - y)
    step_x, step_y = (1 if end_x > x else -1), (1 if end_y > y else -1)
    # Positive while the line will reach the next column before the next row.
    lead = wide - tall
    while (x, y) != end:
        ahead_x, ahead_y = x + (step_x > 0), y + (step_y > 0)
        if lead > 0:
            yield (ahead_x, y), (ahead_x, y + 1)
            x, lead = x + step_x, lead - 2 * tall
        elif lead < 0:
            yield (x, ahead_y), (x + 1, ahead_y)
            y, lead = y + step_y, lead + 2 * wide
        else:
            corner = ahead_x, ahead_y
            yield from (((ahead_x - 1, ahead_y), corner), ((ahead_x, ahead_y - 1), corner))
            yield from ((corner, (ahead_x + 1, ahead_y)), (corner, (ahead_x, ahead_y + 1)))
            x, y, lead = x + step_x, y + step_y, lead + 2 * (wide - tall)
