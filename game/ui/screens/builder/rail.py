"""The side of a worksheet: whose it is, its pages, and the party's purse."""

from functools import partial

import pygame as pg

from game.art.palette import BRASS, BRONZE, CREAM, GOLD, PANEL
from game.art.table import glyphs
from game.story.sheet_view import Tab, Worksheet
from game.ui.kit import widgets
from game.ui.kit.column import Column, Scroll
from game.ui.kit.frame import Frame, Spot, box, grid
from game.ui.kit.style import HEADING, QUIET, STRONG
from game.ui.table.play import Play

_TAB, _FACES, _PURSE = 62, 78, 52


def draw(frame: Frame, rect: pg.FRect, play: Play, sheet: Worksheet, scroll: Scroll) -> None:
    room = rect.copy()
    if sheet.party:
        _party(frame, box(room.width, _FACES, topleft=room.topleft), play, sheet)
        room.top, room.height = room.top + _FACES + 10, room.height - _FACES - 10
    if sheet.purse:
        _purse(frame, box(room.width, _PURSE, bottomleft=room.bottomleft), sheet.purse)
        room.height -= _PURSE + 8
    pitch = min(_TAB + 4, max(_TAB - 4, room.height // max(1, len(sheet.tabs))))
    room.width -= 24 * (len(sheet.tabs) * pitch > room.height)
    column = Column(frame, room.width)
    for tab in sheet.tabs:
        column.row(pitch, partial(_tab, frame, play, tab))
    scroll.show(column, room)


def bring_into_sight(scroll: Scroll, sheet: Worksheet, height: float) -> None:
    place = next((place for place, tab in enumerate(sheet.tabs) if tab.id == sheet.page), 0)
    scroll.offset = max(0, (place + 2) * (_TAB - 4) - height)


def _party(frame: Frame, room: pg.FRect, play: Play, sheet: Worksheet) -> None:
    heroes, turning = play.view.heroes, {option.hero: option for option in sheet.party}
    for number, (hero, rect) in enumerate(
        zip(heroes, grid(room, len(heroes), 1, (80, _FACES), 4), strict=True)
    ):
        action = play.chooser(turning.get(hero.id) if play.decision else None)
        hot = frame.spot(Spot(f"hero:{hero.id}", rect, action, hero.name, keys=(pg.K_1 + number,)))
        own = hero.id == sheet.hero
        widgets.portrait(frame, hero.picture, rect, edge=GOLD if own else CREAM if hot else BRONZE)
        if own:
            frame.put(glyphs.pip(frame.px(20)), rect.midbottom)
        elif not hot:
            frame.darken(rect.inflate(-6, -6), 0.4)


def _purse(frame: Frame, rect: pg.FRect, coins: str) -> None:
    frame.panel(rect, PANEL, BRASS)
    frame.put(glyphs.icon("gold-bar", frame.px(32)), (rect.left + 28, rect.centery))
    frame.text(
        coins, STRONG.sized(26).coloured(GOLD), (rect.right - 12, rect.centery), "midright", rect.width - 62
    )


def _tab(frame: Frame, play: Play, tab: Tab, row: pg.FRect) -> None:
    rect, lit = box(row.width, row.height - 4, topleft=row.topleft), tab.option is None
    room = rect.width - 38
    answer = frame.shortened(tab.answer, QUIET, room)
    action = play.chooser(tab.option if play.decision else None)
    hot = frame.spot(Spot(f"step:{tab.id}", rect, action, tab.answer * (answer != tab.answer)))
    frame.panel(rect, "#5a1c1c" if lit else PANEL, GOLD if lit else CREAM if hot else BRONZE)
    frame.put(
        glyphs.pip(frame.px(18), spent=tab.owed or not (tab.answer or lit)), (rect.left + 17, rect.centery)
    )
    frame.text(tab.title, HEADING.sized(22), (rect.left + 31, rect.centery - 12 * bool(answer)), width=room)
    frame.text(answer, QUIET.coloured(CREAM), (rect.left + 31, rect.centery + 12))
