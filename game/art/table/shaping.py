"""Setting a line that needs more than one font, joined letters, or a change of direction.

HarfBuzz shapes and draws these runs. Pillow could only with FriBiDi, which its wheels leave out, and
pygame's fonts cannot pick a weight inside a variable font.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby, pairwise
from math import ceil, floor
from pathlib import Path

import uharfbuzz as hb
from PIL import Image

from game.art.table import fallbacks, fonts, scripts
from game.art.table.fonts import Printed, Run, Typeface

# In ems above the baseline: the bodies of letters end here, and only their marks go higher.
SHOULDER = 0.7
# Noto's letters are large for their em beside ours.
FALLBACK_SCALE = 0.92
# A Han character is drawn a little differently in each country. Its company tells which is meant.
HAN_LANGUAGES = {"shift_jis": "ja", "gb2312": "zh-Hans", "big5": "zh-Hant", "euc_kr": "ko"}


class Shaped:
    """A run in one font and one direction, as glyphs placed from left to right."""

    def __init__(self, text: str, right_to_left: bool, file: Path, weight: int, em: float) -> None:
        self._font = _font(file, weight)
        self._scale = scale = em / self._font.face.upem
        self.glyphs: list[tuple[int, float, float]] = []
        self.advance = self.left = self.right = self._top = self._bottom = 0.0
        shaped = _shape(text, right_to_left, self._font, _han_language(text, file))
        for glyph, place in zip(shaped.glyph_infos, shaped.glyph_positions, strict=True):
            x, y = self.advance + place.x_offset * scale, place.y_offset * scale
            self.glyphs.append((glyph.codepoint, x, y))
            self.advance += place.x_advance * scale
            self.right = max(self.right, self.advance)
            if ink := self._font.get_glyph_extents(glyph.codepoint):
                self.left = min(self.left, x + ink.x_bearing * scale)
                self.right = max(self.right, x + (ink.x_bearing + ink.width) * scale)
                self._top = max(self._top, y + ink.y_bearing * scale)
                self._bottom = min(self._bottom, y + (ink.y_bearing + ink.height) * scale)

    def draw(self, sheet: Image.Image, x: float, baseline: int) -> None:
        """Marks and tails that would leave the line are pressed into it. The bodies keep their shape."""
        shoulder, depth = floor(baseline * SHOULDER), sheet.height - baseline
        rows = (-depth, 0, shoulder, baseline)
        heights = (min(-depth, self._bottom), 0, shoulder, max(baseline, self._top))
        left, right = floor(x + self.left), min(ceil(x + self.right), sheet.width)
        for (low, high), (start, end) in zip(pairwise(rows), pairwise(heights), strict=True):
            if left < right and low < high:
                squeeze = (high - low) / (end - start)
                band = self._band((right - left, high - low), x - left, start, squeeze)
                sheet.paste(255, (left, baseline - high), band)

    def _band(self, size: tuple[int, int], x: float, start: float, squeeze: float) -> Image.Image:
        """The coverage from the height `start` upwards."""
        pen = hb.RasterDraw()
        pen.extents = hb.RasterExtents(0, 0, *size, 0)
        for glyph, along, up in self.glyphs:
            pen.transform = (self._scale, 0, 0, self._scale * squeeze, x + along, (up - start) * squeeze)
            pen.draw_glyph(self._font, glyph)
        drawn = pen.render()
        if drawn is None:
            return Image.new("L", size)
        return Image.frombytes("L", size, drawn.buffer, "raw", "L", drawn.extents.stride, -1)


def runs(line: str, typeface: Typeface, weight: int, size: int) -> list[Run]:
    """The line from left to right. Its English is set by Pillow, to match the lines around it."""
    own = fonts.packaged(typeface.package, typeface.file)
    found: list[Run] = []
    for stretch in scripts.stretches(line):
        parts: list[Run] = []
        for file, group in groupby(_choose_fonts(stretch, typeface, own), key=lambda choice: choice[0]):
            text = "".join(cluster for _, cluster in group)
            if file is None:
                parts.append(Printed(text, typeface, size))
            elif file == own:
                parts.append(Shaped(text, stretch.right_to_left, own, typeface.weight or weight, size))
            else:
                parts.append(Shaped(text, stretch.right_to_left, file, weight, size * FALLBACK_SCALE))
        found += reversed(parts) if stretch.right_to_left else parts
    return found


def _choose_fonts(
    stretch: scripts.Stretch, typeface: Typeface, own: Path
) -> Iterator[tuple[Path | None, str]]:
    """Each cluster with its font, or with None if it needs no shaping."""
    last = own
    for cluster in scripts.clusters(stretch.text):
        if not stretch.right_to_left and fonts.is_plain(typeface, cluster):
            last = own
            yield None, cluster
        else:
            # Signs that scripts share stay in the font of the word that they belong to.
            last = fallbacks.font_for(cluster, own, last)
            yield last, cluster


def _shape(text: str, right_to_left: bool, font: hb.Font, language: str) -> hb.Buffer:
    buffer = hb.Buffer()
    buffer.add_str(text)
    buffer.direction = "rtl" if right_to_left else "ltr"
    buffer.language = language
    buffer.guess_segment_properties()
    hb.shape(font, buffer)
    return buffer


def _han_language(text: str, file: Path) -> str:
    if file == fallbacks.NOTO_CJK:
        for encoding, language in HAN_LANGUAGES.items():
            if b"?" not in text.encode(encoding, "replace"):
                return language
    return "und"


@lru_cache(maxsize=96)
def _font(file: Path, weight: int) -> hb.Font:
    font = hb.Font(fallbacks.face(file))
    font.set_variations({"wght": weight})
    return font
