"""The installed packs: a panel on the title screen, and a sheet that has them all in full."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame as pg

from game.art.palette import BRASS, WINE
from game.core import words
from game.core.language import tr
from game.core.problems import RefusalError
from game.packs.installed import packs_folder
from game.sharing import labels
from game.sharing.labels import Label, Story
from game.ui import openings
from game.ui.kit import widgets
from game.ui.kit.column import Column, Scroll
from game.ui.kit.frame import MARGIN, Action, Frame, box
from game.ui.kit.style import ASIDE, BAD, CHAPTER, HEADING, PRINT, PROSE
from game.ui.screens import dialogs
from game.ui.stage import Layer, Stage

Enter = Callable[[Callable[[], Layer]], None]

_PANEL_WIDTH, _PAD = 440, 22
_MOST_ROWS = 7
_STORY, _GAP = 76, 8
_ACROSS = 3


def panel(frame: Frame, stage: Stage, packs: Sequence[Label], enter: Enter, show_all: Action) -> None:
    """As many as there is room for, with the room shared among them."""
    shown = packs[: _MOST_ROWS * 2 // 3]
    each = _MOST_ROWS // len(shown)
    column = Column(frame, _PANEL_WIDTH)
    for pack in shown:
        column.row(44, partial(_heading, frame, pack))
        for story in pack.stories[:each]:
            column.row(_STORY, partial(_story, frame, stage, enter, pack, story))
            column.gap(_GAP)
        if not pack.stories:
            label = tr("Cannot be played") if pack.fault else tr("Look inside")
            column.row(52, partial(widgets.button, frame, f"pack:{pack.id}", label=label, action=show_all))
            column.gap(_GAP)
        column.gap(6)
    if len(packs) > len(shown) or any(len(pack.stories) > each for pack in shown):
        column.rule(16)
        column.row(52, partial(widgets.button, frame, "more packs", label=tr("And more…"), action=show_all))
        column.gap(14)
    corner = frame.rect.right - 2 * MARGIN, frame.rect.centery + 460
    rect = box(_PANEL_WIDTH + 2 * _PAD, column.height + _PAD, bottomright=corner)
    frame.panel(rect, edge=BRASS, glow="#000000")
    column.draw(rect.left + _PAD, rect.top + _PAD - 8)


def _heading(frame: Frame, pack: Label, rect: pg.FRect) -> None:
    frame.text(
        pack.title, HEADING.coloured(BAD) if pack.fault else HEADING, rect.center, "center", rect.width
    )


def _story(frame: Frame, stage: Stage, enter: Enter, pack: Label, story: Story, rect: pg.FRect) -> None:
    begin = partial(enter, partial(openings.from_pack, stage, pack.id, story))
    widgets.button(frame, f"{story.kind}:{story.id}", rect, story.title, begin, detail=story.detail)


class Packs:
    """Making one reads every pack afresh, which takes a moment."""

    def __init__(self, stage: Stage, enter: Enter, changed: Action) -> None:
        self._stage, self._enter, self._changed = stage, enter, changed
        self._packs = labels.survey()
        self._scroll = Scroll()
        changed()

    def __call__(self, frame: Frame) -> None:
        column = dialogs.column_for(frame, 1320)
        for pack in self._packs:
            self._write(column, pack)
            column.rule(34)
        how = tr("To add a pack, drop its zip or its folder on this window.")
        column.text(
            how if self._packs else tr("There are none yet. {how}", how=how), PROSE.sized(26), centred=True
        )
        column.text(tr("They are kept in {packs_folder}", packs_folder=packs_folder()), ASIDE, centred=True)
        dialogs.sheet(frame, tr("Packs"), column, self._scroll, [(tr("Close"), self._stage.close)])

    def _write(self, column: Column, pack: Label) -> None:
        column.row(68, partial(self._head, column.frame, pack))
        if pack.fault:
            column.text(tr("It cannot be played. {fault}", fault=pack.fault), PRINT.coloured(WINE))
            column.text(tr("Ask its author for a mended one, and drop that on this window."), ASIDE)
            return
        column.text(pack.text, PROSE.sized(26))
        for first in range(0, len(pack.stories), _ACROSS):
            column.gap(12)
            column.row(
                _STORY, partial(self._stories, column.frame, pack, pack.stories[first : first + _ACROSS])
            )

    def _head(self, frame: Frame, pack: Label, row: pg.FRect) -> None:
        room = row.width - 360
        frame.text(pack.title, CHAPTER.sized(32), (row.left, row.top + 20), width=room)
        frame.text(words.capital(pack.holds), ASIDE, (row.left, row.top + 52), width=room)
        first, second = (box(164, 56, topright=(row.right - 172 * n, row.top + 2)) for n in (1, 0))
        skirmish = partial(self._enter, partial(openings.from_pack, self._stage, pack.id))
        tip = tr("A skirmish in which this pack’s enemies, classes, items and maps join our own.")
        widgets.button(
            frame, f"try:{pack.id}", first, tr("Skirmish"), None if pack.fault else skirmish, tip=tip
        )
        widgets.button(frame, f"remove:{pack.id}", second, tr("Remove"), partial(self._ask, pack))

    def _stories(self, frame: Frame, pack: Label, stories: Sequence[Story], row: pg.FRect) -> None:
        pitch = (row.width + 12) / _ACROSS
        for number, story in enumerate(stories):
            rect = pg.FRect(row.left + number * pitch, row.top, pitch - 12, row.height)
            _story(frame, self._stage, self._enter, pack, story, rect)

    def _ask(self, pack: Label) -> None:
        text = tr(
            "“{pack}” will be deleted. Its saved games are kept, and open if it is installed again.",
            pack=pack.title,
        )
        remove = partial(self._remove, pack)
        self._stage.open(dialogs.warning(self._stage, tr("Remove This Pack?"), text, tr("Remove"), remove))

    def _remove(self, pack: Label) -> None:
        from game.sharing.installing import remove

        try:
            remove(pack.id)
        except RefusalError as refusal:
            self._stage.open(dialogs.message(self._stage, tr("It is still there"), str(refusal)))
        self._packs = labels.survey()
        self._changed()
