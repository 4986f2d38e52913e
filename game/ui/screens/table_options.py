"""The optional rules that a table can agree on, and the coin."""

from dataclasses import replace
from functools import partial
from typing import get_args

import pygame as pg

from game.art.palette import BRASS, CREAM, GOLD, WINE
from game.art.table import glyphs, pawns
from game.core.answers import left_to
from game.core.decisions import GROUP, Option
from game.story.events import FateChose
from game.story.state import Darkness, TableOptions
from game.ui.kit import widgets
from game.ui.kit.column import Column, Scroll
from game.ui.kit.frame import Frame, Spot, box, grid
from game.ui.kit.style import ASIDE, CHAPTER, PRINT, PROSE
from game.ui.screens import dialogs
from game.ui.table.play import Play

_SWITCH = {"Off": False, "On": True}
# Beyond this many, the group is surely torn between a few and not all.
_ALL_TICKED = 4


def show(play: Play) -> None:
    def write(column: Column) -> None:
        now = play.view.options
        rule = partial(_rule, column, play)
        rule(
            "Rule of Fun",
            "When a challenge gives a bonus to some kind of hero, anyone with a good enough story may "
            "claim it. The group is the judge.",
            {label: replace(now, rule_of_fun=on) for label, on in _SWITCH.items()},
        )
        rule(
            "Rule of Ultimate Darkness",
            "The group no longer picks an enemy’s target or path, who takes a find, or which way the story "
            "turns. The darkness does: at random, or for the worst.",
            {way.capitalize(): replace(now, darkness=way) for way in get_args(Darkness)},
        )
        rule(
            "Undo Past Rolls",
            "Undo goes back past dice and pages. The same choices bring the same dice.",
            {label: replace(now, undo_past_rolls=on) for label, on in _SWITCH.items()},
        )
        column.text("They are saved with this game, and can be changed at any time.", ASIDE, centred=True)

    play.stage.open(dialogs.reading(play.stage, "Table Options", write, 860))


def _rule(column: Column, play: Play, name: str, text: str, ways: dict[str, TableOptions]) -> None:
    frame = column.frame

    def heading(row: pg.FRect) -> None:
        frame.text(name, CHAPTER.sized(28), row.midleft)
        room = box(134 * len(ways) - 6, row.height, topright=row.topright)
        for (label, options), rect in zip(ways.items(), grid(room, len(ways), 1, room.size, 6), strict=True):
            action, chosen = partial(play.set_options, options), options == play.view.options
            widgets.button(frame, f"{name}: {label}", rect, label, action, "primary" if chosen else "plain")

    column.row(52, heading)
    column.gap(8)
    column.text(text, PRINT.sized(25))
    column.rule(34)


def can_flip(play: Play) -> bool:
    return play.decision is not None and play.decision.who == GROUP and len(play.decision.options) > 1


def coin(frame: Frame, rect: pg.FRect, play: Play) -> None:
    tip = "Flip a coin\nFor when the group cannot agree."
    hot = frame.spot(Spot("coin", rect, lambda: play.stage.open(_Toss(play)), tip, (pg.K_c,)))
    sprite = pawns.ground_token("crown", BRASS, frame.px(rect.height))
    frame.halo(sprite, rect.center, CREAM if hot else "#000000", 5, 1.2)
    frame.put(sprite, rect.center)


class _Toss:
    def __init__(self, play: Play) -> None:
        self._play = play
        self._options = play.options()
        self._ticked = {option.id for option in self._options if len(self._options) <= _ALL_TICKED}
        self._scroll = Scroll()

    def __call__(self, frame: Frame) -> None:
        column = Column(frame, 860)
        column.text("Tick what the group is torn between.", PROSE.sized(27), centred=True)
        column.gap(12)
        for option in self._options:
            column.row(48, partial(self._row, frame, option))
        flip = self._flip if len(self._ticked) > 1 else None
        dialogs.sheet(
            frame, "Flip a Coin", column, self._scroll, [("Flip", flip), ("Not yet", self._play.stage.close)]
        )

    def _row(self, frame: Frame, option: Option, rect: pg.FRect) -> None:
        ticked = option.id in self._ticked
        if frame.spot(
            Spot(f"tick:{option.id}", rect, lambda: self._ticked.symmetric_difference_update({option.id}))
        ):
            frame.darken(rect, 0.1)
        frame.put(
            glyphs.pip(frame.px(32), not ticked, GOLD if ticked else WINE), (rect.left + 24, rect.centery)
        )
        frame.text(option.label, PRINT.sized(26), (rect.left + 54, rect.centery), width=rect.width - 60)

    def _flip(self) -> None:
        play, stage = self._play, self._play.stage
        stage.close()
        events = play.answer(left_to("coin", (each.id for each in self._options if each.id in self._ticked)))
        if said := next((event.choice for event in events if isinstance(event, FateChose)), ""):
            stage.open(
                dialogs.reading(
                    stage, "The Coin Says", lambda column: column.text(said, PROSE, centred=True), 640
                )
            )
