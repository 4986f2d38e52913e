"""How near the map is seen, and which part of it."""

import pygame as pg

_ZOOMS = (1, 1.5, 2)


class Camera:
    def __init__(self) -> None:
        self._step = 0
        self._middle = pg.Vector2(0.5)
        """The point of the map that is in the middle of the room, in shares of its size."""
        self._map = self._room = pg.FRect(0, 0, 1, 1)

    @property
    def zoom(self) -> float:
        return _ZOOMS[self._step]

    def can_zoom(self, steps: int) -> bool:
        return 0 <= self._step + steps < len(_ZOOMS)

    def zoom_by(self, steps: int, at: pg.Vector2 | None = None) -> None:
        """What is `at` this point of the window stays there."""
        if self.can_zoom(steps):
            before, self._step = self.zoom, self._step + steps
            if at is not None:
                self.drag((self._room.center - at) * (1 - before / self.zoom))

    def drag(self, way: pg.Vector2) -> None:
        self._middle -= (way.x / self._map.width, way.y / self._map.height)

    def bring(self, rect: pg.FRect) -> None:
        """Into sight, with as little movement as will do."""
        if self.zoom > 1:
            self.drag(pg.Vector2(rect.clamp(self._room.inflate(-80, -80)).center) - rect.center)

    def place(self, size: tuple[float, float], room: pg.FRect) -> pg.FRect:
        """Where a map of this size lies. No edge of it comes further in than it must."""
        for axis in (0, 1):
            reach = min(0.5, room.size[axis] / size[axis] / 2)
            self._middle[axis] = pg.math.clamp(self._middle[axis], reach, 1 - reach)
        corner = room.center - self._middle.elementwise() * pg.Vector2(size)
        self._map, self._room = pg.FRect(corner, size), room
        return self._map.copy()
