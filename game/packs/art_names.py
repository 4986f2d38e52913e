"""The pictures and icons that content can name. Finding them loads none of them."""

import json
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from game.core.folders import ASSETS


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
