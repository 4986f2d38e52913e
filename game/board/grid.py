"""Squares, their corners and their edges. x grows to the right and y downward, from 0."""

from collections.abc import Collection, Iterator

Square = tuple[int, int]
Corner = tuple[int, int]
"""Corner (x, y) is the top left corner of square (x, y)."""
Edge = tuple[Corner, Corner]
"""One square long, the smaller corner first."""


def sides(square: Square) -> tuple[tuple[Edge, Square], ...]:
    """Each edge of a square, with the square beyond it."""
    x, y = square
    return (
        (((x, y), (x + 1, y)), (x, y - 1)),
        (((x, y), (x, y + 1)), (x - 1, y)),
        (((x + 1, y), (x + 1, y + 1)), (x + 1, y)),
        (((x, y + 1), (x + 1, y + 1)), (x, y + 1)),
    )


def border(squares: Collection[Square]) -> Iterator[Edge]:
    """The edges with one of these squares on one side only, so holes have a border too."""
    inside = frozenset(squares)
    return (edge for square in squares for edge, beyond in sides(square) if beyond not in inside)
