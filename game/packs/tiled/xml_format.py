"""Reads Tiled's XML files: .tmx, .tsx and .tx."""

import re
from pathlib import Path
from xml.parsers import expat

from game.packs.tiled import limits
from game.packs.tiled.document import SAVE_AGAIN, Allowance, Node, check_depth

_DECLARATION = re.compile(r"\A\s*<\?xml[^>]*>")


def parse_xml(text: str, file: Path) -> Node:
    # The text is decoded already, and what the declaration says of its encoding is often out of date.
    text = _DECLARATION.sub(lambda found: re.sub(".", " ", found[0]), text)
    return _TreeBuilder(file).build(text)


class _TreeBuilder:
    """ElementTree would forget lines and columns, and expand entities."""

    def __init__(self, file: Path) -> None:
        self._file = file
        self._open: list[tuple[Node, list[str]]] = [(Node("file", file), [])]
        self._elements = Allowance(limits.ELEMENTS, "elements in a file")
        self._parser = expat.ParserCreate()
        self._parser.buffer_text = True
        self._parser.StartDoctypeDeclHandler = self._doctype
        self._parser.StartElementHandler = self._start
        self._parser.CharacterDataHandler = lambda text: self._open[-1][1].append(text)
        self._parser.EndElementHandler = self._end

    def build(self, text: str) -> Node:
        try:
            self._parser.Parse(text, True)
        except expat.ExpatError as error:
            raise Node("file", self._file, error.lineno, error.offset + 1).error(
                f"The XML is broken here: {expat.ErrorString(error.code)}. Mend it, or go back to a copy "
                "that Tiled saved."
            ) from None
        return self._open[0][0].children[0]

    def _here(self, tag: str) -> Node:
        return Node(tag, self._file, self._parser.CurrentLineNumber, self._parser.CurrentColumnNumber + 1)

    def _doctype(self, name: str, system: str | None, public: str | None, has_definitions: int) -> None:
        # Old versions of Tiled wrote a bare DOCTYPE, which is harmless.
        if has_definitions:
            raise self._here(name).error(f"XML entities and other definitions are not allowed. {SAVE_AGAIN}")

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        node = self._here(tag)
        node.attributes = attributes
        check_depth(len(self._open), node)
        self._elements.spend(1, node)
        self._open[-1][0].children.append(node)
        self._open.append((node, []))

    def _end(self, tag: str) -> None:
        node, pieces = self._open.pop()
        node.text = "".join(pieces)
