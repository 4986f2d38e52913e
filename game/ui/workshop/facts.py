"""The overlay's panel: where the story stands, by the ids that the author writes."""

from collections.abc import Mapping
from functools import partial

import pygame as pg

from game.art.palette import GOLD, SKY
from game.saves.trial import Trial
from game.ui.kit.column import Column, Scroll
from game.ui.kit.frame import Frame, Spot
from game.ui.kit.style import BODY, QUIET, STRONG
from game.ui.table.layout import Layout

_PAD = 14


class Facts:
    def __init__(self) -> None:
        self._scroll = Scroll()

    def draw(self, frame: Frame, trial: Trial, seed: int) -> None:
        """It lies over the chronicle, and grows up over the heroes if it must."""
        layout = Layout(frame)
        least, most = layout.chronicle, layout.heroes[0].union(layout.chronicle)
        column = _column(frame, least.width - 2 * _PAD, trial, seed)
        height = pg.math.clamp(column.height + 2 * _PAD, least.height, most.height)
        rect = pg.FRect(least.left, least.bottom - height, least.width, height)
        frame.spot(Spot("facts", rect, focusable=False))
        frame.panel(rect, edge=SKY)
        self._scroll.show(column, rect.inflate(-2 * _PAD, -2 * _PAD))


def _column(frame: Frame, width: float, trial: Trial, seed: int) -> Column:
    column, state = Column(frame, width), trial.game.table.state
    pack = state.adventure.rpartition(":")[0]
    places = {
        "Adventure": state.adventure,
        "Encounter": trial.encounter,
        "Entry": trial.entry,
        "Seed": str(seed),
    }
    for label, value in places.items():
        _pair(column, label, value or "none")
    records = {key.removeprefix(f"{pack}:"): count for key, count in state.records.items()}
    _counts(column, "Flags", {key: count for key, count in state.flags.items() if count})
    _counts(column, "Records", records)
    return column


def _pair(column: Column, label: str, value: str) -> None:
    """On one line if they fit."""
    frame = column.frame
    if frame.width(f"{label}  {value}", STRONG) <= column.width:
        column.row(0, partial(_at_the_right, frame, value))
        column.line(label, QUIET)
    else:
        column.line(label, QUIET)
        column.text(value, STRONG)


def _counts(column: Column, heading: str, counts: Mapping[str, int]) -> None:
    column.rule(16)
    column.line(heading if counts else f"No {heading.lower()}", STRONG.coloured(GOLD) if counts else QUIET)
    for key, count in counts.items():
        column.row(0, partial(_at_the_right, column.frame, str(count)))
        for line in column.frame.lines(key, BODY, column.width - column.frame.width(f" {count}", STRONG)):
            column.line(line, BODY)


def _at_the_right(frame: Frame, text: str, rect: pg.FRect) -> None:
    frame.text(text, STRONG, (rect.right, rect.top + STRONG.leading / 2), "midright")
