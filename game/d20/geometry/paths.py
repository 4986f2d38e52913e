"""Ways across the map.

Searches count in half feet, with a diagonal as 7½ feet. Rounded down to whole squares, that is just
5, 10, 5, and the remainder says whether the next diagonal is the dear one.
"""

from collections.abc import Callable, Collection, Iterator, Mapping
from functools import lru_cache
from heapq import heapify, heappop, heappush
from types import MappingProxyType
from typing import NamedTuple

from game.board.board import Board
from game.board.grid import Square
from game.d20.geometry import measure
from game.d20.geometry.areas import emanation
from game.d20.geometry.layout import layout
from game.d20.geometry.lines import cover

_STRAIGHT, _DIAGONAL = 10, 15
_DIFFICULT = 10
_LARGE_REACH = 10


class Path(NamedTuple):
    squares: tuple[Square, ...]
    """Each square entered, so the last is the destination. Empty for staying."""
    feet: int
    diagonals: int
    """The turn's count after it."""
    risks: tuple[Square, ...]
    """The risky squares that it leaves."""


def paths(
    board: Board,
    start: Square,
    *,
    feet: int,
    size: int = 1,
    diagonals: int = 0,
    extra: Callable[[Square], int | None],
    risky: Collection[Square] = (),
    avoid: Collection[Square] = (),
) -> dict[Square, Path]:
    """The best path to each other square within `feet`. Every square is where the body's top left is.

    `extra` gives the added feet for entering a square, in fives, or None if it cannot be entered. The best
    path enters the fewest `avoid` squares, then leaves the fewest `risky` ones, then is the shortest, and
    then turns the least.
    """
    steps = layout(board).steps
    too_far = (feet // 5 + 1) * _STRAIGHT
    extras: dict[Square, int | None] = {start: None}
    shortest: dict[Square, int] = {}
    found: dict[Square, Path] = {}
    # Avoided squares, risks, half feet, turns, direction, square; and the path before this step.
    queue = [(0, 0, diagonals % 2 * (_DIAGONAL - _STRAIGHT), 0, -1, start, Path((), 0, diagonals, ()), False)]
    while queue:
        avoided, risked, spent, turns, facing, square, path, diagonal = heappop(queue)
        # The first to arrive is the best. A worse but shorter path may still be the only one to get further.
        if spent >= shortest.get(square, too_far):
            continue
        shortest[square] = spent
        if square != start:
            path = Path((*path.squares, square), _in_feet(spent), path.diagonals + diagonal, path.risks)
            found.setdefault(square, path)
        if spent + _STRAIGHT >= too_far:
            continue
        if square in risky:
            risked, path = risked + 1, path._replace(risks=(*path.risks, square))
        for to, diagonal, way in steps(square, size):
            cost, limit = spent + (_DIAGONAL if diagonal else _STRAIGHT), shortest.get(to, too_far)
            if cost >= limit:
                continue
            if to not in extras:
                extras[to] = extra(to)
            if (added := extras[to]) is not None and (cost := cost + 2 * added) < limit:
                bends = turns + (way != facing)
                heappush(queue, (avoided + (to in avoid), risked, cost, bends, way, to, path, diagonal))
    return found


@lru_cache(maxsize=128)
def distances(
    board: Board, goals: tuple[Square, ...], size: int = 1, barred: frozenset[str] = frozenset()
) -> Mapping[Square, int]:
    """Roughly the feet to walk to the nearest goal, ignoring figures, from each square that has a way.

    A square of a `barred` kind of terrain has none, unless it is a goal.
    """
    closed = _touching(board, barred | {"obstacle"}, size)
    starts = [(0, goal) for goal in goals] if size == 1 else _large_ends(board, goals, closed)
    walk = _outward(board, starts, size, closed, _touching(board, frozenset({"difficult"}), size))
    return MappingProxyType({square: _in_feet(spent) for spent, square in walk})


def nearest_squares(board: Board, start: Square) -> Iterator[Square]:
    """`start`, then the squares that can be walked to, nearest first, and then all the others."""
    reached = set()
    for _, square in _outward(board, [(0, start)], 1, (), ()):
        reached.add(square)
        yield square
    others = (square for square in board.squares if square not in reached)
    yield from sorted(others, key=lambda square: (measure.feet((start,), (square,)), square))


def _in_feet(half_feet: int) -> int:
    return half_feet // _STRAIGHT * 5


def _outward(
    board: Board,
    starts: list[tuple[int, Square]],
    size: int,
    closed: Collection[Square],
    difficult: Collection[Square],
) -> Iterator[tuple[int, Square]]:
    """Each square with the half feet that it takes to walk from it to a start, nearest first."""
    steps = layout(board).steps
    best = {square: spent for spent, square in sorted(starts, reverse=True)}
    queue = [(spent, square) for square, spent in best.items()]
    heapify(queue)
    while queue:
        spent, square = heappop(queue)
        if spent > best[square]:
            continue
        yield spent, square
        spent += _DIFFICULT * (square in difficult)
        for to, diagonal, _ in steps(square, size):
            cost = spent + (_DIAGONAL if diagonal else _STRAIGHT)
            if (to not in best or cost < best[to]) and to not in closed:
                best[to] = cost
                heappush(queue, (cost, to))


@lru_cache(maxsize=128)
def _touching(board: Board, kinds: frozenset[str], size: int) -> frozenset[Square]:
    """Where a body's top left is when some of it is on one of these kinds of terrain."""
    squares = (square for square, terrain in board.terrain.items() if terrain.kind in kinds)
    return frozenset(place for x, y in squares for place in measure.body((x + 1 - size, y + 1 - size), size))


def _large_ends(
    board: Board, goals: tuple[Square, ...], closed: Collection[Square]
) -> list[tuple[int, Square]]:
    """Where a Large body covers each goal or, if it cannot fit there, is as near as it can strike from."""
    plan = layout(board)
    ends = []
    for x, y in goals:
        places = emanation(measure.body((x - 1, y - 1), 2), _LARGE_REACH)
        bodies = (measure.body(at, 2) for at in places if plan.holds(at, 2) and at not in closed)
        near = [
            (2 * measure.feet(figure, ((x, y),)), figure[0])
            for figure in bodies
            if cover(board, figure, ((x, y),)) is not None
        ]
        ends += [end for end in near if end[0] == near[0][0]]
    return ends
