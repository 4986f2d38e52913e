"""What is showing: one screen, and the dialogs open over it. It needs no window, only a surface."""

from collections.abc import Callable
from dataclasses import dataclass, field

import pygame as pg

from game.art.table import cache
from game.ui.kit import widgets
from game.ui.kit.controls import Controls
from game.ui.kit.frame import Frame
from game.ui.settings import Settings

Layer = Callable[[Frame], None]


@dataclass
class Stage:
    settings: Settings
    controls: Controls = field(default_factory=Controls)
    screen: Layer = lambda frame: None
    dialogs: list[Layer] = field(default_factory=list)
    running: bool = True
    packs_in_play: tuple[str, ...] = ()
    """Their files are being read, so none may be updated."""
    _size: tuple[int, int] = (0, 0)
    _scale: float = 1

    def show(self, screen: Layer) -> None:
        self.screen, self.dialogs = screen, []
        self.controls.refocus()

    def open(self, dialog: Layer) -> None:
        self.dialogs.append(dialog)
        self.controls.refocus()

    def close(self) -> None:
        self.dialogs.pop()

    def quit(self) -> None:
        self.running = False

    def toggle_fullscreen(self) -> None:
        self.settings.fullscreen = not self.settings.fullscreen
        self.settings.save()

    @property
    def typing_at(self) -> pg.Rect | None:
        """The text field that is showing, in pixels."""
        field = self.controls.field
        return pg.Rect([side * self._scale for side in field.rect]) if field else None

    def handle(self, event: pg.Event, pixels_per_point: float = 1) -> bool:
        """True if the picture must be drawn again before the next event can be understood."""
        if event.type in (pg.QUIT, pg.WINDOWCLOSE):
            self.quit()
        elif event.type == pg.KEYDOWN and event.key == pg.K_F11:
            self.toggle_fullscreen()
        else:
            return self.controls.handle(event, pixels_per_point / self._scale)
        return False

    def draw(self, surface: pg.Surface, now: float) -> None:
        if surface.size != self._size:
            cache.forget()
        hot = self.controls.hot
        frame = Frame(surface, now, hot.id if hot else None, self.controls.held)
        self._size, self._scale = surface.size, frame.scale
        self.screen(frame)
        for dialog in tuple(self.dialogs):
            frame.cover()
            dialog(frame)
        for draw in frame.held_up:
            draw()
        self.controls.spots = frame.spots
        if hot := self.controls.hot:
            if self.controls.by_keys and hot.focusable:
                widgets.focus_ring(frame, hot)
            if hot.tip:
                widgets.tip(frame, hot)
