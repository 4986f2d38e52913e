"""Turns the visible layers into what the painter needs: materials, stamps, props and lights."""

from collections.abc import Iterator

from game.packs.tiled.drawing import DrawnLayer, Shape, Tile
from game.packs.tiled.model import Layer, Prop, Stamp
from game.packs.tiled.normalise import FlatMap
from game.packs.tiled.rule_layers import RULE_LAYERS, shapes_on


def paint_layers(flat: FlatMap, layers: list[DrawnLayer], width: int, height: int) -> tuple[Layer, ...]:
    """Bottom first, without those that show nothing."""
    painted = []
    for layer in layers:
        if not layer.source.visible or layer.source.role in RULE_LAYERS:
            continue
        materials = {
            (x, y): tile.material
            for (x, y), tile in layer.tiles().items()
            if tile.material and 0 <= x < width and 0 <= y < height
        }
        stamps = (*_picture_stamps(flat, layer), *_tile_stamps(flat, layer), *_object_stamps(layer))
        if materials or stamps:
            painted.append(Layer(layer.source.node.name, materials, stamps))
    return tuple(painted)


def props(layers: list[DrawnLayer]) -> tuple[Prop, ...]:
    """A tile object brings its own picture, so it is stamped instead."""
    return tuple(_prop(shape) for shape in _shown(layers, "props") if shape.tile is None)


def lights(layers: list[DrawnLayer]) -> tuple[Prop, ...]:
    return tuple(map(_prop, _shown(layers, "lights")))


def _shown(layers: list[DrawnLayer], role: str) -> list[Shape]:
    shapes = shapes_on([layer for layer in layers if layer.source.visible], role)
    return [shape for shape in shapes if shape.source.node.visible]


def _prop(shape: Shape) -> Prop:
    node = shape.source.node
    return Prop(
        node.kind,
        *shape.centre,
        *shape.size,
        shape.source.turn,
        shape.source.properties,
        node.line,
        node.column,
    )


def _picture_stamps(flat: FlatMap, layer: DrawnLayer) -> Iterator[Stamp]:
    if picture := layer.source.picture:
        box = (*layer.origin, picture.width / flat.square[0], picture.height / flat.square[1])
        yield Stamp(picture.path, None, box, opacity=_clamp(layer.source.opacity))


def _tile_stamps(flat: FlatMap, layer: DrawnLayer) -> Iterator[Stamp]:
    # The order shows where tiles are larger than a square.
    order = flat.node.get("renderorder")
    across, down = (-1 if "left" in order else 1), (-1 if "up" in order else 1)
    for x, y in sorted(layer.cells, key=lambda cell: (cell[1] * down, cell[0] * across)):
        tile = layer.cells[x, y]
        if not tile.material:
            left, top, width, height = tile.box
            box = (layer.origin[0] + x + left, layer.origin[1] + y + top, width, height)
            yield from _stamp(tile, box, 0.0, layer.source.opacity)


def _object_stamps(layer: DrawnLayer) -> Iterator[Stamp]:
    shapes = layer.shapes
    if layer.source.node.get("draworder") != "index":
        shapes = sorted(shapes, key=lambda shape: shape.source.anchor[1])
    for shape in shapes:
        if shape.tile and shape.source.node.visible:
            (x, y), (width, height) = shape.centre, shape.size
            box = (x - width / 2, y - height / 2, width, height)
            yield from _stamp(shape.tile, box, shape.source.turn, layer.source.opacity * shape.source.opacity)


def _stamp(
    tile: Tile, box: tuple[float, float, float, float], turn: float, opacity: float
) -> Iterator[Stamp]:
    if tile.image:
        yield Stamp(tile.image, tile.crop, box, *tile.flips, turn, _clamp(opacity))


def _clamp(opacity: float) -> float:
    return min(max(opacity, 0.0), 1.0)
