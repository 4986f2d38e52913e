"""Finding a font for the letters that our own faces lack: among our packages, then on the machine."""

import warnings
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import chain
from pathlib import Path

import pygame as pg
import regex
import uharfbuzz as hb

from game.art.table.fonts import packaged

_SCRIPTS = (
    *("Arabic", "Hebrew", "Devanagari", "Thai", "Armenian", "Bengali", "Ethiopic", "Georgian", "Gujarati"),
    *("Gurmukhi", "Kannada", "Khmer", "Lao", "Malayalam", "Myanmar", "Oriya", "Sinhala", "Tamil", "Telugu"),
)
NOTO_SANS = packaged("manimgx_fonts", "NotoSans[wght].ttf")
NOTO_CJK = packaged("manimgx_fonts_cjk", "NotoSansCJK-VF.otf.ttc")
PACKAGED = (
    *(NOTO_SANS.with_name(f"NotoSans{script}[wght].ttf") for script in _SCRIPTS),
    NOTO_SANS,
    NOTO_SANS.with_name("NotoEmoji[wght].ttf"),
    NOTO_CJK,
    NOTO_SANS.with_name("NotoSansSymbols[wght].ttf"),
)
# Joiners and variation selectors steer the shaping, and need no glyph.
_INVISIBLE = regex.compile(r"\p{Default_Ignorable_Code_Point}")
_OUTLINES = frozenset({"glyf", "CFF ", "CFF2"})


@lru_cache(maxsize=4096)
def font_for(cluster: str, *preferred: Path) -> Path:
    """The first font with all of a cluster, or else with its base. Failing both, one with a plain box."""
    for wanted in (cluster, cluster[0]):
        for file in chain(preferred, PACKAGED, _installed()):
            if covers(file, wanted):
                return file
    return NOTO_SANS


def covers(file: Path, text: str) -> bool:
    font = _font(file)
    return all(font.get_nominal_glyph(ord(letter)) for letter in _INVISIBLE.sub("", text))


@cache
def face(file: Path) -> hb.Face:
    """The file is mapped, not read, so a large one costs only the glyphs that are used."""
    try:
        found = hb.Face(hb.Blob.from_file_path(str(file)))
    except hb.HarfBuzzError:
        return hb.Face(b"")
    # A font of bitmaps, as colour emoji often are, would draw nothing.
    return found if _OUTLINES.intersection(found.table_tags) else hb.Face(b"")


@cache
def system_fonts() -> tuple[Path, ...]:
    with warnings.catch_warnings():
        # pygame warns of a machine with no list of fonts, which is no fault here.
        warnings.simplefilter("ignore")
        # The Last Resort font claims every letter, and draws a placeholder.
        names = sorted(name for name in pg.font.get_fonts() if "lastresort" not in name)
        return tuple(Path(file) for file in map(pg.font.match_font, names) if file)


def _installed() -> Iterator[Path]:
    """A generator, so that the machine is asked only when our packages have failed."""
    yield from system_fonts()


@cache
def _font(file: Path) -> hb.Font:
    return hb.Font(face(file))
