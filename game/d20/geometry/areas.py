"""The squares of bursts, cones, lines and emanations, nearest first. They ignore walls and the map's edge."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import product

from game.board.grid import Corner, Square
from game.d20.geometry.measure import Body, Direction, span

_NARROW_CONE = 15
"""A straight cone of up to this many feet starts in the middle of an edge, and a longer one at a corner."""


def burst(corner: Corner, feet: int) -> tuple[Square, ...]:
    return _placed(corner, _burst(feet))


def cone(origin: Body, direction: Direction, feet: int) -> tuple[Square, ...]:
    return _placed(_front(origin, direction), _cone(direction, feet))


def line(origin: Body, direction: Direction, feet: int) -> tuple[Square, ...]:
    x, y = direction
    steps = (step for step in range(1, feet // 5 + 1) if span(abs(x) * step, abs(y) * step) <= feet)
    return _placed(_front(origin, direction), ((x * step, y * step) for step in steps))


def emanation(origin: Body, feet: int) -> tuple[Square, ...]:
    """Every square within so many feet of a figure, its own included."""
    return _placed(origin[0], _emanation(origin[-1][0] - origin[0][0] + 1, feet))


def _placed(at: Square, template: Iterable[Square]) -> tuple[Square, ...]:
    left, top = at
    return tuple([(left + x, top + y) for x, y in template])


def _front(origin: Body, direction: Direction) -> Square:
    """The leading square. Of two, the right-hand one, so that a wide cone starts between them."""
    x, y = direction
    return max(origin, key=lambda square: (square[0] * x + square[1] * y, square[1] * x - square[0] * y))


def _quarter(feet: int, first: int = 1) -> list[tuple[int, int]]:
    """The columns and rows, each counted from `first`, that are within so many feet."""
    counts = range(first, feet // 5 + 1)
    pairs = product(counts, counts)
    return sorted((pair for pair in pairs if span(*pair) <= feet), key=lambda pair: span(*pair))


@lru_cache(maxsize=64)
def _burst(feet: int) -> tuple[Square, ...]:
    return tuple(
        (x, y) for across, down in _quarter(feet) for x in (-across, across - 1) for y in (-down, down - 1)
    )


@lru_cache(maxsize=256)
def _cone(direction: Direction, feet: int) -> tuple[Square, ...]:
    x, y = direction
    if x and y:
        return tuple((x * across, y * down) for across, down in _quarter(feet))
    if feet <= _NARROW_CONE:
        half = [(aside, ahead) for aside, ahead in _quarter(feet, first=0) if aside < ahead]
        whole = [(left, ahead) for aside, ahead in half for left in sorted({-aside, aside})]
    else:
        half = [(aside, ahead) for aside, ahead in _quarter(feet) if aside <= ahead]
        whole = [(left, ahead) for aside, ahead in half for left in (1 - aside, aside)]
    return tuple((ahead * x + left * y, ahead * y - left * x) for left, ahead in whole)


@lru_cache(maxsize=64)
def _emanation(size: int, feet: int) -> tuple[Square, ...]:
    def both_ways(away: int) -> list[int]:
        return sorted({-away, size - 1 + away})

    return tuple(square for x, y in _quarter(feet, first=0) for square in product(both_ways(x), both_ways(y)))
