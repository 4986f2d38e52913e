"""The font files in our pinned packages.

Pillow sets the type because it can pick a weight inside a variable font and needs no pygame.init().
"""

import unicodedata
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple, Protocol

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from game.art.raster import Field

# Unicode promises never to assign this, so every font draws its "missing" box for it.
NOT_A_CHARACTER = "\uffff"
# Every face has these, so English is set without asking the font about its letters.
ENGLISH = frozenset(map(chr, range(32, 127))) | frozenset("‘’“”–—−…·×\N{NO-BREAK SPACE}")


class Typeface(NamedTuple):
    package: str
    file: str
    weight: int | None = None


class Run(Protocol):
    """A part of a line in one font. Its ink may overhang its `advance`, to `left` and `right`."""

    left: float
    right: float

    @property
    def advance(self) -> float: ...

    def draw(self, sheet: Image.Image, x: float, baseline: int) -> None: ...


class Printed:
    """A run of plain letters."""

    def __init__(self, text: str, typeface: Typeface, size: int) -> None:
        self._text = text
        self._font = load(typeface, size)
        left, _, self.right, _ = self._font.getbbox(text, anchor="ls")
        self.left = min(0, left)

    @property
    def advance(self) -> float:
        return self._font.getlength(self._text)

    def draw(self, sheet: Image.Image, x: float, baseline: int) -> None:
        ImageDraw.Draw(sheet).text((round(x), baseline), self._text, 255, self._font, anchor="ls")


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
    font = _unshaped(typeface)
    if font.getlength(letter) != font.getlength(NOT_A_CHARACTER):
        return True
    return bytes(font.getmask(letter)) != bytes(font.getmask(NOT_A_CHARACTER))


@cache
def _unshaped(typeface: Typeface) -> ImageFont.FreeTypeFont:
    """Where Pillow can shape, it would piece a missing letter together, often badly."""
    file = packaged(typeface.package, typeface.file)
    return ImageFont.truetype(file, 24, layout_engine=ImageFont.Layout.BASIC)


def is_plain(typeface: Typeface, text: str) -> bool:
    """Whether the typeface can set the text letter by letter, with no shaping."""
    return ENGLISH.issuperset(text) or all(_is_plain_letter(typeface, letter) for letter in set(text))


@lru_cache(maxsize=4096)
def _is_plain_letter(typeface: Typeface, letter: str) -> bool:
    if unicodedata.category(letter) in ("Mn", "Mc", "Me", "Cf") or not has_letter(typeface, letter):
        return False
    # Vietnamese stacks accents on capitals, higher than the one em that a line has above its baseline.
    return load(typeface, 100).getbbox(letter, anchor="ls")[1] >= -100


def imprint(font: ImageFont.FreeTypeFont, text: str) -> Field:
    """The coverage of `text`, cropped to its ink."""
    left, top, right, bottom = map(int, font.getbbox(text))
    sheet = Image.new("L", (max(1, right - left), max(1, bottom - top)))
    ImageDraw.Draw(sheet).text((-left, -top), text, 255, font)
    coverage: Field = np.asarray(sheet.crop(sheet.getbbox()), "f").T / 255
    return coverage
