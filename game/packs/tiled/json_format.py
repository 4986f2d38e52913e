"""Reads Tiled's JSON files (.tmj, .tsj, .tj) into the elements that its XML would have."""

import json
import re
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from game.core.problems import did_you_mean
from game.packs.tiled import limits
from game.packs.tiled.document import SAVE_AGAIN, Allowance, Node, check_depth

_TOKEN = re.compile(r'"(?:[^"\\\n]++|\\.)*+"?|[\[\]{}\n]')
_LISTS = {"tilesets": "tileset", "layers": "layer", "objects": "object", "tiles": "tile", "chunks": "chunk"}
_SINGLES = ("tileset", "object", "tileoffset", "text")
_LAYER_TAGS = {
    "tilelayer": "layer",
    "objectgroup": "objectgroup",
    "imagelayer": "imagelayer",
    "group": "group",
}


@dataclass(frozen=True, slots=True)
class _Record:
    """A JSON object, and an empty node at its opening brace."""

    fields: dict[str, Any]
    place: Node

    def node(self, tag: str, **attributes: str) -> Node:
        return replace(self.place, tag=tag, attributes=attributes, children=[])

    def records(self, key: str) -> list["_Record"]:
        found = self.fields.get(key) or []
        if not isinstance(found, list) or not all(isinstance(item, _Record) for item in found):
            raise self.place.error(f"'{key}' should be a list of JSON objects. {SAVE_AGAIN}")
        return found


def parse_json(text: str, file: Path) -> Node:
    """The text must begin with a brace."""
    places = iter(_places_of_objects(text, file))
    try:
        # Numbers stay text, as in XML, so both formats are checked by the same code. Scripts that
        # write maps often spell 12 as 12.0.
        root: _Record = json.loads(
            text,
            object_hook=lambda fields: _Record(fields, next(places)),
            parse_int=str,
            parse_float=lambda number: number.removesuffix(".0"),
        )
    except json.JSONDecodeError as error:
        raise Node("file", file, error.lineno, error.colno).error(
            f"The JSON is broken here: {error.msg}. Mend it, or go back to a copy that Tiled saved."
        ) from None
    # Old versions of Tiled wrote no type.
    return _convert(root, _text(root.fields.get("type")) or ("map" if "layers" in root.fields else "tileset"))


def _places_of_objects(text: str, file: Path) -> list[Node]:
    """Where each object opens, in the order in which they close: the order that `json` builds them in."""
    elements = Allowance(limits.ELEMENTS, "elements in a file")
    opened, closed = [], []
    line, line_start = 1, 0
    for token in _TOKEN.finditer(text):
        match token[0]:
            case "\n":
                line, line_start = line + 1, token.end()
            case "{" | "[":
                opened.append(Node("element", file, line, token.start() - line_start + 1))
                check_depth(len(opened), opened[-1])
                elements.spend(1, opened[-1])
            case "}" if opened:
                closed.append(opened.pop())
            case "]" if opened:
                opened.pop()
    return closed


def _text(value: object) -> str:
    if isinstance(value, bool):
        return "true" if value else "false"
    # JSON can escape half of a character, which nothing could print.
    return value.encode(errors="replace").decode() if isinstance(value, str) else ""


def _convert(record: _Record, tag: str) -> Node:
    fields = record.fields
    if tag == "layer":
        tag = _layer_tag(record)
    node = record.node(tag)
    node.attributes = {key: _text(value) for key, value in fields.items() if isinstance(value, str | bool)}
    for key, child_tag in _LISTS.items():
        node.children += [_convert(child, child_tag) for child in record.records(key)]
    node.children += [_convert(fields[key], key) for key in _SINGLES if isinstance(fields.get(key), _Record)]
    node.children += [record.node(shape) for shape in ("point", "ellipse") if fields.get(shape) is True]
    node.children += [_points(record, shape) for shape in ("polygon", "polyline") if shape in fields]
    if node.get("image"):
        node.children.append(record.node("image", source=node.get("image")))
    if "properties" in fields:
        members = [(_text(p.fields.get("name")), p.fields.get("value")) for p in record.records("properties")]
        node.children.append(_properties(record, members))
    if tag in ("layer", "chunk"):
        _move_tile_data(record, node)
    return node


def _layer_tag(record: _Record) -> str:
    kind = _text(record.fields.get("type"))
    if kind not in _LAYER_TAGS:
        raise record.place.error(f"A layer cannot have the type '{kind}'.{did_you_mean(kind, _LAYER_TAGS)}")
    return _LAYER_TAGS[kind]


def _points(record: _Record, tag: str) -> Node:
    pairs = (f"{_text(p.fields.get('x'))},{_text(p.fields.get('y'))}" for p in record.records(tag))
    return record.node(tag, points=" ".join(pairs))


def _properties(record: _Record, members: list[tuple[str, object]]) -> Node:
    group = record.node("properties")
    for name, value in members:
        member = record.node("property", name=name, value=_text(value))
        if isinstance(value, _Record):
            member.children.append(_properties(record, list(value.fields.items())))
        elif isinstance(value, list):
            items = (item.fields.get("value") if isinstance(item, _Record) else item for item in value)
            member.children.append(_properties(record, [(str(i), item) for i, item in enumerate(items)]))
        group.children.append(member)
    return group


def _move_tile_data(record: _Record, node: Node) -> None:
    """XML keeps a layer's tiles, or its chunks, inside a `data` element."""
    tiles = record.fields.get("data")
    node.text = ",".join(map(_text, tiles)) if isinstance(tiles, list) else _text(tiles)
    if node.tag == "layer":
        data = record.node("data", encoding=node.get("encoding", "csv"), compression=node.get("compression"))
        data.text, data.children = node.text, node.all("chunk")
        node.children = [data, *node.all("properties")]
