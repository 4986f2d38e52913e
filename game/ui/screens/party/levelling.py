"""A hero gains a level."""

from functools import partial

import pygame as pg

from game.art.palette import GOLD
from game.art.table import glyphs
from game.story.view import HeroView, MakingView
from game.ui.kit import widgets
from game.ui.kit.column import Column, Scroll
from game.ui.kit.frame import Frame, box
from game.ui.kit.style import BOLD_PRINT
from game.ui.screens.party import choosing
from game.ui.screens.party.page import Page, hero_card
from game.ui.table.play import Play

_ACROSS = 4


def draw(frame: Frame, play: Play, making: MakingView, hero: HeroView, scroll: Scroll) -> None:
    news, _, ask = (play.decision.prompt if play.decision else "").rpartition(". ")
    page = Page(frame, play, (news or ask).removesuffix("."))
    room = page.room
    if frame.snug:
        main = _gains_aside(frame, room, making.gains, scroll)
    else:
        hero_card(frame, box(340, room.height - 96, topleft=room.topleft), hero)
        for number, each in enumerate(play.view.heroes):
            rect, own = box(76, 84, bottomleft=(room.left + 88 * number, room.bottom)), each.id == hero.id
            widgets.portrait(frame, each.picture, rect, "arch", edge=GOLD, grey=not own)
        main = pg.FRect(room.left + 364, room.top, room.width - 364, room.height)
        paper = _gains(frame, main, making.gains)
        main = box(main.width, main.bottom - paper.bottom - 12, bottomleft=main.bottomleft)
    choosing.draw(frame, main, play, making, hero)
    if onward := play.option(kind="continue"):
        page.button("option:continue", onward.label, play.chooser(onward), main=True)
    page.foot(ask if news else "")


def _gains_aside(frame: Frame, room: pg.FRect, gains: tuple[str, ...], scroll: Scroll) -> pg.FRect:
    """Returns the room that is left."""
    if not gains:
        return room
    column = Column(frame, 200)
    for gain in gains:
        column.bullet(glyphs.pip(frame.px(20)), gain.replace(" / ", "/"), BOLD_PRINT, 24)
        column.gap(6)
    paper = box(column.width + 44, min(room.height, column.height + 32), topleft=room.topleft)
    frame.parchment(paper)
    scroll.show(column, paper.inflate(-44, -32).move(-8, 0))
    return box(room.width - paper.width - 12, room.height, topright=room.topright)


def _gains(frame: Frame, room: pg.FRect, gains: tuple[str, ...]) -> pg.FRect:
    column = Column(frame, room.width - 56)
    for first in range(0, len(gains), _ACROSS):
        column.row(34, partial(_gain_row, frame, gains[first : first + _ACROSS]))
    paper = box(room.width, column.height + 32 * bool(gains), topleft=room.topleft)
    if gains:
        frame.parchment(paper)
        column.draw(paper.left + 28, paper.top + 16)
    return paper


def _gain_row(frame: Frame, gains: tuple[str, ...], row: pg.FRect) -> None:
    widths = [frame.width(gain, BOLD_PRINT) + 60 for gain in gains]
    shrink = min(1, row.width / sum(widths))
    left = row.centerx - sum(widths) * shrink / 2
    for gain, width in zip(gains, widths, strict=True):
        frame.put(glyphs.pip(frame.px(20)), (left + 22, row.centery))
        frame.text(gain, BOLD_PRINT, (left + 40, row.centery), width=width * shrink - 44)
        left += width * shrink
