"""A hint, on a slip of paper beside the board."""

from functools import partial

import pygame as pg

from game.bots.advice import Advice
from game.core.language import tr
from game.ui.kit import widgets
from game.ui.kit.column import Column, Scroll
from game.ui.kit.frame import Frame, Spot, box
from game.ui.kit.style import ASIDE, BOLD_PRINT, PRINT
from game.ui.table.play import Play

_PAD, _BUTTON = 20, 50


def button(frame: Frame, rect: pg.FRect, play: Play) -> None:
    ask = play.ask_for_advice if len(play.options()) > 1 else None
    tip = tr("A hint\nWhat the tactician would do, and why.")
    widgets.medallion(frame, Spot("hint", rect, ask, tip, (pg.K_h,)), "light-bulb", "#3d5a80")


def draw(frame: Frame, room: pg.FRect, play: Play, advice: Advice, scroll: Scroll) -> None:
    column = Column(frame, room.width - 2 * _PAD)
    column.text(tr("The tactician suggests"), ASIDE, centred=True)
    column.text(advice.option.label, BOLD_PRINT.sized(27), centred=True)
    column.rule(20)
    column.text(advice.reason, PRINT)
    rect = box(room.width, min(room.height, column.height + _BUTTON + 3 * _PAD), topleft=room.topleft)
    frame.clear(rect)
    frame.parchment(rect)
    scroll.show(column, box(column.width, rect.height - _BUTTON - 3 * _PAD, x=rect.x + _PAD, y=rect.y + _PAD))
    take = box(column.width / 2 - 4, _BUTTON, bottomleft=(rect.left + _PAD, rect.bottom - _PAD))
    widgets.button(
        frame, "take-hint", take, tr("Do it"), partial(play.choose, advice.option), "primary", default=True
    )
    widgets.button(
        frame, "no-hint", take.move(take.width + 8, 0), tr("Close"), play.ask_for_advice, keys=widgets.BACK
    )
