"""Going from space to space, willingly or not."""

from game.core import words
from game.core.decisions import Flow, Option
from game.effects.context import Context
from game.effects.effect import run
from game.quest.events import Moved
from game.quest.table import QuestTable


def cost(table: QuestTable, space: str) -> int:
    """The actions that it takes to move into a space."""
    return 1 + max((token.slow for _, token in table.tokens_in(space)), default=0)


def steps(table: QuestTable, figure: str, actions: int) -> list[str]:
    """The adjacent spaces that so many actions can pay for."""
    return [space for space in table.board.adjacent(table.space_of(figure)) if cost(table, space) <= actions]


def option(space: str, actions: int = 0, verb: str = "Move", hero: str | None = None) -> Option:
    label = f"{verb} to the {words.spoken(space)}"
    return Option(f"move {space}", label, "move", hero=hero, space=space, cost=actions)


def move(table: QuestTable, figure: str, space: str, pushed: bool = False) -> Flow[None]:
    origin = table.space_of(figure)
    table.put(figure, space)
    table.emit(Moved(table.named(figure), origin, space, pushed))
    for _, token in table.tokens_in(space):
        if table.is_up(figure):
            yield from run(token.on_entering, Context(table, figure, figure, source=token.name))
