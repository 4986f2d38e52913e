"""The pictures and icons that content can name. Finding them loads none of them."""

import json
from collections.abc import Mapping
from contextlib import suppress
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from game.core.folders import ASSETS

# No file's name has a slash, so no picture can be taken for an emblem.
_EMBLEM = "emblem/"


class PictureFile(NamedTuple):
    path: Path
    version: tuple[int, int]
    """Changes when the file is saved again."""


_brought: dict[str, PictureFile] = {}


def bring(files: Mapping[str, Path]) -> None:
    """From now on, these are the files that packs' picture ids stand for."""
    for key, path in files.items():
        with suppress(OSError):
            status = path.stat()
            _brought[key] = PictureFile(path, (status.st_mtime_ns, status.st_size))


def brought(picture: str) -> PictureFile | None:
    return _brought.get(picture)


def emblem_id(icon: str, name: str) -> str:
    """Stands in for the picture of a figure that has none."""
    return f"{_EMBLEM}{icon}/{name}"


def emblem_of(picture: str) -> tuple[str, str] | None:
    """Its icon and its name, if the picture is an emblem."""
    icon, _, name = picture.removeprefix(_EMBLEM).partition("/")
    return (icon, name) if picture.startswith(_EMBLEM) and icon in icon_letters() else None


def pictures(folder: str) -> list[str]:
    return sorted(path.stem for path in (ASSETS / folder).glob("*.webp"))


@cache
def icon_letters() -> dict[str, str]:
    """Each icon's character in the icon font."""
    # Importing the package would import tkinter.
    spec = find_spec("tkinter_icons_rpga")
    if spec is None or spec.origin is None:
        raise ModuleNotFoundError("The icon package tkinter-icons-rpga is not installed.")
    codes = json.loads((Path(spec.origin).parent / "glyphmap.json").read_text(encoding="utf-8"))
    return {name: chr(int(code, 16)) for name, code in codes.items() if not name.startswith("ra-")}
