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
from game.d20.roster import RULES
from game.packs.library import BUILT_IN_MAPS
from game.packs.rule_sets import QUEST
from game.packs.schema import building

_STARTER = Path(__file__).with_name("starter")
_TILESET = ("lanterns.tsx", "lanterns.png")
_LONGEST_ID = 40
_SCHEMAS = "schemas"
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


def create(folder: Path, rules: str = QUEST) -> Name:
    """Writes all of the pack or none of it, and replaces nothing."""
    _refuse_if_in_use(folder)
    name = Name.of(Path(os.path.abspath(folder)).name)  # noqa: PTH100 (a link keeps its own name)
    with ExitStack() as undo:
        for place, content in _files(folder, name, rules).items():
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


def _files(folder: Path, name: Name, rules: str) -> dict[Path, bytes]:
    own, schema = _STARTER / ("d20" if rules in RULES else QUEST), building.file_name(rules)
    blanks = {"id": name.id, "quoted_id": _quoted(name.id), "quoted_title": _quoted(name.title)}
    blanks |= {"rules": rules, "adventure": next(own.rglob("adventure.yaml")).parent.name}
    files = {Path("maps", each): (BUILT_IN_MAPS / each).read_bytes() for each in _TILESET}
    files |= schema_files()
    if not os.path.lexists(folder / ".vscode"):
        files |= {Path(".vscode", key): json.dumps(each, indent=2).encode() for key, each in _vs_code(schema)}
    for home in (_STARTER / "shared", own):
        for path in sorted([*home.rglob("*.yaml"), *home.rglob("*.tmx")]):
            text = Template(path.read_text(encoding="utf-8")).substitute(blanks)
            place = path.relative_to(home)
            files[place] = (_schema_line(place, schema) * (path.suffix == ".yaml") + text).encode()
    return files


def schema_files() -> dict[Path, bytes]:
    return {Path(_SCHEMAS, name): content for name, content in building.files().items()}


def _vs_code(schema: str) -> list[tuple[str, object]]:
    """For the files that the author adds, which have no line that names their schema."""
    schemas = {
        f"./{_SCHEMAS}/{building.MANIFEST}": "pack.yaml",
        f"./{_SCHEMAS}/{schema}": ["*.yaml", "*.yml", "!pack.yaml"],
    }
    return [
        ("extensions.json", {"recommendations": ["redhat.vscode-yaml"]}),
        ("settings.json", {"yaml.schemas": schemas}),
    ]


def _schema_line(place: Path, schema: str) -> str:
    """VS Code, the JetBrains editors, Zed and Neovim all read this."""
    name = building.MANIFEST if place.name == "pack.yaml" else schema
    return f"# yaml-language-server: $schema={'../' * len(place.parent.parts)}{_SCHEMAS}/{name}\n"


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
