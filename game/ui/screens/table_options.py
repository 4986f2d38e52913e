"""The optional rules that a table can agree on, and the coin."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import Any

import pygame as pg

from game.art.palette import GOLD, WINE
from game.art.table import glyphs
from game.core.answers import left_to
from game.core.decisions import GROUP, Option
from game.core.language import tr
from game.saves.sitting import NOT_NOW
from game.story.events import FateChose
from game.ui.kit import widgets
from game.ui.kit.column import Column, Scroll
from game.ui.kit.frame import Frame, Spot
from game.ui.kit.style import ASIDE, PRINT, PROSE
from game.ui.kit.widgets import Way
from game.ui.screens import dialogs
from game.ui.table.play import Play

# Beyond this many, the group is surely torn between a few and not all.
_ALL_TICKED = 4


def difficulties() -> dict[str, str]:
    return {"gentle": tr("Gentle"), "rulebook": tr("Rulebook"), "grim": tr("Grim")}


def show(play: Play) -> None:
    def write(column: Column) -> None:
        rule, switch = partial(_rule, column, play), {False: tr("Off"), True: tr("On")}
        rule(
            "difficulty",
            tr("Difficulty"),
            tr("Gentle: your attacks have 1 more die, and enemies’ 2 fewer. Grim: enemies’ have 1 more."),
            difficulties(),
        )
        rule(
            "real_dice",
            tr("Real Dice"),
            tr(
                "You roll, and tell the game what came up. Ordinary dice will do: 4 counts as 1, 5 "
                "is a star and 6 a skull."
            ),
            {"off": tr("Off"), "heroes": tr("Heroes’"), "all": tr("All")},
        )
        rule(
            "rule_of_fun",
            tr("Rule of Fun"),
            tr(
                "When a challenge gives a bonus to some kind of hero, anyone with a good enough "
                "story may claim it. The group is the judge."
            ),
            switch,
        )
        rule(
            "darkness",
            tr("Rule of Ultimate Darkness"),
            tr(
                "The group no longer picks an enemy’s target or path, who takes a find, or which way "
                "the story turns. The darkness does: at random, or for the worst."
            ),
            {"off": tr("Off"), "random": tr("Random"), "worst": tr("Worst")},
        )
        rule(
            "undo_past_rolls",
            tr("Undo Past Rolls"),
            tr("Undo goes back past dice and pages. The same choices bring the same dice."),
            switch,
        )
        column.text(tr("They are saved with this game."), ASIDE, centred=True)

    play.stage.open(dialogs.reading(play.stage, tr("Table Options"), write, 1060))


def _rule(column: Column, play: Play, key: str, name: str, text: str, labels: Mapping[Any, str]) -> None:
    now, ways = play.sitting.game.table.state.options, []
    for value, label in labels.items():
        options = replace(now, **{key: value})
        possible = options.rolls_like(now) or play.sitting.between_rolls
        ways.append(
            Way(str(value), label, partial(play.set_options, options) if possible else None, options == now)
        )
    dialogs.setting(column, name, text, ways, "" if all(way.action for way in ways) else tr(NOT_NOW), key)


def can_flip(play: Play) -> bool:
    return play.decision is not None and play.decision.who == GROUP and len(play.decision.options) > 1


def coin(frame: Frame, rect: pg.FRect, play: Play) -> None:
    tip = tr("Flip a coin\nFor when the group cannot agree.")
    widgets.medallion(
        frame, Spot("coin", rect, lambda: play.stage.open(_Toss(play)), tip, (pg.K_c,)), "crown"
    )


class _Toss:
    def __init__(self, play: Play) -> None:
        self._play = play
        self._options = play.options()
        self._ticked = {option.id for option in self._options if len(self._options) <= _ALL_TICKED}
        self._scroll = Scroll()

    def __call__(self, frame: Frame) -> None:
        column = Column(frame, 860)
        column.text(tr("Tick what the group is torn between."), PROSE.sized(27), centred=True)
        column.gap(12)
        for option in self._options:
            column.row(48, partial(self._row, frame, option))
        flip = self._flip if len(self._ticked) > 1 else None
        dialogs.sheet(
            frame,
            tr("Flip a Coin"),
            column,
            self._scroll,
            [(tr("Flip"), flip), (tr("Not yet"), self._play.stage.close)],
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
                    stage, tr("The Coin Says"), lambda column: column.text(said, PROSE, centred=True), 640
                )
            )
