"""What walls, obstacles and other figures do to sight, attacks, areas, light and steps."""

from collections.abc import Collection, Iterable
from functools import lru_cache
from itertools import product

from game.board.board import Board
from game.board.grid import Corner, Square
from game.d20.geometry.areas import emanation
from game.d20.geometry.layout import FINE, Point, layout
from game.d20.geometry.measure import Body

NO_COVER, LESSER_COVER, STANDARD_COVER = 0, 1, 2


def clear(board: Board, a: Square, b: Square) -> bool:
    """Whether the line between two centres touches no wall, and not the map's edge."""
    return layout(board).open_between(_centre(a), _centre(b))


def cover(board: Board, a: Body, b: Body, others: Collection[Square] = ()) -> int | None:
    """b's bonus for cover from a, or None if it is wholly behind walls. It is the same both ways.

    `others` are the squares of other creatures. The best pair of squares counts.
    """
    best = None
    for start in a:
        for end in b:
            found, between = _view(board, start, end) if start < end else _view(board, end, start)
            if found == NO_COVER:
                if not (others and any(at in others and at not in a and at not in b for at in between)):
                    return NO_COVER
                best = LESSER_COVER
            elif best is None:
                best = found
    return best


def exposed(board: Board, origin: Square, squares: Iterable[Square]) -> tuple[Square, ...]:
    """Those that are on the map and not wholly behind a wall."""
    on_map = board.squares
    return tuple(at for at in squares if at in on_map and cover(board, (origin,), (at,)) is not None)


def exposed_from_corner(board: Board, corner: Corner, squares: Iterable[Square]) -> tuple[Square, ...]:
    """As `exposed`, for a burst. From a corner that is `on_wall`, it spreads on both sides."""
    on_map = board.squares
    return tuple(at for at in squares if at in on_map and _seen_from_corner(board, corner, at))


def on_wall(board: Board, corner: Corner) -> bool:
    """Whether a wall, a shut door or the map's edge touches this corner."""
    return corner in layout(board).posts


@lru_cache(maxsize=2048)
def lit(board: Board, square: Square, radius_feet: int) -> frozenset[Square]:
    """The squares that a light here shines on."""
    return frozenset(exposed(board, square, emanation((square,), radius_feet)))


def can_step(board: Board, square: Square, to: Square, size: int = 1) -> bool:
    """Whether the squares are neighbours, and neither walls nor obstacles are in the way.

    A diagonal cuts no wall's end and does not squeeze between two obstacles. Other terrain is not looked at.
    """
    return any(step[0] == to for step in layout(board).steps(square, size))


@lru_cache(maxsize=2**16)
def _view(board: Board, a: Square, b: Square) -> tuple[int | None, tuple[Square, ...]]:
    """The cover that the map gives, and if it gives none, the squares where a creature would."""
    plan = layout(board)
    if plan.open_between(_centre(a), _centre(b)):
        between = tuple([(a[0] + x, a[1] + y) for x, y in _passed_through(b[0] - a[0], b[1] - a[1])])
        return (NO_COVER, between) if plan.obstacles.isdisjoint(between) else (STANDARD_COVER, ())
    # Either may be the one who leans out, so nobody is shot at by a figure that they cannot shoot back at.
    glimpsed = any(
        plan.open_between(_centre(eye), tip) for eye, seen in ((a, b), (b, a)) for tip in _tips(seen)
    )
    return (STANDARD_COVER if glimpsed else None), ()


@lru_cache(maxsize=2**15)
def _seen_from_corner(board: Board, corner: Corner, square: Square) -> bool:
    plan, start = layout(board), (corner[0] * FINE, corner[1] * FINE)
    return any(plan.open_between(start, end) for end in (_centre(square), *_tips(square)))


@lru_cache(maxsize=4096)
def _passed_through(across: int, down: int) -> tuple[Square, ...]:
    """The squares whose insides are crossed between the centre of square 0, 0 and that of another."""
    wide, tall = abs(across), abs(down)
    x, y, lead = 0, 0, wide - tall
    passed = []
    while (x, y) != (wide, tall):
        column, row = lead >= 0, lead <= 0
        x, y, lead = x + column, y + row, lead + 2 * (row * wide - column * tall)
        passed.append((x if across > 0 else -x, y if down > 0 else -y))
    return tuple(passed[:-1])


def _centre(square: Square) -> Point:
    return square[0] * FINE + FINE // 2, square[1] * FINE + FINE // 2


def _tips(square: Square) -> Iterable[Point]:
    """A point just inside each corner, so that it is on one side of any wall."""
    left, top = square[0] * FINE, square[1] * FINE
    return product((left + 1, left + FINE - 1), (top + 1, top + FINE - 1))
