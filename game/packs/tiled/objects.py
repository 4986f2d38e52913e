"""Fills in an object from its template, and reduces every shape to a list of points."""

import math
from dataclasses import dataclass, replace
from typing import Literal

from game.packs.tiled.document import Node
from game.packs.tiled.sources import Sources
from game.packs.tiled.tile_data import tidy_gid
from game.packs.tiled.tilesets import Sheet, Tilesets

Point = tuple[float, float]
Form = Literal["rectangle", "ellipse", "point", "polygon", "polyline", "text", "tile"]

_TAGGED_FORMS: tuple[Form, ...] = ("ellipse", "point", "polygon", "polyline", "text")
_ELLIPSE_SIDES = 96


@dataclass(frozen=True, slots=True)
class MapObject:
    """Measured in pixels."""

    node: Node
    form: Form
    anchor: Point
    """The point in its layer that the object is placed by, and turned about."""
    points: list[Point]
    """From the anchor, before turning."""
    turn: float
    opacity: float
    gid: int
    properties: dict[str, str]


def read_object(node: Node, sources: Sources, tilesets: Tilesets) -> MapObject:
    if node.get("template"):
        node = _fill_in(node, sources.document(node, "template", "template"), tilesets)
    gid = tidy_gid(node.whole("gid", 0))
    form: Form = "tile" if gid else next((form for form in _TAGGED_FORMS if node.find(form)), "rectangle")
    return MapObject(
        node=node,
        form=form,
        anchor=(node.number("x"), node.number("y")),
        points=_tile_corners(node, tilesets.sheet_of(gid)) if gid else _points(node, form),
        turn=node.number("rotation"),
        opacity=node.number("opacity", 1.0),
        gid=gid,
        properties=node.properties(),
    )


def _fill_in(node: Node, template: Node, tilesets: Tilesets) -> Node:
    """What the object says itself overrides what its template says."""
    model = template.find("object")
    if model is None:
        raise template.error("This template holds no object. Save the object as a template again.")
    attributes = model.attributes | node.attributes
    if model.get("gid") and not node.get("gid") and (tileset := template.find("tileset")):
        attributes["gid"] = str(tilesets.adopt(tileset, model.whole("gid")))
    reshaped = any(child.tag in _TAGGED_FORMS for child in node.children)
    inherited = model.all("properties") if reshaped else model.children
    return replace(node, attributes=attributes, children=inherited + node.children)


def _points(node: Node, form: Form) -> list[Point]:
    if form in ("polygon", "polyline") and (line := node.find(form)):
        pairs = [pair.partition(",") for pair in line.get("points").split()]
        if not pairs:
            raise node.error(f"The {node} has no points. Delete it, or draw it again.")
        return [(node.parse_number(x, "points"), node.parse_number(y, "points")) for x, _, y in pairs]
    if form == "point":
        return [(0.0, 0.0)]
    width, height = node.number("width"), node.number("height")
    if form == "ellipse":
        angles = (math.tau * side / _ELLIPSE_SIDES for side in range(_ELLIPSE_SIDES))
        return [(width * (1 + math.cos(angle)) / 2, height * (1 + math.sin(angle)) / 2) for angle in angles]
    return _corners(0, 0, width, height)


def _tile_corners(node: Node, sheet: Sheet | None) -> list[Point]:
    if sheet is None:
        return _corners(0, -node.number("height"), node.number("width"), node.number("height"))
    tile_width, tile_height = sheet.tile_size
    width, height = node.number("width") or tile_width, node.number("height") or tile_height
    alignment = "bottomleft" if sheet.style.alignment == "unspecified" else sheet.style.alignment
    across = 0 if "left" in alignment else 1 if "right" in alignment else 0.5
    down = 0 if "top" in alignment else 1 if "bottom" in alignment else 0.5
    # The tileset's drawing offset stretches with the object.
    left = width * (sheet.style.offset[0] / tile_width - across)
    top = height * (sheet.style.offset[1] / tile_height - down)
    return _corners(left, top, width, height)


def _corners(left: float, top: float, width: float, height: float) -> list[Point]:
    return [(left, top), (left + width, top), (left + width, top + height), (left, top + height)]
