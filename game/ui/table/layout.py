"""Where each part of the table lies. A larger window gives its extra room to the board."""

import pygame as pg

from game.ui.kit.frame import MARGIN, Frame, box

GAP = 12
_HEADER, _GOAL, _PROMPT, _STRIP = 64, 34, 46, 170
_GAUGES, _READING = 42, 332


class Layout:
    """A snug table has no heading or chronicle. Its strip runs under the heroes, and its book over them."""

    def __init__(self, frame: Frame, gauges: bool = False, party: int = 4) -> None:
        safe, snug = frame.rect.inflate(-2 * MARGIN, -2 * (MARGIN - 6)), frame.snug
        panels, column, dial = (240, 312, 140) if snug else (264, 332, 204)
        left, right = safe.left + panels + GAP, safe.right - column - GAP
        wide = safe.left if snug else left
        self.heading = pg.FRect(safe.left, safe.top, panels, _HEADER)
        self.header = pg.FRect(wide, safe.top, right - wide, _HEADER)
        self.goal = pg.FRect(wide, self.header.bottom, right - wide, _GOAL)
        self.strip = pg.FRect(wide, safe.bottom - _STRIP, right - wide, _STRIP)
        """The hand, the dice, or whatever else the moment asks for."""
        self.gauges = pg.FRect(left, self.goal.bottom, right - left, _GAUGES * gauges)
        top = self.gauges.bottom
        self.board = pg.FRect(left, top, right - left, self.strip.top - top - _PROMPT)
        self.prompt = pg.FRect(wide, self.board.bottom, right - wide, _PROMPT)
        self.sheets = self.board.union(
            box(self.board.width, _STRIP, bottomright=self.strip.bottomright)
        ).inflate(8, 0)
        self.book = self.header.union(self.strip) if snug else self.sheets
        top = self.goal.bottom if snug else self.heading.bottom + GAP
        pitch = min(134, (self.prompt.top - top + 4) / 4) if snug else 134
        height = pitch - (4 if snug else GAP)
        self.heroes = [pg.FRect(safe.left, top + n * pitch, panels, height) for n in range(4)]
        top = self.heroes[min(party, 4) - 1].bottom + GAP
        self.chronicle = pg.FRect(safe.left, top, panels, 0 if snug else safe.bottom - top)
        self.time = pg.FRect(right + GAP, safe.top, column, dial)
        self.buttons = pg.FRect(right + GAP, safe.bottom - 122, column, 122)
        top = self.time.bottom + GAP
        self.side = pg.FRect(right + GAP, top, column, self.buttons.top - GAP - top)
        top = safe.top if snug else top
        self.reading = pg.FRect(safe.right - _READING, top, _READING, safe.bottom - top)
        """For a card that is shown only while it is pointed at, and so may lie over the buttons."""
