"""How far it is to somewhere, for a hero who would rather keep dry feet."""

from game.board.grid import Square
from game.d20 import footing
from game.d20.geometry import paths
from game.d20.table import D20Table

NO_WAY = 500
# Swimming and climbing are slow and may fail, so such a way counts as this much longer.
_HARD_TIMES, _HARD_FEET = 2, 80


class Way:
    def __init__(self, table: D20Table, hero: str, goals: tuple[Square, ...]) -> None:
        self._ends = table.board, goals, table.size(hero)
        self._dry = paths.distances(*self._ends, footing.barred(table, hero))

    def feet(self, square: Square) -> int:
        if (dry := self._dry.get(square, NO_WAY)) <= _HARD_FEET:
            return dry
        return min(dry, _HARD_TIMES * paths.distances(*self._ends).get(square, NO_WAY) + _HARD_FEET)
