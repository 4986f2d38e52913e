"""The window and its loop."""

import gc
import os
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import pygame as pg

from game.core import language
from game.core.collecting import no_collecting
from game.core.language import tr
from game.core.problems import RefusalError
from game.ui import heap

if TYPE_CHECKING:
    from game.ui.stage import Layer, Stage

SMALLEST = (1280, 720)
FRAMES_A_SECOND = 60
# No sprite is begun ahead of time later in a frame than this.
_PAINTING_AHEAD = 0.5 / FRAMES_A_SECOND
_NO_DISPLAY = "There is no display to open a window on. To play in this terminal, run: lanterns text"


def run(
    opening: "Callable[[Stage], Layer] | None" = None, shown: "Callable[[Stage], None] | None" = None
) -> None:
    """Open the window at the title screen, or at the screen that `opening` makes.

    `shown` is called at each tick of the loop, for the benchmark.
    """
    with opened(opening) as window:
        window.run(shown)


@contextmanager
def opened(
    opening: "Callable[[Stage], Layer] | None" = None, size: tuple[int, int] | None = None
) -> "Iterator[Window]":
    _require_pygame_ce()
    # The painters multiply only tiny matrices, and starting threads for them takes longer than that.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    with no_collecting():
        from game.art.table import cache, glyphs, keepsakes
        from game.packs import translations
        from game.ui import openings
        from game.ui.screens import dialogs
        from game.ui.screens.title import Title
        from game.ui.settings import Settings
        from game.ui.stage import Stage

    notices: list[str] = []
    stage = Stage(Settings.load(notices))
    if not language.is_chosen():
        translations.choose(stage.settings.language)
    pane = _open_window(size)
    try:
        later = None if opening else _behind_the_title(stage, pane)
        pane.set_icon(glyphs.lantern(64))
        stage.pads.listen()
        stage.errands.switch_on()
        if opening:
            openings.make_ready()
        stage.show((opening or Title)(stage))
        if notices:
            stage.open(dialogs.message(stage, tr("About your settings"), " ".join(notices)))
        _type_at(pane, None)
        with heap.kept_tidy():
            yield Window(stage, pane, later)
        if stage.has_sat_down:
            keepsakes.gather(keepsakes.TABLE)()
    finally:
        stage.voice.hush()
        pane.destroy()
        stage.errands.switch_off()
        stage.speaker.switch_off()
        pg.display.quit()
        cache.suit(None)
        gc.unfreeze()


def _behind_the_title(stage: "Stage", pane: pg.Window) -> Callable[[], None]:
    """Brings back the title's sprites, and returns what is to be done once it is showing."""
    from game.art.table import keepsakes
    from game.ui import openings
    from game.ui.screens import title

    occasion = pane.get_surface().size, stage.settings.text_size, stage.settings.margin, language.spoken()
    were_kept = keepsakes.bring_back(keepsakes.TITLE, occasion)

    def later() -> None:
        if not were_kept:
            title.sketch(stage.scrap())
            stage.errands.run(keepsakes.gather(keepsakes.TITLE, occasion))
        stage.errands.run(openings.make_ready)

    return later


class Window:
    def __init__(self, stage: "Stage", pane: pg.Window, later: Callable[[], None] | None) -> None:
        """`later` is done once the first frame is showing."""
        self.stage = stage
        self._pane = pane
        self._later = later
        self._fullscreen = False
        self._typing_at: pg.Rect | None = None

    def run(self, shown: "Callable[[Stage], None] | None" = None) -> None:
        from game.ui.screens import mishaps

        clock = pg.time.Clock()
        while self.stage.running:
            with mishaps.guarded(self.stage):
                self.tick(pg.time.get_ticks() / 1000)
            if shown:
                shown(self.stage)
            clock.tick(FRAMES_A_SECOND)

    def tick(self, now: float) -> None:
        """Take the input that has come, show the picture if it has changed, and get ahead with the next."""
        from game.art.table import cache

        stage, pane, changed, began = self.stage, self._pane, False, time.perf_counter()
        if self._fullscreen != stage.settings.fullscreen:
            self._fullscreen = stage.settings.fullscreen
            pane.set_fullscreen(desktop=True) if self._fullscreen else pane.set_windowed()
        cache.suit(pane.get_surface().size)
        for event in pg.event.get():
            if event.type == pg.DROPFILE:
                from game.ui.screens import dropping

                dropping.receive(stage, Path(event.file))
            elif stage.handle(event, pane.get_surface().width / pane.size[0]):
                changed |= stage.draw(pane.get_surface(), now)
        if stage.wants_a_frame(now):
            changed |= stage.draw(pane.get_surface(), now)
        if self._typing_at != stage.typing_at:
            self._typing_at = stage.typing_at
            _type_at(pane, self._typing_at)
        if changed:
            pane.flip()
        self._get_ahead(began + _PAINTING_AHEAD)

    def _get_ahead(self, deadline: float) -> None:
        """Making the sounds would hold up the first frame, the importing of the engine, and a first board."""
        if later := self._later:
            self._later = None
            later()
        if not self.stage.errands.under_way and time.perf_counter() < deadline:
            self.stage.speaker.switch_on()
        self.stage.paint_ahead(deadline)


def _type_at(window: "pg.Window", field: "pg.Rect | None") -> None:
    """Outside a field, an input method would swallow the shortcuts and a held key would answer twice."""
    if field:
        points_per_pixel = window.size[0] / window.get_surface().width
        pg.key.start_text_input()
        pg.key.set_text_input_rect(pg.Rect([side * points_per_pixel for side in field]))
        pg.key.set_repeat(400, 40)
    else:
        pg.key.stop_text_input()
        pg.key.set_repeat()


def _require_pygame_ce() -> None:
    if not getattr(pg, "IS_CE", False):
        raise RefusalError(
            tr(
                "The package 'pygame' is installed over 'pygame-ce', which the game needs. To mend "
                "it, run: pip uninstall -y pygame pygame-ce && pip install pygame-ce"
            )
        )


def _open_window(size: tuple[int, int] | None) -> "pg.Window":
    # Without this, Windows draws a small window and stretches it.
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    try:
        pg.display.init()
    except pg.error as error:
        raise RefusalError(f"{_NO_DISPLAY} ({error})") from error
    # SDL falls back on a driver that shows nothing, and does not say so.
    if pg.display.get_driver() in ("offscreen", "dummy") and not os.environ.get("SDL_VIDEODRIVER"):
        raise RefusalError(_NO_DISPLAY)
    width, height = pg.display.get_desktop_sizes()[0]
    zoom = max(1, 0.85 * min(width / SMALLEST[0], height / SMALLEST[1]))
    size = size or (round(SMALLEST[0] * zoom), round(SMALLEST[1] * zoom))
    window = pg.Window(tr("Four Lanterns"), size, resizable=True, allow_high_dpi=True)
    window.minimum_size = SMALLEST
    return window
