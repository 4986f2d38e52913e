"""The font files in our pinned packages.

Pillow sets the type because it can pick a weight inside a variable font and needs no pygame.init().
"""

import re
import unicodedata
from functools import cache, lru_cache
from importlib.util import find_spec
from math import floor
from pathlib import Path
from typing import NamedTuple, Protocol

from PIL import Image, ImageDraw, ImageFont

from game.art.arrays import np
from game.art.raster import Field

# Unicode promises never to assign this, so every font draws its "missing" box for it.
NOT_A_CHARACTER = "\uffff"
# Every face has these, so English is set without asking the font about its letters.
ENGLISH = frozenset(map(chr, range(32, 127))) | frozenset("‘’“”–—−…·×\N{NO-BREAK SPACE}")
_KERNING_SIZE = 200
# Our faces join or reshape these letters, so they are set together.
_SORTS = re.compile(r"f{1,2}[bhijklt]?|.", re.DOTALL)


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


class _Sort(NamedTuple):
    """A letter or a ligature, as a printer keeps it ready."""

    advance: float
    left: int
    top: int
    right: int
    bottom: int


class _Case:
    """The sorts of one typeface at one size. Pillow would cut each letter afresh every time it is used."""

    def __init__(self, typeface: Typeface, size: int) -> None:
        self._font, self._typeface, self._size = load(typeface, size), typeface, max(1, size)
        self.sort = cache(self._sort)
        self.ink = cache(self._ink)

    def _sort(self, letters: str) -> _Sort:
        return _Sort(self._font.getlength(letters), *map(int, self._font.getbbox(letters, anchor="ls")))

    def kerning(self, first: str, second: str) -> float:
        return _kerning(self._typeface, first, second) * self._size

    def _ink(self, letters: str) -> Image.Image:
        _, left, top, right, bottom = self.sort(letters)
        sheet = Image.new("L", (right - left, bottom - top))
        ImageDraw.Draw(sheet).text((-left, -top), letters, 255, self._font, anchor="ls")
        return sheet


_case = lru_cache(maxsize=96)(_Case)


@lru_cache(maxsize=2**15)
def _kerning(typeface: Typeface, first: str, second: str) -> float:
    """In ems, so that every size can share it."""
    apart = sum(_case(typeface, _KERNING_SIZE).sort(each).advance for each in (first, second))
    return (load(typeface, _KERNING_SIZE).getlength(first + second) - apart) / _KERNING_SIZE


class Printed:
    """A run of plain letters."""

    def __init__(self, text: str, typeface: Typeface, size: int) -> None:
        self._case = case = _case(typeface, size)
        self._placed: list[tuple[str, int, int]] = []
        self.left = self.right = self.advance = 0.0
        before = ""
        for letters in _SORTS.findall(text):
            sort = case.sort(letters)
            pen = self.advance + (case.kerning(before, letters) if before else 0)
            x = floor(pen + 0.5)
            self._placed.append((letters, x + sort.left, sort.top))
            self.left, self.right = min(self.left, x + sort.left), max(self.right, x + sort.right)
            self.advance, before = pen + sort.advance, letters

    def draw(self, sheet: Image.Image, x: float, baseline: int) -> None:
        for letters, left, top in self._placed:
            if letters != " ":
                sheet.paste(255, (round(x) + left, baseline + top), self._case.ink(letters))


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
