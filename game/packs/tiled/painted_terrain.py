"""The terrain that a map has just by how it is painted."""

import math
from collections.abc import Collection, Iterator, Sequence

from game.board.grid import Square
from game.board.terrain import Kind
from game.packs.tiled.drawing import settle
from game.packs.tiled.model import Layer, Prop, plain_name
from game.packs.tiled.rule_layers import squares_inside

Size = tuple[float, float]

MATERIALS: dict[str, Kind] = {
    "mud": "difficult",
    "reeds": "difficult",
    "shallows": "difficult",
    "water": "water",
    "chasm": "pit",
    "lava": "pit",
    "wax": "pit",
    "bedrock": "obstacle",
}

# Each prop has the size of its recipe, which a point takes.
DECKS: dict[str, Size] = {"bridge": (3.8, 2.5), "ferry": (3, 2), "jetty": (1.8, 0.9)}
"""Open ground, whatever lies below."""
CLUTTER: dict[str, Size] = {
    "barricade": (2, 0.9),
    "broken-jars": (0.9, 0.8),
    "bulrushes": (1, 1),
    "bush": (0.9, 0.9),
    "coal-heap": (1.3, 1.1),
    "hay-bale": (0.9, 0.55),
    "log": (1.3, 0.26),
    "rubble": (1.1, 1.1),
    "sacks": (0.8, 0.8),
    "spoil-heap": (1.5, 1.3),
    "stakes": (1.6, 0.2),
    "weir": (1.4, 3),
}
"""Difficult ground."""
BULKY: dict[str, Size] = {
    "altar": (0.75, 1.5),
    "barrel": (0.62, 0.62),
    "beacon": (2.1, 2.1),
    "boulder": (1, 1),
    "cairn": (1, 1),
    "cauldron": (1, 1),
    "column": (0.7, 0.7),
    "crate": (0.66, 0.66),
    "fountain": (2, 2),
    "furnace": (2, 2),
    "haystack": (1.6, 1.6),
    "jar-stack": (1.1, 1.1),
    "pillar": (0.7, 0.7),
    "press": (3, 2.4),
    "snowy-boulder": (1, 1),
    "stalagmites": (1, 1),
    "standing-stone": (0.8, 0.8),
    "statue": (0.9, 0.9),
    "stone-block": (1.1, 0.75),
    "tomb": (1.6, 0.8),
    "vat": (1.5, 1.5),
    "well": (1.7, 1.7),
    "woodpile": (2.3, 0.9),
}
"""Obstacles."""
TRUNKS = ("autumn-tree", "birch", "dead-tree", "maypole", "pine", "snowy-pine", "tree", "willow")
"""Obstacles in their middle square only, since a figure can stand under the branches."""


def painted_terrain(
    layers: Sequence[Layer], props: Sequence[Prop], markers: Collection[Square], size: tuple[int, int]
) -> dict[Square, Kind]:
    """The top material decides, and then the props. Nothing blocks a marker, where figures are put."""
    top = {square: material for layer in layers for square, material in layer.materials.items()}
    kinds = {name: MATERIALS.get(plain_name(name)) for name in set(top.values())}
    found: dict[Square, Kind] = {
        square: kind
        for square, material in top.items()
        if (kind := kinds[material]) and not (kind == "obstacle" and square in markers)
    }
    for square in _under(props, DECKS, size):
        found.pop(square, None)
    for square in _under(props, CLUTTER, size):
        found.setdefault(square, "difficult")
    trunks = [square_of(prop) for prop in props if plain_name(prop.kind) in TRUNKS]
    for square in (*trunks, *_under(props, BULKY, size)):
        if square not in markers:
            found[square] = "obstacle"
    return found


def square_of(prop: Prop) -> Square:
    return math.floor(settle(prop.x)), math.floor(settle(prop.y))


def _under(props: Sequence[Prop], sizes: dict[str, Size], map_size: tuple[int, int]) -> Iterator[Square]:
    """The square at the middle of each of these props, and every other whose centre it covers."""
    for prop in props:
        if natural := sizes.get(plain_name(prop.kind)):
            yield square_of(prop)
            yield from squares_inside(_outline(prop, natural), *map_size)


def _outline(prop: Prop, natural: Size) -> list[tuple[float, float]]:
    across, down = (prop.width or natural[0]) / 2, (prop.height or natural[1]) / 2
    cos, sin = math.cos(math.radians(prop.turn)), math.sin(math.radians(prop.turn))
    corners = ((-across, -down), (across, -down), (across, down), (-across, down))
    return [(prop.x + x * cos - y * sin, prop.y + x * sin + y * cos) for x, y in corners]
