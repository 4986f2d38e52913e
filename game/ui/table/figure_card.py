"""What a hero's card and an enemy's have in common: the head, the paper, and the statuses at the foot."""

from collections.abc import Callable
from dataclasses import replace

import pygame as pg

from game.art.palette import BRASS, CREAM, PANEL, WINE
from game.art.table import boards, glyphs
from game.core import words
from game.story.view import EnemyView, FigureView
from game.ui.kit import widgets
from game.ui.kit.column import Scroll
from game.ui.kit.frame import TIGHT, Frame
from game.ui.kit.style import BOLD_PRINT, FADED_INK, HEADING, PRINT, QUIET
from game.ui.table import marks
from game.ui.table.print_column import PrintColumn

TEXT = PRINT.sized(22)
_TALL_HEAD, _HEAD, _SLIM_HEAD = 250, 164, 80
_SIDES, _ENDS = 16, 10
_BONUS = "#1f5a2a"

Writer = Callable[[PrintColumn], None]


def draw(
    frame: Frame, room: pg.FRect, figure: FigureView, write: Writer, scroll: Scroll | None, snug: bool
) -> None:
    """A card that is too long for its room closes up its lines, gives up its portrait, and then scrolls."""
    for head, leading in ((_HEAD, None), (_HEAD, TIGHT), (_SLIM_HEAD, TIGHT)):
        column = _text(frame, room.width, figure, write, leading, titled=head == _SLIM_HEAD)
        if (spare := room.height - head - column.height - 2 * _ENDS - 5) >= 0:
            break
    rect = room.copy()
    if snug:
        rect.height -= max(0, spare)
    elif head == _HEAD:
        head = min(_TALL_HEAD, head + int(spare))
    enemy = isinstance(figure, EnemyView)
    frame.panel(rect, "#3a1719" if enemy else PANEL, "#a8503f" if enemy else BRASS, "#000000")
    paper = pg.FRect(rect.left + 5, rect.top + head, rect.width - 10, rect.height - head - 5)
    frame.put(boards.parchment(frame.size(paper), frame.scale, 6), paper.topleft, "topleft")
    (_slim_head if head == _SLIM_HEAD else _head)(frame, pg.FRect(rect.topleft, (rect.width, head)), figure)
    before, window = len(frame.spots), paper.inflate(column.width - paper.width, -2 * _ENDS)
    scroll = scroll or Scroll()
    if column.lit is not None:
        scroll.offset = pg.math.clamp(
            scroll.offset, column.lit - window.height * 0.8, column.lit - window.height * 0.2
        )
    scroll.show(column, window)
    # The focus could not stay on an arrow: the card would go as the focus left its figure.
    frame.spots[before:] = [replace(spot, focusable=False) for spot in frame.spots[before:]]


def _text(
    frame: Frame, width: float, figure: FigureView, write: Writer, leading: float | None, titled: bool
) -> PrintColumn:
    column = PrintColumn(frame, width - 2 * _SIDES, leading)
    column.text(figure.title * titled, TEXT.coloured(FADED_INK), centred=True)
    column.text(figure.attack, BOLD_PRINT.sized(22), centred=True)
    saves = (f"{name} {words.signed(value)}" for name, value in figure.defenses[len(_shields(figure)) :])
    column.text(" · ".join(each.replace(" ", "\N{NO-BREAK SPACE}") for each in saves), TEXT, centred=True)
    column.rule(14)
    write(column)
    if figure.marks:
        column.rule(14)
    for mark, status in zip(figure.marks, figure.statuses, strict=True):
        column.bullet(
            marks.sprite(frame, mark, 24), status, TEXT.coloured(WINE if mark.harmful else _BONUS), 30
        )
    return column


def _shields(figure: FigureView) -> tuple[tuple[str, int], ...]:
    """Two defenses fit in the head. Where there are more, all but the first are saves, which are rolled."""
    return figure.defenses if len(figure.defenses) <= 2 else figure.defenses[:1]


def _head(frame: Frame, rect: pg.FRect, figure: FigureView) -> None:
    frame.text(figure.name, HEADING.coloured(CREAM), (rect.centerx, rect.top + 24), "center", rect.width - 24)
    height = rect.height - 52
    picture = pg.FRect(rect.left + 10, rect.top + 44, min(height - 8, rect.width - 210), height)
    widgets.portrait(frame, figure.picture, picture, zoom=1.15)
    beside = pg.FRect(picture.right + 10, picture.top, rect.right - picture.right - 22, height)
    title, _, phase = figure.title.partition(" · ")
    lines = [title, phase] if phase and height >= 135 else [phase or title]
    y = beside.centery - (88 + TIGHT * len(lines)) / 2
    for line in lines:
        frame.text(line, QUIET, (beside.left, y + 12), width=beside.width)
        y += TIGHT
    widgets.health_bar(frame, pg.FRect(beside.left, y + 4, beside.width, 24), figure)
    for number, (name, value) in enumerate(_shields(figure)):
        _defense(frame, name, value, beside.left, y + 45 + 30 * number)


def _slim_head(frame: Frame, rect: pg.FRect, figure: FigureView) -> None:
    frame.text(figure.name, HEADING.coloured(CREAM), (rect.centerx, rect.top + 24), "center", rect.width - 24)
    left, y = rect.left + 10, rect.top + 58
    for name, value in _shields(figure):
        left = _defense(frame, name, value, left, y) + 6
    bar = pg.FRect(left + 2, y - 12, rect.right - left - 12, 24)
    widgets.health_bar(frame, bar, figure)


def _defense(frame: Frame, name: str, value: int, left: float, y: float) -> float:
    """Returns its right edge."""
    widgets.badge(frame, glyphs.shield(frame.px(32)), value, (left + 14, y))
    return frame.text(name, QUIET, (left + 32, y)).right
