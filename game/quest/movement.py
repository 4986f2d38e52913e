"""Going from space to space, willingly or not."""

from game.core import language
from game.core.decisions import Flow, Option
from game.core.language import later, tr
from game.effects.context import Context
from game.effects.effect import run
from game.effects.targets import least
from game.quest import bonuses
from game.quest.events import Moved
from game.quest.table import QuestTable
from game.quest.triggers import respond


def cost(table: QuestTable, space: str) -> int:
    """The actions that it takes to move into a space."""
    if not table.state.tokens:
        return 1
    return 1 + max((token.slow for _, token in table.tokens_in(space)), default=0)


def is_rooted(table: QuestTable, figure: str) -> bool:
    return bonuses.total(table, figure, "rooted") > 0


def steps(table: QuestTable, figure: str, actions: int) -> list[str]:
    """The adjacent spaces that so many actions can pay for."""
    if is_rooted(table, figure):
        return []
    return [space for space in table.board.adjacent(table.space_of(figure)) if cost(table, space) <= actions]


def distance(table: QuestTable, space: str, goals: list[str]) -> int:
    """In moves, to the nearest goal that can be reached."""
    board = table.board
    return min([far for goal in goals if (far := board.moves(space, goal)) is not None], default=0)


def best_steps(table: QuestTable, figure: str, spaces: list[str], goals: list[str], away: bool) -> list[str]:
    """Those of the spaces that take a figure nearest to a goal or farthest from all, if any is a gain."""
    sign = -1 if away else 1
    now = sign * distance(table, table.space_of(figure), goals)
    return least({space: far for space in spaces if (far := sign * distance(table, space, goals)) < now})


_LABELS = {
    "move": later("Move to {place}"),
    "it moves": later("It moves to {place}"),
    "jump": later("Jump to {place}"),
    "push": later("Push to {place}"),
    "pull": later("Pull to {place}"),
}


def option(space: str, actions: int = 0, verb: str = "move", hero: str | None = None) -> Option:
    label = tr(_LABELS[verb], place=language.place(space))
    return Option(f"move {space}", label, "move", hero=hero, space=space, cost=actions)


def move(table: QuestTable, figure: str, space: str) -> Flow[None]:
    """A step on its own feet, which those whom it leaves may answer, and so prevent."""
    origin = table.space_of(figure)
    yield from respond(
        table, "leaves", figure, prompt=tr("{figure} is about to move.", figure=table.name_of(figure))
    )
    if table.is_up(figure) and table.space_of(figure) == origin and not is_rooted(table, figure):
        yield from carry(table, {figure: space}, "moves")


def carry(table: QuestTable, destinations: dict[str, str], how: str) -> Flow[None]:
    """All of the figures are set down before anything answers."""
    for figure, space in destinations.items():
        origin = table.space_of(figure)
        table.put(figure, space)
        if turn := table.turn_of(figure):
            turn.moved = True
        table.emit(Moved(table.named(figure), origin, space, how))
    for figure, space in destinations.items():
        for _, token in table.tokens_in(space):
            if table.is_up(figure):
                yield from run(token.on_entering, Context(table, figure, figure, source=token.name))
        if table.is_up(figure) and table.space_of(figure) == space:
            prompt = tr(
                "{figure} has reached {place}.", figure=table.name_of(figure), place=language.place(space)
            )
            yield from respond(table, "enters", figure, prompt=prompt)
