"""What the ground and the other figures make of one figure's move."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

from game.board.board import Board
from game.board.grid import Square
from game.d20.geometry import measure, paths
from game.d20.geometry.measure import Body
from game.d20.geometry.paths import Path

DIFFICULT = 5


@dataclass(frozen=True, slots=True, kw_only=True)
class Going:
    board: Board
    size: int
    closed: frozenset[str]
    """The kinds of terrain that it cannot enter."""
    blocked: frozenset[Square]
    slow: frozenset[Square]
    sure_footed: bool
    """Difficult terrain does not slow it."""
    seen: tuple[frozenset[Square], ...] | None
    """Outside these patches it gropes its way. None if it can see everywhere."""
    held_off: tuple[tuple[Body, int], ...]
    """Each figure that it must keep so many feet from."""
    careful: bool
    """It enters no square that would slow it."""
    risky: frozenset[Square]
    avoid: frozenset[Square]

    def extra(self, square: Square) -> int | None:
        """The added feet for entering a square, or None if it cannot be entered."""
        body = measure.body(square, self.size)
        if self.held_off and any(measure.feet(body, other) < far for other, far in self.held_off):
            return None
        hard = self.seen is not None and not any(square in patch for patch in self.seen)
        for each in body:
            kind = terrain.kind if (terrain := self.board.terrain.get(each)) else None
            if each in self.blocked or kind in self.closed:
                return None
            hard = hard or each in self.slow or (kind == "difficult" and not self.sure_footed)
        return (None if self.careful else DIFFICULT) if hard else 0


@lru_cache(maxsize=32)
def ways(going: Going, start: Square, feet: int, diagonals: int) -> Mapping[Square, Path]:
    """One move is searched several times over: as it is weighed, as it is shown and as it is made."""
    return paths.paths(
        going.board,
        start,
        feet=feet,
        size=going.size,
        diagonals=diagonals,
        extra=going.extra,
        risky=going.risky,
        avoid=going.avoid,
    )
