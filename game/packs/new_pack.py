"""A pack to start from: the files in starter/, named after the folder that they are copied to."""

import json
import os
import re
import unicodedata
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from pathlib import Path
from string import Template

from game.core import words
from game.core.problems import RefusalError
from game.packs.library import BUILT_IN_MAPS

ADVENTURE = "pie"

_STARTER = Path(__file__).with_name("starter")
_TILESET = ("lanterns.tsx", "lanterns.png")
_LONGEST_ID = 40
# What file managers leave in a folder that looks empty.
_LITTER = ("desktop.ini", "thumbs.db")


@dataclass(frozen=True, slots=True)
class Name:
    id: str
    title: str

    @classmethod
    def of(cls, folder_name: str) -> "Name":
        # macOS hands over an accented letter in two pieces.
        name = unicodedata.normalize("NFC", folder_name)
        return cls(_id(name) or "my-pack", _title(name) or "My Pack")


def _id(name: str) -> str:
    """An id holds no marks or apostrophes, but losing one should not split its word."""
    letters = "".join(c for c in name.casefold() if c not in "'’" and unicodedata.category(c)[0] != "M")
    return "-".join(re.findall(r"[^\W_]+", letters))[:_LONGEST_ID].rstrip("-")


def _title(name: str) -> str:
    # Persian and Indic spelling needs the two joiners, which count as unprintable.
    shown = "".join(c if c.isprintable() or c in "\u200c\u200d" else " " for c in name)
    parts = (shown if " " in name else re.sub(r"[-_]", " ", shown)).split()
    return " ".join(map(words.capital, parts) if shown.islower() else parts)


def create(folder: Path) -> Name:
    """Writes all of the pack or none of it, and replaces nothing."""
    _refuse_if_in_use(folder)
    name = Name.of(Path(os.path.abspath(folder)).name)  # noqa: PTH100 (a link keeps its own name)
    with ExitStack() as undo:
        for place, content in _files(name).items():
            _write(folder / place, content, undo)
        undo.pop_all()
    return name


def _refuse_if_in_use(folder: Path) -> None:
    if not os.path.lexists(folder):
        return
    if not folder.is_dir():
        raise RefusalError(f"{folder} is a file. Give a folder that is new or empty.")
    held = sorted(path.name for path in folder.iterdir())
    if seen := [name for name in held if not name.startswith(".") and name.lower() not in _LITTER]:
        raise RefusalError(f"{folder} already holds {seen[0]}. Give a folder that is new or empty.")


def _files(name: Name) -> dict[Path, bytes]:
    blanks = {"id": name.id, "quoted_id": _quoted(name.id), "quoted_title": _quoted(name.title)}
    files = {Path("maps", each): (BUILT_IN_MAPS / each).read_bytes() for each in _TILESET}
    for path in sorted([*_STARTER.rglob("*.yaml"), *_STARTER.rglob("*.tmx")]):
        text = Template(path.read_text(encoding="utf-8")).substitute(blanks)
        files[path.relative_to(_STARTER)] = text.encode()
    return files


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def _write(path: Path, content: bytes, undo: ExitStack) -> None:
    for parent in reversed(path.parents):
        if not parent.is_dir():
            parent.mkdir()
            undo.callback(_remove, parent)
    with path.open("xb") as file:
        undo.callback(_remove, path)
        file.write(content)


def _remove(path: Path) -> None:
    with suppress(OSError):
        path.rmdir() if path.is_dir() else path.unlink()
