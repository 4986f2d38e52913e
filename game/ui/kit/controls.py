"""The mouse and the keyboard, worked against the spots of the last frame drawn."""

from collections.abc import Sequence

import pygame as pg

from game.ui.kit.frame import Spot

_ARROWS = {pg.K_LEFT: (-1, 0), pg.K_RIGHT: (1, 0), pg.K_UP: (0, -1), pg.K_DOWN: (0, 1)}
_ACCEPT = (pg.K_RETURN, pg.K_KP_ENTER, pg.K_SPACE)
_PAGES = {pg.K_PAGEUP: 5, pg.K_PAGEDOWN: -5}
# Straying sideways from an arrow's line counts for this much more than distance along it.
_STRAY = 2.5


class Controls:
    def __init__(self) -> None:
        self.spots: Sequence[Spot] = ()
        self.by_keys = False
        self._keyed = False
        self._pointer: pg.Vector2 | None = None
        self._focus: str | None = None
        self._pressed: str | None = None

    @property
    def hot(self) -> Spot | None:
        if not self.by_keys:
            return self._under_pointer()
        return self._focused() or next(iter(self._targets()), None) or self._default()

    @property
    def held(self) -> bool:
        return self._pressed is not None and self.hot is not None and self.hot.id == self._pressed

    @property
    def field(self) -> Spot | None:
        return next((spot for spot in reversed(self.spots) if spot.typing), None)

    def handle(self, event: pg.Event, units_per_point: float) -> bool:
        """True if it did something, after which the spots are out of date until the next frame."""
        if (field := self.field) and field.typing and field.typing(event):
            return True
        if event.type in (pg.MOUSEMOTION, pg.MOUSEBUTTONDOWN, pg.MOUSEBUTTONUP):
            self._pointer, self.by_keys = pg.Vector2(event.pos) * units_per_point, False
        self._keyed = event.type == pg.KEYDOWN
        if event.type == pg.WINDOWLEAVE:
            self._pointer = None
        elif event.type == pg.MOUSEBUTTONDOWN and event.button == pg.BUTTON_LEFT:
            self._pressed = self.hot.id if self.hot else None
        elif event.type == pg.MOUSEBUTTONUP and event.button == pg.BUTTON_LEFT:
            clicked, self._pressed = self.hot if self.held else None, None
            return self._work(clicked)
        elif event.type == pg.MOUSEBUTTONUP and event.button == pg.BUTTON_RIGHT:
            return self._work(self._for_key(pg.K_BACKSPACE))
        elif event.type == pg.MOUSEWHEEL:
            self._scroll(event.y)
        elif event.type == pg.KEYDOWN:
            return self._key(event.key, event.mod)
        return False

    def _key(self, key: int, mod: int) -> bool:
        if key in _ACCEPT:
            return self._work(self.hot if self.by_keys else self._default())
        if key in _PAGES:
            self._scroll(_PAGES[key])
        elif key in _ARROWS or key == pg.K_TAB:
            self._move_focus(key, backward=bool(mod & pg.KMOD_SHIFT))
        elif key == pg.K_ESCAPE or not self.field:
            return self._work(self._for_key(key))
        return False

    def _work(self, spot: Spot | None) -> bool:
        if spot is None or spot.action is None:
            return False
        self.spots = ()
        spot.action()
        return True

    def _scroll(self, notches: float) -> None:
        if wheel := next((spot.wheel for spot in reversed(self.spots) if spot.wheel), None):
            wheel(notches)

    def _under_pointer(self) -> Spot | None:
        pointer = self._pointer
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
        if not stops:
            return
        if start is None or start not in stops:
            self._focus = next((spot for spot in stops if spot.action), stops[0]).id
        elif key == pg.K_TAB:
            self._focus = stops[(stops.index(start) + (-1 if backward else 1)) % len(stops)].id
        else:
            self._focus = _nearest(start, stops, pg.Vector2(_ARROWS[key])).id

    def aim(self) -> None:
        """Targets are about to appear. If a key brought them, even a shortcut, one takes the focus."""
        self.by_keys = self._keyed

    def refocus(self) -> None:
        """Go to the default spot: what had the focus belongs to a moment that has passed."""
        self._focus = None


def _nearest(start: Spot, stops: Sequence[Spot], heading: pg.Vector2) -> Spot:
    def offset(spot: Spot) -> pg.Vector2:
        return pg.Vector2(spot.rect.center) - start.rect.center

    ahead = [spot for spot in stops if offset(spot).dot(heading) > 1]
    return min(
        ahead, key=lambda s: offset(s).dot(heading) + _STRAY * abs(offset(s).cross(heading)), default=start
    )
