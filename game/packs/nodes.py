"""Builds a tree that remembers lines and columns from the YAML parser's events.

PyYAML's loaders would forget the positions, read `no` as False and `1:30` as 90, let a repeated key
win in silence, and set no limits.
"""

from collections.abc import Iterator
from typing import NamedTuple

import yaml

from game.core.problems import BrokenFileError, Problem, did_you_mean
from game.packs.encoding import UNPRINTABLE, compose_accents
from game.packs.syntax import QUOTE_IT, Place, explain, refuse_escape, refuse_merge_conflicts

MAX_DEPTH = 64
MAX_VALUES = 500_000

LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)

_TOO_DEEP = f"This is nested deeper than the limit of {MAX_DEPTH} levels."


class Node(NamedTuple):
    """`key_place` is set for the values of a mapping."""

    content: "dict[str, Node] | list[Node] | str | None"
    place: Place
    key_place: Place | None = None


class _Anchor(NamedTuple):
    """A named value, with what each use of it costs against the limits."""

    node: Node
    values: int
    levels: int


def parse(text: str, file: str) -> Node:
    """Raises BrokenFileError."""
    refuse_merge_conflicts(text, file)
    builder = _Builder(yaml.parse(text, LOADER), file)
    try:
        return builder.document()
    except yaml.MarkedYAMLError as error:
        # libyaml reads ahead, so on one long line it meets its own, higher limit before we meet ours.
        if "depth" in str(error.problem) and (mark := error.problem_mark):
            raise BrokenFileError(Problem(file, mark.line + 1, mark.column + 1, _TOO_DEEP)) from None
        raise BrokenFileError(explain(error, text, file, builder.open_bracket)) from None
    except (ValueError, OverflowError):
        raise refuse_escape(text, file) from None


def _place(event: yaml.Event) -> Place:
    mark = event.start_mark
    return (mark.line + 1, mark.column + 1) if mark else (1, 1)


class _Builder:
    def __init__(self, events: Iterator[yaml.Event], file: str) -> None:
        self.open_bracket: Place | None = None
        self._events = events
        self._file = file
        # None stands for an anchor whose value is still being read.
        self._anchors: dict[str, _Anchor | None] = {}
        self._values = 0
        self._deepest = 0

    def document(self) -> Node:
        root = Node(None, (1, 1))
        for event in self._events:
            if not isinstance(event, yaml.DocumentStartEvent):
                continue
            node = self._value(next(self._events), depth=0)
            if node.content is None:
                continue
            if root.content is not None:
                message = "A second document starts here. Delete this line, or move the rest to its own file."
                raise self._refusal(_place(event), message)
            root = node
        return root

    def _refusal(self, place: Place, message: str) -> BrokenFileError:
        return BrokenFileError(Problem(self._file, *place, message))

    def _count(self, place: Place, values: int, depth: int) -> None:
        self._values += values
        self._deepest = max(self._deepest, depth)
        if depth > MAX_DEPTH:
            raise self._refusal(place, _TOO_DEEP)
        if self._values > MAX_VALUES:
            raise self._refusal(
                place,
                f"This file passes the limit of {MAX_VALUES:,} values, counting all that aliases repeat.",
            )

    def _value(self, event: yaml.Event, depth: int) -> Node:
        """`depth` is the number of lists and mappings around the value."""
        if isinstance(event, yaml.AliasEvent):
            return self._alias(str(event.anchor), _place(event), depth)
        assert isinstance(event, (yaml.ScalarEvent, yaml.CollectionStartEvent))
        if event.anchor is None:
            return self._written_value(event, depth)
        self._anchors[event.anchor] = None
        values, deepest, self._deepest = self._values, self._deepest, depth
        node = self._written_value(event, depth)
        self._anchors[event.anchor] = _Anchor(node, self._values - values, self._deepest - depth)
        self._deepest = max(self._deepest, deepest)
        return node

    def _alias(self, name: str, place: Place, depth: int) -> Node:
        if name not in self._anchors:
            advice = did_you_mean(name, self._anchors) or f" If this is a text, {QUOTE_IT}."
            raise self._refusal(place, f"'*{name}' needs an anchor '&{name}' above it.{advice}")
        if (anchor := self._anchors[name]) is None:
            raise self._refusal(
                place, f"'*{name}' is inside the value that it repeats, so it would never end."
            )
        self._count(place, anchor.values, depth + anchor.levels)
        return Node(anchor.node.content, place)

    def _written_value(self, event: yaml.ScalarEvent | yaml.CollectionStartEvent, depth: int) -> Node:
        place = _place(event)
        if event.tag is not None:
            raise self._refusal(place, f"Tags, which start with '!', are not used. Delete it, or {QUOTE_IT}.")
        if isinstance(event, yaml.ScalarEvent):
            self._count(place, 1, depth)
            return Node(self._scalar(event), place)
        self._count(place, 1, depth + 1)
        outer_bracket = self.open_bracket
        # The event ends just past its bracket. `[a: 1]` holds a mapping that has none.
        if event.flow_style and event.end_mark and event.end_mark.column + 1 != place[1]:
            self.open_bracket = (event.end_mark.line + 1, event.end_mark.column)
        is_list = isinstance(event, yaml.SequenceStartEvent)
        content = self._list(depth + 1) if is_list else self._mapping(depth + 1)
        self.open_bracket = outer_bracket
        return Node(content, place)

    def _scalar(self, event: yaml.ScalarEvent) -> str | None:
        text: str = event.value
        if not event.style:
            return None if text in ("", "~", "null") else text
        # Only double quotes have escapes, which can spell what the file itself may not hold.
        if event.style != '"':
            return text
        if found := UNPRINTABLE.search(text):
            raise self._refusal(
                _place(event),
                f"A backslash in this text spells a control character (U+{ord(found[0]):04X}). "
                "For a plain backslash write \\\\.",
            )
        return compose_accents(text)

    def _list(self, depth: int) -> list[Node]:
        items = []
        while not isinstance(event := next(self._events), yaml.SequenceEndEvent):
            items.append(self._value(event, depth))
        return items

    def _mapping(self, depth: int) -> dict[str, Node]:
        entries: dict[str, Node] = {}
        first_lines: dict[str, int] = {}
        while not isinstance(event := next(self._events), yaml.MappingEndEvent):
            key, place = self._key(event, depth)
            if key in first_lines:
                message = (
                    f"'{key}' is already given on line {first_lines[key]}. Delete or rename one of them."
                )
                raise self._refusal(place, message)
            first_lines[key] = place[0]
            value = self._value(next(self._events), depth)
            if key == "<<" and isinstance(event, yaml.ScalarEvent) and not event.style:
                self._merge(value, entries)
            else:
                entries[key] = Node(value.content, value.place, place)
        return entries

    def _key(self, event: yaml.Event, depth: int) -> tuple[str, Place]:
        key = self._value(event, depth)
        if key.content is None:
            raise self._refusal(key.place, "This key is empty. To use ~ or null as a key, put it in quotes.")
        if not isinstance(key.content, str):
            raise self._refusal(
                key.place,
                f"A key must be text, not a list or a mapping. If the brackets are text, {QUOTE_IT}.",
            )
        self._values -= 1  # The limit is on values, and each key has one.
        return key.content, key.place

    def _merge(self, value: Node, entries: dict[str, Node]) -> None:
        for source in value.content if isinstance(value.content, list) else [value]:
            if not isinstance(source.content, dict):
                raise self._refusal(
                    source.place, "'<<' takes a mapping or a list of them, as in <<: *goblin."
                )
            for key, node in source.content.items():
                entries.setdefault(key, node)
