"""The one user of pytmx. It is handed a normalised map, cuts up the tilesets and turns the shapes.

pytmx misreads or refuses much of what Tiled saves, so it sees only the plainest forms: embedded sheets,
CSV layers, and polylines, with no names or properties.
"""

import os
from collections.abc import Callable, Iterator
from functools import cache
from typing import Any
from xml.etree.ElementTree import Element, SubElement

from game.packs.tiled.document import Node, Problems
from game.packs.tiled.drawing import DrawnLayer, Shape, Tile
from game.packs.tiled.normalise import FlatLayer, FlatMap
from game.packs.tiled.objects import MapObject, Point

# pytmx imports pygame, whose greeting would land in the middle of `--json` output.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

import pytmx


def draw(flat: FlatMap, problems: Problems) -> list[DrawnLayer]:
    parsed = pytmx.TiledMap(image_loader=_note_where_tiles_are, invert_y=False)
    parsed.filename = str(flat.node.file)
    parsed.parse_xml(_plain_xml(flat))
    # pytmx sorts layers by kind, but keeps the order within each kind.
    grids = (layer.data for layer in parsed.layers if isinstance(layer, pytmx.TiledTileLayer))
    objects = iter(parsed.objects)
    tile_of = cache(lambda gid: _tile(flat, parsed, gid))
    layers = [_draw_layer(flat, layer, grids, objects, tile_of) for layer in flat.layers]
    if flat.tilesets.complete:
        for layer in layers:
            _report_unknown_tiles(layer, problems)
    return layers


def _plain_xml(flat: FlatMap) -> Element:
    root = Element("map")
    for index, sheet in enumerate(flat.tilesets.sheets):
        width, height = sheet.tile_size
        sizes = {"tilewidth": width, "tileheight": height, "spacing": sheet.spacing}
        tileset = _add(root, "tileset", name=index, firstgid=sheet.first_gid, **sizes)
        _add(tileset, "image", source=sheet.picture.path, width=sheet.area[2], height=sheet.area[3])
    group = _add(root, "objectgroup")
    for layer in flat.layers:
        for block in layer.blocks:
            data = _add(_add(root, "layer", width=block.width), "data", encoding="csv")
            data.text = ",".join(map(str, block.gids))
        for thing in layer.objects:
            x, y = thing.anchor
            element = _add(group, "object", x=x, y=y, rotation=thing.turn, gid=thing.gid)
            # The centre rides along as a last point, to be turned with the rest.
            points = [*thing.points, _centre_and_size(thing.points)[0]]
            _add(element, "polyline", points=" ".join(f"{x},{y}" for x, y in points))
    return root


def _add(parent: Element, tag: str, **attributes: object) -> Element:
    return SubElement(parent, tag, {name: str(value) for name, value in attributes.items()})


def _note_where_tiles_are(path: str, colour_key: None, tileset: Any) -> Callable[[Any, Any], object]:
    """Stands in for an image loader: the pixels are the painter's business."""
    return lambda rectangle, flags: (int(tileset.name), rectangle, flags)


def _tile(flat: FlatMap, parsed: Any, gid: int) -> Tile:
    """The tile for one of pytmx's own numbers."""
    material = flat.tilesets.materials.get(parsed.tiledgidmap[gid], "")
    if parsed.images[gid] is None:
        return Tile(material)
    index, (left, top, width, height), flags = parsed.images[gid]
    sheet = flat.tilesets.sheets[index]
    flip_x, flip_y, diagonal = map(bool, flags)
    crop = (sheet.area[0] + left, sheet.area[1] + top, width, height)
    across, down = _in_squares(flat, (height, width) if diagonal else (width, height))
    if sheet.style.fits_grid:
        across, down = 1, 1
    x, y = _in_squares(flat, sheet.style.offset)
    # A tile larger than a square stands on the square's bottom left corner.
    return Tile(
        material, sheet.picture.path, crop, (x, y + 1 - down, across, down), (flip_x, flip_y, diagonal)
    )


def _draw_layer(
    flat: FlatMap,
    layer: FlatLayer,
    grids: Iterator[Any],
    objects: Iterator[Any],
    tile_of: Callable[[int], Tile],
) -> DrawnLayer:
    cells = {
        (x, y): tile_of(gid)
        for block in layer.blocks
        for y, row in enumerate(next(grids), block.top)
        for x, gid in enumerate(row, block.left)
        if gid
    }
    shapes = [_shape(flat, thing, next(objects), tile_of) for thing in layer.objects]
    return DrawnLayer(layer, (0, 0), cells, shapes).moved(*_in_squares(flat, layer.offset))


def _shape(flat: FlatMap, thing: MapObject, parsed: Any, tile_of: Callable[[int], Tile]) -> Shape:
    *outline, centre = (_in_squares(flat, point) for point in parsed.apply_transformations())
    size = _in_squares(flat, _centre_and_size(thing.points)[1])
    return Shape(thing, outline, centre, size, tile_of(parsed.gid) if parsed.gid else None)


def _centre_and_size(points: list[Point]) -> tuple[Point, Point]:
    xs, ys = zip(*points, strict=True)
    return ((min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2), (max(xs) - min(xs), max(ys) - min(ys))


def _in_squares(flat: FlatMap, pixels: Point) -> Point:
    return pixels[0] / flat.square[0], pixels[1] / flat.square[1]


def _report_unknown_tiles(layer: DrawnLayer, problems: Problems) -> None:
    def report(node: Node, where: str) -> None:
        remedy = "Erase it, or put back the tileset image that it came from."
        problems.add(node.error(f"The {node} uses a tile{where} that no tileset has. {remedy}"))

    unknown = Tile()
    for (x, y), tile in layer.cells.items():
        if tile == unknown:
            report(layer.source.node, f" at {x}, {y}")
            break
    for shape in layer.shapes:
        if shape.tile == unknown:
            report(shape.source.node, "")
