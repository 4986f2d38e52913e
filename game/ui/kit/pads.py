"""Gamepads. Each button stands for a key, so whatever the keyboard can do, a pad can."""

from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

import pygame as pg
from pygame._sdl2 import controller

from game.core.language import tr

MOST = 4
PAD_EVENTS = (
    pg.CONTROLLERDEVICEADDED,
    pg.CONTROLLERDEVICEREMOVED,
    pg.CONTROLLERBUTTONDOWN,
    pg.CONTROLLERBUTTONUP,
    pg.CONTROLLERAXISMOTION,
)
BACK_TAB = -pg.K_TAB
"""Shift and Tab."""

_BUTTONS = {
    pg.CONTROLLER_BUTTON_A: pg.K_RETURN,
    pg.CONTROLLER_BUTTON_B: pg.K_BACKSPACE,
    pg.CONTROLLER_BUTTON_X: pg.K_e,
    pg.CONTROLLER_BUTTON_Y: pg.K_h,
    pg.CONTROLLER_BUTTON_BACK: pg.K_u,
    pg.CONTROLLER_BUTTON_START: pg.K_ESCAPE,
    pg.CONTROLLER_BUTTON_LEFTSHOULDER: BACK_TAB,
    pg.CONTROLLER_BUTTON_RIGHTSHOULDER: pg.K_TAB,
    pg.CONTROLLER_BUTTON_DPAD_LEFT: pg.K_LEFT,
    pg.CONTROLLER_BUTTON_DPAD_RIGHT: pg.K_RIGHT,
    pg.CONTROLLER_BUTTON_DPAD_UP: pg.K_UP,
    pg.CONTROLLER_BUTTON_DPAD_DOWN: pg.K_DOWN,
}
# The keys for each end of an axis.
_AXES = {
    pg.CONTROLLER_AXIS_LEFTX: (pg.K_LEFT, pg.K_RIGHT),
    pg.CONTROLLER_AXIS_LEFTY: (pg.K_UP, pg.K_DOWN),
    pg.CONTROLLER_AXIS_TRIGGERLEFT: (pg.K_MINUS, pg.K_MINUS),
    pg.CONTROLLER_AXIS_TRIGGERRIGHT: (pg.K_EQUALS, pg.K_EQUALS),
}
_RIGHT_STICK = (pg.CONTROLLER_AXIS_RIGHTX, pg.CONTROLLER_AXIS_RIGHTY)
_REPEATING = (pg.K_LEFT, pg.K_RIGHT, pg.K_UP, pg.K_DOWN, pg.K_TAB, BACK_TAB)
_FIRST_REPEAT, _REPEAT = 0.4, 0.12
_FULL_TILT = 32768
# A stick that trembles about one threshold would press its key again and again.
_PRESSED, _RELEASED, _AT_REST = 0.6, 0.35, 0.2

_KEYS = (pg.K_RETURN, pg.K_BACKSPACE, pg.K_e, pg.K_h, pg.K_u, pg.K_ESCAPE, pg.K_MINUS, pg.K_EQUALS)
_LEGENDS = {
    "": ("A", "B", "X", "Y", "View", "Menu", "LT", "RT"),
    "playstation": ("cross", "circle", "square", "triangle", "Share", "Options", "L2", "R2"),
    "switch": ("A", "B", "X", "Y", "−", "+", "ZL", "ZR"),
}
_MAKES = {"playstation": ("ps3", "ps4", "ps5", "dualsense", "dualshock"), "switch": ("nintendo", "joy-con")}


class Press(NamedTuple):
    pad: "Pad"
    key: int


@dataclass(eq=False)
class Pad:
    number: int
    """From 1, as the players see it."""
    make: str = ""
    device: object = None
    """SDL sends a pad's events only while it is held open."""
    stick: pg.Vector2 = field(default_factory=pg.Vector2)
    """The right one, from -1 to 1 each way."""
    tilted: set[int] = field(default_factory=set)
    repeating: tuple[int, float] | None = None
    """The key that is held, and when it next counts."""

    def legend(self, key: int) -> str | None:
        """What is printed on the button that stands for this key."""
        return dict(zip(_KEYS, _LEGENDS[self.make], strict=True)).get(key)


class Pads:
    def __init__(self) -> None:
        self.connected: dict[int, Pad] = {}
        """By SDL's id."""
        self.seats: dict[str, Pad] = {}
        """The pad that each hero belongs to, for as long as it is plugged in."""
        self.news: list[str] = []

    @staticmethod
    def listen() -> None:
        with suppress(pg.error):
            controller.init()

    def handle(self, event: pg.Event, now: float) -> Press | None:
        if event.type == pg.CONTROLLERDEVICEADDED:
            self._open(event.device_index)
        elif event.type == pg.CONTROLLERDEVICEREMOVED:
            self._close(event.instance_id)
        elif pad := self.connected.get(event.instance_id):
            if event.type == pg.CONTROLLERAXISMOTION:
                return self._tilt(pad, event.axis, event.value / _FULL_TILT, now)
            if key := _BUTTONS.get(event.button):
                return _press(pad, key, now) if event.type == pg.CONTROLLERBUTTONDOWN else _release(pad, key)
        return None

    def repeats(self, now: float) -> list[Press]:
        due = [
            Press(pad, pad.repeating[0])
            for pad in self.connected.values()
            if pad.repeating and pad.repeating[1] <= now
        ]
        for pad, key in due:
            pad.repeating = key, now + _REPEAT
        return due

    def _open(self, index: int) -> None:
        try:
            device = controller.Controller(index)
            key, name = device.as_joystick().get_instance_id(), (device.name or "").casefold()
        except pg.error:
            return
        free = [n for n in range(1, MOST + 1) if all(pad.number != n for pad in self.connected.values())]
        if key in self.connected:
            return
        if not free:
            self.news.append(tr("Four gamepads are already connected."))
            return
        make = next((make for make, names in _MAKES.items() if any(each in name for each in names)), "")
        self.connected[key] = Pad(free[0], make, device)
        self.news.append(tr("Gamepad {free} is connected.", free=free[0]))

    def _close(self, key: int) -> None:
        if pad := self.connected.pop(key, None):
            self.seats = {hero: each for hero, each in self.seats.items() if each is not pad}
            self.news.append(tr("Gamepad {number} is disconnected.", number=pad.number))

    def _tilt(self, pad: Pad, axis: int, tilt: float, now: float) -> Press | None:
        if axis in _RIGHT_STICK:
            pad.stick[_RIGHT_STICK.index(axis)] = tilt * (abs(tilt) > _AT_REST)
        elif axis in _AXES and abs(tilt) > _PRESSED and axis not in pad.tilted:
            pad.tilted.add(axis)
            return _press(pad, _AXES[axis][tilt > 0], now)
        elif axis in pad.tilted and abs(tilt) < _RELEASED:
            pad.tilted.remove(axis)
            _release(pad, *_AXES[axis])
        return None


def _press(pad: Pad, key: int, now: float) -> Press:
    pad.repeating = (key, now + _FIRST_REPEAT) if key in _REPEATING else None
    return Press(pad, key)


def _release(pad: Pad, *keys: int) -> Press | None:
    if pad.repeating and pad.repeating[0] in keys:
        pad.repeating = None
    return None
