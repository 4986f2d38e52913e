"""Where the monsters of a skirmish stand. Nobody has drawn markers for them."""

from game.board.grid import Square
from game.d20 import footing
from game.d20.geometry import lines, measure, paths
from game.d20.monsters import Monster
from game.d20.table import D20Table

# In feet from the party, on foot: more than one Stride, so that nobody is struck before they have moved.
_FRONT, _REAR = 35, 50
_ELBOW_ROOM = 10
_OUT_OF_SIGHT, _STRAGGLING = 15, 25


def place_for(table: D20Table, monster: Monster) -> Square | None:
    """In a loose line that the party can walk to, with shooters and casters behind it."""
    board, size, heroes = table.board, monster.sheet.size, table.hero_ids()
    party = tuple(square for hero in heroes for square in table.body(hero))
    pack = [table.body(each) for each in table.enemy_ids()]
    barred = frozenset.intersection(*(footing.barred(table, hero) for hero in heroes))
    walks, taken = paths.distances(board, party, size, barred), footing.taken(table, "")
    shoots = monster.spells or any(attack.range for attack in monster.strikes.values())

    def awkwardness(square: Square) -> tuple[int, Square]:
        body = measure.body(square, size)
        gap = min((measure.feet(body, other) for other in pack), default=_ELBOW_ROOM)
        unseen = lines.cover(board, party[:1], body) is None
        off = abs(walks[square] - (_REAR if shoots else _FRONT)) + _OUT_OF_SIGHT * unseen
        return off + 3 * max(0, _ELBOW_ROOM - gap) + max(0, gap - _STRAGGLING), square

    free = (square for square in walks if footing.fits(table, square, size, barred, taken))
    return min(free, key=awkwardness, default=None)
