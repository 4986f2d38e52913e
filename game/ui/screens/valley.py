"""The map of a campaign: the road so far, and the ways on."""

from collections.abc import Mapping
from itertools import pairwise

import pygame as pg

from game.art import gallery
from game.art.palette import BRASS, BRONZE, CREAM, GOLD, INK, SEPIA, WINE
from game.art.table import boards, glyphs, light
from game.art.table.cache import cached
from game.core.language import tr
from game.story.view import ChartView, StopView, View
from game.ui.kit import widgets
from game.ui.kit.frame import MARGIN, Action, Frame, Spot, box
from game.ui.stage import Layer, Stage

_FOOT, _SNUG_FOOT = 116, 180
_STRIDE = 22
_CLEAR = 38
"""A road stops this far short of a lantern."""


def draw(
    frame: Frame,
    view: View,
    chart: ChartView,
    ways: Mapping[str, Action | None],
    pointed_at: str | None = None,
) -> pg.FRect:
    """Returns the room that is left below it."""
    frame.lay(boards.wood(frame.pixels), frame.rect)
    room, picture = frame.rect.inflate(-2 * MARGIN, -2 * MARGIN), gallery.scene(chart.scene)
    foot = _SNUG_FOOT if frame.snug and ways else _FOOT
    rect = pg.FRect(picture.get_rect()).fit(box(room.width, room.height - foot - 16, topleft=room.topleft))
    frame.panel(rect.inflate(12, 12), INK, BRASS, "#000000")
    frame.put(_scaled(picture, frame.size(rect)), rect.topleft, "topleft")
    points = {
        key: pg.Vector2(rect.left + rect.width * stop.at[0] / 100, rect.top + rect.height * stop.at[1] / 100)
        for key, stop in chart.stops.items()
    }
    pointed_at, here = frame.hot_one("stop") or pointed_at, chart.travelled[-1]
    for start, end in chart.roads:
        if (start, end) in pairwise(chart.travelled):
            _road(frame, points[start], points[end], WINE, 15, 1)
        elif start == here and end in ways:
            _road(
                frame, points[start], points[end], GOLD, 17, 1 if end == pointed_at else widgets.pulse(frame)
            )
        else:
            _road(frame, points[start], points[end], SEPIA, 8, 0.45)
    for key, stop in chart.stops.items():
        _stop(frame, points[key], stop, key in ways, key == pointed_at, ways.get(key))
    for number, hero in enumerate(view.heroes if here in points else ()):
        place = box(46, 52, midtop=points[here] + ((number - 1.5) * 48, 72)).clamp(rect)
        widgets.portrait(frame, hero.picture, place, "arch", edge=GOLD)
    return box(min(room.width, 1640), foot, midbottom=room.midbottom)


def sheet(stage: Stage, view: View, chart: ChartView) -> Layer:
    """Only to be looked at."""

    def show(frame: Frame) -> None:
        place = box(330, 64, center=draw(frame, view, chart, {}).center)
        widgets.button(
            frame, "answer:Close", place, tr("Close"), stage.close, "primary", keys=widgets.BACK, default=True
        )

    return show


def _road(frame: Frame, start: pg.Vector2, end: pg.Vector2, colour: str, size: int, alpha: float) -> None:
    length = start.distance_to(end)
    bend = (end - start).rotate(90) * 0.1 * (1 if end.y > start.y else -1)
    for along in range(_CLEAR, int(length) - _CLEAR + 1, _STRIDE):
        share = along / length
        at = start.lerp(end, share) + bend * 4 * share * (1 - share)
        frame.put(glyphs.pip(frame.px(size), colour=colour), at, alpha=alpha)


def _stop(frame: Frame, at: pg.Vector2, stop: StopView, offered: bool, hot: bool, go: Action | None) -> None:
    if offered:
        frame.spot(Spot(f"stop:{stop.id}", box(200, 130, center=(at.x, at.y + 16)), go, focusable=False))
    if stop.won or offered:
        glow = light.glow(frame.px(100 if hot else 70), "#6b4516")
        frame.put(glow, at, flags=pg.BLEND_RGB_ADD)
    lantern = glyphs.lantern(frame.px(72 if hot else 58 if stop.title else 40), stop.won or hot)
    frame.halo(lantern, at, radius=3, strength=1.4)
    frame.put(lantern, at)
    if stop.title:
        widgets.plate(
            frame, stop.title, (at.x, at.y + 50), edge=CREAM if hot else GOLD if offered else BRONZE, most=260
        )


@cached
def _scaled(picture: pg.Surface, size: tuple[int, int]) -> pg.Surface:
    return pg.transform.smoothscale(picture, size)
