"""The story book and the pictures pasted in it."""

from functools import lru_cache

import numpy as np
import pygame as pg

from game.art.palette import BRASS
from game.art.raster import Colour, Field, grid, rgb, step, surface, tone
from game.art.table import shapes
from game.art.table.boards import stud
from game.art.table.finish import cropped, framed, pixels, put, relief
from game.art.table.shapes import Size, cover
from game.art.table.textures import gradient, leather, paper, seamless

# Lengths at 1080p.
COVER_SHOWING = 14
LEAVES = 6
LEAF_STEP = 2.4
SPINE_DIP = 11
GUTTER = 18
CORNER = 76


@lru_cache(maxsize=2)
def book(size: Size, scale: float) -> pg.Surface:
    """Kept apart from the other sprites, or every long fight would push it out."""
    image = _cover(size, scale)
    spread = _spread(size, scale)
    for leaf in range(LEAVES + 1, 0, -1):
        # The lowest is the shadow of the others on the cover.
        colour = "#30140c" if leaf > LEAVES else tone("#e0bc7c" if leaf % 2 else "#a47c48", 1 - leaf * 0.035)
        _lay_leaf(image, spread, leaf * LEAF_STEP * scale, scale, colour)
    image.blit(_open_pages(spread.size, scale), spread)
    return image


def pages(size: Size, scale: float) -> tuple[pg.Rect, pg.Rect]:
    """The flat paper of each page, short of the gutter's shadow. Text still needs its own margin."""
    flat = _spread(size, scale).inflate(0, -2 * round(SPINE_DIP * 0.75 * scale))
    width = max(0, flat.width // 2 - round(GUTTER * scale))
    left = pg.Rect(flat.topleft, (width, flat.height))
    return left, left.move(flat.width - width, 0)


def torn(picture: pg.Surface, size: Size) -> pg.Surface:
    """A picture that ends in the ragged edge of a dry brush."""
    image = cropped(picture, size)
    fringe = max(2, (size[0] + size[1]) / 62)
    alpha = pg.surfarray.pixels_alpha(image)
    # Only the strip along each side is computed: the middle stays opaque.
    for seed, side in enumerate((alpha, alpha[:, ::-1], alpha.T, alpha.T[:, ::-1])):
        strip = side[:, : round(fringe * 1.6)]
        strip[:] = strip * _ragged_edge(strip.shape, fringe, seed)
    return image


def _ragged_edge(size: tuple[int, ...], fringe: float, seed: int) -> Field:
    along, inward = grid(*size) / fringe
    knots = seamless((512, 16), 0.42, 11)[:, seed * 4]
    line = np.clip(
        0.52 + 0.17 * np.interp(along * 3.5, range(len(knots)), knots, period=len(knots)), 0.15, 1.1
    )
    # A thin wash runs on past the body of the paint, as watercolour does.
    wash = step(0, 0.12, inward - line[::-1] * 0.5) * 0.22
    edge: Field = np.maximum(cover((inward - line) * fringe * 0.8), wash)
    return edge


def _spread(size: Size, scale: float) -> pg.Rect:
    side = round((COVER_SHOWING + LEAVES * LEAF_STEP) * scale)
    top, bottom = round((COVER_SHOWING - 2) * scale), round((COVER_SHOWING + LEAVES * LEAF_STEP / 2) * scale)
    return pg.Rect(side, top, max(1, size[0] - 2 * side), max(1, size[1] - top - bottom))


def _cover(size: Size, scale: float) -> pg.Surface:
    image = leather(size, scale, "#60201c", 0.06)
    tooling = image.get_rect().inflate(-round(14 * scale), -round(14 * scale))
    pg.draw.rect(image, tone(BRASS, 0.8), tooling, pixels(scale))
    spine = gradient((size[1], pixels(90 * scale)), "white", (1, 0.45, 0.95, 0.8, 0.6, 0.45, 1))
    spine = pg.transform.rotate(spine, 90)
    image.blit(spine, ((size[0] - spine.width) // 2, 0), special_flags=pg.BLEND_RGB_MULT)
    framed(image, "#54201a", 3 * scale, 9 * scale, shadow=0.2)
    for right in False, True:
        for bottom in False, True:
            corner = _brass_corner(scale, right, bottom)
            image.blit(corner, (right * (size[0] - corner.width), bottom * (size[1] - corner.height)))
    return image


def _brass_corner(scale: float, right: bool, bottom: bool) -> pg.Surface:
    side = pixels(CORNER * scale)
    x, y = grid(side, side)
    edges = shapes.box((side * 2, side * 2), 8 * scale)[:side, :side]
    depth = np.minimum(edges, (side - x - y) * 0.7)[:: -1 if right else 1, :: -1 if bottom else 1]
    height = np.clip(depth, -1, 2.5 * scale) - step(3 * scale, 5 * scale, depth) * scale
    image = surface(relief(height, rgb("#b88e4a")), cover(depth))
    near, far = 8.5 * scale, side * 0.66
    for across, down in (near, near), (far, near), (near, far):
        put(
            image,
            stud(pixels(7 * scale)),
            side - across if right else across,
            side - down if bottom else down,
        )
    return image


def _dip(width: int, scale: float) -> Field:
    """How far the top edge of the paper sinks at each x as it bends into the spine."""
    outward = abs(np.arange(width, dtype="f") - (width - 1) / 2) / scale
    dip: Field = SPINE_DIP * scale * np.exp(-outward / 42)
    return dip


def _lay_leaf(image: pg.Surface, spread: pg.Rect, offset: float, scale: float, colour: Colour) -> None:
    """One of the leaves under the open pages, of which only the sides and the foot show."""
    leaf = pg.Rect(spread.x - offset, spread.y + offset / 2, spread.width + 2 * offset, spread.height)
    for left in leaf.left, spread.right - 1:
        image.fill(colour, (left, leaf.top, offset + 2, leaf.height))
    strip = pixels((SPINE_DIP + 3) * scale)
    down = grid(leaf.width, strip)[1]
    foot = cover(strip - 0.5 - down - _dip(leaf.width, scale)[:, None] * 0.7)
    image.blit(surface(rgb(colour), foot), (leaf.left, leaf.bottom - strip))


def _open_pages(size: Size, scale: float) -> pg.Surface:
    width, height = size
    image = paper(size, scale, seed=3)
    outward = abs(np.arange(width, dtype="f") - (width - 1) / 2) / scale
    shadow = 0.4 * np.exp(-outward / 3) + 0.28 * np.exp(-outward / 14) + 0.16 * np.exp(-outward / 50)
    # Blue is lost first, which keeps the shadow warm.
    curl = 1 - shadow[:, None, None] * np.array([0.9, 1, 1.1], "f")
    image.blit(pg.transform.scale(surface(curl), size), special_flags=pg.BLEND_RGB_MULT)
    strip = min(height, pixels(SPINE_DIP * scale) + 1)
    inward, dip = grid(width, strip)[1] + 0.5, _dip(width, scale)[:, None]
    alpha = pg.surfarray.pixels_alpha(image)
    alpha[:, :strip] = cover(inward - dip) * 255
    alpha[:, ::-1][:, :strip] = cover(inward - dip * 0.7) * 255
    return image
