"""Rows of text and pictures that are measured first, so that a panel can be cut to fit them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import pygame as pg

from game.art.palette import BRASS, GOLD
from game.art.table import boards, glyphs
from game.ui.kit.frame import Frame, Spot, box
from game.ui.kit.style import Style

_NOTCH = 70
_AHEAD = 90


class Column:
    def __init__(self, frame: Frame, width: float) -> None:
        self.frame = frame
        self.width = width
        self.height = 0.0
        self._rows: list[tuple[float, float, Callable[[pg.FRect], object]]] = []

    def row(self, height: float, draw: Callable[[pg.FRect], object]) -> None:
        self._rows.append((self.height, height, draw))
        self.height += height

    def gap(self, height: float) -> None:
        self.height += height

    def rule(self, height: float = 22) -> None:
        self.row(height, lambda rect: self.frame.rule(rect.left, rect.centery, rect.width))

    def line(self, text: str, style: Style, indent: float = 0, centred: bool = False) -> None:
        def draw(rect: pg.FRect) -> None:
            at = rect.center if centred else (rect.left + indent, rect.centery)
            self.frame.text(text, style, at, "center" if centred else "midleft")

        self.row(style.leading, draw)

    def text(self, text: str, style: Style, indent: float = 0, centred: bool = False) -> None:
        for line in self.frame.lines(text, style, self.width - indent):
            self.line(line, style, indent, centred)

    def bullet(self, mark: pg.Surface, text: str, style: Style, indent: float = 34) -> None:
        self.row(
            0, lambda rect: self.frame.put(mark, (rect.left + indent * 0.4, rect.top + style.leading / 2))
        )
        self.text(text, style, indent)

    def abreast(self, columns: Sequence["Column"]) -> None:
        """Narrower columns side by side, as one row."""

        def draw(rect: pg.FRect) -> None:
            for number, column in enumerate(columns):
                pitch = rect.width / len(columns)
                column.draw(rect.left + number * pitch + (pitch - column.width) / 2, rect.top)

        self.row(max(column.height for column in columns), draw)

    def split(self, height: float) -> tuple["Column", "Column"]:
        """The rows that fit in this height, and the rest."""
        head, tail = Column(self.frame, self.width), Column(self.frame, self.width)
        cut = next((y for y, tall, _ in self._rows if y + tall > height), self.height)
        head._rows = [row for row in self._rows if row[0] < cut]
        tail._rows = [(y - cut, tall, draw) for y, tall, draw in self._rows if y >= cut]
        head.height, tail.height = cut, self.height - cut
        return head, tail

    def draw(self, left: float, top: float, within: pg.FRect | None = None) -> None:
        for y, height, draw in self._rows:
            if within is None or within.top - height - 120 < top + y < within.bottom:
                draw(pg.FRect(left, top + y, self.width, height))


@dataclass
class Scroll:
    """How far a column that is too long for its place has been moved up."""

    offset: float = 0
    _followed: str | None = None

    def show(self, column: Column, rect: pg.FRect) -> None:
        frame, most = column.frame, max(0, column.height - rect.height)
        self.offset = min(max(0, self.offset), most)
        if most < 1:
            column.draw(rect.left, rect.top)
            return
        frame.spot(Spot("scroll", rect, focusable=False, wheel=self._turn))
        before = len(frame.spots)
        with frame.clipped(rect.inflate(24, 0)):
            column.draw(rect.left, rect.top - self.offset, rect)
        for spot in frame.spots[before:]:
            if frame.by_keys and spot.id == frame.hot and spot.id != self._followed:
                # Far enough that the next row comes into sight, for the focus to go on to.
                room = rect.inflate(0, -min(2 * _AHEAD, max(0, rect.height - spot.rect.height)))
                self.offset += spot.rect.top - spot.rect.clamp(room).top
                frame.stir()
        self._followed = frame.hot
        # What is scrolled out of sight cannot be clicked.
        frame.spots[before:] = [
            replace(spot, rect=spot.rect.clip(rect))
            for spot in frame.spots[before:]
            if spot.rect.colliderect(rect)
        ]
        for name, notches, y, turn in (("up", 4, rect.top + 16, 0), ("down", -4, rect.bottom - 16, 180)):
            if self.offset > 0 if notches > 0 else self.offset < most:
                self._arrow(frame, name, notches, box(40, 44, center=(rect.right + 16, y)), turn)

    def _arrow(self, frame: Frame, name: str, notches: int, rect: pg.FRect, turn: int) -> None:
        frame.spot(Spot(f"scroll-{name}", rect, lambda: self._turn(notches)))
        frame.put(boards.plate((frame.px(30), frame.px(38)), frame.scale, BRASS), rect.center)
        frame.put(glyphs.arrow(frame.px(24), GOLD, turn), rect.center)

    def _turn(self, notches: float) -> None:
        self.offset -= notches * _NOTCH
