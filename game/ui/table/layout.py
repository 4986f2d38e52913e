"""Where each part of the table lies. A larger window gives its extra room to the board."""

import pygame as pg

from game.ui.kit.frame import MARGIN

GAP = 12
_LEFT, _RIGHT = 264, 332
_HEADER, _GOAL, _PROMPT, _STRIP = 64, 34, 46, 170
_HERO, _GAUGES = 122, 42


class Layout:
    def __init__(self, window: pg.FRect, gauges: bool = False) -> None:
        safe = window.inflate(-2 * MARGIN, -2 * (MARGIN - 6))
        left, right = safe.left + _LEFT + GAP, safe.right - _RIGHT - GAP
        self.heading = pg.FRect(safe.left, safe.top, _LEFT, _HEADER)
        self.header = pg.FRect(left, safe.top, right - left, _HEADER)
        self.goal = pg.FRect(left, self.header.bottom, right - left, _GOAL)
        self.strip = pg.FRect(left, safe.bottom - _STRIP, right - left, _STRIP)
        """The hand, the dice, or whatever else the moment asks for."""
        self.gauges = pg.FRect(left, self.goal.bottom, right - left, _GAUGES * gauges)
        top = self.gauges.bottom
        self.board = pg.FRect(left, top, right - left, self.strip.top - top - _PROMPT)
        self.prompt = pg.FRect(left, self.board.bottom, right - left, _PROMPT)
        self.book = self.board.union(self.strip).inflate(8, 0)
        top = self.heading.bottom + GAP
        self.heroes = [pg.FRect(safe.left, top + n * (_HERO + GAP), _LEFT, _HERO) for n in range(4)]
        top = self.heroes[-1].bottom + GAP
        self.chronicle = pg.FRect(safe.left, top, _LEFT, safe.bottom - top)
        self.time = pg.FRect(right + GAP, safe.top, _RIGHT, 204)
        self.buttons = pg.FRect(right + GAP, safe.bottom - 122, _RIGHT, 122)
        top = self.time.bottom + GAP
        self.side = pg.FRect(right + GAP, top, _RIGHT, self.buttons.top - GAP - top)
