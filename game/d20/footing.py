"""Where a figure can stand, and the ways that it can go."""

from collections.abc import Collection, Mapping
from typing import Literal, TypeAlias

from game.board.grid import Square
from game.board.terrain import Terrain
from game.core.language import tr
from game.d20 import bonuses, hiding, openings, senses, triggers
from game.d20.geometry import areas, lines, measure, paths
from game.d20.geometry.going import Going, ways
from game.d20.geometry.paths import Path
from game.d20.table import D20Table
from game.story.stillness import kept_while_still

Ground: TypeAlias = Literal["water", "steep", "narrow"]
"""What takes a check to cross."""

_HARD = frozenset(("water", "steep", "narrow", "pit"))
_CROSSED_BY = {
    "swims": ("water",),
    "walks-on-water": ("water",),
    "climbs": ("steep", "narrow", "pit"),
    "flies": (*_HARD, "difficult"),
}
# A pit is left by climbing.
_KINDS = {"water": ("water",), "steep": ("steep", "pit"), "narrow": ("narrow",)}
_MOVE = frozenset(("move",))


def at_home_on(table: D20Table, figure: str, through: Ground | None = None) -> set[str]:
    knacks = table.kit(figure).knacks
    own = {kind for knack, kinds in _CROSSED_BY.items() if knack in knacks for kind in kinds}
    return own.union(_KINDS[through]) if through else own


def barred(table: D20Table, figure: str, through: Ground | None = None) -> frozenset[str]:
    return _HARD - at_home_on(table, figure, through)


def under(table: D20Table, figure: str) -> Terrain | None:
    """The ground that it stands on, if that is more than it can simply walk on."""
    terrain = table.board.terrain.get(table.square_of(figure))
    return terrain if terrain and terrain.kind in barred(table, figure) else None


def beside(table: D20Table, figure: str, ground: Ground) -> Terrain | None:
    """Such ground, under it or one step away, unless it is at home there."""
    board, here, kinds = (
        table.board,
        table.square_of(figure),
        barred(table, figure).intersection(_KINDS[ground]),
    )
    for square in (here, *areas.emanation((here,), 5)) if board.terrain else ():
        terrain = board.terrain.get(square)
        if terrain and terrain.kind in kinds and (square == here or lines.can_step(board, here, square)):
            return terrain
    return None


@kept_while_still
def taken(table: D20Table, figure: str) -> Mapping[Square, str]:
    """By the others."""
    return {square: other for other in table.figures() if other != figure for square in table.body(other)}


def fits(
    table: D20Table, square: Square, size: int, kinds_barred: Collection[str], occupied: Collection[Square]
) -> bool:
    board, body = table.board, measure.body(square, size)
    for each in body:
        terrain = board.terrain.get(each)
        if (
            each not in board.squares
            or each in occupied
            or (terrain and terrain.kind in (*kinds_barred, "obstacle"))
        ):
            return False
    return size == 1 or (lines.can_step(board, body[0], body[3]) and lines.can_step(board, body[1], body[2]))


def trap_squares(table: D20Table, known_only: bool) -> dict[Square, str]:
    """Of those that are still set."""
    state, board, found = table.state, table.whole_board, dict[Square, str]()
    for key, secret in table.scene.secrets.items():
        name = f"{state.encounter} {key}"
        if secret.sprung and name not in state.disarmed and (name in state.found or not known_only):
            squares = [board.markers[secret.at]] if secret.at in board.markers else board.spaces[secret.at]
            found |= dict.fromkeys(squares, key)
    return found


def place(table: D20Table, figure: str, near: Square, beside: bool = False) -> None:
    """On the nearest square where it can stand."""
    size, kinds = table.size(figure), barred(table, figure)
    occupied = {*taken(table, figure), *trap_squares(table, known_only=False), *[near] * beside}
    free = (
        each for each in paths.nearest_squares(table.board, near) if fits(table, each, size, kinds, occupied)
    )
    table.state.squares[figure] = next(free, near)


def _grown_at(table: D20Table, figure: str, size: int) -> Square | None:
    """Where it would stand at that size, still covering its square."""
    (x, y), others, kinds = table.square_of(figure), taken(table, figure), barred(table, figure)
    corners = ((x - dx, y - dy) for dy in range(size) for dx in range(size))
    return next((each for each in corners if fits(table, each, size, kinds, others)), None)


def has_room(table: D20Table, figure: str, growth: int) -> bool:
    return growth < 1 or (table.size(figure) == 1 and _grown_at(table, figure, 2) is not None)


def make_room(table: D20Table, figure: str) -> None:
    """It has just grown."""
    table.state.squares[figure] = _grown_at(table, figure, table.size(figure)) or table.square_of(figure)


@kept_while_still
def stuck(table: D20Table, figure: str, through: Ground | None = None) -> str | None:
    """Why it cannot move."""
    if name := openings.forbidding(table, figure, _MOVE):
        return tr("Not while {condition}.", condition=name.lower())
    if (
        not table.can_act(figure)
        or "immobile" in table.kit(figure).knacks
        or not bonuses.speed(table, figure)
    ):
        return tr("{figure} cannot move.", figure=table.name_of(figure))
    if (terrain := under(table, figure)) and terrain.kind in barred(table, figure, through):
        return tr("Here you must swim, climb or balance.")
    return None


@kept_while_still
def watched(table: D20Table, figure: str) -> frozenset[Square]:
    """The squares that it cannot leave without provoking a reaction that it knows of."""
    size, squares = table.size(figure), set[Square]()
    for foe in table.foes(figure):
        answers = any(trigger.who == "foe" for trigger, _ in table.kit(foe).triggers.get("provokes", ()))
        if answers and triggers.can_react(table, foe) and not senses.is_lost(table, foe):
            body, reach = table.body(foe), openings.reach(table, foe)
            for square in areas.emanation(body, reach + 5 * size):
                mover = measure.body(square, size)
                near = square in table.board.squares and measure.reaches(body, mover, reach)
                if near and lines.cover(table.board, body, mover) is not None:
                    squares.add(square)
    return frozenset(squares)


def routes(
    table: D20Table,
    figure: str,
    feet: int,
    *,
    through: Ground | None = None,
    careful: bool = False,
    past: str | None = None,
    wary: bool = True,
) -> dict[Square, Path]:
    """To each square where it could stop. A `careful` move is a Step; `past` is a foe to tumble through."""
    board, size, others = table.board, table.size(figure), taken(table, figure)
    if figure in table.state.heroes:
        # A gap in the squares on offer would give a lurker away. It is found by walking into it.
        others = {square: other for square, other in others.items() if not hiding.is_unknown(table, other)}
    home, kinds, side = (
        at_home_on(table, figure, through),
        barred(table, figure, through),
        table.is_enemy(figure),
    )
    blocked = frozenset(
        square for square, other in others.items() if table.is_enemy(other) != side and table.can_act(other)
    )
    slow = senses.zone(table, "difficult") if "difficult" not in home else frozenset()
    if past:
        blocked, slow = blocked.difference(table.body(past)), slow.union(table.body(past))
    kit, turn = table.kit(figure), table.turn_of(figure)
    gales = [
        (table.body(status.giver), table.feet(figure, status.giver))
        for _, feature, status in (kit.sources if "held-off" in kit.knacks else ())
        if "held-off" in feature.knacks and status and status.giver in table.state.squares
    ]
    going = Going(
        board=board,
        size=size,
        closed=kinds | {"obstacle"},
        blocked=blocked,
        slow=slow,
        sure_footed="difficult" in home,
        seen=_seen(table, figure),
        held_off=tuple(gales),
        careful=careful,
        risky=watched(table, figure) if wary and not careful else frozenset(),
        avoid=frozenset(() if side else trap_squares(table, known_only=True)),
    )
    found = ways(going, table.square_of(figure), feet, turn.diagonals if turn else 0)
    if size == 1:
        return {square: path for square, path in found.items() if square not in others}
    return {
        square: path for square, path in found.items() if others.keys().isdisjoint(measure.body(square, size))
    }


def _seen(table: D20Table, figure: str) -> tuple[frozenset[Square], ...] | None:
    """The patches in which it can see its feet, or None if it can everywhere."""
    kit = table.kit(figure)
    if "blinded" in kit.knacks:
        return ()
    if table.scene.light != "dark" or "darkvision" in kit.knacks or kit.lights:
        return None
    return tuple(senses.lighting(table)[2])


def strides(table: D20Table, figure: str, feet: int | None = None) -> dict[Square, Path]:
    """Those of one Stride."""
    speed = bonuses.speed(table, figure)
    found = routes(table, figure, speed if feet is None else feet)
    if "mobility" in table.kit(figure).knacks:
        for square, path in found.items():
            if 2 * path.feet <= speed:
                found[square] = path._replace(risks=())
    return found
