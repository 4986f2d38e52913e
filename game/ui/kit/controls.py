"""The mouse, the keyboard and gamepads, worked against the spots of the last frame drawn."""

from collections.abc import Callable, Sequence

import pygame as pg
from pygame.typing import Point

from game.ui.kit.frame import Spot
from game.ui.kit.pads import BACK_TAB, Pad, Press

_ARROWS = {pg.K_LEFT: (-1, 0), pg.K_RIGHT: (1, 0), pg.K_UP: (0, -1), pg.K_DOWN: (0, 1)}
_ACCEPT = (pg.K_RETURN, pg.K_KP_ENTER, pg.K_SPACE)
_PAGES = {pg.K_PAGEUP: 5, pg.K_PAGEDOWN: -5}
# Straying sideways from an arrow's line counts for this much more than distance along it.
_STRAY = 2.5
_IN_LINE = 16
# A press that wanders less than this is still a click.
_SLOP = 14
_NUDGE = 160
_STICK_SPEED, _STICK_NOTCHES = 900, 10


class Controls:
    def __init__(self) -> None:
        self.spots: Sequence[Spot] = ()
        self.by_keys = False
        self.pad: Pad | None = None
        """The one that was touched last, unless the mouse or a key has been since."""
        self.pointer: pg.Vector2 | None = None
        self._keyed = False
        self._dragged: float | None = None
        """How far the pointer has gone with a button down."""
        self._focus: str | None = None
        self._pressed: str | None = None

    @property
    def hot(self) -> Spot | None:
        if not self.by_keys:
            return self._under_pointer()
        return self._focused() or next(iter(self._targets()), None) or self._default()

    @property
    def first_stop(self) -> Spot | None:
        """Where the focus goes from nowhere. Where Enter must not choose in haste, it starts from nowhere."""
        stops = self._stops()
        return next((spot for spot in stops if spot.action), next(iter(stops), None))

    @property
    def held(self) -> bool:
        return self._pressed is not None and self.hot is not None and self.hot.id == self._pressed

    @property
    def field(self) -> Spot | None:
        return next((spot for spot in reversed(self.spots) if spot.typing), None)

    def handle(self, event: pg.Event, units_per_point: float, corner: Point = (0, 0)) -> bool:
        """True if it did something, after which the spots are out of date until the next frame."""
        if (field := self.field) and field.typing and field.typing(event):
            return True
        if event.type == pg.KEYDOWN:
            self.pad, self._keyed = None, True
            return self._key(event.key, bool(event.mod & pg.KMOD_SHIFT))
        if event.type in (pg.MOUSEMOTION, pg.MOUSEBUTTONDOWN, pg.MOUSEBUTTONUP):
            return self._mouse(event, (pg.Vector2(event.pos) - corner) * units_per_point)
        if event.type == pg.WINDOWLEAVE:
            self.pointer = self._dragged = None
        elif event.type == pg.MOUSEWHEEL:
            self._scroll(event.y, self.pointer)
        return False

    def press(self, press: Press) -> bool:
        """As `handle`. A pad has no pointer, so its first press only shows where the focus is."""
        hidden = not self.by_keys and self.pad is None and press.key in _ARROWS
        self.pad, self._keyed, self.by_keys = press.pad, True, True
        if hidden and self.hot:
            return False
        return self._key(abs(press.key), shift=press.key == BACK_TAB)

    def steer(self, stick: pg.Vector2, seconds: float) -> None:
        """The right stick moves the map if it can be moved, and otherwise scrolls."""
        if drag := self._drag():
            drag(-stick * _STICK_SPEED * seconds)
        else:
            self._scroll(-stick.y * _STICK_NOTCHES * seconds)

    def _mouse(self, event: pg.Event, pointer: pg.Vector2) -> bool:
        before, self.pointer = self.pointer, pointer
        self.pad, self.by_keys, self._keyed = None, False, False
        if event.type == pg.MOUSEBUTTONDOWN:
            self._pressed = self.hot.id if self.hot and event.button == pg.BUTTON_LEFT else None
            self._dragged = 0 if any(spot.loose and spot.holds(pointer) for spot in self.spots) else None
        elif event.type == pg.MOUSEMOTION and self._dragged is not None and before and (drag := self._drag()):
            self._dragged += pointer.distance_to(before)
            if self._dragged > _SLOP:
                self._pressed = None
                drag(pointer - before)
        elif event.type == pg.MOUSEBUTTONUP:
            clicked, wandered = self.hot if self.held else None, (self._dragged or 0) > _SLOP
            self._pressed = self._dragged = None
            back = event.button == pg.BUTTON_RIGHT and not wandered
            return self._work(self._for_key(pg.K_BACKSPACE) if back else clicked)
        return False

    def _key(self, key: int, shift: bool) -> bool:
        if key in _ACCEPT:
            return self._work(self.hot if self.by_keys else self._default())
        if key in _PAGES:
            self._scroll(_PAGES[key])
        elif key in _ARROWS and shift and (drag := self._drag()):
            drag(pg.Vector2(_ARROWS[key]) * -_NUDGE)
        elif key in _ARROWS or key == pg.K_TAB:
            self._move_focus(key, backward=shift)
        elif key == pg.K_ESCAPE or self.pad or not self.field:
            return self._work(self._for_key(key))
        return False

    def _work(self, spot: Spot | None) -> bool:
        if spot is None or spot.action is None:
            return False
        self.spots = ()
        spot.action()
        return True

    def _scroll(self, notches: float, pointer: pg.Vector2 | None = None) -> None:
        wheels = [spot for spot in reversed(self.spots) if spot.wheel]
        under = [spot for spot in wheels if pointer and spot.holds(pointer)]
        for spot in (under or [spot for spot in wheels if not spot.drag])[:1]:
            assert spot.wheel
            spot.wheel(notches)

    def _drag(self) -> Callable[[pg.Vector2], None] | None:
        return next((spot.drag for spot in reversed(self.spots) if spot.loose), None)

    def _under_pointer(self) -> Spot | None:
        pointer = self.pointer
        return next((spot for spot in reversed(self.spots) if pointer and spot.holds(pointer)), None)

    def _focused(self) -> Spot | None:
        return next((spot for spot in self._stops() if spot.id == self._focus), None)

    def _targets(self) -> list[Spot]:
        return [spot for spot in self.spots if spot.target]

    def _stops(self) -> list[Spot]:
        return self._targets() or [spot for spot in self.spots if spot.focusable]

    def _default(self) -> Spot | None:
        return next((spot for spot in reversed(self.spots) if spot.default), None)

    def _for_key(self, key: int) -> Spot | None:
        return next((spot for spot in reversed(self.spots) if key in spot.keys), None)

    def _move_focus(self, key: int, backward: bool) -> None:
        stops = self._stops()
        start = self.hot or self._default()
        self.by_keys = True
        if start is None or start not in stops:
            self._focus = self.first_stop.id if self.first_stop else None
        elif key == pg.K_TAB:
            self._focus = stops[(stops.index(start) + (-1 if backward else 1)) % len(stops)].id
        else:
            self._focus = self.next_to(start, pg.Vector2(_ARROWS[key])).id

    def next_to(self, start: Spot, heading: pg.Vector2) -> Spot:
        return _nearest(start, self._stops(), heading)

    def aim(self) -> None:
        """Targets are about to appear. If a key brought them, even a shortcut, one takes the focus."""
        self.by_keys = self._keyed

    def refocus(self) -> None:
        """Go to the default spot: what had the focus belongs to a moment that has passed."""
        self._focus = None


def _nearest(start: Spot, stops: Sequence[Spot], heading: pg.Vector2) -> Spot:
    def offset(spot: Spot) -> pg.Vector2:
        return pg.Vector2(spot.rect.center) - start.rect.center

    def remoteness(spot: Spot) -> float:
        """What lies partly in line is not astray, so a wide button leads to the narrow ones under it."""
        aside = abs(offset(spot).cross(heading))
        reach = abs((pg.Vector2(spot.rect.size) + start.rect.size).cross(heading)) / 2
        return offset(spot).dot(heading) + _STRAY * max(0, aside - reach + _IN_LINE) + aside / 10

    # What is level with it, give or take, is not ahead.
    level = abs(pg.Vector2(start.rect.size).dot(heading)) / 4
    return min((spot for spot in stops if offset(spot).dot(heading) > level), key=remoteness, default=start)
