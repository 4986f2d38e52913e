"""A skirmish as an adventure of one encounter, so that the rules play it like any other."""

from functools import lru_cache
from itertools import cycle
from typing import TYPE_CHECKING

from game.board.board import Board
from game.core import words
from game.story.adventure import Adventure, Encounter, Exit, Outline
from game.story.fight import Arrival, Fight
from game.story.state import SKIRMISH, Skirmish

if TYPE_CHECKING:
    from game.effects.effect import Effect

_GAP = 2
"""The moves between the sides at the start, where the map has the room."""


@lru_cache(maxsize=16)
def lay_out(skirmish: Skirmish, board: Board) -> Adventure:
    # The verbs import the table, which imports this.
    from game.story.verbs import Finish

    won: tuple[Effect, ...] = (Finish.model_construct(finish="won"),)
    start = "start" if "start" in board.markers else next(iter(board.spaces))
    arrivals = tuple(
        Arrival.model_construct(enemy=enemy, at=space)
        for enemy, space in zip(skirmish.enemies, cycle(_far_side(board, start)))
    )
    encounter = Encounter.model_construct(
        title=words.spoken(skirmish.map).title(),
        map=skirmish.map,
        open_doors=tuple(board.doors),
        start=start,
        text="Shapes are moving at the edge of the lantern light, and they have seen you first.",
        goal="Leave the field.",
        combat=Fight.model_construct(enemies=arrivals, won=won),
        exits=(Exit.model_construct(label="Leave the field", do=won),),
    )
    outline = Outline.model_construct(
        id=SKIRMISH,
        title="Skirmish",
        level=skirmish.level,
        text=f"One fight at level {skirmish.level}, with every card ready and nothing at stake but pride.",
        scene="hush",
        start=SKIRMISH,
    )
    return Adventure(outline, {SKIRMISH: encounter}, {}, {}, {})


def _far_side(board: Board, start: str) -> list[str]:
    """Spaces that the party can walk to, so that the fight can always end."""
    home = (board.space_of(board.markers[start]) if start in board.markers else None) or next(
        iter(board.spaces)
    )
    moves = {space: far for space in board.spaces if (far := board.moves(home, space)) is not None}
    nearest = min(_GAP, max(moves.values()))
    return sorted(
        (space for space, far in moves.items() if nearest <= far <= nearest + 1), key=moves.__getitem__
    )
