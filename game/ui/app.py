"""The window and its loop."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

import pygame as pg

from game.core import language
from game.core.language import tr
from game.core.problems import RefusalError

if TYPE_CHECKING:
    from game.ui.stage import Layer, Stage

SMALLEST = (1280, 720)
_FRAMES_A_SECOND = 60
_NO_DISPLAY = "There is no display to open a window on. To play in this terminal, run: lanterns text"


def run(
    opening: "Callable[[Stage], Layer] | None" = None, shown: "Callable[[Stage], None] | None" = None
) -> None:
    """Open the window at the title screen, or at the screen that `opening` makes.

    `shown` is called after each frame, for the benchmark.
    """
    _require_pygame_ce()
    from game.packs import translations
    from game.ui.screens import dialogs, dropping, mishaps
    from game.ui.screens.title import Title
    from game.ui.settings import Settings
    from game.ui.stage import Stage

    notices: list[str] = []
    stage = Stage(Settings.load(notices))
    if not language.is_chosen():
        translations.choose(stage.settings.language)
    window = _open_window()
    try:
        stage.pads.listen()
        stage.speaker.switch_on()
        stage.show((opening or Title)(stage))
        if notices:
            stage.open(dialogs.message(stage, tr("About your settings"), " ".join(notices)))
        clock, fullscreen, typing_at = pg.time.Clock(), False, None
        _type_at(window, None)
        while stage.running:
            if fullscreen != stage.settings.fullscreen:
                fullscreen = stage.settings.fullscreen
                window.set_fullscreen(desktop=True) if fullscreen else window.set_windowed()
            with mishaps.guarded(stage):
                for event in pg.event.get():
                    if event.type == pg.DROPFILE:
                        dropping.receive(stage, Path(event.file))
                    elif stage.handle(event, window.get_surface().width / window.size[0]):
                        stage.draw(window.get_surface(), pg.time.get_ticks() / 1000)
                stage.draw(window.get_surface(), pg.time.get_ticks() / 1000)
            if typing_at != stage.typing_at:
                _type_at(window, typing_at := stage.typing_at)
            window.flip()
            if shown:
                shown(stage)
            clock.tick(_FRAMES_A_SECOND)
    finally:
        stage.voice.hush()
        stage.speaker.switch_off()
        window.destroy()
        pg.display.quit()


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


def _open_window() -> "pg.Window":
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
    size = round(SMALLEST[0] * zoom), round(SMALLEST[1] * zoom)
    window = pg.Window(tr("Four Lanterns"), size, resizable=True, allow_high_dpi=True)
    window.minimum_size = SMALLEST
    window.set_icon(lantern(64))
    return window
