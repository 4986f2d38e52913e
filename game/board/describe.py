"""A board as plain data, for scripts."""

from typing import Any

from game.board.board import Board


def describe(board: Board) -> dict[str, Any]:
    """Everything that the rules know of a board, ready for JSON. `range` lists only spaces in sight.

    `adjacent` and `range` are as they are with every door open.
    """
    doors = {name: _door(board, name) for name in board.doors}
    return {
        "width": board.width,
        "height": board.height,
        "spaces": {name: [list(square) for square in squares] for name, squares in board.spaces.items()},
        "markers": {name: list(square) for name, square in board.markers.items()},
        "adjacent": {name: sorted(board.adjacent(name)) for name in board.spaces},
        "range": {name: _in_sight(board, name) for name in board.spaces},
        **({"doors": doors} if doors else {}),
    }


def _door(board: Board, name: str) -> dict[str, Any]:
    edges = board.doors[name]
    return {"from": list(edges[0][0]), "to": list(edges[-1][1]), "spaces": board.parted_by(name)}


def _in_sight(board: Board, space: str) -> dict[str, int]:
    """Nearest first."""
    seen = [(moves, other) for other in board.spaces if (moves := board.range(space, other)) is not None]
    return {other: moves for moves, other in sorted(seen)}
