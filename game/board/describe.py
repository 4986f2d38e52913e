"""A board as plain data, for scripts."""

from typing import Any

from game.board.board import Board


def describe(board: Board) -> dict[str, Any]:
    """Everything that the rules know of a board, ready for JSON. `range` lists only spaces in sight."""
    return {
        "width": board.width,
        "height": board.height,
        "spaces": {name: [list(square) for square in squares] for name, squares in board.spaces.items()},
        "markers": {name: list(square) for name, square in board.markers.items()},
        "adjacent": {name: sorted(board.adjacent(name)) for name in board.spaces},
        "range": {name: _in_sight(board, name) for name in board.spaces},
    }


def _in_sight(board: Board, space: str) -> dict[str, int]:
    """Nearest first."""
    seen = [(moves, other) for other in board.spaces if (moves := board.range(space, other)) is not None]
    return {other: moves for moves, other in sorted(seen)}
