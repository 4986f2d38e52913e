"""The title screen."""

import math
from collections.abc import Callable
from functools import partial

import pygame as pg

from game.art.palette import CREAM, GOLD
from game.art.table import glyphs, light
from game.core import words
from game.core.problems import RefusalError
from game.saves import slots
from game.ui import openings
from game.ui.kit import widgets
from game.ui.kit.column import Column
from game.ui.kit.frame import Action, Frame
from game.ui.kit.style import Style
from game.ui.screens import dialogs
from game.ui.stage import Layer, Stage

_NAME = Style("title", 112, GOLD)
_MOTTO = Style("aside", 32, CREAM)
_WIDTH = 440


class Title:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._games = slots.unfinished()
        # A new game that was left before its first encounter must not bury one that is under way.
        self._games.sort(key=lambda game: not game.place)

    def __call__(self, frame: Frame) -> None:
        stage, saved = self._stage, next(iter(self._games), None)
        x, y = self._draw_name(frame)
        if saved:
            where = f"{saved.place or saved.name}\n{words.listed(saved.party)}"
            resume = partial(self._resume, saved)
            rect = pg.FRect(x - _WIDTH / 2, y, _WIDTH, 116)
            widgets.button(frame, "continue", rect, "Continue", resume, "primary", detail=where, default=True)
            y += 130
        new = pg.FRect(x - _WIDTH / 2, y, _WIDTH, 68)
        begin = partial(self._enter, partial(openings.campaign, stage))
        widgets.button(
            frame, "new", new, "New game", begin, "plain" if saved else "primary", default=not saved
        )
        rows: list[tuple[str, Action]] = [
            *[("Other games", self._list_games)] * (len(self._games) > 1),
            ("Settings", lambda: stage.open(dialogs.menu(stage))),
            ("Credits", lambda: stage.open(dialogs.credits_sheet(stage))),
            ("Quit", stage.quit),
        ]
        for number, (label, action) in enumerate(rows):
            widgets.button(
                frame, label.lower(), pg.FRect(new.x, y + 80 + number * 66, _WIDTH, 56), label, action
            )

    def _resume(self, game: slots.Header) -> None:
        self._enter(partial(openings.saved_game, self._stage, game))

    def _list_games(self) -> None:
        def write(column: Column) -> None:
            for number, game in enumerate(self._games):
                label, action = game.place or game.name, partial(self._resume, game)
                detail = f"{words.listed(game.party)} · {game.saved:%d %b %Y, %H:%M}"
                row = partial(widgets.button, column.frame, f"game:{number}", label=label, action=action)
                column.row(84, partial(row, detail=detail))
                column.gap(10)

        self._stage.open(dialogs.reading(self._stage, "Unfinished Games", write))

    def _draw_name(self, frame: Frame) -> tuple[float, float]:
        """Returns the point under which the menu hangs."""
        widgets.backdrop(frame, "title")
        widgets.drifting_fog(frame, 0.3)
        x, top = 130 + frame.rect.width * 0.15, frame.rect.centery - 460
        for number in range(4):
            at = x + (number - 1.5) * 104, top + 44
            flicker = round(2 * math.sin(frame.now * 5 + number * 2) + math.sin(frame.now * 11 + number))
            frame.put(light.glow(frame.px(92 + 2 * flicker), "#6b4516"), at, flags=pg.BLEND_RGB_ADD)
            frame.put(glyphs.lantern(frame.px(92)), at)
        frame.text("Four", _NAME, (x, top + 164), "center", outlined=True)
        frame.text("Lanterns", _NAME, (x, top + 274), "center", outlined=True)
        frame.rule(x - 280, top + 342, 560)
        frame.text("Whatever stays in the fog forgets.", _MOTTO, (x, top + 382), "center", outlined=True)
        return x, top + 440

    def _enter(self, opening: Callable[[], Layer]) -> None:
        """Reading the content takes a moment, so a frame that says so is shown first."""
        frames_shown = 0

        def wait(frame: Frame) -> None:
            nonlocal frames_shown
            frames_shown += 1
            x, y = self._draw_name(frame)
            frame.text("Lighting the lanterns…", _MOTTO.coloured(GOLD), (x, y + 60), "center", outlined=True)
            if frames_shown > 2:
                try:
                    self._stage.show(opening())
                except RefusalError as refusal:
                    show_refusal(self._stage, refusal)

        self._stage.show(wait)


def show_refusal(stage: Stage, refusal: RefusalError) -> None:
    stage.show(Title(stage))
    stage.open(dialogs.message(stage, "The game cannot go on", str(refusal)))
