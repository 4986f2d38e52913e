"""A hero gains a level."""

from functools import partial

import pygame as pg

from game.art.palette import GOLD
from game.art.table import glyphs
from game.story.view import HeroView, MakingView
from game.ui.kit import widgets
from game.ui.kit.column import Column
from game.ui.kit.frame import Frame, box
from game.ui.kit.style import BOLD_PRINT
from game.ui.screens.party import choosing
from game.ui.screens.party.page import Page, hero_card
from game.ui.table.play import Play

_ACROSS = 4


def draw(frame: Frame, play: Play, making: MakingView, hero: HeroView) -> None:
    news, _, ask = (play.decision.prompt if play.decision else "").rpartition(". ")
    page = Page(frame, play, (news or ask).removesuffix("."))
    room = page.room
    hero_card(frame, box(340, room.height - 96, topleft=room.topleft), hero)
    for number, each in enumerate(play.view.heroes):
        rect, own = box(76, 84, bottomleft=(room.left + 88 * number, room.bottom)), each.id == hero.id
        widgets.portrait(frame, each.picture, rect, "arch", edge=GOLD, grey=not own)
    main = pg.FRect(room.left + 364, room.top, room.width - 364, room.height)
    paper = _gains(frame, main, making.gains)
    choosing.draw(
        frame,
        box(main.width, main.bottom - paper.bottom - 12, bottomleft=main.bottomleft),
        play,
        making,
        hero,
    )
    if onward := play.option(kind="continue"):
        page.button("option:continue", onward.label, play.chooser(onward), main=True)
    page.foot(ask if news else "")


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
