"""Icons and small emblems. Each sprite is a square of `size`, with its emblem centred."""

import pygame as pg

from game.art.arrays import np
from game.art.palette import CREAM, GOLD, MUTED
from game.art.raster import Colour, Field, mix, rgb, surface
from game.art.table import fonts, shapes
from game.art.table.cache import cached
from game.art.table.emblem import paint_lantern
from game.art.table.finish import blank, emboss, enamel, fall, pixels, put, relief
from game.art.table.shapes import cover
from game.packs.art_names import icon_letters

ICONS = fonts.Typeface("tkinter_icons_rpga", "fonts/rpgawesome-webfont.ttf")
# From this size the bevels are smooth as they are, and doubling would be slow.
LARGE_LANTERN = 160
STEEL = "#c8d0d8"

# Drawn in a square of 100.
SKULL = (
    '<path fill-rule="evenodd" d="M50 3C23 3 8 20 8 42C8 52 12 56 11 63C11 72 22 72 26 76'
    "L27 90Q28 96 34 96H38V83H42V97H48V83H52V97H58V83H62V96H66Q72 96 73 90L74 76"
    "C78 72 89 72 89 63C88 56 92 52 92 42C92 20 77 3 50 3Z"
    "M21 41Q33 39 44 47Q44 61 32 61Q19 60 21 41ZM79 41Q67 39 56 47Q56 61 68 61Q81 60 79 41Z"
    'M50 58L57 73Q54 76 50 73Q46 76 43 73Z"/>'
)


@cached
def icon(name: str, size: int, colour: Colour = GOLD) -> pg.Surface:
    """An RPG Awesome glyph cast in metal. Raises KeyError unless `name` is in `icon_letters()`."""
    return _halved(emboss(_icon_mask(name, size * 2), colour, 1 + size / 60))


@cached
def arrow(size: int, colour: Colour, degrees: int) -> pg.Surface:
    return pg.transform.rotate(icon("forward", size, colour), degrees)


@cached
def flat_icon(name: str, size: int, colour: Colour) -> pg.Surface:
    return _halved(surface(rgb(colour), _icon_mask(name, size * 2)))


@cached
def star(size: int, colour: Colour = GOLD) -> pg.Surface:
    return _faceted(shapes.star((size * 2, size * 2)), colour)


@cached
def skull(size: int, colour: Colour = CREAM) -> pg.Surface:
    return _halved(emboss(shapes.drawn(SKULL, size * 2), colour, 1 + size / 30))


@cached
def pip(size: int, spent: bool = False, colour: Colour = GOLD) -> pg.Surface:
    """An action: a cut gem while it is ready, and an empty setting once spent."""
    depth = shapes.diamond((size * 2, size * 2))
    if not spent:
        return _faceted(depth, colour)
    ring = cover(depth - size * 0.05) - cover(depth - size * 0.05 - max(2.6, size * 0.15))
    return _halved(surface(rgb(MUTED) * 0.85, ring))


@cached
def trend(size: int, up: bool) -> pg.Surface:
    """A gain points up and is green. A loss points down and is red."""
    tip, base = (0.04, 0.92) if up else (0.96, 0.08)
    depth = shapes.outline((size * 2, size * 2), np.array([(0.5, tip), (1, base), (0, base)]))
    return _faceted(depth, "#7fe070" if up else "#ff5c48")


@cached
def mark(icon_name: str, size: int, harmful: bool) -> pg.Surface:
    """A bonus is round and green. A penalty is square and red."""
    side = size * 2
    depth = shapes.box((side, side), side * 0.14) if harmful else shapes.oval((side, side))
    colour, metal = ("#9c1e18", "#ff9c88") if harmful else ("#1c6a30", "#b4f0a0")
    image = enamel(depth, colour, metal, side * 0.05)
    put(image, flat_icon(icon_name, pixels(side * 0.68), "#fff8e8"), size, size)
    return _halved(image)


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
    return paint_lantern(size, lit) if size >= LARGE_LANTERN else _halved(paint_lantern(size * 2, lit))


def _faceted(depth: Field, colour: Colour) -> pg.Surface:
    """A cut gem with an inked edge, from a depth field of twice its size."""
    ink = max(1.2, len(depth) * 0.025)
    facets = relief(depth * 0.55, rgb(colour) * fall(len(depth), 1.08, 0.94), 0.9)
    return _halved(surface(mix(rgb(colour) * 0.25, facets, cover(depth - ink)), cover(depth)))


def _halved(image: pg.Surface) -> pg.Surface:
    """Emblems are painted at twice their size, so that fine bevels come out smooth."""
    return pg.transform.smoothscale(image, (image.width // 2, image.height // 2))


def _icon_mask(name: str, side: int) -> Field:
    letter, em = icon_letters()[name], side * 0.96
    mask = fonts.imprint(fonts.load(ICONS, int(em)), letter)
    if max(mask.shape) > side:  # A few glyphs overflow their em.
        mask = fonts.imprint(fonts.load(ICONS, int(em * em / max(mask.shape))), letter)
    mask = mask[:side, :side]
    return np.pad(mask, [((side - length) // 2, (side - length + 1) // 2) for length in mask.shape])
