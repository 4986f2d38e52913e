"""A YAML file as plain values, able to point at the line and column of any of them."""

from collections.abc import Sequence
from pathlib import Path
from typing import Literal, TypeAlias

from game.core.problems import BrokenFileError, Problem
from game.packs.encoding import read_text
from game.packs.nodes import Node, parse

Value: TypeAlias = "dict[str, Value] | list[Value] | str | None"
Steps: TypeAlias = tuple[str | int, ...]


class Document:
    """Every scalar in `value` is text, for the schemas to convert; an empty one, `~` or `null` is None.

    A path is the keys and list indexes that lead to a value. Steps that the file lacks are skipped,
    so that a path through a schema's longhand still finds what the author wrote in shorthand.
    """

    def __init__(self, file: str, root: Node, lines: Sequence[str]) -> None:
        self.file = file
        self.value: Value = _plain(root)
        self._root = root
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

    def _follow(self, path: Sequence[str | int]) -> tuple[Node, Steps]:
        node = self._root
        taken: list[str | int] = []
        for step in path:
            match node.content, step:
                case dict(entries), str(key) if key in entries:
                    node = entries[key]
                case list(items), int(index) if 0 <= index < len(items):
                    node = items[index]
                case _:
                    continue
            taken.append(step)
        return node, tuple(taken)


def read_document(path: Path) -> Document:
    """Raises BrokenFileError if the file cannot be read, is not sound YAML or passes a limit."""
    text = read_text(path)
    lines = text.split("\n")
    try:
        return Document(str(path), parse(text, str(path)), lines)
    except BrokenFileError as error:
        raise BrokenFileError(*(problem.quoting(lines) for problem in error.problems)) from None


def _plain(node: Node) -> Value:
    """Each use of an alias becomes its own copy, so that changing one cannot change another."""
    if isinstance(node.content, dict):
        return {key: _plain(child) for key, child in node.content.items()}
    if isinstance(node.content, list):
        return [_plain(child) for child in node.content]
    return node.content
