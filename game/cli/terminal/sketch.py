"""The squares drawn in letters, for those who can see them. Nothing is told only here."""

from collections.abc import Collection, Iterator

from game.board.board import Board
from game.board.grid import Square
from game.board.text import SIGNS
from game.cli.terminal import bearings
from game.story.view import EnemyView, FigureView, View

# Three letters to a square, so that it fits in 80 columns.
_MOST_SQUARES = 25
_KEY = "| and -- are walls; ? is a challenge; % a trap, a zone or a dropped item"


def lines(view: View, board: Board, centre: Square, open_to: Collection[Square] = ()) -> Iterator[str]:
    """`open_to` are the squares that can be chosen."""
    columns, rows = (_window(at, size) for at, size in zip(centre, (board.width, board.height), strict=True))
    figures = {_sign(each, number): each for number, each in enumerate(bearings.on_the_map(view), 1)}
    signs = dict.fromkeys(board.squares, ".")
    signs |= {square: SIGNS[terrain.kind] for square, terrain in board.terrain.items() if square in signs}
    signs |= dict.fromkeys(open_to, "o")
    signs |= {square: "%" for patch in (view.grid.patches if view.grid else ()) for square in patch.squares}
    signs |= {each.square: "?" for each in view.challenges if each.square}
    signs |= {square: sign for sign, each in figures.items() for square in bearings.body(each)}
    yield "   " + "".join(f"{x:>3}" for x in columns)
    for y in rows:
        above = "".join(" --" if ((x, y), (x + 1, y)) in board.walls else "   " for x in columns)
        if above.strip():
            yield f"   {above}".rstrip()
        cells = (
            f"{'|' if ((x, y), (x, y + 1)) in board.walls else ' '}{signs.get((x, y), ''):>2}"
            for x in columns
        )
        yield f"{y:>3}{''.join(cells)}".rstrip()
    yield ", ".join(f"{sign} is {each.name}" for sign, each in figures.items()) + "."
    kinds = dict.fromkeys(terrain.kind for terrain in board.terrain.values())
    ground = (f"“{SIGNS[kind]}” {bearings.GROUND[kind]}" for kind in kinds)
    yield "; ".join([_KEY, *["“o” a square that you can choose"] * bool(open_to), *ground]) + ". North is up."


def _window(at: int, size: int) -> range:
    first = max(0, min(at - _MOST_SQUARES // 2, size - _MOST_SQUARES))
    return range(first, min(size, first + _MOST_SQUARES))


def _sign(figure: FigureView, number: int) -> str:
    return figure.letter[:2] if isinstance(figure, EnemyView) else str(number)
