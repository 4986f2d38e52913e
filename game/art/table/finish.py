"""Lighting and framing: what makes a flat shape look like metal, enamel or card."""

from itertools import product

import pygame as pg

from game.art.arrays import np
from game.art.palette import INK
from game.art.raster import Colour, Field, blur, by_channel, mix, rgb, step, surface
from game.art.table import shapes
from game.art.table.cache import cached
from game.art.table.shapes import Size, cover

LAMPLIGHT = "#fff0dc"
_TILE = 100


def blank(size: Size) -> pg.Surface:
    return pg.Surface(size, pg.SRCALPHA)


def put(target: pg.Surface, image: pg.Surface, x: float, y: float) -> None:
    """Blit `image` with its centre on a point."""
    target.blit(image, (round(x - image.width / 2), round(y - image.height / 2)))


def opaque(image: pg.Surface) -> pg.Surface:
    """Restore, in place, the little alpha that smoothscale loses to rounding."""
    pg.surfarray.pixels_alpha(image)[:] = 255
    return image


def pixels(length: float) -> int:
    """A scaled length, which never vanishes."""
    return max(1, round(length))


def fall(height: int, top: float = 1.15, bottom: float = 0.8) -> Field:
    """Gains that dim a colour field from top to bottom."""
    return np.linspace(top, bottom, height, dtype="f")[None, :, None]


def relief(height: Field, colour: Field, gloss: float = 0.5) -> Field:
    """Light a height field. Level ground keeps its colour."""
    across, down = _slope(height, 0), _slope(height, 1)
    level = 1 / np.sqrt(across * across + down * down + 1)
    facing = (across * 0.5 + down * 0.85) * level
    shade = 1 + facing * 0.6 - (1 - level) * 0.3
    lit = by_channel(colour) * shade
    # Light beyond white pales the colour; clipping one channel would turn gold to lemon.
    excess = np.maximum(np.maximum(lit[0], lit[1]), 1)
    shine = np.maximum(facing, 0) ** 2 * gloss + (excess - 1) * 0.3
    lit /= excess
    glossy: Field = lit + (1 - lit) * np.minimum(shine * 1.7, 1) * by_channel(rgb(LAMPLIGHT))
    return glossy.transpose(1, 2, 0)


def _slope(height: Field, axis: int) -> Field:
    places = np.arange(height.shape[axis])
    rise: Field = height.take(places + 1, axis, mode="clip") - height.take(places - 1, axis, mode="clip")
    return rise / 2


def emboss(mask: Field, colour: Colour, bevel: float) -> pg.Surface:
    """Cast a flat mask in metal."""
    return surface(
        relief(blur(mask, bevel) * bevel * 1.7, rgb(colour) * fall(mask.shape[1], 1.12, 0.82)), mask
    )


def cushion(depth: Field, colour: Colour, bevel: float, gloss: float = 0.5) -> Field:
    """A shape whose edge rounds off over `bevel` pixels."""
    height = (1 - (1 - np.clip(depth / bevel, -0.2, 1)) ** 2) * bevel * 0.5
    return relief(height, rgb(colour) * fall(depth.shape[1]), gloss)


def rim(depth: Field, metal: Colour, thickness: float, shadow: float = 0.55) -> pg.Surface:
    """A rounded moulding with an inked edge, and the shadow it casts on what it frames."""
    if depth.size <= _TILE**2 * 4:
        return _rim(depth, metal, thickness, shadow)
    # Most of a large shape is too far inside for any of it to show.
    image = blank((depth.shape[0], depth.shape[1]))
    for x, y in product(*(range(0, side, _TILE) for side in depth.shape)):
        left, top = max(0, x - 1), max(0, y - 1)
        part = depth[left : x + _TILE + 1, top : y + _TILE + 1]
        if part.min() < 4 * thickness + 3:
            area = x - left, y - top, _TILE, _TILE
            image.blit(_rim(part, metal, thickness, shadow), (x, y), area, pg.BLEND_RGBA_MAX)
    return image


def _rim(depth: Field, metal: Colour, thickness: float, shadow: float) -> pg.Surface:
    ink = max(0.6, thickness * 0.14)
    across = np.clip((depth - ink) / thickness, 0, 1)
    moulding = relief(across * (1 - across) * thickness * 1.3, rgb(metal))
    is_metal = cover(depth - ink) * cover(ink + thickness - depth)
    inside = depth - ink - thickness
    cast = shadow * (0.6 * step(thickness * 2.5, 0, inside) + 0.6 * step(ink + 1, 0, inside))
    alpha = np.maximum(cover(-inside), cast)
    return surface(mix(rgb(INK) * 0.5, moulding, is_metal / np.maximum(alpha, 1e-3)), alpha)


def mounted(face: pg.Surface, depth: Field, metal: Colour, thickness: float) -> pg.Surface:
    """Cut `face` to any shape and set it in a rim."""
    image = blank(face.size)
    image.blits([(face, (0, 0)), (rim(depth, metal, thickness), (0, 0))])
    pg.surfarray.pixels_alpha(image)[:] = cover(depth) * 255
    return image


def enamel(depth: Field, colour: Colour, metal: Colour, thickness: float) -> pg.Surface:
    """A badge: glossy colour in a metal rim."""
    face = cushion(depth - thickness, colour, thickness * 3.5, 0.6)
    return mounted(surface(face), depth, metal, thickness)


def framed(
    face: pg.Surface, metal: Colour, thickness: float, radius: float, shadow: float = 0.55
) -> pg.Surface:
    """Set a rectangle in a rim, in place. Only its corners are computed, so any size is quick."""
    span = 2 * round(max(radius, thickness * 3.7) + 2) + 1
    corners = min(face.width, span), min(face.height, span)
    face.blit(stretched(_rim_corners(corners, metal, thickness, radius, shadow), face.size))
    face.blit(stretched(_cut_corners(corners, radius), face.size), special_flags=pg.BLEND_RGBA_MIN)
    return face


def stretched(corners: pg.Surface, size: Size) -> pg.Surface:
    """Enlarge a sprite by repeating its middle row and column."""
    image = blank(size)
    for left, width, new_left, new_width in _slices(corners.width, size[0]):
        for top, height, new_top, new_height in _slices(corners.height, size[1]):
            piece = pg.transform.scale(corners.subsurface(left, top, width, height), (new_width, new_height))
            image.blit(piece, (new_left, new_top), special_flags=pg.BLEND_RGBA_MAX)
    return image


def cropped(picture: pg.Surface, size: Size, zoom: float = 1, focus: float = 0.5) -> pg.Surface:
    """Fill `size` with a picture, centred as near as may be on `focus`, a share of its height."""
    shrink = min(picture.width / size[0], picture.height / size[1]) / max(1, zoom)
    window = pg.Rect(0, 0, pixels(size[0] * shrink), pixels(size[1] * shrink))
    window.center = picture.width // 2, round(picture.height * focus)
    # Copied first, because smoothscale refuses pictures with a palette.
    part = blank(window.size)
    part.blit(picture, area=window.clamp(picture.get_rect()))
    return opaque(pg.transform.smoothscale(part, size))


def _slices(length: int, new_length: int) -> list[tuple[int, int, int, int]]:
    """The start and length of each of three slices, before and after stretching."""
    head = length // 2
    tail = length - head - 1
    slices = (
        (0, head, 0, head),
        (head, 1, head, new_length - head - tail),
        (head + 1, tail, new_length - tail, tail),
    )
    return [piece for piece in slices if piece[1] > 0]


@cached
def _rim_corners(size: Size, metal: Colour, thickness: float, radius: float, shadow: float) -> pg.Surface:
    return rim(shapes.box(size, radius), metal, thickness, shadow)


@cached
def _cut_corners(size: Size, radius: float) -> pg.Surface:
    return surface(rgb("white"), cover(shapes.box(size, radius)))
