"""Materials. Noise is made once, small and seamless, then tiled, scaled and tinted by blits."""

from functools import lru_cache

import pygame as pg

from game.art.arrays import np
from game.art.palette import PAPER
from game.art.raster import Colour, Field, mix, noise, rgb, surface, tone
from game.art.table.cache import cached
from game.art.table.finish import blank, opaque, pixels
from game.art.table.shapes import Size, from_centre

TILE = 256
FOXING = "#bf9860"


@lru_cache(maxsize=16)
def seamless(size: Size, roughness: float, seed: int = 0, stretch: float = 1) -> Field:
    """Noise of unit deviation that tiles both ways. Roughness 1 is static and 0 is cloud."""
    spectrum = np.fft.rfft2(np.random.default_rng(seed).standard_normal(size))
    frequency = np.hypot(np.fft.fftfreq(size[0])[:, None] * stretch, np.fft.rfftfreq(size[1]))
    field = np.fft.irfft2(spectrum * (frequency + 0.02) ** (2.4 * (roughness - 1)), size)
    unit: Field = ((field - field.mean()) / field.std()).astype("f")
    return unit


def enlarged(tile: pg.Surface, size: Size) -> pg.Surface:
    """Scale a seamless tile so that it stays seamless: its last pixels blend toward its first."""
    wrapped = blank((tile.width + 1, tile.height + 1))
    for x in 0, tile.width:
        for y in 0, tile.height:
            wrapped.blit(tile, (x, y), special_flags=pg.BLEND_RGBA_MAX)
    return pg.transform.smoothscale(wrapped, size)


def roughen(image: pg.Surface, scale: float, roughness: float, amount: float, stretch: float = 1) -> None:
    """Multiply a grain into `image`, which dims it by three times `amount`."""
    tile = _tile(pixels(TILE * max(1, scale)), roughness, amount, stretch)
    for x in range(0, image.width, tile.width):
        for y in range(0, image.height, tile.height):
            image.blit(tile, (x, y), special_flags=pg.BLEND_RGB_MULT)


def gradient(size: Size, colour: Colour, gains: tuple[float, ...]) -> pg.Surface:
    """One colour, its brightness passing through `gains` from top to bottom."""
    column = np.interp(np.linspace(0, len(gains) - 1, size[1]), range(len(gains)), gains)
    return pg.transform.scale(surface(rgb(colour) * column[None, :, None]), size)


def leather(size: Size, scale: float, colour: Colour, amount: float = 0.035) -> pg.Surface:
    image = gradient(size, colour, (1.4, 1.1, 0.9))
    roughen(image, scale, 0.55, amount)
    return image


def paper(size: Size, scale: float, seed: int = 0) -> pg.Surface:
    """Parchment, stained and browned toward its edges."""
    cell = 6 * scale
    coarse = pixels(size[0] / cell) + 2, pixels(size[1] / cell) + 2
    x, y = from_centre(coarse)
    reach = min(7, min(coarse) / 12)
    edges = np.exp((abs(x) - coarse[0] / 2) / reach) + np.exp((abs(y) - coarse[1] / 2) / reach)
    stains = np.clip(0.08 + edges * 0.62 + noise(*coarse, 20, seed, 5) * (0.3 + edges * 0.5), 0, 1.2)
    image = pg.transform.smoothscale(surface(mix(rgb(tone(PAPER, 1.06)), rgb(FOXING), stains)), size)
    roughen(image, scale, 0.75, 0.011)
    return opaque(image)


@cached
def _tile(side: int, roughness: float, amount: float, stretch: float) -> pg.Surface:
    grey = 1 + (seamless((TILE, TILE), roughness, stretch=stretch) - 3) * amount
    tile = surface(grey[..., None])
    return tile if side == TILE else enlarged(tile, (side, side))
