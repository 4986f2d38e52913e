"""A pack's folder: its manifest, and the sections of its YAML files."""

import os
import stat
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated

from pydantic import Field, TypeAdapter

from game.core.problems import BrokenFileError, Problem
from game.effects.terms import Id, Reading, Term, Text, as_list, plain_id, plain_key, plain_word
from game.packs.document import Document, Value, read_document
from game.packs.rule_sets import DECKS, QUEST
from game.packs.sections import section_fault, swallowed
from game.packs.validation import validate

FORMAT = 1
YAML = (".yaml", ".yml")
MAPS = (".tmx", ".tmj")

STORY = ("campaigns", "records")
SHARED = (*STORY, *DECKS[QUEST])
IN_ADVENTURE = ("adventure", "encounters", "entries", "flags", "notes", "companions")
_RULES = "rules"
_SECTIONS = (
    *dict.fromkeys((*SHARED, *IN_ADVENTURE, *(name for names in DECKS.values() for name in names))),
    _RULES,
)


class Manifest(Term):
    """The file `pack.yaml`, which makes a folder a pack."""

    format: Annotated[int, Field(ge=FORMAT, le=FORMAT)]
    """The version of the pack format."""
    id: Id
    """What goes in front of the pack's ids outside it, as in `cellar:rats`."""
    title: Text
    """What the players see it called."""
    text: str = ""
    """What it is about."""
    renamed: dict[str, Text] = Field(default_factory=dict)
    """`old: new` for each id that has changed, for saves to follow. An adventure's own is `adventure/old`."""


@dataclass(frozen=True, slots=True)
class Section:
    name: str
    written: str
    """Its key as the file spells it."""
    document: Document
    path: Path
    rules: tuple[str, ...] = (QUEST,)
    """The rule sets that it is written for."""


@dataclass
class PackFiles:
    folder: Path
    id: str
    title: str = ""
    text: str = ""
    sections: list[Section] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    incomplete: bool = False
    """A file or a section could not be read, so the pack may define more than is known."""
    unread_names: set[str] = field(default_factory=set)
    """What may be defined in the parts of files that could not be read."""
    renamed: Mapping[str, str] = field(default_factory=dict)
    manifest: Document | None = None

    def leave_out(self, *problems: Problem) -> None:
        self.problems += problems
        self.incomplete = True

    def named(self, name: str, rules: str = QUEST) -> list[Section]:
        """The story's sections belong to every rule set."""
        any_rules = name in (*STORY, *IN_ADVENTURE)
        return [each for each in self.sections if each.name == name and (any_rules or rules in each.rules)]


def walk(
    folder: Path, suffixes: tuple[str, ...], skipped: Callable[[Problem], None] = lambda problem: None
) -> Iterator[Path]:
    """In the same order on every system, past what editors, archivers and file managers leave behind."""
    for parent, folders, names in os.walk(folder, onerror=lambda error: skipped(_unreadable(error))):
        folders[:] = sorted(name for name in folders if not name.startswith((".", "__MACOSX")))
        for link in (path for name in folders if (path := Path(parent, name)).is_symlink()):
            if not is_inside(link, folder):
                skipped(Problem(str(link), 1, 1, "This links to a folder outside the pack."))
        for name in sorted(names):
            if name.lower().endswith(suffixes) and not name.startswith((".", "~", "#")):
                yield Path(parent, name)


def read_manifest(folder: Path) -> PackFiles:
    """With no sections. Raises BrokenFileError, as `read_pack` does."""
    return _open(folder, _read(_find_manifest(folder), folder, Manifest.written_keys()))


def read_pack(folder: Path) -> PackFiles:
    """Raises BrokenFileError if the folder is not a pack that this version can read."""
    manifest = _find_manifest(folder)
    pack = _open(folder, _read(manifest, folder, Manifest.written_keys()))
    documents = {}
    for path in walk(folder, YAML, pack.leave_out):
        if path != manifest:
            try:
                documents[path] = _read(path, folder, _SECTIONS)
            except BrokenFileError as error:
                pack.leave_out(*error.problems)
    homes = {path.parent: rules for path, each in documents.items() if (rules := _adventures_rules(each))}
    for path, document in documents.items():
        _add_sections(
            pack, document, path, next((homes[each] for each in path.parents if each in homes), QUEST)
        )
        pack.unread_names |= document.unread_names
    for path in walk(folder, tuple(ending + ".txt" for ending in YAML)):
        cause = f"This file is not read, because its name ends in .txt. Rename it {path.stem}."
        pack.problems.append(Problem(str(path), 1, 1, cause, "warning"))
    return pack


def _find_manifest(folder: Path) -> Path:
    """Before the folder is walked, since one that was named by mistake may be huge."""
    try:
        if not stat.S_ISDIR(folder.stat().st_mode):
            cause = "This is a file. Give the folder that holds pack.yaml."
            raise BrokenFileError(Problem(str(folder), 1, 1, cause))
        paths = sorted(folder.iterdir())
    except OSError as error:
        raise BrokenFileError(_unreadable(error)) from error
    manifests = [path for path in paths if path.stem.lower() == "pack" and path.suffix.lower() in YAML]
    if len(manifests) > 1:
        cause = f"This pack already has {manifests[0].name}. Keep one of the two."
        raise BrokenFileError(Problem(str(manifests[1]), 1, 1, cause))
    if not manifests:
        cause = "This file is missing. A pack needs it, with its 'format', 'id' and 'title'."
        if any(path.name.lower() == "pack.yaml.txt" for path in paths):
            cause = "This file is missing, but there is a pack.yaml.txt. Take the .txt off its name."
        # Unzipping often puts a folder inside another.
        cause += "".join([f" Did you mean {path}?" for path in paths if _holds_a_pack(path)][:1])
        raise BrokenFileError(Problem(str(folder / "pack.yaml"), 1, 1, cause))
    return manifests[0]


def _holds_a_pack(folder: Path) -> bool:
    return os.path.lexists(folder / "pack.yaml")


def _unreadable(error: OSError) -> Problem:
    missing = isinstance(error, FileNotFoundError)
    cause = "No such folder." if missing else f"This folder cannot be read: {error.strerror}."
    return Problem(str(error.filename), 1, 1, cause)


def is_inside(path: Path, folder: Path) -> bool:
    return Path(os.path.realpath(path)).is_relative_to(os.path.realpath(folder))


def _read(path: Path, folder: Path, sections: tuple[str, ...]) -> Document:
    if not is_inside(path, folder):
        raise BrokenFileError(Problem(str(path), 1, 1, "This links to a file outside the pack."))
    return read_document(path, sections)


def require_format(document: Document, noun: str, number: int) -> None:
    """A later format may have keys that this one does not know, so this is asked before anything else."""
    written = str(_written(document.value, "format"))
    if written.isdecimal() and written.lstrip("0") != str(number):
        cause = f"This {noun} is in format {written[:20]}, and this version reads format {number}."
        raise BrokenFileError(document.problem(("format",), cause))


def _open(folder: Path, manifest: Document) -> PackFiles:
    """A fault in the manifest does not hide those in the rest of the pack."""
    written = manifest.value if isinstance(manifest.value, dict) else {}
    name = "pack"
    for key, value in written.items():
        if plain_key(key) == "id" and isinstance(value, str):
            name = plain_id(value)
    require_format(manifest, "pack", FORMAT)
    read, problems = validate(manifest, (), TypeAdapter(Manifest), Reading({}))
    title, text, renamed = (read.title, read.text, read.renamed) if read else (name, "", {})
    problems = [*manifest.problems, *problems]
    return PackFiles(folder, name, title, text, problems=problems, renamed=renamed, manifest=manifest)


def _written(value: Value, key: str) -> Value:
    items = value.items() if isinstance(value, dict) else ()
    return next((item for written, item in items if plain_key(written) == key), None)


def _rule_set(written: Value) -> str:
    return plain_word(str(written))


def _adventures_rules(document: Document) -> str | None:
    """Rules that are unknown are a fault of the outline."""
    if not isinstance(outline := _written(document.value, "adventure"), dict):
        return None
    return rules if (rules := _rule_set(_written(outline, _RULES))) in DECKS else QUEST


def _add_sections(pack: PackFiles, document: Document, path: Path, usual: str) -> None:
    """`usual` are the rules of a file that names none: its adventure's, or else Quest."""
    pack.problems += document.problems
    if not isinstance(document.value, dict):
        if document.value is not None:
            pack.leave_out(document.problem((), "A content file is made of sections, such as 'enemies:'."))
        return
    rules = tuple(dict.fromkeys(map(_rule_set, as_list(_written(document.value, _RULES) or usual))))
    if unknown := [each for each in rules if each not in DECKS]:
        cause = f"There are no rules called '{unknown[0][:40]}'. Choose from: {', '.join(DECKS)}."
        pack.leave_out(document.problem((next(k for k in document.value if plain_key(k) == _RULES),), cause))
        return
    known = (
        *STORY,
        *IN_ADVENTURE,
        *(name for name in DECKS[rules[0]] if all(name in DECKS[each] for each in rules)),
    )
    for written, value in document.value.items():
        if plain_key(written) == _RULES:
            continue
        if problem := section_fault(document, written, value, known):
            pack.leave_out(problem)
        elif isinstance(value, dict):
            pack.problems += swallowed(document, written, value, known)
            pack.sections.append(Section(plain_key(written), written, document, path, rules))
