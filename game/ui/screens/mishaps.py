"""What the window shows when something has gone wrong, in place of closing."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING

import pygame as pg

from game.art.palette import WINE
from game.core import keeping
from game.core.language import tr
from game.core.problems import RefusalError
from game.ui.kit import widgets
from game.ui.kit.column import Scroll
from game.ui.kit.frame import Action, Frame
from game.ui.kit.style import ASIDE, BOLD_PRINT, PRINT, PROSE
from game.ui.screens import dialogs, leaving
from game.ui.screens.title import Title, show_refusal
from game.ui.stage import Stage

if TYPE_CHECKING:
    from game.saves.reports import Aftermath


@contextmanager
def guarded(stage: Stage) -> Iterator[None]:
    """Around a frame. Only an error in showing an error gets out, to be reported in the terminal."""
    try:
        try:
            yield
            leaving.mind_the_closing(stage)
        except RefusalError as refusal:
            show_refusal(stage, refusal)
    except Exception as error:
        from game.saves import reports

        if isinstance(stage.screen, Apology) and not stage.screen.was_drawn:
            raise
        stage.show(Apology(stage, reports.deal_with(error)))
    while keeping.notices:
        stage.open(dialogs.message(stage, tr("About your disk"), keeping.notices.pop(0)))


class Apology:
    """A screen and not a dialog, since whatever lay under it may be what is broken."""

    def __init__(self, stage: Stage, aftermath: "Aftermath") -> None:
        self._stage, self._aftermath, self._scroll = stage, aftermath, Scroll()
        self.was_drawn = False

    def __call__(self, frame: Frame) -> None:
        stage, aftermath = self._stage, self._aftermath
        self.was_drawn = False
        widgets.backdrop(frame, "title")
        frame.cover()
        column = dialogs.column_for(frame, 1040)
        column.text(tr("The fault is ours, and nothing that you did was wrong."), PROSE)
        column.text(aftermath.of_the_game, PROSE)
        column.rule(36)
        answers: list[tuple[str, Action]] = [(tr("Title screen"), lambda: stage.show(Title(stage)))]
        if aftermath.report:
            column.text(tr("To help us mend it, send us this report:"), BOLD_PRINT.coloured(WINE))
            column.text(str(aftermath.report), PRINT.sized(26))
            answers.append((tr("Copy the path"), self._copy))
        else:
            column.text(tr("No report could be written."), BOLD_PRINT.coloured(WINE))
        column.gap(14)
        column.text(aftermath.error, ASIDE)
        answers.append((tr("Quit"), stage.quit))
        dialogs.sheet(frame, tr("Something Went Wrong"), column, self._scroll, answers, back=0)
        self.was_drawn = True

    def _copy(self) -> None:
        with suppress(pg.error, ValueError):
            pg.scrap.put_text(str(self._aftermath.report))
            self._stage.tell(tr("The report’s path is on the clipboard."))
