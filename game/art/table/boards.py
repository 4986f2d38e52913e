"""The table and the flat things on it that hold text."""

from functools import cache
from typing import Literal

import pygame as pg

from game.art.arrays import np
from game.art.palette import BRASS, BRONZE, GOLD, INK, PANEL
from game.art.raster import Colour, grid, mix, noise, rgb, step, surface, tone
from game.art.table import shapes
from game.art.table.cache import cached
from game.art.table.finish import blank, cushion, framed, opaque, pixels, put
from game.art.table.glyphs import pip
from game.art.table.shapes import Size, cover
from game.art.table.textures import gradient, leather, paper, roughen

ButtonKind = Literal["plain", "primary", "quiet"]
ButtonState = Literal["rest", "hover", "down", "off"]

# Smaller panels have no room to spare for a gilt line.
TOOLED_PANEL = 180
PLANKS = 6
# Grain runs along the table, so few columns are enough however wide the window is.
WOOD_SIZE = 320, 1080
# The fill, the rim and the rim's thickness.
BUTTONS: dict[ButtonKind, tuple[Colour, Colour, float]] = {
    "plain": ("#3c333e", BRASS, 2.6),
    "primary": ("#a03426", GOLD, 2.8),
    "quiet": ("#262028", BRONZE, 1.4),
}
# The brightness of a button's face from top to bottom.
BUTTON_LIGHT: dict[ButtonState, tuple[float, ...]] = {
    "rest": (1.45, 1.2, 1.06, 0.93, 0.72),
    "hover": (1.68, 1.45, 1.3, 1.14, 0.92),
    "down": (0.55, 0.8, 0.9, 0.95, 1.0),
    "off": (1.1, 1.0),
}


@cached
def wood(size: Size) -> pg.Surface:
    """The table top: dark planks under a lamp."""
    image = pg.transform.smoothscale(_planks(), size)
    roughen(image, size[1] / WOOD_SIZE[1], 0.8, 0.045, stretch=14)
    return image


@cached
def panel(
    size: Size, scale: float, fill: Colour = PANEL, edge: Colour = BRONZE, radius: float = 10
) -> pg.Surface:
    """Leather in a metal rim. `radius` is in pixels at 1080p."""
    face = leather(size, scale, fill)
    if min(size) >= TOOLED_PANEL * scale:
        _tool_line(face, pixels(7 * scale), scale, tone(edge, 1.6))
    return framed(face, edge, 2.4 * scale, radius * scale)


@cached
def button(size: Size, scale: float, kind: ButtonKind, state: ButtonState) -> pg.Surface:
    fill, edge, thickness = BUTTONS[kind]
    if state == "off":
        fill, edge = "#282428", "#4c4640"
    elif state == "hover":
        edge = "#ffe8a8" if kind == "primary" else tone(edge, 1.4)
    face = gradient(size, fill, BUTTON_LIGHT[state])
    roughen(face, scale, 0.6, 0.018)
    if kind != "quiet" and state != "off":
        _tool_line(face, pixels(6 * scale), scale, edge)
    return framed(face, edge, thickness * scale, 9 * scale, 0.8 if state == "down" else 0.4)


@cached
def parchment(size: Size, scale: float, radius: float = 10) -> pg.Surface:
    return framed(paper(size, scale), "#8c6a3c", 1.6 * scale, radius * scale, shadow=0.15)


@cached
def felt(size: Size, scale: float) -> pg.Surface:
    """The dice tray. Its wooden rim takes 13 pixels at 1080p."""
    wall = pixels(11 * scale)
    tray = _timber(size, scale)
    well = tray.get_rect().inflate(-2 * wall, -2 * wall)
    if min(well.size) > 0:
        upright = pg.transform.rotate(_timber((well.height, wall), scale), 90)
        tray.blits([(upright, (0, wall)), (upright, well.topright), (_cloth(well.size, scale), well)])
    framed(tray, "#8c5c34", 2.5 * scale, 12 * scale, shadow=0)
    inset = wall * 0.72
    for across in inset, size[0] - inset:
        for down in inset, size[1] - inset:
            put(tray, stud(pixels(7 * scale)), across, down)
    return tray


@cached
def rule(width: int, scale: float, colour: Colour = BRASS) -> pg.Surface:
    """A divider that tapers away from a diamond."""
    size = width, 2 * pixels(6 * scale) + 1
    x, y = shapes.from_centre(size)
    outward = abs(x) / (width / 2)
    line = cover(max(0.55, scale * 0.9) * (1.1 - outward * 0.5) - abs(y))
    line *= step(1, 0.8, outward) * cover(abs(x) - 20 * scale)
    beads = cover(3.2 * scale - abs(abs(x) - 13 * scale) - abs(y))
    image = surface(rgb(colour), np.maximum(line, beads))
    put(image, pip(size[1], colour=colour), width / 2, size[1] / 2)
    return image


def bar(size: Size, share: float, colour: Colour) -> pg.Surface:
    """A gauge. Only 0 looks empty and only 1 looks full, since a last hit point matters."""
    room = size[0] - 2 * _bar_wall(size)
    filled = 0 if share <= 0 else room if share >= 1 else max(1, min(room - 1, round(room * share)))
    return _bar(size, filled, colour)


@cached
def plate(size: Size, scale: float, edge: Colour = GOLD) -> pg.Surface:
    return framed(gradient(size, INK, (2.3, 1.3, 1)), edge, 1.6 * scale, 8 * scale)


@cached
def stud(size: int) -> pg.Surface:
    """The head of a brass nail."""
    depth = shapes.oval((size, size))
    return surface(cushion(depth, "#c8a05a", size / 2, 0.9), cover(depth))


def _timber(size: Size, scale: float) -> pg.Surface:
    image = gradient(size, "#905c32", (1.1, 0.9))
    roughen(image, scale, 0.7, 0.08, stretch=12)
    return image


def _cloth(size: Size, scale: float) -> pg.Surface:
    x, y = shapes.from_centre((48, 48))
    pool = 1.25 - step(0, 36, np.hypot(x, y + 3)) * 0.6
    cloth = opaque(pg.transform.smoothscale(surface(rgb("#21483a") * pool[..., None]), size))
    roughen(cloth, scale, 0.9, 0.04)
    framed(cloth, "#2c1a0e", 5 * scale, 6 * scale)
    return framed(cloth, BRASS, 1.4 * scale, 6 * scale)


def _bar_wall(size: Size) -> int:
    return pixels(size[1] * 0.09)


@cached
def _bar(size: Size, filled: int, colour: Colour) -> pg.Surface:
    image = gradient(size, "#1c1214", (0.6, 1.3))
    if filled > 0:
        image.blit(gradient((filled, size[1]), colour, (1.05, 1.05, 0.82, 0.7, 0.58)), (_bar_wall(size), 0))
    return framed(image, BRONZE, size[1] * 0.06, size[1] * 0.36, shadow=0.3)


def _tool_line(face: pg.Surface, inset: int, scale: float, colour: Colour) -> None:
    """A faint gilt line inside the rim."""
    line = blank(face.size)
    bounds = face.get_rect().inflate(-2 * inset, -2 * inset)
    pg.draw.rect(line, (*tone(colour, 1), 46), bounds, pixels(scale), pixels(4 * scale))
    face.blit(line)


@cache
def _planks() -> pg.Surface:
    width, height = WOOD_SIZE
    breadth = height // PLANKS
    x, y = grid(width, breadth)
    generator = np.random.default_rng(7)
    planks = []
    for seed in range(PLANKS):
        knot = np.hypot((x - generator.uniform(0, width)) / 9, (y - generator.uniform(40, breadth - 40)) / 15)
        rings = y / 13 + noise(width, breadth, 70, seed, 3, 1.3) * 5 + np.exp(-knot / 1.6) * 4.5
        figure = (rings % 1) * step(1, 0.75, rings % 1)
        streaks = noise(width, breadth, 16, seed + PLANKS, 4, 4)
        paleness = (
            generator.uniform(0.55, 0.72) + streaks * 0.42 - figure * 0.3 - np.exp(-knot * knot * 2) * 0.4
        )
        seam = (
            1 - 0.75 * step(3, 0.5, y) + 0.2 * np.exp(-((y - 3.5) ** 2)) - 0.3 * step(breadth - 8, breadth, y)
        )
        planks.append(mix(rgb("#26180f"), rgb("#604128"), paleness) * seam[..., None])
    across, down = shapes.from_centre(WOOD_SIZE)
    lamp = 1.15 - step(0.15, 0.8, np.hypot(across / width, down / height + 0.03)) * 0.62
    # With no alpha, the table is copied and not blended.
    image = pg.Surface(WOOD_SIZE)
    image.blit(surface(np.concatenate(planks, axis=1) * lamp[..., None]))
    return image
