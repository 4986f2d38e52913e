"""A column for the face of a card, whose lines can be closed up when there is much to say."""

import pygame as pg

from game.ui.kit.column import Column
from game.ui.kit.frame import Frame
from game.ui.kit.style import Style


class PrintColumn(Column):
    def __init__(self, frame: Frame, width: float, leading: float | None = None) -> None:
        super().__init__(frame, width)
        self._leading = leading
        self.lit: float | None = None
        """How far down lies the row that must stay in sight."""

    def leading(self, style: Style) -> float:
        return self._leading or style.leading

    def line(self, text: str, style: Style, indent: float = 0, centred: bool = False) -> None:
        def draw(rect: pg.FRect) -> None:
            at = rect.center if centred else (rect.left + indent, rect.centery)
            self.frame.text(text, style, at, "center" if centred else "midleft")

        self.row(self.leading(style), draw)
