"""Things that fly over the board for a moment: numbers, bolts, blows and banners."""

import math
from collections.abc import Callable
from dataclasses import dataclass

import pygame as pg

from game.art.palette import CREAM, GOLD, SKY
from game.art.table import glyphs, light
from game.ui.kit.frame import Frame, box, ease
from game.ui.kit.style import Style
from game.ui.table.ground import Ground

Painter = Callable[[Frame, Ground, float], None]
"""Draws a flourish that is so far, from 0 to 1, through its life."""

MAGIC = "#b79cff"
DAMAGE_COLOURS = {
    "fire": "#ff8a3c",
    "cold": "#9fe4ff",
    "acid": "#b6f05a",
    "light": "#fff2a8",
    "electricity": "#fff27a",
    "positive": "#fff2a8",
    "force": MAGIC,
}


@dataclass(frozen=True, slots=True)
class Flourish:
    paint: Painter
    began: float
    seconds: float


def _fading(share: float) -> float:
    return min(1, share * 8, (1 - share) * 4)


def rising(text: str, colour: str, at: pg.Vector2, size: int = 28) -> Painter:
    def paint(frame: Frame, ground: Ground, share: float) -> None:
        style = Style("bold", size, colour)
        height = 0.6 + 0.35 * int(share * 2.2) if frame.calm else 0.6 + 0.7 * share**0.6
        place = box(frame.width(text, style), size, center=ground.point(at - (0, height)))
        frame.text(
            text, style, place.clamp(ground.window).center, "center", outlined=True, alpha=_fading(share)
        )

    return paint


def bolt(origin: pg.Vector2, goal: pg.Vector2, colour: str) -> Painter:
    def paint(frame: Frame, ground: Ground, share: float) -> None:
        for back in range(7):
            along = max(0, share - back * 0.035)
            at = ground.point(origin.lerp(goal, along) - (0, 0.2 + 0.5 * math.sin(along * math.pi)))
            frame.put(light.glow(frame.px(34 - 4 * back), colour), at, flags=pg.BLEND_RGB_ADD)

    return paint


def sparks(at: pg.Vector2, colour: str) -> Painter:
    def paint(frame: Frame, ground: Ground, share: float) -> None:
        centre = ground.point(at - (0, 0.15))
        frame.put(light.glow(frame.px(90 - 20 * int(share * 4)), colour), centre, flags=pg.BLEND_RGB_ADD)
        for number in range(9):
            reach = ground.square * (0.2 + share**0.5 * (0.5 + number % 3 * 0.16))
            spark = glyphs.star(frame.px(12 + number % 3 * 4), colour)
            frame.put(spark, centre + pg.Vector2(reach, 0).rotate(number * 40 + 12), alpha=1 - share)

    return paint


def ring(at: pg.Vector2, colour: str, reach: float, inward: bool = False) -> Painter:
    """It spreads to `reach` squares, or closes in from there."""

    def paint(frame: Frame, ground: Ground, share: float) -> None:
        radius = ground.square * (0.35 + (reach - 0.35) * ((1 - share) ** 2 if inward else share**0.5))
        mote = light.glow(frame.px(10 + 3 * round(3 * _fading(share))), colour)
        count = int(26 * reach)
        with frame.clipped(ground.window):
            for number in range(count):
                way = pg.Vector2(radius, 0).rotate(number * 360 / count + share * 50)
                frame.put(mote, ground.point(at) + way, alpha=_fading(share))

    return paint


def trail(origin: pg.Vector2, goal: pg.Vector2, height: float) -> Painter:
    """The way that a pawn went, left in the air behind it."""

    def paint(frame: Frame, ground: Ground, share: float) -> None:
        count = 4 + int(4 * (origin.distance_to(goal) + height))
        for along in (number / count for number in range(count) if number / count < share * 2.5):
            at = origin.lerp(goal, ease(along)) - (0, height * math.sin(along * math.pi))
            frame.put(glyphs.pip(frame.px(14), colour=SKY), ground.point(at), alpha=_fading(share))

    return paint


def vanishing(sprite: Callable[[Frame, Ground], pg.Surface], at: pg.Vector2) -> Painter:
    def paint(frame: Frame, ground: Ground, share: float) -> None:
        toppled = pg.transform.rotozoom(sprite(frame, ground), -80 * ease(share * 1.5), 1)
        frame.put(toppled, ground.point(at + pg.Vector2(0.3, 0.2) * share), alpha=1 - share**2)

    return paint


def banner(title: str, text: str = "") -> Painter:
    def paint(frame: Frame, ground: Ground, share: float) -> None:
        alpha, band = (
            _fading(share),
            box(ground.window.width, 150 if text else 110, center=ground.window.center),
        )
        frame.darken(band, 0.78 * alpha)
        x = band.centerx + 40 * (1 - ease(share * 4)) * (not frame.calm)
        frame.text(
            title, Style("title", 64, GOLD), (x, band.top + 56), "center", band.width - 80, alpha=alpha
        )
        frame.text(
            text, Style("aside", 28, CREAM), (x, band.top + 116), "center", band.width - 80, alpha=alpha
        )

    return paint
