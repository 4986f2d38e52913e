"""The window and its loop."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import pygame as pg

from game.core import language
from game.core.language import tr
from game.core.problems import RefusalError

if TYPE_CHECKING:
    from game.ui.stage import Layer, Stage

SMALLEST = (1280, 720)
FRAMES_A_SECOND = 60
_NO_DISPLAY = "There is no display to open a window on. To play in this terminal, run: lanterns text"


def run(
    opening: "Callable[[Stage], Layer] | None" = None, shown: "Callable[[Stage], None] | None" = None
) -> None:
    """Open the window at the title screen, or at the screen that `opening` makes.

    `shown` is called at each tick of the loop, for the benchmark.
    """
    with opened(opening) as window:
        from game.ui.screens import mishaps

        clock = pg.time.Clock()
        while window.stage.running:
            with mishaps.guarded(window.stage):
                window.tick(pg.time.get_ticks() / 1000)
            if shown:
                shown(window.stage)
            clock.tick(FRAMES_A_SECOND)


@contextmanager
def opened(
    opening: "Callable[[Stage], Layer] | None" = None, size: tuple[int, int] | None = None
) -> "Iterator[Window]":
    _require_pygame_ce()
    from game.packs import translations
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
        stage.pads.listen()
        stage.errands.switch_on()
        stage.show((opening or Title)(stage))
        if notices:
            stage.open(dialogs.message(stage, tr("About your settings"), " ".join(notices)))
        _type_at(pane, None)
        yield Window(stage, pane)
    finally:
        stage.voice.hush()
        stage.errands.switch_off()
        stage.speaker.switch_off()
        pane.destroy()
        pg.display.quit()


class Window:
    def __init__(self, stage: "Stage", pane: pg.Window) -> None:
        self.stage = stage
        self._pane = pane
        self._fullscreen = False
        self._typing_at: pg.Rect | None = None

    def tick(self, now: float) -> None:
        """Take the input that has come, and show the picture if it has changed."""
        stage, pane, changed = self.stage, self._pane, False
        if self._fullscreen != stage.settings.fullscreen:
            self._fullscreen = stage.settings.fullscreen
            pane.set_fullscreen(desktop=True) if self._fullscreen else pane.set_windowed()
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
        # Not before the first frame, which making the sounds would hold up.
        stage.speaker.switch_on()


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
    from game.art.table.glyphs import lantern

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
    window.set_icon(lantern(64))
    return window
