"""A grid of things that turns its pages when they do not all fit."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

import pygame as pg

from game.art.palette import CREAM
from game.art.table import glyphs
from game.core.language import tr
from game.ui.kit import widgets
from game.ui.kit.frame import Frame, Spot, box
from game.ui.kit.style import STRONG

T = TypeVar("T")

_BAR = 56


@dataclass
class Pager:
    page: int = 0
    _wound: float = 0

    def lay(
        self, frame: Frame, room: pg.FRect, things: Sequence[T], columns: int, rows: int, gap: float = 10
    ) -> list[tuple[T, pg.FRect]]:
        """Each thing on this page, and its place."""
        pages = max(1, -(-len(things) // (columns * rows)))
        self.page %= pages
        if pages > 1:
            self._bar(frame, room, pages)
        width = (room.width + gap) / columns - gap
        height = (room.height - _BAR * (pages > 1) + gap) / rows - gap
        shown = things[self.page * columns * rows :][: columns * rows]
        return [
            (
                thing,
                box(
                    width,
                    height,
                    x=room.x + n % columns * (width + gap),
                    y=room.y + n // columns * (height + gap),
                ),
            )
            for n, thing in enumerate(shown)
        ]

    def _bar(self, frame: Frame, room: pg.FRect, pages: int) -> None:
        frame.spot(Spot("pages", room, focusable=False, wheel=self._wheel))
        y = room.bottom - 23
        frame.text(
            tr("{number} of {pages}", number=self.page + 1, pages=pages),
            STRONG,
            (room.centerx, y),
            "center",
            120,
            outlined=True,
        )
        for name, step, turn in (("earlier", -1, 90), ("more", 1, -90)):
            rect = box(84, 46, center=(room.centerx + 110 * step, y))
            widgets.button(frame, f"page:{name}", rect, "", partial(self._turn, step))
            frame.put(glyphs.arrow(frame.px(28), CREAM, turn), rect.center)

    def _wheel(self, notches: float) -> None:
        """A stick or a touchpad turns by parts of a notch."""
        self._wound += notches
        if abs(self._wound) >= 1:
            self._turn(-1 if self._wound > 0 else 1)
            self._wound = 0

    def _turn(self, step: int) -> None:
        self.page += step
