"""The file that a translator fills in."""

import ast
from collections.abc import Iterator
from dataclasses import fields, replace
from pathlib import Path
from typing import Any

import polib

import game
from game.core import words
from game.packs import retelling, translations
from game.packs.library import Library, load

Line = tuple[str, str]
"""A text, and its plural if it has one."""


def write(folder: Path, code: str, built_in: bool) -> tuple[Path, int, int]:
    """Adds what is new to a language's file. Returns it, its lines, and how many are translated."""
    lines = _of_pack(load(folder))
    if built_in:
        lines = [*interface(), *_of_pack(load()), *lines]
    template = polib.POFile()
    for text, plural in dict(lines).items():
        template.append(
            polib.POEntry(msgid=text, msgid_plural=plural, msgstr_plural={0: "", 1: ""} if plural else {})
        )
    path = translations.files_in(folder).get(code, folder / translations.FOLDER / f"{code}.po")
    file = translations.read(path) if path.exists() else polib.POFile()
    # What no longer has a place is kept, as a comment.
    file.merge(template)
    header = {"Language": code, "Plural-Forms": "nplurals=2; plural=(n != 1);"}
    file.metadata = header | file.metadata | {"Content-Type": "text/plain; charset=UTF-8"}
    path.parent.mkdir(exist_ok=True)
    draft = path.with_name(f".{path.name}.new")
    draft.write_text(str(file), encoding="utf-8")
    draft.replace(path)
    return path, len(template), len(file.translated_entries())


def _of_pack(library: Library) -> list[Line]:
    holders: list[Any] = [replace(library.box, shelves={}), *library.box.shelves.values()]
    decks = (getattr(holder, each.name) for holder in holders for each in fields(holder))
    found = retelling.texts(tuple(library.own(deck) for deck in decks if isinstance(deck, dict)))
    for board in library.own(library.box.boards).values():
        found += [words.the(words.spoken(name)) for name in (*board.spaces, *board.doors)]
    return [(text, "") for text in found]


def interface() -> Iterator[Line]:
    for path in sorted(Path(game.__file__).parent.rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            match node:
                case ast.Call(ast.Name("tr" | "later"), [ast.Constant(str(text))]):
                    yield text, ""
                case ast.Call(
                    ast.Name("counted") | ast.Attribute(ast.Name("language"), "counted"),
                    [_, ast.Constant(str(one)), *rest],
                ):
                    many = ast.literal_eval(rest[0]) if rest else f"{one}s"
                    yield f"{{count}} {one}", f"{{count}} {many}"
