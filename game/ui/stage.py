"""What is showing: one screen, and the dialogs open over it. It needs no window, only a surface."""

from collections.abc import Callable
from dataclasses import dataclass, field

import pygame as pg

from game.art.palette import SKY
from game.art.table import cache
from game.core import language
from game.core.language import tr
from game.ui.errands import Errands
from game.ui.kit import hints, widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import Controls
from game.ui.kit.frame import MARGIN, Frame
from game.ui.kit.memory import Memory
from game.ui.kit.pads import PAD_EVENTS, Pads, Press
from game.ui.priming import Primer
from game.ui.settings import Settings
from game.ui.speaker import Speaker
from game.ui.voice import Voice

Layer = Callable[[Frame], None]

_NEWS_SECONDS = 4
_LONGEST_FRAME = 0.1
# A picture that has been still for a second is looked at only twice a second.
_SETTLING, _GLANCE = 1.0, 0.5
# After these, what was painted may be gone.
_SPOILING = (pg.WINDOWEXPOSED, pg.WINDOWSIZECHANGED, pg.WINDOWRESTORED, pg.WINDOWDISPLAYCHANGED)


@dataclass
class Stage:
    settings: Settings
    controls: Controls = field(default_factory=Controls)
    screen: Layer = lambda frame: None
    dialogs: list[Layer] = field(default_factory=list)
    running: bool = True
    packs_in_play: tuple[str, ...] = ()
    """Their files are being read, so none may be updated."""
    has_sat_down: bool = False
    """A table has been shown, so its sprites are worth keeping for the next start."""
    pads: Pads = field(default_factory=Pads)
    floor: str = ""
    """The hero whose decision is open."""
    speaker: Speaker = field(default_factory=Speaker)
    voice: Voice = field(default_factory=Voice)
    errands: Errands = field(default_factory=Errands)
    primer: Primer = field(default_factory=Primer)
    canvas: Canvas = field(default_factory=Canvas)
    memory: Memory = field(default_factory=Memory)
    now: float = 0
    _stirred: float = 0
    """When there was last any input, or any change in the picture."""
    _area: pg.Rect = field(default_factory=pg.Rect)
    """The part of the window that is inside the margin."""
    _scale: float = 1
    _news: tuple[str, float] = ("", 0)

    def show(self, screen: Layer) -> None:
        self.screen, self.dialogs = screen, []
        self.primer.plan(())
        self._touch()
        self.voice.hush()
        self.speaker.set_scene(None)
        self.controls.refocus()

    def open(self, dialog: Layer) -> None:
        self.dialogs.append(dialog)
        self._touch()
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
        if field is None:
            return None
        return pg.Rect([side * self._scale for side in field.rect]).move(self._area.topleft)

    def read_aloud(self, text: str) -> None:
        if self.settings.voice:
            self.voice.say(text, language.spoken().partition("_")[0])

    def tell(self, news: str) -> None:
        """In passing, at the top of the window."""
        self._news = news, self.now + _NEWS_SECONDS

    def handle(self, event: pg.Event, pixels_per_point: float = 1) -> bool:
        """True if the picture must be drawn again before the next event can be understood."""
        self._touch()
        if event.type in (pg.QUIT, pg.WINDOWCLOSE):
            self.quit()
        elif event.type in _SPOILING:
            self.canvas.spoil()
        elif event.type == pg.KEYDOWN and event.key == pg.K_F11:
            self.toggle_fullscreen()
        elif event.type in PAD_EVENTS:
            press = self.pads.handle(event, self.now)
            return press is not None and self._press(press)
        else:
            corner = pg.Vector2(self._area.topleft) / pixels_per_point
            return self.controls.handle(event, pixels_per_point / self._scale, corner)
        return False

    def _press(self, press: Press) -> bool:
        """A pad that belongs to one hero cannot play another's, though it can open the menu."""
        owner, waiting = self.pads.seats.get(self.floor), press.pad in self.pads.seats.values()
        if owner and owner is not press.pad and waiting and not self.dialogs and press.key != pg.K_ESCAPE:
            self.tell(tr("This is for gamepad {number} to decide.", number=owner.number))
            return False
        return self.controls.press(press)

    def _touch(self) -> None:
        self.memory.forget()
        self.keep_awake()

    def keep_awake(self) -> None:
        """Something is about to happen, though nothing may be moving yet."""
        self._stirred = self.now

    def wants_a_frame(self, now: float) -> bool:
        return self.now - self._stirred < _SETTLING or now - self.now >= _GLANCE

    def draw(self, window: pg.Surface, now: float) -> bool:
        """True if the picture has changed."""
        self._hold(now)
        frame = self._frame(window, now)
        self.floor = ""
        self.screen(frame)
        self.speaker.keep_up(self.settings)
        for dialog in tuple(self.dialogs):
            frame.cover()
            dialog(frame)
        self.controls.spots = frame.spots
        hot = self.controls.hot
        if self.controls.by_keys:
            if hot and hot.focusable:
                widgets.focus_ring(frame, hot.rect)
            elif not hot and (first := self.controls.first_stop):
                widgets.focus_ring(frame, first.rect, alpha=0.55)
            hints.draw(frame, hot, self.controls.pad)
        for draw in frame.held_up:
            draw()
        if hot and hot.tip:
            widgets.tip(frame, hot)
        while self.pads.news:
            self.tell(self.pads.news.pop(0))
        if now < self._news[1]:
            widgets.plate(frame, self._news[0], (frame.rect.centerx, MARGIN), "midtop", SKY)
        changed = self.canvas.paint(window, frame.strokes, self._area)
        if changed:
            self.keep_awake()
        return changed

    def paint_ahead(self, deadline: float) -> None:
        self.primer.work(self.scrap, deadline)

    def scrap(self) -> Frame:
        """A frame like the last, to be drawn on and thrown away."""
        return Frame(self._area.size, self.now, zoom=self.settings.text_size / 100)

    def _hold(self, now: float) -> None:
        """What goes on happening while a button or a stick is held."""
        seconds, self.now = min(_LONGEST_FRAME, now - self.now), now
        for press in self.pads.repeats(now):
            self._touch()
            self._press(press)
        for pad in self.pads.connected.values():
            if pad.stick:
                self._touch()
                self.controls.steer(pad.stick, seconds)

    def _frame(self, window: pg.Surface, now: float) -> Frame:
        settings, controls, hot = self.settings, self.controls, self.controls.hot
        before, self._area = self._area, window.get_rect().scale_by(1 - settings.margin / 50)
        if before and before != self._area:
            cache.forget()
        frame = Frame(
            self._area.size,
            now,
            hot.id if hot else None,
            controls.held,
            zoom=settings.text_size / 100,
            calm=settings.reduced_motion,
            by_keys=controls.by_keys,
            by_pad=controls.pad is not None,
            memory=self.memory,
        )
        facts = (frame.pixels, frame.hot, frame.held, frame.by_keys, frame.by_pad, *vars(settings).values())
        self.memory.rests_on("stage", facts)
        self._scale = frame.scale
        return frame
