"""Light, cover and hiding: what one figure can make out of another."""

from collections.abc import Iterator, Sequence
from enum import IntEnum

from game.board.grid import Square
from game.core.language import tr
from game.d20 import named
from game.d20.events import Happened
from game.d20.features import Light
from game.d20.geometry import lines
from game.d20.table import D20Table
from game.story.stillness import kept_while_still

DARK, DIM, BRIGHT = 0, 1, 2
STANDARD_COVER = 2

_AMBIENT = {"dark": DARK, "dim": DIM, "bright": BRIGHT}
_NOWHERE = frozenset[Square]()
_LAMP = Light.model_construct(bright=15, dim=15)


class Sight(IntEnum):
    CLEAR = 0
    CONCEALED = 1
    UNSEEN = 2
    UNDETECTED = 3

    @property
    def flat_dc(self) -> int:
        """Of the flat check to target it; 0 if none is needed."""
        return (0, 5, 11, 11)[self]


def lights(table: D20Table) -> Iterator[tuple[Square, Light]]:
    yield from ((square, _LAMP) for square in table.board.lamps)
    for figure, square in table.state.squares.items():
        yield from ((square, light) for light in table.kit(figure).lights)
    for dropped in table.state.dropped:
        if light := table.item(dropped.item).light:
            yield dropped.square, light


@kept_while_still
def lighting(table: D20Table) -> tuple[int, Sequence[frozenset[Square]], Sequence[frozenset[Square]]]:
    """The light everywhere, and the patches that are brightly and dimly lit."""
    if (ambient := _AMBIENT[table.scene.light]) == BRIGHT:
        return BRIGHT, [], []
    board, shining = table.board, list(lights(table))
    bright = [lines.lit(board, square, light.bright) for square, light in shining if light.bright]
    return ambient, bright, [lines.lit(board, square, light.bright + light.dim) for square, light in shining]


def light_on(table: D20Table, squares: tuple[Square, ...]) -> int:
    if (level := _AMBIENT[table.scene.light]) == BRIGHT:
        return BRIGHT
    board = table.board
    for square, light in lights(table):
        if light.bright and not lines.lit(board, square, light.bright).isdisjoint(squares):
            return BRIGHT
        if not lines.lit(board, square, light.bright + light.dim).isdisjoint(squares):
            level = DIM
    return level


def in_the_dark(table: D20Table, figure: str) -> bool:
    knacks = table.kit(figure).knacks
    if "blinded" in knacks:
        return True
    return (
        table.scene.light == "dark" and "darkvision" not in knacks and not light_on(table, table.body(figure))
    )


@kept_while_still
def zone(table: D20Table, kind: str) -> frozenset[Square]:
    laid = [
        each.squares
        for each in table.state.statuses
        if each.squares and table.status_card(each.card).zone == kind
    ]
    return frozenset[Square]().union(*laid) if laid else _NOWHERE


def cover(table: D20Table, attacker: str, target: str) -> int | None:
    """The bonus that it gives, or None if there is no line at all."""
    ours, theirs = table.body(attacker), table.body(target)
    others = {
        square
        for figure in table.state.squares
        if figure not in (attacker, target) and table.is_up(figure)
        for square in table.body(figure)
    }
    return _sheltered(table, attacker, target, lines.cover(table.board, ours, theirs, others))


def screened(table: D20Table, observer: str, figure: str) -> int | None:
    """Cover that is good enough to hide in, which for most comes from the map alone."""
    return _sheltered(
        table, observer, figure, lines.cover(table.board, table.body(observer), table.body(figure))
    )


def _sheltered(table: D20Table, observer: str, figure: str, otherwise: int | None) -> int | None:
    if otherwise is None or "hides-behind" not in table.kit(figure).knacks:
        return otherwise
    gap = table.feet(observer, figure)
    beside = (each for each in table.figures() if each != observer and table.feet(each, figure) == 5)
    behind = any(table.is_up(each) and table.feet(observer, each) < gap for each in beside)
    return STANDARD_COVER if behind else otherwise


def plain_sight(table: D20Table, observer: str, figure: str) -> Sight:
    """If the figure were not hiding."""
    eyes, looks, seen = table.kit(observer).knacks, table.kit(figure).knacks, Sight.CLEAR
    if "blinded" in eyes or ("invisible" in looks and "sees-invisible" not in eyes):
        return Sight.UNSEEN
    if table.scene.light != "bright" and "darkvision" not in eyes:
        if (light := light_on(table, table.body(figure))) == DARK:
            return Sight.UNSEEN
        seen = Sight.CONCEALED if light == DIM and "low-light" not in eyes else seen
    misty = zone(table, "concealing")
    if (
        "invisible" in looks
        or "concealed" in looks
        or (misty and not misty.isdisjoint(table.body(figure) + table.body(observer)))
    ):
        return Sight.CONCEALED
    return seen


def can_hide(table: D20Table, figure: str, observer: str) -> bool:
    return screened(table, observer, figure) in (None, STANDARD_COVER) or bool(
        plain_sight(table, observer, figure)
    )


@kept_while_still
def sight(table: D20Table, observer: str, figure: str) -> Sight:
    if observer == figure:
        return Sight.CLEAR
    for status in table.statuses(figure, named.HIDDEN):
        # A diversion lasts its time in the open. Other hiding needs something to hide in.
        if status.against == observer and (status.timer or can_hide(table, figure, observer)):
            return Sight.UNDETECTED if status.value >= named.UNDETECTED else Sight.UNSEEN
    return plain_sight(table, observer, figure)


def is_lost(table: D20Table, figure: str) -> bool:
    """No foe who is on its feet knows where it is."""
    if not table.statuses(figure, named.HIDDEN):
        return False
    watching = [foe for foe in table.foes(figure) if table.is_up(foe)]
    return bool(watching) and all(sight(table, foe, figure) == Sight.UNDETECTED for foe in watching)


@kept_while_still
def can_target(table: D20Table, figure: str, target: str) -> bool:
    return figure == target or (
        screened(table, figure, target) is not None and sight(table, figure, target) != Sight.UNDETECTED
    )


def come_out(table: D20Table, figure: str) -> None:
    if hiding := table.statuses(figure, named.HIDDEN):
        table.state.statuses = tuple(status for status in table.state.statuses if status not in hiding)
        news = tr("{figure} is hiding no longer.", figure=table.name_of(figure))
        table.emit(Happened("seen", news, table.named(figure)))
