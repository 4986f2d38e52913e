"""Reduces a map, however it was saved, to a flat list of layers that needs no other file."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from game.packs.tiled import limits
from game.packs.tiled.document import Allowance, Node, Problems
from game.packs.tiled.objects import MapObject, Point, read_object
from game.packs.tiled.sources import Picture, Sources
from game.packs.tiled.tile_data import Block, read_blocks
from game.packs.tiled.tilesets import Tilesets

_LAYER_TAGS = ("layer", "objectgroup", "imagelayer", "group")


@dataclass(slots=True)
class FlatLayer:
    """A layer with the offset, opacity and visibility of the groups around it folded in."""

    node: Node
    offset: Point = (0.0, 0.0)
    """In pixels."""
    opacity: float = 1.0
    visible: bool = True
    blocks: list[Block] = field(default_factory=list)
    objects: list[MapObject] = field(default_factory=list)
    picture: Picture | None = None
    complete: bool = True
    """False if part of it could not be read."""

    @property
    def role(self) -> str:
        """What an object layer is for: `spaces`, `walls` and so on, in any letter case."""
        return self.node.name.casefold() if self.node.tag == "objectgroup" else ""


@dataclass(frozen=True, slots=True)
class FlatMap:
    node: Node
    size: tuple[int, int] | None
    """In squares; None for an infinite map."""
    square: tuple[int, int]
    """The width and height of a square, in pixels."""
    tilesets: Tilesets
    layers: list[FlatLayer]
    """Bottom first."""


def normalise(root: Node, sources: Sources, problems: Problems) -> FlatMap:
    if (orientation := root.get("orientation", "orthogonal")) != "orthogonal":
        raise root.error(
            f"This map is {orientation}, but the game is played on squares. In Tiled's Map Properties, "
            "set Orientation to Orthogonal."
        )
    size = None
    if root.get("infinite") not in ("1", "true"):
        size = (root.whole("width", least=1), root.whole("height", least=1))
        check_size(root, *size)
    square = (root.whole("tilewidth", least=1), root.whole("tileheight", least=1))
    tilesets = Tilesets(root, sources, problems)
    layers = list(_flatten(FlatLayer(root), problems))
    cells = Allowance(limits.LAYER_CELLS, "squares in a map's tile layers")
    parts = Allowance(limits.OBJECT_PARTS, "points and properties in a map's objects")
    for layer in layers:
        known = len(problems.found)
        with problems.noted():
            layer.blocks = read_blocks(layer.node, cells)
            layer.picture = _picture(layer.node, sources)
        for node in layer.node.all("object"):
            with problems.noted():
                thing = read_object(node, sources, tilesets)
                parts.spend(len(thing.points) + len(thing.properties), node)
                layer.objects.append(thing)
        layer.complete = len(problems.found) == known
    return FlatMap(root, size, square, tilesets, layers)


def check_size(root: Node, width: int, height: int) -> None:
    if max(width, height) > limits.MAP_SIDE:
        raise root.error(
            f"This map is {width:,} × {height:,} squares, over the limit of {limits.MAP_SIDE} × "
            f"{limits.MAP_SIDE}. Make it smaller, or split it into several maps."
        )


def _flatten(group: FlatLayer, problems: Problems) -> Iterator[FlatLayer]:
    for node in group.node.children:
        if node.tag not in _LAYER_TAGS:
            continue
        layer = FlatLayer(node, visible=group.visible and node.visible)
        with problems.noted():
            layer.offset = (
                group.offset[0] + node.number("offsetx"),
                group.offset[1] + node.number("offsety"),
            )
            layer.opacity = group.opacity * node.number("opacity", 1.0)
        yield from _flatten(layer, problems) if node.tag == "group" else [layer]


def _picture(layer: Node, sources: Sources) -> Picture | None:
    """An image layer for which no image was chosen yet is harmless."""
    image = layer.find("image")
    return sources.picture(image) if image and (image.get("source") or image.children) else None
