"""The font files in our pinned packages.

Pillow sets the type because it can pick a weight inside a variable font and needs no pygame.init().
"""

from functools import lru_cache
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from game.art.raster import Field

# Unicode promises never to assign this, so every font draws its "missing" box for it.
NOT_A_CHARACTER = "\uffff"


class Typeface(NamedTuple):
    package: str
    file: str
    weight: int | None = None


def packaged(package: str, file: str) -> Path:
    """Find a file without importing its package: the icon package would import tkinter."""
    spec = find_spec(package)
    if spec is None or spec.origin is None:
        raise ModuleNotFoundError(f"The font package {package} is not installed.", name=package)
    return Path(spec.origin).parent / file


@lru_cache(maxsize=96)
def load(typeface: Typeface, size: int) -> ImageFont.FreeTypeFont:
    font = ImageFont.truetype(packaged(typeface.package, typeface.file), max(1, size))
    if typeface.weight:
        font.set_variation_by_axes([typeface.weight])
    return font


@lru_cache(maxsize=4096)
def has_letter(typeface: Typeface, letter: str) -> bool:
    font = load(typeface, 24)
    if font.getlength(letter) != font.getlength(NOT_A_CHARACTER):
        return True
    return not np.array_equal(imprint(font, letter), imprint(font, NOT_A_CHARACTER))


def imprint(font: ImageFont.FreeTypeFont, text: str) -> Field:
    """The coverage of `text`, cropped to its ink."""
    left, top, right, bottom = map(int, font.getbbox(text))
    sheet = Image.new("L", (max(1, right - left), max(1, bottom - top)))
    ImageDraw.Draw(sheet).text((-left, -top), text, 255, font)
    coverage: Field = np.asarray(sheet.crop(sheet.getbbox()), "f").T / 255
    return coverage
