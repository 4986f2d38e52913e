"""Standees, portraits and tokens. Shape tells them apart as well as colour."""

from collections.abc import Callable
from typing import Literal, NamedTuple

import pygame as pg

from game.art.arrays import np
from game.art.palette import BRASS, CREAM, GOLD, INK, TEAL
from game.art.raster import Colour, Field, rgb, step, surface, svg, tone
from game.art.table import shapes
from game.art.table.cache import cached
from game.art.table.finish import blank, cropped, cushion, enamel, framed, mounted, pixels, put
from game.art.table.glyphs import icon
from game.art.table.light import halo
from game.art.table.shapes import Size, cover
from game.art.table.textures import leather
from game.art.table.type import measure, words

Side = Literal["hero", "companion", "enemy"]
Shape = Literal["square", "arch", "point", "round"]

# How far down a bust its face is.
FACE_HEIGHT = 0.44
OUTLINES: dict[Shape, Callable[[Size], Field]] = {
    "arch": shapes.arch,
    "point": shapes.point,
    "round": shapes.oval,
}


class Livery(NamedTuple):
    shape: Shape
    frame: Colour
    base: Colour
    zoom: float


# Creatures fill more of their picture than heroes do, so they are cropped less.
LIVERIES: dict[Side, Livery] = {
    "hero": Livery("arch", "#f8d88c", "#c89c4c", 1.5),
    "companion": Livery("arch", "#b4e0b0", "#4f8f5c", 1.16),
    "enemy": Livery("point", "#f48c74", "#b0362a", 1.16),
}


@cached
def pawn(picture: pg.Surface, width: int, side: Side, tall: float = 1.3) -> pg.Surface:
    """A card in a base as wide as the sprite. The middle of the base is 0.2 widths above its foot."""
    livery = LIVERIES[side]
    image = blank((width, pixels(width * tall)))
    base = _base(width, livery.base)
    image.blit(base, (0, image.height - base.height))

    size = pixels(width * 0.82), pixels(width * round(tall - 0.2, 2))
    depth = OUTLINES[livery.shape](size)
    card = mounted(
        cropped(picture, size, livery.zoom, FACE_HEIGHT), depth, livery.frame, max(1.5, width * 0.042)
    )
    left, thickness = (width - size[0]) // 2, pixels(width * 0.022)
    image.blit(surface(rgb("#241812"), cover(depth)), (left + thickness, thickness // 2))
    image.blit(card, (left, 0))
    clip = pixels(width * 0.34), pixels(width * 0.1)
    put(
        image,
        enamel(shapes.box(clip, width * 0.03), livery.base, livery.base, width * 0.012),
        width / 2,
        size[1],
    )
    return image


@cached
def portrait(
    picture: pg.Surface,
    size: Size,
    scale: float,
    shape: Shape = "square",
    zoom: float = 1.0,
    edge: Colour = BRASS,
) -> pg.Surface:
    """A framed bust. Zoom 1 shows as much as fits, and 1.5 is little but the head."""
    face = cropped(picture, size, zoom, FACE_HEIGHT)
    thickness = min(5 * scale, 1.6 * scale + min(size) * 0.012)
    if shape == "square":
        return framed(face, edge, thickness, 8 * scale)
    return mounted(face, OUTLINES[shape](size), edge, thickness)


@cached
def letter(text: str, size: int) -> pg.Surface:
    """The badge that tells one enemy from another of its kind."""
    image = enamel(shapes.oval((size, size)), "#1a1418", CREAM, max(1, size * 0.055))
    _inscribe(image, text, size * 0.72)
    return image


@cached
def challenge_token(text: str, size: int, lit: bool = False) -> pg.Surface:
    """A hexagon `size` wide, standing on a corner."""
    depth = shapes.hexagon((size, pixels(size * 1.14)))
    token = enamel(depth, tone(TEAL, 1.4 if lit else 1), "#fff0bc" if lit else GOLD, max(1, size * 0.058))
    token.blit(surface(rgb(GOLD), cover(max(0.4, size * 0.008) - abs(depth - size * 0.135)) * 0.4))
    _inscribe(token, text, size * 0.62)
    return token


@cached
def ground_token(icon_name: str, colour: Colour, size: int) -> pg.Surface:
    """A punched cardboard disc, its cut edge showing below."""
    thickness = pixels(size * 0.06)
    disc = pixels(size - thickness), pixels(size - thickness)
    depth = shapes.oval(disc)
    printed = leather(disc, 1, tone(colour, 0.8), 0.05)
    printed.blit(surface(rgb(INK), step(size * 0.36, 0, depth) * 0.45))
    printed.blit(surface(rgb(CREAM), cover(max(0.5, size * 0.012) - abs(depth - size * 0.095)) * 0.7))
    emblem = icon(icon_name, pixels(size * 0.58), "#fff4dc")
    for layer in halo(emblem, size * 0.025, INK, 1.1), emblem:
        put(printed, layer, disc[0] / 2, disc[1] / 2)

    image = blank((size, size))
    for drop in range(thickness, 0, -1):
        image.blit(
            surface(rgb("#a88c5c") * (1 - 0.5 * drop / thickness), cover(depth)), (thickness // 2, drop)
        )
    image.blit(mounted(printed, depth, colour, max(1, size * 0.03)), (thickness // 2, 0))
    return image


@cached
def brackets(size: Size, scale: float, colour: Colour) -> pg.Surface:
    """The four corners that mark a target."""
    inset, arm = pixels(4 * scale), min(19 * scale, min(size) / 4)
    path = "".join(
        f"M{x} {y + down}V{y}H{x + across}"
        for x, across in ((inset, arm), (size[0] - inset, -arm))
        for y, down in ((inset, arm), (size[1] - inset, -arm))
    )
    style = 'fill="none" stroke-linecap="round" stroke-linejoin="round"'
    strokes = (
        f'<path d="{path}" {style} stroke="rgb{tone(paint, 1)}" stroke-width="{breadth}"/>'
        for paint, breadth in ((INK, inset * 2), (colour, inset * 1.1))
    )
    return svg(*size, "".join(strokes))


@cached
def ring(size: Size, scale: float) -> pg.Surface:
    """The unbroken white line round whatever has the keyboard's focus."""
    from_line = abs(shapes.box(size, 16 * scale) - 5 * scale)
    image = surface(rgb(INK), cover(4.5 * scale - from_line))
    image.blit(surface(rgb("#ffffff"), cover(2.2 * scale - from_line)))
    return image


@cached
def _base(width: int, colour: Colour) -> pg.Surface:
    thickness = pixels(width * 0.06)
    depth = shapes.oval((width, pixels(width * 0.4)))
    image = blank((width, depth.shape[1] + thickness))
    sheen = 0.3 + 0.4 * np.exp(-((np.linspace(-1, 2, width, dtype="f") * 1.6) ** 2))[:, None, None]
    for drop in range(thickness, 0, -1):
        image.blit(surface(rgb(colour) * sheen * (0.35 if drop == thickness else 1), cover(depth)), (0, drop))
    top = surface(cushion(depth, tone(colour, 0.55), width * 0.1), cover(depth))
    image.blit(mounted(top, depth, colour, max(1, width * 0.04)))
    return image


def _inscribe(badge: pg.Surface, text: str, size: float) -> None:
    """Write in the middle of a badge, smaller if the text is long."""
    room = badge.width * 0.68
    fitted = pixels(size * min(1, room / max(1, measure(text, "bold", pixels(size)))))
    for colour, drop in (INK, pixels(size / 20)), (CREAM, 0):
        put(badge, words(text, "bold", fitted, colour), badge.width / 2, badge.height / 2 + drop)
