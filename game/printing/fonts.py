"""Which font sets each letter, how wide it is, and the font files that go into the PDF."""

from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from itertools import groupby

import uharfbuzz as hb

from game.art.table import fallbacks, scripts
from game.art.table.fonts import is_plain, packaged
from game.art.table.type import FALLBACK_WEIGHTS, TITLE_FALLBACK, TYPEFACES, Face
from game.printing.marks import Font, Run


@lru_cache(maxsize=65536)
def runs(text: str, face: Face) -> tuple[Run, ...]:
    """From left to right."""
    if not is_plain(TYPEFACES[face], text):
        return tuple(run for stretch in scripts.stretches(text) for run in _shaped(stretch, face))
    font = _own(face)
    return (Run(text, font, sum(_advance(font, letter) for letter in text)),)


def width(text: str, face: Face, size: float) -> float:
    return sum(run.advance for run in runs(text, face)) * size


def font_file(font: Font, letters: Iterable[str]) -> bytes:
    """With only these letters, at one weight: a PDF cannot hold a variable font."""
    face, wanted = fallbacks.face(font.file), hb.SubsetInput()
    wanted.unicode_set.update(map(ord, {" ", *letters}))
    wanted.flags = hb.SubsetFlags.DOWNGRADE_CFF2 | hb.SubsetFlags.NOTDEF_OUTLINE
    for axis in face.axis_infos:
        wanted.pin_axis_location(face, axis.tag, font.weight if axis.tag == "wght" else axis.default_value)
    return bytes(hb.subset(face, wanted).blob.data)


@cache
def _own(face: Face) -> Font:
    typeface = TYPEFACES[face]
    return Font(packaged(typeface.package, typeface.file), typeface.weight or FALLBACK_WEIGHTS[face])


def _shaped(stretch: scripts.Stretch, face: Face) -> Iterator[Run]:
    own = _own(face)
    second = packaged(TITLE_FALLBACK.package, TITLE_FALLBACK.file) if face == "title" else own.file
    by_file = groupby(scripts.clusters(stretch.text), lambda each: fallbacks.font_for(each, own.file, second))
    parts = [(file, "".join(clusters)) for file, clusters in by_file]
    for file, text in reversed(parts) if stretch.right_to_left else parts:
        font = own if file == own.file else Font(file, FALLBACK_WEIGHTS[face])
        buffer = hb.Buffer()
        buffer.add_str(text)
        buffer.direction = "rtl" if stretch.right_to_left else "ltr"
        buffer.guess_segment_properties()
        hb.shape(_shaper(font), buffer)
        advance = sum(glyph.x_advance for glyph in buffer.glyph_positions) / _shaper(font).face.upem
        yield Run(text, font, advance, True, stretch.right_to_left)


@cache
def _advance(font: Font, letter: str) -> float:
    shaper = _shaper(font)
    return float(shaper.get_glyph_h_advance(shaper.get_nominal_glyph(ord(letter)) or 0) / shaper.face.upem)


@cache
def _shaper(font: Font) -> hb.Font:
    shaper = hb.Font(fallbacks.face(font.file))
    shaper.set_variations({"wght": font.weight})
    return shaper
