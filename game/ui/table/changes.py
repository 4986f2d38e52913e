"""What can change on the map itself: its doors, and the fog over spaces that have vanished."""

import math
from collections.abc import Collection

import pygame as pg

from game.art.table import doors, fog
from game.board.board import Edge
from game.core import words
from game.core.language import tr
from game.story.view import View
from game.ui.kit.frame import Frame, Spot, ease
from game.ui.table.ground import Ground

_SWING, _ROLL_IN = 0.5, 0.9
_SWING_PICTURES = 8


class _Switches:
    """Things that are on or off, and take a while to go from one to the other."""

    def __init__(self, on: Collection[str], seconds: float) -> None:
        self.on = set(on)
        self._seconds = seconds
        self._changed: dict[str, float] = {}

    def set(self, on: Collection[str], now: float) -> None:
        self._changed |= dict.fromkeys(self.on.symmetric_difference(on), now)
        self.on = set(on)

    def share(self, key: str, frame: Frame) -> float:
        moving = key in self._changed and not frame.calm
        done = ease((frame.now - self._changed[key]) / self._seconds) if moving else 1
        if done == 1:
            self._changed.pop(key, None)
        return done if key in self.on else 1 - done


def _open(view: View) -> list[str]:
    return [door for door, is_open in view.doors.items() if is_open]


class Changes:
    def __init__(self, ground: Ground, view: View) -> None:
        self._ground = ground
        self._open = _Switches(_open(view), _SWING)
        self._vanished = _Switches(view.vanished, _ROLL_IN)

    def update(self, view: View, now: float) -> None:
        self._open.set(_open(view), now)
        self._vanished.set(view.vanished, now)

    def draw(self, frame: Frame) -> None:
        with frame.clipped(self._ground.rect):
            for space in self._ground.board.spaces:
                if thickness := self._vanished.share(space, frame):
                    self._fog(frame, space, thickness)
        for name, edges in self._ground.board.doors.items():
            self._door(frame, name, edges)

    def _fog(self, frame: Frame, space: str, thickness: float) -> None:
        ground, squares = self._ground, self._ground.board.spaces[space]
        corner = ground.corner(space) - pg.Vector2(fog.MARGIN * ground.square)
        for variant, alpha in enumerate((1, 0.5 + 0.5 * math.sin(frame.sway * 0.7))):
            frame.put(
                fog.bank(squares, frame.px(ground.square), variant), corner, "topleft", alpha * thickness
            )
        first, *others = map(ground.square_rect, squares)
        tip = tr(
            "{space}: vanished\nNobody can enter it or see across it.",
            space=words.capital(words.spoken(space)),
        )
        frame.spot(Spot(f"fog:{space}", first, None, tip, focusable=False, also=others))

    def _door(self, frame: Frame, name: str, edges: tuple[Edge, ...]) -> None:
        ground, start, end = self._ground, edges[0][0], edges[-1][1]
        upright = start[0] == end[0]
        swing = round(self._open.share(name, frame) * _SWING_PICTURES) / _SWING_PICTURES
        # A corner has the number of the square that is below it and to its right.
        backward = ground.board.space_of(start) is None
        rect = pg.FRect(ground.point(start), ground.point(end) - ground.point(start))
        frame.put(doors.door(len(edges), frame.px(ground.square), swing, upright, backward), rect.center)
        if name not in self._open.on:
            tip = tr(
                "{name}: shut\nIt is a wall until something opens it.", name=words.capital(words.spoken(name))
            )
            reach = ground.square * 0.3
            frame.spot(Spot(f"door:{name}", rect.inflate(reach, reach), None, tip, focusable=False))
