"""Shadow, glow and air. These are all soft, so they are computed small and scaled up."""

import pygame as pg

from game.art.arrays import np
from game.art.raster import Colour, alpha_of, blur, grid, rgb, step, surface
from game.art.table.cache import cached
from game.art.table.finish import blank, pixels
from game.art.table.shapes import Size, from_centre
from game.art.table.textures import enlarged, seamless

# A blur this many pixels wide scales up without showing its grid.
SMOOTH_ENOUGH = 2
FOG_SIZE = 256, 128
MIST = "#b4c8d4"


@cached
def halo(image: pg.Surface, radius: float, colour: Colour = "#000000", strength: float = 0.8) -> pg.Surface:
    """The blurred outline of a sprite, `2 * radius` larger on every side: blit it on the same centre."""
    margin = 2 * pixels(radius)
    padded = blank((image.width + 2 * margin, image.height + 2 * margin))
    padded.blit(image, (margin, margin))
    shrink = max(1, radius / SMOOTH_ENOUGH)
    small = pg.transform.smoothscale(padded, (pixels(padded.width / shrink), pixels(padded.height / shrink)))
    alpha = np.clip(blur(alpha_of(small), radius / shrink) * strength, 0, 1)
    # Scaling up turns the outermost pixels into the very edge, where nothing may be left.
    alpha[[0, -1], :] = alpha[:, [0, -1]] = 0
    small.fill(colour)
    pg.surfarray.pixels_alpha(small)[:] = alpha * 255
    return pg.transform.smoothscale(small, padded.size)


@cached
def glow(radius: int, colour: Colour) -> pg.Surface:
    """A pool of light that fades to black, for blits with BLEND_RGB_ADD."""
    across = pixels(radius * 2)
    side = min(across, 192)
    reach = np.hypot(*from_centre((side, side))) / (side / 2)
    light = np.exp(-3.2 * reach**2) * step(0.98, 0.5, reach)
    return pg.transform.smoothscale(surface(rgb(colour) * light[..., None], light), (across, across))


@cached
def vignette(size: Size, strength: float = 0.7) -> pg.Surface:
    """Darkness that gathers toward the corners."""
    x, y = from_centre((160, 160))
    darkness = step(0.45, 1.5, np.hypot(x, y) / 80) * strength
    return pg.transform.smoothscale(surface(rgb("#060408"), darkness), size)


@cached
def greyed(image: pg.Surface) -> pg.Surface:
    """The same sprite, drained and dimmed: spent, fallen or out of reach."""
    copy = blank(image.size)
    copy.blit(image)
    grey = pg.transform.grayscale(copy)
    grey.fill((176, 170, 172), special_flags=pg.BLEND_RGB_MULT)
    return grey


@cached
def fog(size: Size, seed: int) -> pg.Surface:
    """Wisps that tile from side to side and thin out toward the top and the bottom."""
    height = grid(*FOG_SIZE)[1] / (FOG_SIZE[1] - 1)
    wisps = step(-1.8, 3.2, seamless(FOG_SIZE, 0, abs(seed), stretch=4))
    alpha = wisps * step(0, 0.3, height) * step(1, 0.7, height) * 0.42
    return enlarged(surface(rgb(MIST), alpha), size)
