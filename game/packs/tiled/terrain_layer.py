"""Gives a board its terrain: what is painted, overruled by the shapes on the `terrain` layer."""

from collections.abc import Mapping
from dataclasses import replace

from game.board.grid import Square
from game.board.terrain import KINDS, Kind, Terrain
from game.core.problems import did_you_mean
from game.packs.tiled.document import Problems
from game.packs.tiled.drawing import DrawnLayer, Shape
from game.packs.tiled.model import plain_name
from game.packs.tiled.rule_layers import area_squares, shapes_on

TERRAIN_LAYER = "terrain"

_OPEN = "open"
_USUAL: dict[str, Terrain] = {
    kind: Terrain(kind, dc=15, feet=10) if kind in ("steep", "narrow", "pit") else Terrain(kind)
    for kind in KINDS
}
_MOST = {"dc": 60, "feet": 1000}


def read_terrain(
    painted: Mapping[Square, Kind], layers: list[DrawnLayer], width: int, height: int, problems: Problems
) -> dict[Square, Terrain]:
    """A later shape overrules an earlier one. A tile object is only a picture."""
    found: dict[Square, Terrain | None] = {square: _USUAL[kind] for square, kind in painted.items()}
    for shape in shapes_on(layers, TERRAIN_LAYER):
        if shape.tile is None:
            with problems.noted():
                terrain = _terrain(shape)
                found |= dict.fromkeys(area_squares(shape, "terrain", width, height), terrain)
    return {square: terrain for square, terrain in found.items() if terrain}


def _terrain(shape: Shape) -> Terrain | None:
    """None for open ground."""
    node = shape.source.node
    subject, kind, known = f"The {node.called('terrain')}", plain_name(node.kind), (*KINDS, _OPEN)
    if not kind:
        raise node.error(f"{subject} has no class or name. Give it one of: {', '.join(known)}.")
    if kind not in known:
        raise node.error(f"There is no kind of terrain '{node.kind}'.{did_you_mean(kind, known)}")
    numbers = {}
    for written, text in shape.source.properties.items():
        name = plain_name(written)
        if name not in _MOST:
            raise node.error(f"Terrain has no property '{written}'.{did_you_mean(name, _MOST)}")
        digits = text.strip()
        if not (digits.isdecimal() and len(digits) < 10 and int(digits) <= _MOST[name]):
            raise node.error(
                f"The {name} of the {node.called('terrain')} is '{text[:40]}'. "
                f"Make it a whole number from 0 to {_MOST[name]}."
            )
        numbers[name] = int(digits)
    if kind == _OPEN:
        return None
    usual = _USUAL[kind]
    return replace(usual, dc=numbers.get("dc", usual.dc), feet=numbers.get("feet", usual.feet))
