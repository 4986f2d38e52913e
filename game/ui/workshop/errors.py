"""What is wrong with the author's files, on a sheet over the table."""

from functools import partial
from pathlib import Path

import pygame as pg

from game.art.palette import BLOOD, CREAM, INK, MUTED, WINE
from game.art.table.cache import cached
from game.core.problems import BrokenFileError, Problem, RefusalError
from game.ui.kit import widgets
from game.ui.kit.column import Column, Scroll
from game.ui.kit.frame import Action, Frame, box
from game.ui.kit.style import ASIDE, BODY, BOLD_PRINT, CHAPTER, PRINT

_WIDTH, _PAD, _HEADING, _BUTTON = 1240, 52, 108, 60
_GUTTER = 84
_CAUSE, _QUOTE = PRINT.sized(26), BODY.sized(24)
# One slip can cause thousands, and the sheet is laid out for every frame.
_MOST_SHOWN = 30


class ErrorSheet:
    def __init__(self, refusal: RefusalError, leave: Action | None, label: str) -> None:
        """With no way to `leave`, it stays until the files are mended."""
        self._refusal, self._leave, self._label = refusal, leave, label
        self._problems = refusal.problems if isinstance(refusal, BrokenFileError) else ()
        self._scroll = Scroll()

    def draw(self, frame: Frame) -> None:
        width = min(_WIDTH, frame.page().width - 2 * _PAD)
        column, foot = self._column(frame, width), (_BUTTON + 20) * bool(self._leave) + 40
        height = min(column.height, frame.rect.height - _HEADING - foot - 100)
        rect = box(width + 2 * _PAD, _HEADING + height + foot, center=frame.rect.center)
        frame.parchment(rect)
        count = len(self._problems)
        title = {0: "Play cannot go on", 1: "An error to mend"}.get(count, f"{count:,} errors to mend")
        frame.text(title, CHAPTER.sized(36), (rect.centerx, rect.top + 52), "center")
        frame.rule(rect.left + _PAD, rect.top + 88, width)
        self._scroll.show(column, pg.FRect(rect.left + _PAD, rect.top + _HEADING, width, height))
        if self._leave:
            place = box(340, _BUTTON, midbottom=(rect.centerx, rect.bottom - 34))
            widgets.button(
                frame,
                "leave-error",
                place,
                self._label,
                self._leave,
                "primary",
                keys=widgets.BACK,
                default=True,
            )

    def _column(self, frame: Frame, width: float) -> Column:
        column = Column(frame, width)
        if not self._problems:
            column.text(str(self._refusal), _CAUSE, centred=True)
        for number, problem in enumerate(self._problems[:_MOST_SHOWN]):
            column.gap(24 * bool(number))
            place = f"{_short(problem.file)}, line {problem.line}, column {problem.column}"
            column.text(place, BOLD_PRINT.sized(25).coloured(WINE))
            if problem.quote.strip():
                column.gap(6)
                column.row(52, partial(_quote, frame, problem))
                column.gap(8)
            column.text(problem.message, _CAUSE)
        if (more := len(self._problems) - _MOST_SHOWN) > 0:
            column.gap(24)
            column.text(f"And {more:,} more, which are listed in the terminal.", ASIDE, centred=True)
        return column


def _short(file: str) -> str:
    path = Path(file)
    try:
        return str(path.relative_to(Path.cwd()))
    except (ValueError, OSError):
        return file


def _quote(frame: Frame, problem: Problem, rect: pg.FRect) -> None:
    frame.fill(rect, INK)
    y, left = rect.centery - 4, rect.left + _GUTTER
    frame.text(str(problem.line), _QUOTE.coloured(MUTED), (left - 20, y), "midright", _GUTTER - 24)
    frame.text(problem.quote, _QUOTE.coloured(CREAM), (left, y), width=rect.width - _GUTTER - 12)
    x = min(rect.right - 12, left + frame.width(problem.quote[: problem.caret], _QUOTE) + 6)
    frame.put(_caret(frame.px(8), frame.px(12)), (x, rect.bottom - 15), "midtop")


@cached
def _caret(reach: int, height: int) -> pg.Surface:
    image = pg.Surface((2 * reach + 1, height + 1), pg.SRCALPHA)
    pg.draw.polygon(image, BLOOD, [(reach, 0), (0, height), (2 * reach, height)])
    return image
