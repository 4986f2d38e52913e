"""An encounter's map, which may be several tiles laid side by side."""

from collections.abc import Mapping
from typing import Annotated

from pydantic import Field

from game.board.board import Board
from game.board.tiles import Tile, join
from game.effects.terms import Id, Several, Term
from game.story.ids import MapId

Offset = Annotated[int, Field(ge=-200, le=200)]


class Beside(Term):
    """Another map tile, so many squares right of and below the first."""

    map: MapId
    """The tile's map."""
    x: Offset = 0
    """Squares to the right of the first map's top left corner."""
    y: Offset = 0
    """Squares below that corner."""
    name: Id | None = Field(None, alias="as")
    """What goes in front of its names where an earlier tile has them too. If left out, the map's id."""

    @property
    def tile(self) -> Tile:
        return _tile(self.map, self.x, self.y, self.name)


def _tile(map: str, x: int = 0, y: int = 0, name: str | None = None) -> Tile:
    return Tile(map, x, y, name or map.rpartition(":")[2])


class Layout(Term):
    """An encounter's map tiles. They are read before the rest of it, which names their places."""

    map: MapId
    """Its map: the name of a Tiled file, without the ending."""
    beside: Annotated[Several[Beside], Field(max_length=5)] = ()
    """More map tiles."""

    @property
    def tiles(self) -> tuple[Tile, ...]:
        return _tile(self.map), *(each.tile for each in self.beside)

    def board(self, boards: Mapping[str, Board]) -> Board:
        """With every door open and every space in place."""
        return join(self.tiles, boards) if self.beside else boards[self.map]
