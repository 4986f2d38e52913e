"""The title screen."""

import math
from collections.abc import Callable
from functools import partial

import pygame as pg

from game.art.palette import CREAM, GOLD
from game.art.table import glyphs, light
from game.core import language
from game.core.language import tr
from game.core.problems import RefusalError
from game.saves import in_play, slots
from game.sharing import labels, resuming
from game.ui import openings
from game.ui.kit import widgets
from game.ui.kit.frame import Action, Frame, box, grid
from game.ui.kit.style import Style
from game.ui.screens import dialogs, packs
from game.ui.screens.saved_games import SavedGames, go_on_with
from game.ui.screens.settings_sheet import SettingsSheet
from game.ui.stage import Layer, Stage

_NAME = Style("title", 112, GOLD)
_MOTTO = Style("aside", 32, CREAM)
_WIDTH, _CONTINUE, _NEW = 480, 116, 68


class Title:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        stage.packs_in_play = ()
        in_play.leave()
        self.look_around()

    def look_around(self) -> None:
        """For saved games and installed packs."""
        (self._games, self._unreadable), self._packs = slots.survey(), labels.remembered()
        unfinished = [game for game in self._games if game.result is None]
        # A new game that was left before its first encounter must not bury one that is under way.
        self._latest = min(unfinished, key=lambda game: not game.place, default=None)
        self._lacking = resuming.missing(self._latest) if self._latest else []

    def __call__(self, frame: Frame) -> None:
        stage, saved = self._stage, self._latest
        x, y = self._draw_name(frame)
        if saved:
            who = (
                tr("It {lacking}", lacking=resuming.needs(self._lacking))
                if self._lacking
                else language.listed(saved.party)
            )
            who = tr("Its save is damaged, but it has a backup") if saved.damage else who
            where = f"{' · '.join(filter(None, (saved.name, saved.place)))}\n{who}"
            resume = partial(go_on_with, stage, self._enter, saved)
            rect = box(_WIDTH, _CONTINUE, midtop=(x, y))
            widgets.button(
                frame, "continue", rect, tr("Continue"), resume, "primary", detail=where, default=True
            )
            y += 130
        new = box(_WIDTH, _NEW, midtop=(x, y))
        widgets.button(
            frame,
            "new",
            new,
            tr("New campaign"),
            self._name_campaign,
            "plain" if saved else "primary",
            default=not saved,
        )
        rows: list[tuple[str, Action | None]] = [
            (tr("Saved games"), self._list_games if self._games or self._unreadable else None),
            (tr("Skirmish"), partial(self._enter, partial(openings.skirmish, stage))),
            (tr("Packs"), self._list_packs),
            (tr("Compendium"), self._open_compendium),
            (tr("Settings"), lambda: stage.open(SettingsSheet(stage))),
            (tr("Credits"), lambda: stage.open(dialogs.credits_sheet(stage))),
            (tr("Other rules"), self._list_other_rules),
            (tr("Quit"), stage.quit),
        ]
        places = grid(box(_WIDTH, 254, midtop=(x, new.bottom + 12)), len(rows), 4, (_WIDTH, 56), 10)
        for (label, action), rect in zip(rows, places, strict=True):
            widgets.button(frame, label.lower(), rect, label, action)
        if self._packs and not frame.snug:
            packs.panel(frame, stage, self._packs, self._enter, self._list_packs)

    def _name_campaign(self) -> None:
        def begin(name: str) -> None:
            self._enter(partial(openings.campaign, self._stage, name))

        name = slots.free_name(tr("The Long Dusk"))
        self._stage.open(
            dialogs.naming(self._stage, tr("A New Campaign"), name, slots.naming(), tr("Begin"), begin)
        )

    def _open_compendium(self) -> None:
        self._stage.errands.wait()
        self._stage.open(openings.compendium(self._stage))

    def _list_games(self) -> None:
        self._stage.errands.wait()
        self._stage.open(SavedGames(self._stage, self._enter, self.look_around))

    def _list_packs(self) -> None:
        def show() -> None:
            self._stage.dialogs.remove(reading)
            self._stage.open(packs.Packs(self._stage, self._enter, self.look_around))

        reading = dialogs.busy(self._stage, tr("Reading the packs…"), show)
        self._stage.open(reading)

    def _list_other_rules(self) -> None:
        def show() -> None:
            # It brings in the engine, which the title does without.
            from game.ui.screens.other_rules import OtherRules

            self._stage.dialogs.remove(reading)
            self._stage.open(OtherRules(self._stage, self._enter))

        reading = dialogs.busy(self._stage, tr("Reading the rulebooks…"), show)
        self._stage.open(reading)

    def _draw_name(self, frame: Frame) -> tuple[float, float]:
        """Returns the point under which the menu hangs."""
        widgets.backdrop(frame, "title")
        widgets.drifting_fog(frame, 0.3)
        x, top = 130 + frame.rect.width * 0.15, frame.rect.centery - (230 if frame.snug else 460)
        for number in range(4):
            at = x + (number - 1.5) * 104, top + 44
            flicker = round(2 * math.sin(frame.sway * 5 + number * 2) + math.sin(frame.sway * 11 + number))
            frame.put(_glow(frame, flicker), at, flags=pg.BLEND_RGB_ADD)
            frame.put(glyphs.lantern(frame.px(92)), at)
        frame.text(tr("Four"), _NAME, (x, top + 164), "center", outlined=True)
        frame.text(tr("Lanterns"), _NAME, (x, top + 274), "center", outlined=True)
        frame.rule(x - 280, top + 342, 560)
        frame.text(
            tr("Whatever stays in the fog forgets."), _MOTTO, (x, top + 382), "center", 580, outlined=True
        )
        return (frame.rect.right - 100 - _WIDTH / 2, top - 10) if frame.snug else (x, top + 440)

    def _enter(self, opening: Callable[[], Layer]) -> None:
        """Reading the content takes a moment, so a frame that says so is shown first."""
        frames_shown = 0

        def wait(frame: Frame) -> None:
            nonlocal frames_shown
            frames_shown += 1
            x, y = self._draw_name(frame)
            frame.text(
                tr("Lighting the lanterns…"), _MOTTO.coloured(GOLD), (x, y + 60), "center", outlined=True
            )
            if frames_shown > 1:
                try:
                    self._stage.errands.wait()
                    self._stage.show(opening())
                except RefusalError as refusal:
                    show_refusal(self._stage, refusal)

        self._stage.show(wait)


def sketch(frame: Frame) -> None:
    """What the title may show in another moment, or on another day."""
    for flicker in range(-3, 4):
        _glow(frame, flicker)
    widgets.button(frame, "continue", pg.FRect(0, 0, _WIDTH, _CONTINUE), "", lambda: None, "primary")
    widgets.button(frame, "new", pg.FRect(0, 0, _WIDTH, _NEW), "", lambda: None, "primary")
    widgets.button(frame, "new", pg.FRect(0, 0, _WIDTH, _NEW), "", lambda: None, "plain")


def _glow(frame: Frame, flicker: int) -> pg.Surface:
    return light.glow(frame.px(92 + 2 * flicker), "#6b4516")


def show_refusal(stage: Stage, refusal: RefusalError) -> None:
    stage.show(Title(stage))
    stage.open(dialogs.message(stage, tr("The game cannot go on"), str(refusal)))
