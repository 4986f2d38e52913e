"""The only code that opens a map's files: it finds them, keeps to the allowed folders, and lists them."""

import codecs
import os
import re
import warnings
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from PIL import Image

from game.core.problems import Problem
from game.packs.tiled import limits
from game.packs.tiled.document import Node
from game.packs.tiled.json_format import parse_json
from game.packs.tiled.xml_format import parse_xml

_IMAGE_FORMATS = ("PNG", "JPEG", "GIF", "BMP", "WEBP")
# The UTF-32 marks come first because one of them begins with a UTF-16 mark.
_BYTE_ORDER_MARKS = (
    ((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE), "utf-32"),
    ((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE), "utf-16"),
)
_DECLARED_ENCODING = re.compile(rb"""<\?xml[^>]*encoding=["']([\w.-]+)""")


@dataclass(frozen=True, slots=True)
class Picture:
    """An image file and its true size, which may have changed since Tiled wrote it down."""

    path: Path
    width: int
    height: int


class Sources:
    def __init__(self, roots: Sequence[Path] | None) -> None:
        self._roots = None if roots is None else [root.resolve() for root in roots]
        self._documents: dict[Path, Node] = {}
        self._pictures: dict[Path, Picture] = {}
        self.lines: dict[str, list[str]] = {}
        """Of each file that was read, by the name that its problems give."""
        self.warnings: set[Problem] = set()

    @property
    def paths(self) -> tuple[Path, ...]:
        """Absolute, the map's own first."""
        return (*self._documents, *self._pictures)

    def map(self, path: Path) -> Node:
        start = Node("map", path)
        real = self._admit(path, start, "The map")
        self._documents[real] = self._parse(path, start)
        return _expect(self._documents[real], "map")

    def document(self, node: Node, attribute: str, tag: str) -> Node:
        """The tileset or template that an attribute names."""
        path = self._follow(node, attribute, tag)
        if path not in self._documents:
            self._documents[path] = self._parse(path, node)
        return _expect(self._documents[path], tag)

    def picture(self, image: Node) -> Picture:
        if not image.get("source"):
            raise image.error("This image is stored inside the file. Save it as a PNG and point Tiled to it.")
        path = self._follow(image, "source", "image")
        if path not in self._pictures:
            self._pictures[path] = _measure(path, image)
        return self._pictures[path]

    def quoted(self, problem: Problem) -> Problem:
        return problem.quoting(self.lines.get(problem.file, ()))

    def _parse(self, path: Path, asker: Node) -> Node:
        text = _read(path, asker)
        parse = {"<": parse_xml, "{": parse_json}.get(text.lstrip()[:1])
        if parse is None:
            raise Node("file", path).error(
                "This is not a Tiled file. Save it from Tiled as XML (.tmx) or JSON (.tmj)."
            )
        self.lines[str(path)] = text.split("\n")
        return parse(text, path)

    def _follow(self, node: Node, attribute: str, noun: str) -> Path:
        written = node.get(attribute)
        path = node.file.parent
        for part in Path(written.replace("\\", "/")).parts:
            path = _any_case(path, part)
        real = self._admit(path, node, f"The {noun} '{written}'")
        if fault := _unportable(written, path):
            proper = Path(os.path.relpath(real, node.file.parent.resolve())).as_posix()
            message = f"The path '{written}' {fault}. Write '{proper}'."
            self.warnings.add(Problem(str(node.file), node.line, node.column, message, "warning"))
        return real

    def _admit(self, path: Path, node: Node, subject: str) -> Path:
        try:
            real = Path(os.path.realpath(path))
            if self._roots is not None and not any(real.is_relative_to(root) for root in self._roots):
                raise node.error(f"{subject} is outside the pack. Copy it in, and point Tiled to the copy.")
            if real.is_file():
                return real
        except (OSError, ValueError):
            pass  # No file can have such a name.
        raise node.error(f"{subject} is missing. Put the file at {path}, or correct its path.")


def _unportable(written: str, found: Path) -> str | None:
    """The game follows such a path, but a friend's Tiled may not."""
    path = Path(written.replace("\\", "/"))
    if path.is_absolute():
        return "works only on this computer"
    if "\\" in written:
        return "has backslashes, which Tiled follows only on Windows"
    if path.parts and found.parts[-len(path.parts) :] != path.parts:
        return "is in another letter case than the file, which Tiled does not follow on Linux"
    return None


def _any_case(folder: Path, name: str) -> Path:
    """As the folder spells it. Windows and macOS ignore letter case, so maps made there may not match."""
    try:
        # Where case counts, there is no need to list a folder of many maps for each of them.
        if (folder / name).exists() and not (folder / name.swapcase()).exists():
            return folder / name
        alike = [entry for entry in folder.iterdir() if entry.name.casefold() == name.casefold()]
    except (OSError, ValueError):
        alike = []  # Reported as missing once the whole path is known.
    return min(alike, key=lambda entry: (entry.name != name, entry), default=folder / name)


def _read(path: Path, asker: Node) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(limits.FILE_BYTES + 1)
    except OSError as error:
        raise asker.error(f"Cannot read {path.name}: {error.strerror}.") from None
    if len(data) > limits.FILE_BYTES:
        raise asker.error(
            f"{path.name} is over the limit of {limits.FILE_BYTES >> 20} MB. In Tiled's Map Properties, "
            "choose a compressed Tile Layer Format."
        )
    return _decode(data).lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def _decode(data: bytes) -> str:
    for marks, encoding in _BYTE_ORDER_MARKS:
        if data.startswith(marks):
            return data.decode(encoding, "replace")
    if 0 in data[:2]:
        return data.decode("utf-16-le" if data[0] else "utf-16-be", "replace")
    declared = _DECLARED_ENCODING.match(data)
    for encoding in ("utf-8", declared[1].decode() if declared else "cp1252"):
        try:
            text = data.decode(encoding)
            text.encode()  # A few codecs make lone surrogates, which the XML parser cannot take.
        except (UnicodeError, LookupError):
            continue
        return text
    return data.decode("cp1252", "replace")


def _expect(root: Node, tag: str) -> Node:
    if root.tag != tag:
        raise root.error(f"This file holds a '{root.tag}', not a Tiled {tag}. Choose the {tag}'s own file.")
    return root


def _measure(path: Path, image: Node) -> Picture:
    """Checks the file without decoding its pixels."""
    subject = f"The image '{image.get('source')}'"
    too_large = image.error(f"{subject} is over the limit of {limits.IMAGE_SIDE:,} pixels a side. Shrink it.")
    try:
        with (
            warnings.catch_warnings(action="ignore", category=Image.DecompressionBombWarning),
            Image.open(path, formats=_IMAGE_FORMATS) as opened,
        ):
            if max(opened.size) > limits.IMAGE_SIDE:
                raise too_large
            opened.verify()
            return Picture(path, *opened.size)
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, SyntaxError, ValueError):
        raise image.error(f"{subject} is damaged or of an unknown kind. Save it again as a PNG.") from None
