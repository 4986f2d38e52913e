"""The table as an author has it: over a bar of tools, and laid again whenever the content is saved."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import pygame as pg

from game.art import gallery
from game.art.palette import GOLD
from game.art.table import boards
from game.core import words
from game.core.problems import RefusalError
from game.packs.library import Library
from game.packs.watching import Edition, Watcher
from game.saves.trial import Trial
from game.story.table import Table
from game.ui.kit import bar
from game.ui.kit.frame import Action, Frame
from game.ui.kit.style import BAD, GOOD, QUIET
from game.ui.screens.adventure import AdventureScreen
from game.ui.stage import Stage
from game.ui.table.play import Play
from game.ui.workshop import facts, overlay
from game.ui.workshop.errors import ErrorSheet

_NAMED = 3


class Workshop:
    def __init__(
        self, stage: Stage, source: Watcher | Library, set_table: Callable[[Library], Table], seed: int
    ) -> None:
        """`set_table` gives the game that was asked for, or raises RefusalError."""
        self._stage, self._set_table, self._seed = stage, set_table, seed
        self._watcher = source if isinstance(source, Watcher) else None
        self._screen: AdventureScreen | None = None
        self._error: ErrorSheet | None = None
        self._overlaid = False
        self._facts = facts.Facts()
        self._news = bar.News("", GOOD)
        self._news_at: object = None
        """The bookmark at which the news was given. It is stale after the next move."""
        self._shown = source.first if isinstance(source, Watcher) else Edition(source)
        self._take(self._shown)

    @property
    def play(self) -> Play:
        assert self._screen
        return self._screen.play

    @property
    def _trial(self) -> Trial:
        assert isinstance(self.play.sitting, Trial)
        return self.play.sitting

    @property
    def _library(self) -> Library:
        assert isinstance(self._shown.content, Library)
        return self._shown.content

    def __call__(self, frame: Frame) -> None:
        if self._watcher and (edition := self._watcher.news()):
            self._take(edition)
        window = frame.rect
        frame.rect = bar.room_above(window)
        if self._screen:
            self._screen(frame)
            if self._overlaid:
                overlay.draw(frame, self._screen)
                self._facts.draw(frame, self._trial, self._seed)
        else:
            frame.paste(boards.wood(frame.pixels))
        if self._error:
            frame.cover()
            self._error.draw(frame)
        frame.rect = window
        bar.draw(frame, self._status(), self._tools())

    def _take(self, edition: Edition) -> None:
        # A dialog would go on showing the old content, or hide the error.
        self._stage.dialogs.clear()
        try:
            if isinstance(edition.content, RefusalError):
                raise edition.content
            changed = edition.changed_since(self._shown)
            gallery.outdate(changed)
            notes = self._lay(edition.content, changed)
        except RefusalError as refusal:
            self._error = ErrorSheet(refusal, None if self._watcher else self._stage.quit, "Quit")
            return
        self._shown, self._error = edition, None
        self._tell(bar.News(" ".join(notes), GOLD) if notes else bar.News(_reloaded(changed), GOOD))

    def _lay(self, library: Library, changed: set[Path]) -> list[str]:
        if self._screen is None:
            self._screen = AdventureScreen(self._stage, library, partial(Trial, self._set_table(library)))
            self.play.refused = self._refused
            return []
        self.play.playback.drop()
        try:
            notes = self._trial.reload(library.box, partial(self._set_table, library))
        except RefusalError:
            self.play.playback.drop()
            raise
        self._screen.take_stock(library, changed)
        return notes

    def _refused(self, refusal: RefusalError) -> None:
        """The game is still at the decision that it was on."""
        self.play.playback.drop()
        self._error = ErrorSheet(refusal, partial(setattr, self, "_error", None), "Back to the table")

    def _restart(self, whole: bool) -> None:
        assert self._screen
        set_table = partial(self._set_table, self._library)
        self.play.playback.drop()
        self.play.put_down()
        try:
            self._trial.start_over(set_table()) if whole else self._trial.restart_encounter(set_table)
            self._screen.take_stock(self._library)
        except RefusalError as refusal:
            self._refused(refusal)
        self._stage.controls.refocus()

    def _tell(self, news: bar.News) -> None:
        self._news, self._news_at = news, self._trial.game.bookmark

    def _status(self) -> bar.News:
        if self._watcher and self._watcher.reading:
            return bar.News("Reading the files…", GOLD)
        if self._error or not self._screen:
            return bar.News("Play resumes when this is mended and saved." * bool(self._watcher), BAD)
        pieces = self._screen.pieces
        if self._news.text and self._news_at is self._trial.game.bookmark:
            painting = " Painting the map…" * bool(pieces and pieces.ground.painter.is_alive())
            return self._news._replace(text=self._news.text + painting)
        watching = " Save a file to see the change." * bool(self._watcher)
        return bar.News(f"This is a trial, and is not saved.{watching}", QUIET.colour)

    def _tools(self) -> list[bar.Tool]:
        def usable(action: Action) -> Action | None:
            return action if self._screen and not self._error else None

        toggle = partial(setattr, self, "_overlaid", not self._overlaid)
        return [
            bar.Tool(
                "overlay", f"{'Hide' if self._overlaid else 'Show'} the overlay", usable(toggle), pg.K_o
            ),
            bar.Tool("restart", "Restart the encounter", usable(partial(self._restart, False)), pg.K_r),
            bar.Tool("start-over", "Start over", usable(partial(self._restart, True))),
        ]


def _reloaded(changed: set[Path]) -> str:
    names = sorted(path.name for path in changed)
    told = names if len(names) <= _NAMED else [words.counted(len(names), "file")]
    return f"Reloaded {words.listed(told)}." * bool(names)
