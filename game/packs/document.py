"""A YAML file as plain values, able to point at the line and column of any of them."""

from collections.abc import Collection, Sequence
from pathlib import Path
from typing import Literal, TypeAlias

from game.core.problems import BrokenFileError, Problem
from game.effects.spelling import plain_id, plain_key
from game.packs.encoding import read_text
from game.packs.nodes import Node, Tree
from game.packs.salvage import salvage

Value: TypeAlias = "dict[str, Value] | list[Value] | str | None"
Steps: TypeAlias = tuple[str | int, ...]


class Document:
    """Every scalar in `value` is text, for the schemas to convert; an empty one, `~` or `null` is None.

    A path is the keys and list indexes that lead to a value. Steps that the file lacks are skipped,
    so that a path through a schema's longhand still finds what the author wrote in shorthand.
    A key is found however the author spelt it.
    """

    def __init__(self, file: str, tree: Tree, lines: Sequence[str]) -> None:
        self.file = file
        self.value: Value = _plain(tree.root)
        self.problems = sorted({problem.quoting(lines) for problem in tree.problems})
        """Slips of YAML. What they spoil is left empty, and the rest can still be checked."""
        self.unread_lines = tree.unread_lines
        self.unread_names = set(map(plain_id, tree.unread_names))
        self._root = tree.root
        self._lines = lines

    def problem(
        self,
        path: Sequence[str | int],
        message: str,
        *,
        at_key: bool = False,
        severity: Literal["error", "warning"] = "error",
    ) -> Problem:
        """A problem at the value on that path or, with `at_key`, at its key if it has one."""
        node, _ = self._follow(path)
        place = node.key_place if at_key and node.key_place else node.place
        return Problem(self.file, *place, message, severity).quoting(self._lines)

    def written_steps(self, path: Sequence[str | int]) -> Steps:
        """The path without the steps that the file lacks."""
        return self._follow(path)[1]

    def value_at(self, path: Sequence[str | int]) -> Value:
        """A fresh copy of the value on that path."""
        return _plain(self._follow(path)[0])

    def discard(self, section: str, key: str) -> None:
        """Leave out part of a section that has been blamed already, so that it is not blamed again."""
        content = self._follow((section,))[0].content
        assert isinstance(content, dict)
        lost = content.pop(key).content
        self.unread_names.update(map(plain_id, (key, *(lost if isinstance(lost, dict) else ()))))

    def _follow(self, path: Sequence[str | int]) -> tuple[Node, Steps]:
        node = self._root
        taken: list[str | int] = []
        for step in path:
            match node.content, step:
                case dict(entries), str(key) if (written := _spelling(key, entries)) is not None:
                    node = entries[written]
                    taken.append(written)
                case list(items), int(index) if 0 <= index < len(items):
                    node = items[index]
                    taken.append(index)
        return node, tuple(taken)


def read_document(path: Path, sections: Collection[str] = ()) -> Document:
    """Raises BrokenFileError if none of it can be read. Lesser faults are among its `problems`.

    Given the keys that it may have at the top, a slip of YAML spoils only the part that holds it.
    """
    text = read_text(path)
    lines = text.split("\n")
    try:
        return Document(str(path), salvage(text, str(path), sections), lines)
    except BrokenFileError as error:
        raise BrokenFileError(*(problem.quoting(lines) for problem in error.problems)) from None


def _spelling(key: str, entries: dict[str, Node]) -> str | None:
    if key in entries:
        return key
    return next((written for written in entries if plain_key(written) == plain_key(key)), None)


def _plain(node: Node) -> Value:
    """Each use of an alias becomes its own copy, so that changing one cannot change another."""
    if isinstance(node.content, dict):
        return {key: _plain(child) for key, child in node.content.items()}
    if isinstance(node.content, list):
        return [_plain(child) for child in node.content]
    return node.content
