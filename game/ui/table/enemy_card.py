"""An enemy's card, or a companion's: its numbers, its lines, its skulls and its specials."""

from functools import partial

import pygame as pg

from game.art.palette import CREAM, GOLD, WINE
from game.art.table import dice
from game.core.language import tr
from game.story.view import SelfRunView
from game.ui.kit.column import Scroll
from game.ui.kit.frame import Frame
from game.ui.kit.style import BOLD_PRINT, STRONG
from game.ui.table import figure_card
from game.ui.table.figure_card import TEXT
from game.ui.table.print_column import PrintColumn

_NUMBER = 24


def draw(
    frame: Frame,
    rect: pg.FRect,
    enemy: SelfRunView,
    lit: int | None = None,
    scroll: Scroll | None = None,
    snug: bool = False,
    plan: str = "",
) -> None:
    """It fills `rect`, or if `snug` as much of its top as it needs. `lit` is the line being played."""
    figure_card.draw(frame, rect, enemy, partial(_write, enemy, lit, plan), scroll, snug)


def _write(enemy: SelfRunView, lit: int | None, plan: str, column: PrintColumn) -> None:
    frame, leading = column.frame, column.leading(TEXT)
    if plan:
        column.text(plan, BOLD_PRINT.sized(22).coloured(WINE))
        column.rule(14)
    for number, line in enumerate(enemy.lines):
        height = len(frame.lines(line, TEXT, column.width - _NUMBER)) * leading + 6
        if number == lit:
            column.lit = column.height + height / 2
        column.row(3, partial(_line_mark, frame, number, height, leading, number == lit))
        column.text(line, TEXT.coloured(CREAM) if number == lit else TEXT, _NUMBER)
        column.gap(3)
    if not enemy.lines:
        column.text(tr("Takes no actions."), TEXT, centred=True)
    if enemy.skulls or enemy.specials:
        column.rule(14)
    for cost, text in enemy.skulls:
        column.bullet(dice.die("skull", frame.px(24)), f"×{cost} {text}" if cost > 1 else text, TEXT, 30)
        column.gap(4)
    for special in enemy.specials:
        column.text(special, TEXT.coloured(WINE))
        column.gap(4)


def _line_mark(frame: Frame, number: int, height: float, leading: float, lit: bool, rect: pg.FRect) -> None:
    if lit:
        frame.panel(pg.FRect(rect.left - 8, rect.top - 1, rect.width + 16, height + 2), WINE, GOLD)
    style = STRONG.coloured(GOLD if lit else WINE)
    frame.text(str(number + 1), style, (rect.left + 8, rect.bottom + leading / 2), "center")
