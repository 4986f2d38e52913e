"""A finished adventure, watched again."""

from functools import partial

import pygame as pg

from game.art.palette import GOLD, MUTED
from game.core import words
from game.core.language import tr
from game.packs.library import Library
from game.saves.rerun import Reel, Rerun
from game.ui.kit import bar, widgets
from game.ui.kit.frame import Frame, Spot
from game.ui.screens.adventure import AdventureScreen
from game.ui.stage import Layer, Stage

_BETWEEN_ANSWERS = 0.3
_LETTERS_A_SECOND = 20
_LEAST_READING = 2.0


class RerunScreen:
    def __init__(self, stage: Stage, library: Library, reel: Reel, afterwards: Layer) -> None:
        self._stage, self._title, self._leave = stage, reel.title, partial(stage.show, afterwards)
        self._screen = AdventureScreen(stage, library, partial(Rerun, library.box, reel), watching=True)
        self.play = self._screen.play
        assert isinstance(self.play.sitting, Rerun)
        self._rerun = self.play.sitting
        self._paused = False
        self._still_since = stage.now

    def __call__(self, frame: Frame) -> None:
        playback, page = self.play.playback, self.play.view.page
        if playback.beat or playback.unseen or self._paused:
            self._still_since = frame.now
        reading = _LEAST_READING + len(page.text) / _LETTERS_A_SECOND if page else 0
        if frame.now - self._still_since > max(reading, _BETWEEN_ANSWERS * self._stage.settings.slowness):
            self._step()
        window = frame.rect
        frame.rect = bar.room_above(window)
        self._screen(frame)
        frame.cover(0)
        frame.rect = window
        over = self._rerun.progress == 1
        frame.spot(Spot("onward", window, self._next, default=True, focusable=False))
        frame.spot(Spot("leave-key", pg.FRect(), self._leave, keys=widgets.BACK, focusable=False))
        pause = None if over else partial(setattr, self, "_paused", not self._paused)
        tools = [
            bar.Tool("pause", tr("Go on") if self._paused else tr("Pause"), pause, pg.K_p),
            bar.Tool("next", tr("Next"), None if over else self._next, pg.K_e),
            bar.Tool("leave", tr("Stop watching"), self._leave),
        ]
        news = (
            tr("{title}. That is the end.", title=self._title)
            if over
            else f"{self._title}: {words.percent(self._rerun.progress)}"
        )
        bar.draw(frame, bar.News(news, GOLD if over else MUTED), tools)

    def _next(self) -> None:
        playback = self.play.playback
        playback.skip() if playback.beat or playback.unseen else self._step()

    def _step(self) -> None:
        if self._rerun.progress == 1:
            return
        if not self._rerun.step():
            self.play.playback.drop()
            self._stage.tell(self._rerun.notices.pop())
        self.play.take_stock()
        self._still_since = self._stage.now
