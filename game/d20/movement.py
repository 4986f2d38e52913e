"""Moving square by square, being pushed, and falling."""

from collections.abc import Mapping, Sequence

from game.board.grid import Square
from game.core.decisions import Decision, Flow, Option
from game.core.language import tr
from game.d20 import bonuses, footing, harm, hiding, named, openings, secrets, senses, statuses, triggers
from game.d20.deeds import Moment
from game.d20.events import Happened, Revealed, Walked
from game.d20.geometry import lines, measure, paths
from game.d20.geometry.paths import Path
from game.d20.state import Status
from game.d20.table import D20Table
from game.d20.triggers import respond

SAFE_DROP = 5

_MOVE = frozenset(("move",))


def square_id(square: Square) -> str:
    return f"{square[0]},{square[1]}"


def option(table: D20Table, path: Path) -> Option:
    square = path.squares[-1]
    name = square_id(square)
    return Option(
        f"to {name}",
        tr("To {square}: {feet} feet", square=name, feet=path.feet),
        "move",
        space=table.board.space_of(square),
        cost=path.feet,
        detail=tr("Provokes a reaction.") if path.risks else "",
        square=square,
        squares=path.squares,
        risks=path.risks,
    )


def ask(
    table: D20Table, hero: str, routes: Mapping[Square, Path], prompt: str, *more: Option
) -> Flow[Option]:
    options = [option(table, path) for path in routes.values()]
    return (yield Decision("square", hero, prompt, [*options, *more]))


def closest(
    table: D20Table,
    figure: str,
    routes: Mapping[Square, Path],
    goals: Sequence[str],
    through: footing.Ground | None = None,
) -> Path | None:
    """The one that ends nearest to any of the goals on foot, if that is nearer than it is now."""
    squares = tuple(square for goal in goals for square in table.body(goal))
    if not squares or not routes:
        return None
    far = paths.distances(table.board, squares, table.size(figure), footing.barred(table, figure, through))
    best = min(
        routes, key=lambda square: (far.get(square, 9999), len(routes[square].risks), routes[square].feet)
    )
    return routes[best] if far.get(best, 9999) < far.get(table.square_of(figure), 9999) else None


def farthest(
    table: D20Table, figure: str, routes: Mapping[Square, Path], threats: Sequence[str]
) -> Path | None:
    """The one that ends farthest from the nearest threat, if that is farther than it is now."""
    size, bodies = table.size(figure), [table.body(threat) for threat in threats]

    def safety(square: Square) -> int:
        return min((measure.feet(measure.body(square, size), body) for body in bodies), default=0)

    best = max(routes, key=lambda square: (safety(square), -len(routes[square].risks)), default=None)
    return routes[best] if best and safety(best) > safety(table.square_of(figure)) else None


def walk(
    table: D20Table, figure: str, path: Path, how: str = "strides", passed: list[str] | None = None
) -> Flow[bool]:
    """True if nothing cut it short. A Step, and a move that Mobility covers, provoke nothing."""
    state, passed = table.state, [] if passed is None else passed
    traps = {} if table.is_enemy(figure) else footing.trap_squares(table, known_only=False)
    nimble = how == "strides" and "mobility" in table.kit(figure).knacks and not path.risks
    wary = how != "steps" and not (nimble and 2 * path.feet <= bonuses.speed(table, figure))
    watchers = [foe for foe in table.foes(figure) if wary and "provokes" in table.kit(foe).triggers]
    trail, told, finished = [table.square_of(figure)], 0, True

    def tell() -> None:
        nonlocal trail, told
        if len(trail) > 1:
            done = path.squares.index(trail[-1]) + 1
            feet = path.feet * done // len(path.squares) // 5 * 5
            table.emit(Walked(table.named(figure), tuple(trail), feet - told, how))
            statuses.break_holds(table, figure)
            trail, told = trail[-1:], feet

    for square in path.squares:
        if any(
            table.present(foe) and foe not in passed and table.feet(foe, figure) <= 15 for foe in watchers
        ):
            if any(_may_answer(table, foe, figure) for foe in watchers):
                tell()
            moment, here = Moment("provokes", figure, tags=_MOVE), table.square_of(figure)
            yield from respond(table, moment, passed)
            if (
                moment.foiled
                or not table.is_up(figure)
                or table.square_of(figure) != here
                or _held(table, figure)
            ):
                finished = False
                break
        if lurker := _in_the_way(table, figure, square):
            tell()
            news = tr("{figure} walks into {foe}.", figure=table.name_of(figure), foe=table.name_of(lurker))
            senses.come_out(table, lurker)
            table.emit(Revealed("found", news, table.named(lurker)))
            finished = False
            break
        state.facings[figure] = measure.heading((trail[-1],), (square,))
        state.squares[figure] = square
        trail.append(square)
        if trap := next(filter(None, map(traps.get, table.body(figure))), None):
            tell()
            yield from secrets.spring(table, trap, figure)
            finished = False
            break
    if table.present(figure):
        tell()
        if turn := table.turn_of(figure):
            turn.diagonals = path.diagonals
        if not finished and not footing.taken(table, figure).keys().isdisjoint(table.body(figure)):
            shift(table, figure, table.square_of(figure))
    return finished


def _in_the_way(table: D20Table, figure: str, square: Square) -> str | None:
    """A foe that a hero did not know to be there."""
    if figure not in table.state.heroes:
        return None
    body = set(measure.body(square, table.size(figure)))
    lurking = (foe for foe in table.foes(figure) if hiding.is_unknown(table, foe))
    return next((foe for foe in lurking if not body.isdisjoint(table.body(foe))), None)


def _may_answer(table: D20Table, foe: str, figure: str) -> bool:
    return table.present(foe) and triggers.can_react(table, foe) and openings.threatens(table, foe, figure)


def _held(table: D20Table, figure: str) -> bool:
    held = "immobile" in table.kit(figure).knacks or openings.forbidding(table, figure, _MOVE)
    return bool(held) or not table.can_act(figure)


def shift(table: D20Table, figure: str, near: Square) -> None:
    """To the nearest free square, with nothing provoked."""
    origin = table.square_of(figure)
    footing.place(table, figure, near)
    if (square := table.square_of(figure)) != origin:
        table.emit(
            Walked(table.named(figure), (origin, square), measure.feet((origin,), (square,)), "placed")
        )
        statuses.break_holds(table, figure)


def pushed_along(table: D20Table, figure: str, direction: measure.Direction, feet: int) -> list[Square]:
    """The squares that it would be forced through. Water and drops take it, and stop it."""
    trail, size, others = [table.square_of(figure)], table.size(figure), footing.taken(table, figure)
    while True:
        square = (trail[-1][0] + direction[0], trail[-1][1] + direction[1])
        if measure.feet((trail[0],), (square,)) > feet or not lines.can_step(
            table.board, trail[-1], square, size
        ):
            return trail[1:]
        if not footing.fits(table, square, size, (), others):
            return trail[1:]
        trail.append(square)
        if (terrain := table.board.terrain.get(square)) and terrain.kind in footing.barred(table, figure):
            return trail[1:]


def force(table: D20Table, figure: str, squares: list[Square], how: str = "pushed") -> Flow[None]:
    if squares:
        origin = table.square_of(figure)
        table.state.squares[figure] = squares[-1]
        table.emit(
            Walked(table.named(figure), (origin, *squares), measure.feet((origin,), (squares[-1],)), how)
        )
        statuses.break_holds(table, figure)
        yield from land(table, figure)


def land(table: D20Table, figure: str) -> Flow[None]:
    """It has come down where it did not choose to."""
    terrain = footing.under(table, figure)
    if terrain and terrain.kind in ("pit", "steep"):
        yield from fall(table, figure, terrain.feet, terrain.dc)
    elif trap := footing.trap_squares(table, known_only=False).get(table.square_of(figure)):
        yield from secrets.spring(table, trap, figure)


def fall(table: D20Table, figure: str, feet: int, dc: int) -> Flow[None]:
    """`dc` is that of grabbing an edge."""
    if "flies" in table.kit(figure).knacks or feet <= SAFE_DROP:
        return
    table.emit(
        Happened(
            "fell",
            tr("{figure} falls {feet} feet.", figure=table.name_of(figure), feet=feet),
            table.named(figure),
        )
    )
    moment = Moment("falls", figure, amount=feet + bonuses.number(table, figure, "fall"), dc=dc)
    if moment.amount > SAFE_DROP:
        yield from respond(table, moment)
    if moment.amount > SAFE_DROP and not moment.foiled:
        hurt = yield from harm.deal(
            table, figure, {"bludgeoning": moment.amount // 2}, tags=frozenset(("fall",))
        )
        if hurt and table.in_combat and table.is_up(figure):
            statuses.give(table, Status(figure, named.PRONE))
