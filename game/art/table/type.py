"""Setting, measuring and breaking lines of text. `size` is the em in pixels.

Names may be in any script. `scripts` and `shaping` are imported when one first needs them, so that a game
in English never waits for their libraries.
"""

import unicodedata
from bisect import bisect_right
from collections import deque
from collections.abc import Callable, Sequence
from itertools import accumulate
from math import ceil
from typing import Literal

import pygame as pg
from PIL import Image

from game.art.raster import Colour
from game.art.table import fonts
from game.art.table.cache import cached
from game.art.table.fonts import Printed, Run, Typeface

Face = Literal["title", "prose", "aside", "body", "bold"]

TYPEFACES: dict[Face, Typeface] = {
    "title": Typeface("fontpkg_cinzel", "files/Cinzel[wght].ttf", 700),
    "prose": Typeface("fontpkg_vollkorn", "files/Vollkorn[wght].ttf", 430),
    "aside": Typeface("fontpkg_vollkorn", "files/Vollkorn-Italic[wght].ttf", 500),
    "body": Typeface("fontpkg_fira_sans_condensed", "files/FiraSansCondensed-Regular.ttf"),
    "bold": Typeface("fontpkg_fira_sans_condensed", "files/FiraSansCondensed-SemiBold.ttf"),
}
TITLE_FALLBACK = Typeface("fontpkg_vollkorn", "files/Vollkorn[wght].ttf", 700)
# The weight at which a fallback font looks as dark as each face.
FALLBACK_WEIGHTS: dict[Face, int] = {"title": 600, "prose": 400, "aside": 400, "body": 400, "bold": 600}

# With the baseline one em down, this height centres the capitals of every face.
LINE_HEIGHT = 1.31
# No window shows more of one line, and text from a pack must not exhaust the memory.
MOST_LETTERS = 512
MOST_PIXELS = 8192
# Glyphs land on whole pixels, which spaces small serif type unevenly unless it is set larger and reduced.
SMALL_TYPE = 32
OVERSAMPLE = 3
ELLIPSIS = "…"
# Control codes, invisible formatting and halves of surrogate pairs.
UNPRINTABLE = frozenset({"Cc", "Cf", "Cs", "Zl", "Zp"})
# Invisible too, but Persian, the Indian scripts and emoji are spelt with them.
JOINERS = "\N{ZERO WIDTH NON-JOINER}\N{ZERO WIDTH JOINER}"


def line_height(size: int) -> int:
    """The height of every line of this size. Its baseline is `size` pixels from the top."""
    return max(1, round(size * LINE_HEIGHT))


@cached
def words(text: str, face: Face, size: int, colour: Colour) -> pg.Surface:
    """One line of text, exactly as wide as `measure` says."""
    line = printable(text[: _most_letters(size)])
    width = measure(line, face, size)
    height, zoom = line_height(size), _zoom(face, size)
    if not width:
        return pg.Surface((0, height), pg.SRCALPHA)
    coverage = Image.new("L", (width * zoom, height * zoom))
    for x, run in _set(line, face, size * zoom):
        run.draw(coverage, x, size * zoom)
    ink = Image.new("RGBA", (width, height), tuple(pg.Color(colour)))
    ink.putalpha(coverage.reduce(zoom))
    return pg.image.frombytes(ink.tobytes("raw", "BGRA"), ink.size, "BGRA")


@cached
def measure(text: str, face: Face, size: int) -> int:
    line = printable(text[: _most_letters(size)])
    zoom = _zoom(face, size)
    right = max(x + run.right for x, run in _set(line, face, size * zoom))
    return min(ceil(right / zoom), MOST_PIXELS)


@cached
def wrap(text: str, face: Face, size: int, width: int, indent: tuple[int, int] = (0, 0)) -> tuple[str, ...]:
    """Break text into lines. `indent` is the (lines, pixels) kept free for a drop capital."""
    indented_lines, indented_pixels = indent
    lines: list[str] = []
    for paragraph in text.splitlines():
        # Only the plain space separates words, so that a no-break space holds.
        waiting = deque(word for word in printable(paragraph).split(" ") if word)
        if not waiting:
            lines.append("")
        while waiting:
            room = width - (indented_pixels if len(lines) < indented_lines else 0)
            lines.append(_take_line(waiting, face, size, room))
    return tuple(lines)


@cached
def shorten(text: str, face: Face, size: int, width: int) -> str:
    """The text on one line, cut with an ellipsis if it is wider than `width`."""
    line = printable(text[: MOST_LETTERS + 1])
    if _fits(line, face, size, width):
        return line
    cuts = _cuts(line, face)
    kept = _longest_start(line, cuts, lambda start: _fits(start.rstrip() + ELLIPSIS, face, size, width))
    shortened = line[:kept].rstrip() + ELLIPSIS
    return shortened if _fits(shortened, face, size, width) else ""


def _take_line(waiting: deque[str], face: Face, size: int, room: int) -> str:
    """Remove one line from the front of `waiting`: at least one cluster, so that wrapping ends."""
    first = waiting.popleft()
    if not _fits(first, face, size, room):
        kept = _break_word(first, face, size, room)
        if first[kept:]:
            waiting.appendleft(first[kept:])
        return first[:kept]

    # Words recur, so adding up their cached widths is far quicker than measuring every trial line.
    space = measure(" ", face, size)
    taken, used = [first], measure(first, face, size)
    while waiting and used <= room:
        taken.append(waiting.popleft())
        used += space + measure(taken[-1], face, size)
    while not _fits(" ".join(taken), face, size, room):
        waiting.appendleft(taken.pop())
    return " ".join(taken)


def _break_word(word: str, face: Face, size: int, room: int) -> int:
    """How much goes on this line of a word too long for it, as a sentence of Chinese or Thai may be."""
    cuts = _cuts(word, face)
    most = _longest_start(word, cuts, lambda start: _fits(start, face, size, room)) or cuts[0]
    if fonts.is_plain(TYPEFACES[face], word[: most + 1]):
        return most
    from game.art.table.scripts import may_break

    return next((cut for cut in reversed(cuts) if cut <= most and may_break(word, cut)), most)


def _cuts(text: str, face: Face) -> Sequence[int]:
    """The lengths at which the text can be cut without parting a letter from its marks."""
    start = text[: MOST_LETTERS + 1]
    if fonts.is_plain(TYPEFACES[face], start):
        return range(1, len(start) + 1)
    from game.art.table.scripts import clusters

    return list(accumulate(map(len, clusters(start))))


def _fits(line: str, face: Face, size: int, room: int) -> bool:
    return len(line) <= _most_letters(size) and measure(line, face, size) <= room


def _most_letters(size: int) -> int:
    """Huge type fills the widest line sooner: no letter is narrower than a fifth of an em."""
    return min(MOST_LETTERS, MOST_PIXELS * 5 // max(1, size))


def _longest_start(text: str, cuts: Sequence[int], fits: Callable[[str], bool]) -> int:
    fitting = bisect_right(cuts, False, key=lambda cut: not fits(text[:cut]))
    return cuts[fitting - 1] if fitting else 0


def printable(text: str) -> str:
    if not text.isprintable():
        text = "".join(map(_printable_letter, text))
    return unicodedata.normalize("NFC", text)


def _printable_letter(letter: str) -> str:
    if letter in JOINERS or unicodedata.category(letter) not in UNPRINTABLE:
        return letter
    return " " if letter.isspace() else ""


def _zoom(face: Face, size: int) -> int:
    return OVERSAMPLE if size < SMALL_TYPE and face not in ("body", "bold") else 1


def _set(line: str, face: Face, size: int) -> list[tuple[float, Run]]:
    """The runs of a line, each with its distance from the left end, counting letters that overhang it."""
    typeface = _typeface_for(line, face)
    if fonts.is_plain(typeface, line):
        only = Printed(line, typeface, size)
        return [(-only.left, only)]
    from game.art.table import shaping

    runs = shaping.runs(line, typeface, FALLBACK_WEIGHTS[face], size)
    starts = accumulate((run.advance for run in runs[:-1]), initial=0.0)
    placed = list(zip(starts, runs, strict=True))
    left = min(x + run.left for x, run in placed)
    return [(x - left, run) for x, run in placed]


def _typeface_for(line: str, face: Face) -> Typeface:
    typeface = TYPEFACES[face]
    # The whole line changes face, because two faces in one word look like a misprint.
    if face == "title" and any(
        not fonts.has_letter(typeface, letter) and fonts.has_letter(TITLE_FALLBACK, letter)
        for letter in set(line).difference(fonts.ENGLISH, JOINERS)
    ):
        return TITLE_FALLBACK
    return typeface
