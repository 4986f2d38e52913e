"""Monsters that are told to appear where they cannot stand. The game would put them somewhere else."""

from collections.abc import Iterator

from game.board.grid import Square
from game.core.luck import Luck
from game.d20 import footing
from game.d20.encounters import Venture
from game.d20.rules import D20
from game.d20.state import Creature, D20State
from game.packs.document import Steps
from game.packs.proof.walk import Story, Walk
from game.story.fight import Arrival

_FIGURE = "monster"


def misfits(key: str, walk: Walk) -> Iterator[tuple[Steps, str]]:
    story = walk.story
    for visit in walk.visits if isinstance(story.adventure.outline, Venture) else ():
        part = story.parts.get((visit.kind, visit.id))
        for each in part.everything() if part else ():
            if isinstance(each.term, Arrival) and (cause := _misfit(story, key, visit.encounter, each.term)):
                yield (*each.steps, "at"), cause


def _misfit(story: Story, adventure: str, encounter: str, arrival: Arrival) -> str | None:
    state = D20State(
        rules=story.adventure.outline.rules, adventure=adventure, encounter=encounter, luck=Luck(0)
    )
    state.creatures[_FIGURE] = Creature(arrival.enemy, "")
    state.open_doors = story.adventure.encounters[encounter].open_doors
    table = D20(story.box, state)
    board, size, barred = table.board, table.size(_FIGURE), footing.barred(table, _FIGURE)
    squares = [board.markers[arrival.at]] if arrival.at in board.markers else board.spaces[arrival.at]
    if any(footing.fits(table, corner, size, barred, ()) for each in squares for corner in _over(each, size)):
        return None
    kinds = {terrain.kind for each in squares if (terrain := board.terrain.get(each))} & {*barred, "obstacle"}
    why = f"the ground there is '{min(kinds)}'" if kinds else "it is Large, and needs four open squares"
    return (
        f"The monster '{arrival.enemy}' cannot stand at '{arrival.at}': {why}. It will start nearby instead."
    )


def _over(square: Square, size: int) -> list[Square]:
    """The top left corners from which a figure covers the square."""
    return [(square[0] - across, square[1] - down) for across in range(size) for down in range(size)]
