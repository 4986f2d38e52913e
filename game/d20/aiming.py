"""The creatures and the areas that a card can be aimed at."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.board.grid import Square
from game.core import words
from game.core.decisions import Flow, Option, settle
from game.core.language import later, tr
from game.d20 import bonuses, senses
from game.d20.cards import Aim
from game.d20.deeds import D20Context, deed_of
from game.d20.geometry import areas, lines, measure
from game.d20.movement import square_id
from game.d20.table import D20Table
from game.story.stillness import kept_while_still

_DIRECTIONS = {
    "north": later("North"),
    "north-east": later("North-east"),
    "east": later("East"),
    "south-east": later("South-east"),
    "south": later("South"),
    "south-west": later("South-west"),
    "west": later("West"),
    "north-west": later("North-west"),
}


class Area(NamedTuple):
    id: str
    label: str
    handle: Square
    """The square that is pointed at to choose it."""
    squares: tuple[Square, ...]


def direction_name(name: str) -> str:
    return tr(_DIRECTIONS[name])


@kept_while_still
def of_side(table: D20Table, figure: str, side: str | None) -> Sequence[str]:
    match side:
        case "foe":
            return [foe for foe in table.foes(figure) if table.is_up(foe)]
        case "ally":
            return table.allies(figure)
        case "friend":
            return [figure, *table.allies(figure)]
    return table.figures()


def _range(context: D20Context, aim: Aim) -> int | None:
    """None for a touch."""
    longer = bonuses.number(context.table, context.you or "", "range", deed_of(context).tags)
    return aim.range + longer if isinstance(aim.range, int) else longer or None


def creatures(context: D20Context, aim: Aim) -> list[str]:
    """For a card that is not aimed with a weapon. Outside combat, everybody is at hand."""
    table, figure = context.table, context.you or ""
    if table.in_combat:
        found = _in_range(table, figure, aim.creature, _range(context, aim))
    else:
        found = of_side(table, figure, aim.creature)
    spared = table.kit(figure).spared if "attack" in deed_of(context).tags else ()
    return [
        each
        for each in found
        if each not in spared and (not aim.condition or aim.applies(context.aimed(each, None)))
    ]


@kept_while_still
def _in_range(table: D20Table, figure: str, side: str | None, feet: int | None) -> Sequence[str]:
    """With no feet, those whom it can touch."""
    body = table.body(figure)
    touch = max(5 + bonuses.number(table, figure, "reach"), 5 * table.sheet(figure).size)

    def is_near(other: str) -> bool:
        theirs = table.body(other)
        near = measure.reaches(body, theirs, touch) if feet is None else measure.feet(body, theirs) <= feet
        return near and senses.can_target(table, figure, other)

    return list(filter(is_near, of_side(table, figure, side)))


def choose(context: D20Context, figures: list[str], prompt: str) -> Flow[str]:
    """A monster takes the first."""
    table = context.table
    options = [Option(f"choose {each}", table.name_of(each), "choose", figure=each) for each in figures]
    offered = options if context.you in table.state.heroes else options[:1]
    return (yield from settle("target", context.chooser, prompt, offered)).figure or ""


def caught(context: D20Context, aim: Aim, squares: tuple[Square, ...]) -> list[str]:
    table, filled = context.table, frozenset(squares)
    return [
        each
        for each in of_side(table, context.you or "", aim.creature)
        if (not filled.isdisjoint(table.body(each)) or (aim.emanation is not None and not table.in_combat))
        and aim.applies(context.aimed(each, None))
    ]


def placings(context: D20Context, aim: Aim, near: list[Square] | None = None) -> list[Area]:
    """With `near`, only bursts that are centred by one of those squares."""
    table, figure = context.table, context.you or ""
    board, body = table.board, table.body(figure)
    if aim.emanation is not None:
        return [
            Area("around", "", body[0], lines.exposed(board, body[0], areas.emanation(body, aim.emanation)))
        ]
    if aim.burst is not None:
        return list(_bursts(context, aim, near))
    found = []
    for name, direction in measure.DIRECTIONS.items():
        shape = (
            areas.cone(body, direction, aim.cone) if aim.cone else areas.line(body, direction, aim.line or 0)
        )
        edge = (
            body[-1]
            if min(direction) >= 0
            else (body[direction[0] > 0 and -1][0], body[direction[1] > 0 and -1][1])
        )
        if squares := lines.exposed(board, body[0], shape):
            handle = (edge[0] + direction[0], edge[1] + direction[1])
            found.append(Area(name, direction_name(name), handle, squares))
    return found


def _bursts(context: D20Context, aim: Aim, near: list[Square] | None) -> Iterator[Area]:
    """A burst is pointed at by the square whose top left corner is its centre."""
    table, feet = context.table, _range(context, aim) or 5
    board, body = table.board, table.body(context.you or "")
    if near is None:
        tried = areas.emanation(body, feet)
    else:
        tried = tuple(dict.fromkeys((x + dx, y + dy) for x, y in near for dx in (0, 1) for dy in (0, 1)))
    for square in lines.exposed(
        board, body[0], (each for each in tried if measure.feet(body, (each,)) <= feet)
    ):
        squares = (
            lines.exposed_from_corner(board, square, areas.burst(square, aim.burst))
            if aim.burst
            else (square,)
        )
        if squares and not (aim.burst and lines.on_wall(board, square)):
            yield Area(square_id(square), tr("At {square}", square=square_id(square)), square, squares)


def option(context: D20Context, aim: Aim, area: Area) -> Option:
    table = context.table
    seen = (each for each in caught(context, aim, area.squares) if not senses.is_lost(table, each))
    names = words.sentence(words.listed(map(table.name_of, seen)))
    return Option(
        f"aim {area.id}",
        area.label,
        "aim",
        detail=names,
        subject="corner" if aim.burst else None,
        square=area.handle,
        squares=area.squares,
    )
