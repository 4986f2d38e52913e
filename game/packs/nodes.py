"""Builds a tree that remembers lines and columns from the YAML parser's events.

PyYAML's loaders would forget the positions, read `no` as False and `1:30` as 90, let a repeated key
win in silence, and set no limits.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

import yaml

from game.core.problems import BrokenFileError, Problem, did_you_mean
from game.packs.comments import cut_short
from game.packs.encoding import UNPRINTABLE, compose_accents
from game.packs.syntax import QUOTE_IT, Place, explain, refuse_escape, refuse_merge_conflicts

MAX_DEPTH = 64
MAX_VALUES = 500_000

LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)

_NEXT_ITEM = "If this starts the next item of the list, put a dash before it."
_TOO_DEEP = f"This is nested deeper than the limit of {MAX_DEPTH} levels."


class Node(NamedTuple):
    """`key_place` is set for the values of a mapping."""

    content: "dict[str, Node] | list[Node] | str | None"
    place: Place
    key_place: Place | None = None


@dataclass
class Tree:
    """A file's values, and the faults that did not stop it from being read."""

    root: Node
    problems: list[Problem] = field(default_factory=list)
    unread_lines: set[int] = field(default_factory=set)
    unread_names: set[str] = field(default_factory=set)
    """The keys and ids that were lost with what could not be read."""


class SlipError(BrokenFileError):
    """A fault in one place, which leaves the rest of the file worth reading."""


class _Anchor(NamedTuple):
    """A named value, with what each use of it costs against the limits."""

    node: Node
    values: int
    levels: int


def parse(text: str, file: str) -> Tree:
    """Raises BrokenFileError."""
    refuse_merge_conflicts(text, file)
    builder = _Builder(yaml.parse(text, LOADER), file, text.split("\n"))
    try:
        return builder.document()
    except yaml.MarkedYAMLError as error:
        # libyaml reads ahead, so on one long line it meets its own, higher limit before we meet ours.
        if "depth" in str(error.problem) and (mark := error.problem_mark):
            raise BrokenFileError(Problem(file, mark.line + 1, mark.column + 1, _TOO_DEEP)) from None
        raise SlipError(explain(error, text, file, builder.open_bracket)) from None
    except (ValueError, OverflowError):
        raise refuse_escape(text, file) from None


def _place(event: yaml.Event) -> Place:
    mark = event.start_mark
    return (mark.line + 1, mark.column + 1) if mark else (1, 1)


class _Builder:
    def __init__(self, events: Iterator[yaml.Event], file: str, lines: list[str]) -> None:
        self._tree = Tree(Node(None, (1, 1)))
        self._lines = lines
        self.open_bracket: Place | None = None
        self._events = events
        self._file = file
        # None stands for an anchor whose value is still being read.
        self._anchors: dict[str, _Anchor | None] = {}
        self._values = 0
        self._deepest = 0

    def document(self) -> Tree:
        tree = self._tree
        for event in self._events:
            if not isinstance(event, yaml.DocumentStartEvent):
                continue
            node = self._value(next(self._events), depth=0)
            if node.content is None:
                continue
            if tree.root.content is not None:
                message = "A line of dashes can only start a file. Delete it, or put a # before it."
                raise self._past_hope(_place(event), message)
            tree.root = node
        return tree

    def _refusal(self, place: Place, message: str) -> SlipError:
        return SlipError(Problem(self._file, *place, message))

    def _past_hope(self, place: Place, message: str) -> BrokenFileError:
        return BrokenFileError(Problem(self._file, *place, message))

    def _count(self, place: Place, values: int, depth: int) -> None:
        self._values += values
        self._deepest = max(self._deepest, depth)
        if depth > MAX_DEPTH:
            raise self._past_hope(place, _TOO_DEEP)
        if self._values > MAX_VALUES:
            raise self._past_hope(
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
            raise self._refusal(place, f"Text cannot start with '!' unless you {QUOTE_IT}.")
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
            value = self._value(written := next(self._events), depth)
            if isinstance(written, yaml.ScalarEvent) and not written.style:
                self._note_cut(key, written)
            if key in first_lines:
                self._note_repeat(key, place, first_lines[key], value)
            elif key == "<<" and isinstance(event, yaml.ScalarEvent) and not event.style:
                self._merge(value, entries)
            else:
                entries[key] = Node(value.content, value.place, place)
            first_lines.setdefault(key, place[0])
        return entries

    def _note_cut(self, key: str, text: yaml.ScalarEvent) -> None:
        end = text.end_mark
        if end and (cut := cut_short(key, text.value, (end.line + 1, end.column + 1), self._lines)):
            place, message, severity = cut
            self._tree.problems.append(Problem(self._file, *place, message, severity))
            if severity == "error":
                self._tree.unread_lines.add(place[0])

    def _note_repeat(self, key: str, place: Place, first_line: int, value: Node) -> None:
        remedy = "Delete or rename one of them."
        if self._lines[first_line - 1].lstrip().startswith("- ") and first_line != place[0]:
            remedy = _NEXT_ITEM
        elif place[1] == 1 and isinstance(value.content, dict):
            remedy = "Move what is under this one up to the first."
        message = f"'{key}' is already given on line {first_line}. {remedy}"
        # Once two items of a list have run together, each of the second's keys is a repeat.
        last = self._tree.problems[-1] if self._tree.problems else None
        if not (last and _NEXT_ITEM in last.message and last.column == place[1] and last.line > first_line):
            self._tree.problems.append(Problem(self._file, *place, message))
        self._tree.unread_names.update(value.content if isinstance(value.content, dict) else ())

    def _key(self, event: yaml.Event, depth: int) -> tuple[str, Place]:
        key = self._value(event, depth)
        if key.content is None:
            raise self._refusal(key.place, "This key is empty. To use ~ or null as a key, put it in quotes.")
        if not isinstance(key.content, str):
            raise self._refusal(
                key.place,
                f"A key must be text, with no brackets. If these are part of a text, {QUOTE_IT}.",
            )
        self._values -= 1  # The limit is on values, and each key has one.
        return key.content, key.place

    def _merge(self, value: Node, entries: dict[str, Node]) -> None:
        for source in value.content if isinstance(value.content, list) else [value]:
            if not isinstance(source.content, dict):
                raise self._refusal(
                    source.place, "'<<' copies the keys of something marked with '&', as in <<: *goblin."
                )
            for key, node in source.content.items():
                entries.setdefault(key, node)
