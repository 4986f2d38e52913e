"""A map of squares in sentences: how far, which way, and what is there."""

import re
from collections import defaultdict
from collections.abc import Iterator

from game.board.board import Board
from game.board.grid import Square
from game.board.terrain import Terrain
from game.core import words
from game.d20.geometry import measure
from game.d20.geometry.measure import Body
from game.story.view import FigureView, View

_MOST_NAMED = 4
_NAMES = {direction: name for name, direction in measure.DIRECTIONS.items()}
_SPELLINGS = {
    spelling: direction
    for name, direction in measure.DIRECTIONS.items()
    for spelling in (name.replace("-", ""), "".join(word[0] for word in name.split("-")))
}
GROUND = {
    "difficult": "difficult ground",
    "water": "deep water",
    "steep": "steep ground",
    "narrow": "narrow footing",
    "pit": "a pit",
    "obstacle": "an obstacle",
}


def named(square: Square) -> str:
    return f"{square[0]},{square[1]}"


def body(figure: FigureView) -> Body:
    assert figure.square
    return measure.body(figure.square, figure.size)


def on_the_map(view: View) -> list[FigureView]:
    return [each for each in view.figures.values() if each.square]


def way(origin: Body, to: Body) -> str:
    return _NAMES[measure.heading(origin, to)]


def bearing(origin: Body, to: Body) -> str:
    feet = measure.feet(origin, to)
    return (
        "here"
        if not feet
        else f"adjacent, to the {way(origin, to)}"
        if feet == 5
        else f"{feet} feet {way(origin, to)}"
    )


def typed_square(typed: str, origin: Square | None) -> Square | None:
    """From "6,5", or from a way and its feet such as "north-east 15" or "ne 15". A way alone is a step."""
    text = typed.casefold().strip()
    if found := re.fullmatch(r"(?:to |at )?\(?([0-9]{1,3})(?: *, *| +)([0-9]{1,3})\)?", text):
        return int(found[1]), int(found[2])
    numbers, letters = re.findall(r"[0-9]+", text), re.sub(r"feet|ft|[0-9 -]", "", text)
    if origin is None or letters not in _SPELLINGS or len(numbers) > 1 or len("".join(numbers)) > 3:
        return None
    (across, down), feet = _SPELLINGS[letters], int(numbers[0]) if numbers else 5
    steps = max(n for n in range(feet // 5 + 1) if measure.span(n * abs(across), n * abs(down)) <= feet)
    return origin[0] + steps * across, origin[1] + steps * down


def gauge(figure: FigureView) -> str:
    return f"{figure.gauge} of {figure.hp}" + " Wounds" * figure.counts_wounds


def plight(figure: FigureView) -> str:
    """Its health and its conditions."""
    health = gauge(figure) if figure.health > 0 else "down"
    return ", ".join([health, *(mark.name.lower() for mark in figure.marks), *["unseen"] * figure.unseen])


def positions(view: View, actor: FigureView) -> Iterator[str]:
    """From where the actor stands, the nearest first."""
    assert actor.square
    yield f"{actor.name} ({plight(actor)}) is at {named(actor.square)}."
    for heading, side in (("Foe", view.enemies), ("Ally", (*view.heroes, *view.companions))):
        others = [each for each in side if each.square and each.id != actor.id]
        for each in sorted(others, key=lambda each: measure.feet(body(actor), body(each))):
            where = f"{bearing(body(actor), body(each))}, at {named(body(each)[0])}"
            yield f"{heading}: {each.name} ({plight(each)}), {where}."


def ground(terrain: Terrain) -> str:
    return GROUND[terrain.kind] + f" (DC {terrain.dc})" * bool(terrain.dc)


def underfoot(view: View, board: Board, square: Square) -> list[str]:
    """All that is on it, apart from figures."""
    terrain, grid = board.terrain.get(square), view.grid
    things = [ground(terrain)] if terrain else []
    if grid:
        things += [patch.name for patch in grid.patches if square in patch.squares]
        things += ["darkness"] * (square in grid.dark) + ["dim light"] * (square in grid.dim)
    return things + [f"“{each.name}”" for each in view.challenges if each.square == square]


def square_told(view: View, board: Board, square: Square, actor: FigureView | None) -> str:
    if (space := board.space_of(square)) is None:
        return f"{named(square)} is off the map."
    things = [each.name for each in on_the_map(view) if square in body(each)] + underfoot(view, board, square)
    far = f", {bearing(body(actor), (square,))}" if actor else ""
    what = words.listed(things) or "open ground"
    return f"{named(square)} is in {words.the(words.spoken(space))}{far}: {what}."


def lie_of_the_land(view: View, board: Board, space: str) -> Iterator[str]:
    """What the sentence about a space leaves out."""
    squares = board.spaces[space]
    columns, rows = zip(*squares, strict=True)
    yield f"  Squares {min(columns)},{min(rows)} to {max(columns)},{max(rows)}."
    kinds: dict[str, list[str]] = defaultdict(list)
    for square in squares:
        if terrain := board.terrain.get(square):
            kinds[ground(terrain)].append(named(square))
    for kind, at in kinds.items():
        where = f"at {'; '.join(at)}" if len(at) <= _MOST_NAMED else f"on {len(at)} squares"
        yield f"  {words.capital(kind)} {where}."
    for patch in view.grid.patches if view.grid else ():
        if board.space_of(patch.squares[0]) == space:
            yield f"  {patch.name}, at {named(patch.squares[0])}: {patch.text}"
