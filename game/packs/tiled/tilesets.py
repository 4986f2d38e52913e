"""Gathers a map's tilesets, wherever they are kept, as plain sheets of equal tiles."""

from bisect import bisect_right, insort
from dataclasses import dataclass
from operator import attrgetter

from game.packs.tiled import limits
from game.packs.tiled.document import Allowance, Node, Problems
from game.packs.tiled.sources import Picture, Sources
from game.packs.tiled.tile_data import FLIP_BITS, GID_BITS

# A template numbers tiles in its own way, so its tileset goes far above the map's numbers.
_FIRST_TEMPLATE_GID = 1 << 27
_FIRST_GID = attrgetter("first_gid")


@dataclass(frozen=True, slots=True)
class Style:
    """How a tileset has its tiles drawn."""

    offset: tuple[float, float]
    """How far each tile is drawn from its place, in pixels."""
    alignment: str
    """The point of a tile object that its x and y give."""
    fits_grid: bool


@dataclass(frozen=True, slots=True)
class Sheet:
    """A grid of tiles in one picture. Each image of a collection is a sheet of one tile."""

    first_gid: int
    picture: Picture
    area: tuple[int, int, int, int]
    """Left, top, width and height of the part of the picture that is cut up."""
    tile_size: tuple[int, int]
    spacing: int
    style: Style

    @property
    def count(self) -> int:
        columns, rows = (
            max(0, (room + self.spacing) // (tile + self.spacing))
            for room, tile in zip(self.area[2:], self.tile_size, strict=True)
        )
        return columns * rows


class Tilesets:
    def __init__(self, root: Node, sources: Sources, problems: Problems) -> None:
        self.sheets: list[Sheet] = []
        """In order of `first_gid`."""
        self.materials: dict[int, str] = {}
        self.complete = True
        """False once part of a tileset could not be read, which explains any unknown tile."""
        self._sources = sources
        self._problems = problems
        self._tiles = Allowance(limits.TILESET_TILES, "tiles in a map's tilesets")
        self._of_templates: dict[Node, int] = {}
        self._next_template_gid = _FIRST_TEMPLATE_GID
        known = len(problems.found)
        for reference in root.all("tileset"):
            with problems.noted():
                self._add(self._definition(reference), reference.whole("firstgid", 1, least=1))
        self.complete = len(problems.found) == known

    def sheet_of(self, gid: int) -> Sheet | None:
        index = bisect_right(self.sheets, gid & GID_BITS, key=_FIRST_GID)
        return self.sheets[index - 1] if index else None

    def adopt(self, reference: Node, gid: int) -> int:
        """The map's number for a tile that a template names."""
        tileset = self._definition(reference)
        if tileset not in self._of_templates:
            known = len(self._problems.found)
            self._of_templates[tileset] = self._next_template_gid
            self._next_template_gid += limits.TILESET_TILES
            self._add(tileset, self._of_templates[tileset])
            self.complete &= len(self._problems.found) == known
        number = (gid & GID_BITS) - reference.whole("firstgid", 1) + self._of_templates[tileset]
        return number & GID_BITS | gid & FLIP_BITS

    def _definition(self, reference: Node) -> Node:
        return (
            self._sources.document(reference, "source", "tileset") if reference.get("source") else reference
        )

    def _add(self, tileset: Node, first_gid: int) -> None:
        shift = tileset.find("tileoffset")
        style = Style(
            offset=(shift.number("x"), shift.number("y")) if shift else (0.0, 0.0),
            alignment=tileset.get("objectalignment", "unspecified"),
            fits_grid=tileset.get("tilerendersize") == "grid",
        )
        for tile in tileset.all("tile"):
            self._tiles.spend(1, tileset)
            with self._problems.noted():
                self._add_tile(tile, first_gid + tile.whole("id"), style)
        if image := tileset.find("image"):
            picture = self._sources.picture(image)
            margin = tileset.whole("margin", 0)
            area = (margin, margin, picture.width - margin, picture.height - margin)
            size = (tileset.whole("tilewidth", least=1), tileset.whole("tileheight", least=1))
            sheet = Sheet(first_gid, picture, area, size, tileset.whole("spacing", 0), style)
            self._tiles.spend(sheet.count, tileset)
            insort(self.sheets, sheet, key=_FIRST_GID)

    def _add_tile(self, tile: Node, gid: int, style: Style) -> None:
        if material := tile.properties().get("material", "").strip():
            self.materials[gid] = material
        if image := tile.find("image"):
            picture = self._sources.picture(image)
            left, top = tile.whole("x", 0), tile.whole("y", 0)
            width = min(tile.whole("width", 0) or picture.width, picture.width - left)
            height = min(tile.whole("height", 0) or picture.height, picture.height - top)
            if width < 1 or height < 1:
                raise tile.error(
                    f"Tile {tile.get('id')} lies outside its image. Reset its Image Rect in Tiled."
                )
            sheet = Sheet(gid, picture, (left, top, width, height), (width, height), 0, style)
            insort(self.sheets, sheet, key=_FIRST_GID)
