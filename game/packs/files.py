"""A pack's folder: its manifest, and the sections of its YAML files."""

import os
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from pydantic import TypeAdapter

from game.core.problems import BrokenFileError, Problem, did_you_mean
from game.effects.terms import Id, Positive, Reading, Term, Text, plain_id, plain_key
from game.packs.document import Document, read_document
from game.packs.validation import validate

FORMAT = 1
YAML = (".yaml", ".yml")
MAPS = (".tmx", ".tmj")

SHARED = (
    "campaigns",
    "records",
    "die",
    "classes",
    "cards",
    "items",
    "ancestries",
    "heroes",
    "enemies",
    "tokens",
)
IN_ADVENTURE = ("adventure", "encounters", "entries", "flags", "notes")


class Manifest(Term):
    format: Positive
    id: Id
    title: Text
    text: str = ""


@dataclass(frozen=True, slots=True)
class Section:
    name: str
    written: str
    """Its key as the file spells it."""
    document: Document
    path: Path


@dataclass
class PackFiles:
    folder: Path
    manifest: Manifest
    sections: list[Section] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    """A file with one of these was not read."""

    def named(self, name: str) -> list[Section]:
        return [section for section in self.sections if section.name == name]


def walk(folder: Path, suffixes: tuple[str, ...]) -> Iterator[Path]:
    """In the same order on every system, past what editors, archivers and file managers leave behind."""
    for parent, folders, names in os.walk(folder):
        folders[:] = sorted(name for name in folders if not name.startswith((".", "__MACOSX")))
        for name in sorted(names):
            if name.lower().endswith(suffixes) and not name.startswith((".", "~", "#")):
                yield Path(parent, name)


def read_pack(folder: Path) -> PackFiles:
    """Raises BrokenFileError if the folder is not a pack that this version can read."""
    if not folder.is_dir():
        cause = (
            "This is a file. Give the folder that holds pack.yaml." if folder.exists() else "No such folder."
        )
        raise BrokenFileError(Problem(str(folder), 1, 1, cause))
    paths = list(walk(folder, YAML))
    manifests = [path for path in paths if path.parent == folder and path.stem.lower() == "pack"]
    if not manifests:
        cause = "This file is missing. A pack needs it, with its 'format', 'id' and 'title'."
        raise BrokenFileError(Problem(str(folder / "pack.yaml"), 1, 1, cause))
    pack = PackFiles(folder, _manifest(_read(manifests[0], folder)))
    for path in paths:
        if path != manifests[0]:
            try:
                _add_sections(pack, _read(path, folder), path)
            except BrokenFileError as error:
                pack.problems += error.problems
    return pack


def _read(path: Path, folder: Path) -> Document:
    if not Path(os.path.realpath(path)).is_relative_to(os.path.realpath(folder)):
        raise BrokenFileError(Problem(str(path), 1, 1, "This links to a file outside the pack."))
    return read_document(path)


def _manifest(document: Document) -> Manifest:
    written = document.value if isinstance(document.value, dict) else {}
    # A later format may have keys that this one does not know, so its number is looked at first.
    for key, number in written.items():
        if plain_key(key) == "format" and str(number).isdecimal() and str(number).lstrip("0") != str(FORMAT):
            cause = f"This pack is in format {str(number)[:20]}, and this version of the game reads format {FORMAT}."
            raise BrokenFileError(document.problem((key,), cause))
    manifest, problems = validate(document, (), TypeAdapter(Manifest), Reading({}))
    if manifest is None:
        raise BrokenFileError(*problems)
    return manifest.model_copy(update={"id": plain_id(manifest.id)})


def _add_sections(pack: PackFiles, document: Document, path: Path) -> None:
    if document.value is None:
        return
    if not isinstance(document.value, dict):
        raise BrokenFileError(document.problem((), "A content file is made of sections, such as 'enemies:'."))
    for written, value in document.value.items():
        name = plain_key(written)
        if name not in (*SHARED, *IN_ADVENTURE):
            hint = did_you_mean(name, (*SHARED, *IN_ADVENTURE))
            hint = hint or " Put it under one, such as 'enemies:' or 'entries:'."
            pack.problems.append(
                document.problem((written,), f"'{written}' is not a section.{hint}", at_key=True)
            )
        elif isinstance(value, dict):
            pack.sections.append(Section(name, written, document, path))
        elif value is not None:
            pack.problems.append(
                document.problem((written,), f"'{written}' must be a mapping of keys to values.")
            )
