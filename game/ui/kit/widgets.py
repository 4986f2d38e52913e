"""Buttons, tips and the small pieces that several screens share."""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

import pygame as pg
from pygame.typing import Point

from game.art import gallery
from game.art.palette import BRASS, CREAM, GOLD, MUTED
from game.art.table import boards, glyphs, light, pawns
from game.art.table.boards import ButtonKind, ButtonState
from game.art.table.cache import cached
from game.core.language import tr
from game.packs import art_names
from game.ui.kit.column import Column
from game.ui.kit.frame import MARGIN, Action, Frame, Spot, box, grid
from game.ui.kit.style import BODY, STRONG, Style

if TYPE_CHECKING:
    from game.story.view import FigureView

_NARROW_BAR = 92

BACK = (pg.K_ESCAPE, pg.K_BACKSPACE)
"""Backspace also stands for the right mouse button."""

_LABEL = Style("title", 24, CREAM)
_TIP_WIDTH = 400


class Way(NamedTuple):
    id: str
    label: str
    action: Action | None
    chosen: bool


def button(
    frame: Frame,
    name: str,
    rect: pg.FRect,
    label: str,
    action: Action | None,
    kind: ButtonKind = "plain",
    *,
    detail: str = "",
    tip: str = "",
    keys: tuple[int, ...] = (),
    default: bool = False,
) -> None:
    """With no action it is greyed out, and its tip should say why."""
    room = rect.width - (24 if rect.width > 120 else 12)
    lines = frame.lines(detail, BODY, room)
    if len(lines) > detail_lines(rect):
        lines, tip = lines[: detail_lines(rect)], tip or f"{label}\n{detail}"
        lines = (*lines[:-1], frame.shortened(lines[-1] + "…", BODY, room)) if lines else ()
    hot = frame.spot(Spot(name, rect, action, tip, keys, default and action is not None))
    state: ButtonState = "off" if action is None else "rest" if not hot else "down" if frame.held else "hover"
    frame.put(boards.button(frame.size(rect), frame.scale, kind, state), rect.topleft, "topleft")
    colour = CREAM if action else "#8d8578"
    y = rect.centery - len(lines) * BODY.leading / 2 + (2 if state == "down" else 0)
    place = box(room, _LABEL.size if lines else rect.height - 2, center=(rect.centerx, y))
    frame.label(label, _LABEL.coloured(colour), place)
    for number, line in enumerate(lines, 1):
        at = rect.centerx, y + 2 + number * BODY.leading
        frame.text(line, BODY.coloured("#eadcc0" if action else colour), at, "center")


def choices(frame: Frame, name: str, room: pg.FRect, ways: Sequence[Way], tip: str = "") -> None:
    """Buttons of which one is chosen. That one has a mark as well as its colour."""
    for way, rect in zip(ways, grid(room, len(ways), 1, room.size, 6), strict=True):
        button(
            frame,
            f"{name}: {way.id}",
            rect,
            way.label,
            way.action,
            "primary" if way.chosen else "plain",
            tip=tip,
        )
        if way.chosen:
            frame.put(glyphs.pip(frame.px(20), colour=CREAM), (rect.centerx, rect.bottom - 2))


def medallion(frame: Frame, spot: Spot, icon: str, colour: str = BRASS) -> None:
    """A round button."""
    hot = frame.spot(spot)
    sprite = pawns.ground_token(icon, colour, frame.px(spot.rect.height))
    frame.halo(sprite, spot.rect.center, CREAM if hot else "#000000", 5, 1.2)
    frame.put(sprite if spot.action else light.greyed(sprite), spot.rect.center)


def detail_lines(rect: pg.FRect) -> int:
    """How many lines a button has room for under its label."""
    return max(0, int((rect.height - 44) // BODY.leading))


def plate(
    frame: Frame,
    text: str,
    at: Point,
    anchor: str = "center",
    edge: str = GOLD,
    most: float = 1100,
    fine: float = 1,
) -> None:
    style = STRONG.sized(math.ceil(STRONG.size * fine))
    rect = box(min(most, frame.width(text, style) + 30 * fine), 36 * fine, **{anchor: at}).clamp(frame.rect)
    frame.lay(boards.plate(frame.size(rect), frame.scale, edge), rect)
    frame.text(text, style, rect.center, "center", rect.width - 20 * fine)


def tip(frame: Frame, spot: Spot) -> None:
    """The first line of a tip of several is its heading."""
    head, _, rest = spot.tip.partition("\n")
    widest = max(frame.width(line, STRONG) for line in spot.tip.splitlines())
    column = Column(frame, min(_TIP_WIDTH, widest + 4))
    column.text(head, STRONG.coloured(GOLD) if rest else BODY)
    column.text(rest, BODY)
    rect = box(column.width + 32, column.height + 22, midbottom=(spot.rect.centerx, spot.rect.top - 8))
    if rect.top < MARGIN:
        rect.top = spot.rect.bottom + 8
    rect.clamp_ip(frame.rect.inflate(-2 * MARGIN, -2 * MARGIN))
    frame.lay(boards.plate(frame.size(rect), frame.scale, BRASS), rect)
    column.draw(rect.left + 16, rect.top + 11)


def focus_ring(frame: Frame, around: pg.FRect, alpha: float = 1) -> None:
    rect = around.inflate(26, 24)
    frame.put(pawns.ring(frame.size(rect), frame.scale), rect.center, alpha=alpha)


def portrait(
    frame: Frame,
    picture: str,
    rect: pg.FRect,
    shape: pawns.Shape = "square",
    zoom: float = 1.4,
    edge: str = BRASS,
    grey: bool = False,
) -> None:
    sprite = pawns.portrait(gallery.figure(picture), frame.size(rect), frame.scale, shape, zoom, edge)
    frame.put(light.greyed(sprite) if grey else sprite, rect.topleft, "topleft")


def pips(
    frame: Frame, left: float, y: float, ready: int, total: int, size: float = 26, colour: str = GOLD
) -> None:
    for number in range(total):
        spent = number >= ready
        frame.put(
            glyphs.pip(frame.px(size), spent, MUTED if spent else colour),
            (left + number * size, y),
            "midleft",
        )


def badge(frame: Frame, sprite: pg.Surface, number: int, at: Point, fine: float = 1) -> None:
    frame.put(sprite, at)
    frame.text(
        str(number), STRONG.sized(math.ceil(STRONG.size * fine)), (at[0], at[1] - 1), "center", outlined=True
    )


def health_bar(frame: Frame, rect: pg.FRect, figure: "FigureView") -> None:
    frame.put(boards.bar(frame.size(rect), figure.gauge / figure.hp, "#b8362c"), rect.topleft, "topleft")
    text = f"{figure.gauge} / {figure.hp}"
    # Without the word, an unhurt figure's 0 would read as a fallen one's.
    if figure.counts_wounds and rect.width > _NARROW_BAR:
        text = tr("Wounds {wounds}/{hp}", wounds=figure.gauge, hp=figure.hp)
    frame.text(text, STRONG, rect.center, "center", outlined=True)


def backdrop(frame: Frame, scene: str, darkness: float = 0) -> None:
    frame.paste(_filling(scene, art_names.brought(scene), frame.pixels, darkness))


def drifting_fog(frame: Frame, alpha: float) -> None:
    band = pg.FRect(0, frame.rect.height * 0.6, frame.rect.width, frame.rect.height * 0.4)
    wisps, shift = light.fog(frame.size(band), 3), frame.sway * 14 % band.width
    for left in (shift - band.width, shift):
        frame.put(wisps, (left, band.top), "topleft", alpha)


def pulse(frame: Frame, low: float = 0.6) -> float:
    return low + (1 - low) * (0.5 + 0.5 * math.sin(frame.sway * 3.2))


@cached
def _filling(scene: str, version: object, size: tuple[int, int], darkness: float) -> pg.Surface:
    picture = _darkened(scene, version, darkness) if darkness else gallery.scene(scene)
    image = pg.Surface(size)
    part = pg.Rect((0, 0), size).fit(picture.get_rect()).clip(picture.get_rect())
    image.blit(pg.transform.smoothscale(picture.subsurface(part), size))
    return image


@lru_cache(maxsize=8)
def _darkened(scene: str, version: object, darkness: float) -> pg.Surface:
    """It is also blurred, so that it stays behind what is laid on it."""
    whole = gallery.scene(scene)
    picture = pg.transform.gaussian_blur(pg.transform.smoothscale_by(whole, 480 / whole.width), 3)
    picture.fill([round(255 * (1 - darkness))] * 3, special_flags=pg.BLEND_RGB_MULT)
    return picture
