"""Icons and small emblems. Each sprite is a square of `size`, with its emblem centred."""

import json
from functools import cache

import numpy as np
import pygame as pg

from game.art.palette import GOLD, INK, MUTED
from game.art.raster import Colour, Field, alpha_of, blur, mix, rgb, surface, svg
from game.art.table import fonts, shapes
from game.art.table.cache import cached
from game.art.table.finish import blank, emboss, enamel, fall, pixels, put, relief
from game.art.table.shapes import cover

ICONS = fonts.Typeface("tkinter_icons_rpga", "fonts/rpgawesome-webfont.ttf")
BONE = "#f3e9d2"
STEEL = "#c8d0d8"

# These are drawn in a square of 100.
SKULL = (
    '<path fill-rule="evenodd" d="M50 3C23 3 8 20 8 42C8 52 12 56 11 63C11 72 22 72 26 76'
    "L27 90Q28 96 34 96H38V83H42V97H48V83H52V97H58V83H62V96H66Q72 96 73 90L74 76"
    "C78 72 89 72 89 63C88 56 92 52 92 42C92 20 77 3 50 3Z"
    "M21 41Q33 39 44 47Q44 61 32 61Q19 60 21 41ZM79 41Q67 39 56 47Q56 61 68 61Q81 60 79 41Z"
    'M50 58L57 73Q54 76 50 73Q46 76 43 73Z"/>'
)
LANTERN_GLASS = '<path d="M24 36H76L68 82H32Z"/>'
LANTERN_FLAME = (
    '<path d="M51 43C50 52 60 58 59 68C58 79 42 79 41 68C41 63 44 60 45 56L47 59C47 53 47 48 51 43Z"/>'
)
LANTERN_METAL = (
    '<circle cx="50" cy="10.5" r="6.5" fill="none" stroke="black" stroke-width="3.4"/>'
    '<path d="M43 15H57L59 20C63 27 72 30 81 32L79 38H21L19 32C28 30 37 27 41 20Z"/>'
    '<path d="M23 37H28L35 82H30ZM77 37H72L65 82H70Z"/>'
    '<path d="M27 37H73L72 50Q68 40 50 39Q32 40 28 50Z"/>'
    '<path d="M26 80H74V86H66Q67 91 75 93V97H25V93Q33 91 34 86H26ZM44 77H56V81H44Z"/>'
)


def icon_names() -> frozenset[str]:
    return frozenset(_icon_letters())


@cached
def icon(name: str, size: int, colour: Colour = GOLD) -> pg.Surface:
    """An RPG Awesome glyph cast in metal. Raises KeyError unless `name` is in `icon_names()`."""
    return _halved(emboss(_icon_mask(name, size * 2), colour, 1 + size / 60))


@cached
def flat_icon(name: str, size: int, colour: Colour) -> pg.Surface:
    return _halved(surface(rgb(colour), _icon_mask(name, size * 2)))


@cached
def star(size: int, colour: Colour = GOLD) -> pg.Surface:
    return _faceted(shapes.star((size * 2, size * 2)), colour)


@cached
def skull(size: int, colour: Colour = BONE) -> pg.Surface:
    return _halved(emboss(_drawn(SKULL, size * 2), colour, 1 + size / 30))


@cached
def pip(size: int, spent: bool = False, colour: Colour = GOLD) -> pg.Surface:
    """An action: a cut gem while it is ready, and an empty setting once spent."""
    depth = shapes.diamond((size * 2, size * 2))
    if not spent:
        return _faceted(depth, colour)
    ring = cover(depth - size * 0.05) - cover(depth - size * 0.05 - max(2.6, size * 0.15))
    return _halved(surface(rgb(MUTED) * 0.85, ring))


@cached
def heart(size: int, colour: Colour = "#b42a24") -> pg.Surface:
    return enamel(shapes.heart((size, size)), colour, "#f0c8a8", max(1, size * 0.05))


@cached
def shield(size: int, colour: Colour = "#3c5878") -> pg.Surface:
    image = blank((size, size))
    badge = enamel(shapes.shield((pixels(size * 0.9), size)), colour, STEEL, max(1, size * 0.06))
    put(image, badge, size / 2, size / 2)
    return image


@cached
def lantern(size: int, lit: bool = True) -> pg.Surface:
    """The game's emblem."""
    side = size * 2
    glass, metal = _drawn(LANTERN_GLASS, side), _drawn(LANTERN_METAL, side)
    x, y = shapes.from_centre((side, side))
    warmth = np.exp(-((np.hypot(x, (y - side * 0.15) * 0.8) / (side * 0.19)) ** 2))
    if lit:
        pane = mix(mix(rgb("#8c2c0c"), rgb("#ffb838"), warmth), rgb("#fffbe6"), _drawn(LANTERN_FLAME, side))
    else:
        pane = mix(rgb("#10141e"), rgb("#303c50"), warmth)
    body = np.maximum(glass, metal)
    image = surface(rgb(INK), blur(body, side / 90) * 3)
    image.blit(surface(pane, glass))
    image.blit(emboss(metal, "#dcac54" if lit else "#7c6c58", 1 + side / 90))
    return _halved(image)


def _faceted(depth: Field, colour: Colour) -> pg.Surface:
    """A cut gem with an inked edge, from a depth field of twice its size."""
    ink = max(1.2, len(depth) * 0.025)
    facets = relief(depth * 0.55, rgb(colour) * fall(len(depth), 1.08, 0.94), 0.9)
    return _halved(surface(mix(rgb(colour) * 0.25, facets, cover(depth - ink)), cover(depth)))


def _drawn(drawing: str, side: int) -> Field:
    return alpha_of(svg(side, side, f'<g transform="scale({side / 100})">{drawing}</g>'))


def _halved(image: pg.Surface) -> pg.Surface:
    """Emblems are painted at twice their size, so that fine bevels come out smooth."""
    return pg.transform.smoothscale(image, (image.width // 2, image.height // 2))


def _icon_mask(name: str, side: int) -> Field:
    letter, em = _icon_letters()[name], side * 0.96
    mask = fonts.imprint(fonts.load(ICONS, int(em)), letter)
    if max(mask.shape) > side:  # A few glyphs overflow their em.
        mask = fonts.imprint(fonts.load(ICONS, int(em * em / max(mask.shape))), letter)
    mask = mask[:side, :side]
    return np.pad(mask, [((side - length) // 2, (side - length + 1) // 2) for length in mask.shape])


@cache
def _icon_letters() -> dict[str, str]:
    codes = json.loads(fonts.packaged(ICONS.package, "glyphmap.json").read_text(encoding="utf-8"))
    return {name: chr(int(code, 16)) for name, code in codes.items()}
