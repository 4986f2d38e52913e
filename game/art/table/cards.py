"""Card frames and their pictures."""

from zlib import crc32

import numpy as np
import pygame as pg

from game.art.palette import BRASS, INK
from game.art.raster import Colour, by_channel, length, noise, rgb, surface, tone
from game.art.table.cache import cached
from game.art.table.finish import blank, framed, opaque, pixels, put
from game.art.table.glyphs import icon
from game.art.table.light import halo
from game.art.table.shapes import Size, from_centre
from game.art.table.textures import gradient, leather, paper

# Lengths at 1080p.
FRAME = 3.2
DIVIDER = 3
# The ground is soft, so larger ones are scaled up from this width.
WIDEST_GROUND = 280


@cached
def card_art(icon_name: str, colour: Colour, size: Size) -> pg.Surface:
    """A glyph cast in metal over a burst of colour."""
    image = _burst(size, colour, crc32(icon_name.encode()))
    emblem = icon(icon_name, pixels(min(size) * 0.82), "#fff0cc")
    x, y, lift = size[0] / 2, size[1] / 2, emblem.height / 32
    put(image, halo(emblem, lift), x + lift / 2, y + lift)
    put(image, halo(emblem, lift * 0.4, INK, 2.2), x, y)
    put(image, emblem, x, y)
    return image


def art_window(size: Size, scale: float, title_height: int, art_height: int) -> pg.Rect:
    """Where `card_art` goes on a `card_blank`, leaving the frame and the dividers showing."""
    inset = pixels((FRAME + 0.6) * scale)
    return pg.Rect(inset, title_height, size[0] - 2 * inset, art_height)


@cached
def card_blank(size: Size, scale: float, colour: Colour, title_height: int, art_height: int) -> pg.Surface:
    """From the top: `title_height` pixels of band, `art_height` of window, and parchment for the rest."""
    width, height = size
    text_top = title_height + art_height
    image = blank(size)
    image.fill(tone(colour, 0.16))
    image.blit(leather((width, pixels(title_height)), scale, tone(colour, 0.36)))
    image.blit(paper((width, pixels(height - text_top)), scale), (0, text_top))
    divider = gradient((width, pixels(DIVIDER * scale)), BRASS, (1.35, 1, 0.55))
    image.blit(divider, (0, title_height - divider.height))
    image.blit(divider, (0, text_top))
    return framed(image, BRASS, FRAME * scale, 11 * scale, shadow=0.35)


def _burst(size: Size, colour: Colour, seed: int) -> pg.Surface:
    width = min(size[0], WIDEST_GROUND)
    small = width, pixels(size[1] * width / size[0])
    x, y = from_centre(small)
    span = max(small)
    bearing = np.arctan2(y, x)
    rays = np.tanh(2.5 * np.sin(bearing * 14 + seed % 7)) * (0.7 + 0.3 * np.sin(bearing * 5 + seed % 11))
    light = np.exp(-length(x, y) / span * 3.3) * (1.6 + rays * 0.24 + noise(*small, span / 8, seed) * 0.6)
    ground = by_channel(rgb(colour) * 0.74 + 0.05) * (light + 0.08) + light * light * light * 0.09
    return opaque(pg.transform.smoothscale(surface(ground.transpose(1, 2, 0)), size))
