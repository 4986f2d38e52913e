"""The built-in content, and one of its maps, made larger by repeating them."""

import re
import shutil
from copy import deepcopy
from itertools import product
from pathlib import Path
from xml.etree import ElementTree

from game.packs.files import FORMAT, IN_ADVENTURE
from game.packs.library import BUILT_IN_MAPS, CONTENT, load

PACK = "large"

_SECTION = re.compile(r"^(?=\w+:)", re.MULTILINE)
_DEFINED = re.compile(r"^(  [\w-]+)(?=:)", re.MULTILINE)
# A rule set has one of each of these, and a pack cannot add another.
_SINGLE = ("die", "compendium")
_NAMED_LAYERS = ("spaces", "doors", "markers")


def pack_of_copies(folder: Path, copies: int) -> Path:
    """Each copy has its own adventures, campaigns, maps and cards. Its fights are with built-in enemies."""
    _begin_pack(folder)
    box = load().box
    places = re.compile(rf"(\bmap: +(?:{'|'.join(box.boards)}))(?![\w-])")
    stories = re.compile(rf"(?<![\w-])(?<!scene: )({'|'.join(box.adventures)})(?![\w-])")
    for number in range(copies):
        renamed = rf"\1-{number}"
        for path in BUILT_IN_MAPS.glob("*.tmx"):
            shutil.copy(path, folder / f"{path.stem}-{number}.tmx")
        for path in CONTENT.rglob("*.yaml"):
            if path != CONTENT / "pack.yaml":
                sections = _SECTION.split(places.sub(renamed, path.read_text(encoding="utf-8")))
                copy = folder / str(number) / path.relative_to(CONTENT)
                copy.parent.mkdir(parents=True, exist_ok=True)
                copy.write_text("".join(_copied(each, stories, renamed) for each in sections), "utf-8")
    return folder


def _copied(section: str, stories: re.Pattern[str], renamed: str) -> str:
    name = section.partition(":")[0]
    if name == "adventure":
        return re.sub(r"^(  id: [\w-]+)", renamed, section, flags=re.MULTILINE)
    if name == "campaigns":
        section = stories.sub(renamed, section)
    if name == "cards":
        section = re.sub(r"(class: \w+)", renamed, section)
    return "" if name in _SINGLE else section if name in IN_ADVENTURE else _DEFINED.sub(renamed, section)


def pack_of_one_map(folder: Path, name: str, across: int, down: int) -> Path:
    """A built-in map laid side by side, with all that is on it. The first copy keeps its names."""
    _begin_pack(folder)
    tree = ElementTree.parse(BUILT_IN_MAPS / f"{name}.tmx")
    root = tree.getroot()
    width, height, square = (int(root.attrib[key]) for key in ("width", "height", "tilewidth"))
    for sized in (root, *root.iter("layer")):
        sized.attrib |= {"width": str(width * across), "height": str(height * down)}
    for data in root.iter("data"):
        rows = [row.rstrip(",") for row in (data.text or "").split()]
        data.text = ",\n".join([",".join([row] * across) for row in rows] * down)
    shifts = [(x * width * square, y * height * square) for x, y in product(range(across), range(down))]
    for layer in root.iter("objectgroup"):
        for (number, (right, below)), original in product(enumerate(shifts[1:], 1), layer.findall("object")):
            layer.append(copy := deepcopy(original))
            copy.set("x", str(float(copy.attrib["x"]) + right))
            copy.set("y", str(float(copy.attrib["y"]) + below))
            if layer.get("name") in _NAMED_LAYERS:
                copy.attrib["name"] += f"-{number}"
    for number, each in enumerate(root.iter("object"), 1):
        each.set("id", str(number))
    tree.write(folder / f"{name}.tmx", encoding="utf-8")
    return folder


def _begin_pack(folder: Path) -> None:
    folder.mkdir(parents=True)
    (folder / "pack.yaml").write_text(f"format: {FORMAT}\nid: {PACK}\ntitle: Large\n", "utf-8")
    for path in BUILT_IN_MAPS.glob("lanterns.*"):
        shutil.copy(path, folder)
