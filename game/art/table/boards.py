"""The table and the flat things on it that hold text."""

from typing import Literal

import numpy as np
import pygame as pg

from game.art.palette import BRASS, BRONZE, GOLD, INK, PANEL
from game.art.raster import Colour, grid, mix, noise, rgb, step, surface, tone
from game.art.table import shapes
from game.art.table.cache import cached
from game.art.table.finish import blank, cushion, framed, pixels, put
from game.art.table.glyphs import pip
from game.art.table.shapes import Size, cover
from game.art.table.textures import gradient, leather, paper, roughen

ButtonKind = Literal["plain", "primary", "quiet"]
ButtonState = Literal["rest", "hover", "down", "off"]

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
    "rest": (1.55, 1.25, 1.12, 0.98, 0.76),
    "hover": (1.95, 1.6, 1.42, 1.25, 1.0),
    "down": (0.55, 0.8, 0.9, 0.95, 1.0),
    "off": (1.1, 1.0),
}


@cached
def wood(size: Size) -> pg.Surface:
    """The table top: dark planks under a lamp."""
    image = pg.transform.smoothscale(_planks(), size)
    roughen(image, size[1] / WOOD_SIZE[1], 0.8, 0.045, stretch=14)
    pg.surfarray.pixels_alpha(image)[:] = 255
    return image


@cached
def panel(
    size: Size, scale: float, fill: Colour = PANEL, edge: Colour = BRONZE, radius: float = 10
) -> pg.Surface:
    """Leather in a metal rim. `radius` is in pixels at 1080p."""
    return framed(leather(size, scale, fill), edge, 2.4 * scale, radius * scale)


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
    x, y = shapes.from_centre((48, 48))
    pool = 1.25 - step(0, 36, np.hypot(x, y + 3)) * 0.6
    cloth = pg.transform.smoothscale(surface(rgb("#21483a") * pool[..., None]), size)
    roughen(cloth, scale, 0.9, 0.04)

    wall = pixels(11 * scale)
    well = cloth.get_rect().inflate(-2 * wall, -2 * wall)
    tray = gradient(size, "#8c5a30", (1.1, 0.85))
    roughen(tray, scale, 0.7, 0.08, stretch=12)
    sides = gradient((pixels(well.height), wall), "#82522c", (1, 1))
    roughen(sides, scale, 0.7, 0.08, stretch=12)
    for left in 0, well.right:
        tray.blit(pg.transform.rotate(sides, 90), (left, wall))
    if min(well.size) > 0:
        lining = framed(cloth.subsurface(well).copy(), "#2c1a0e", 4 * scale, 6 * scale, shadow=0.0)
        tray.blit(framed(lining, BRASS, 1.4 * scale, 6 * scale), well)
    framed(tray, "#8c5c34", 2.5 * scale, 12 * scale, shadow=0)
    for across in wall * 0.72, size[0] - wall * 0.72:
        for down in wall * 0.72, size[1] - wall * 0.72:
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


def _bar_wall(size: Size) -> int:
    return pixels(size[1] * 0.09)


@cached
def _bar(size: Size, filled: int, colour: Colour) -> pg.Surface:
    image = gradient(size, "#1c1214", (0.6, 1.3))
    if filled > 0:
        image.blit(gradient((filled, size[1]), colour, (1.1, 1.2, 0.9, 0.72, 0.6)), (_bar_wall(size), 0))
    return framed(image, BRONZE, size[1] * 0.06, size[1] * 0.36, shadow=0.3)


def _tool_line(face: pg.Surface, inset: int, scale: float, colour: Colour) -> None:
    """A faint gilt line inside the rim."""
    line = blank(face.size)
    bounds = face.get_rect().inflate(-2 * inset, -2 * inset)
    pg.draw.rect(line, (*tone(colour, 1), 46), bounds, pixels(scale), pixels(4 * scale))
    face.blit(line)


@cached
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
    return surface(np.concatenate(planks, axis=1) * lamp[..., None])
