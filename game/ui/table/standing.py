"""Which square each pawn stands on. Where the rules know only spaces, this is for the eye alone."""

import math
from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import dataclass

from pygame import Vector2

from game.board.board import Board, Square

# How much a pawn minds each thing, in squares that it would rather walk.
_TAKEN, _TOKEN, _STACKED, _CLUTTER, _EDGE = 1000, 40, 1.1, 1.6, 0.5
SHARED_SIZE = 0.7
# A map that is played square by square has more of them, and smaller.
_PINNED_SIZE = 1.08


@dataclass(frozen=True, slots=True)
class Stance:
    at: Vector2
    """In squares."""
    size: float


class Standing:
    """A pawn keeps its square until it leaves the space, so the board changes only when the game does."""

    def __init__(self, board: Board, cluttered: Collection[Square] = ()) -> None:
        self._board = board
        self._cluttered = cluttered
        self.squares: dict[str, Square] = {}
        self._wishes: dict[str, Square] = {}
        self._sizes: dict[str, int] = {}

    def pin(self, places: Mapping[str, tuple[Square, int]]) -> None:
        """Where the rules give each figure its square and its size."""
        self.squares = {figure: square for figure, (square, _) in places.items()}
        self._sizes = {figure: size for figure, (_, size) in places.items()}

    def send(self, figure: str, near: Square) -> None:
        self._wishes[figure] = near

    def update(self, spaces: Mapping[str, str], tokens: Collection[Square]) -> None:
        before, space_of = self.squares, self._board.space_of
        self.squares = {}
        for figure, square in before.items():
            settled = figure not in self._wishes and space_of(square) == spaces.get(figure)
            # One that had to share moves as soon as a square is free.
            if settled and square not in self.squares.values():
                self.squares[figure] = square
        for figure, space in spaces.items():
            if figure not in self.squares:
                self.squares[figure] = self._choose(
                    space, self._wishes.get(figure), before.get(figure), tokens
                )
        self._wishes.clear()

    def _choose(
        self, space: str, wish: Square | None, origin: Square | None, tokens: Collection[Square]
    ) -> Square:
        squares, taken = self._board.spaces[space], Counter(self.squares.values())
        goal = wish or middle(squares)

        def dislike(square: Square) -> float:
            x, y = square
            return (
                math.dist(square, goal)
                + (0.25 * math.dist(square, origin) if origin else 0)
                + _TAKEN * taken[square]
                + _TOKEN * (square in tokens)
                + _STACKED * (taken[x, y - 1] + taken[x, y + 1] + 2 * ((x, y - 1) in tokens))
                + _CLUTTER * (square in self._cluttered)
                + _EDGE * (y == 0)
            )

        return min(squares, key=dislike)

    def stance(self, figure: str) -> Stance:
        square = self.squares[figure]
        sharing = [each for each, its in self.squares.items() if its == square]
        centre = Vector2(square) + Vector2(0.5)
        if (size := self._sizes.get(figure, 1)) > 1:
            return Stance(Vector2(square) + Vector2(size / 2), size)
        if len(sharing) == 1:
            return Stance(centre, _PINNED_SIZE if figure in self._sizes else 1)
        along = sharing.index(figure) / (len(sharing) - 1) - 0.5
        return Stance(centre + Vector2(0.52, 0.4) * along, SHARED_SIZE)


def middle(squares: Collection[Square]) -> tuple[float, float]:
    return sum(x for x, _ in squares) / len(squares), sum(y for _, y in squares) / len(squares)
