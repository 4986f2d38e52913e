"""Every decision about d20 heroes is one worksheet: its pages, its rows, and the live character sheet."""

from collections import defaultdict
from functools import partial

import pygame as pg

from game.art.table import glyphs
from game.core.answers import typed
from game.core.language import tr
from game.story.sheet_view import Row, Worksheet
from game.ui.kit.column import Column, Scroll
from game.ui.kit.field import Field
from game.ui.kit.frame import Frame, Spot, box
from game.ui.kit.pager import Pager
from game.ui.kit.style import CHAPTER, PRINT
from game.ui.screens import table_options
from game.ui.screens.builder import muster, paper, rail, rows
from game.ui.screens.party.making import name_slip
from game.ui.screens.party.page import Page
from game.ui.table.play import Play

_GAP = 16


class Desk:
    def __init__(self, play: Play) -> None:
        self._play = play
        self._open: tuple[object, ...] = ()
        self._shown: str | None = None
        """The row that was last pointed at."""
        self._scrolls: dict[str, Scroll] = defaultdict(Scroll)
        self._pager = Pager()
        self._name: Field | None = None
        self._name_was = ""

    @property
    def _renamed(self) -> bool:
        return self._name is not None and self._name.text != self._name_was

    def draw(self, frame: Frame, sheet: Worksheet) -> None:
        page = Page(frame, self._play, sheet.title)
        room = page.room
        if (opened := (sheet.kind, sheet.hero, sheet.page)) != self._open:
            self._name = self._name if opened[:2] == self._open[:2] and self._renamed else None
            self._open, self._shown, self._pager = opened, None, Pager()
            self._scrolls["rows"], self._scrolls["about"] = Scroll(), Scroll()
            rail.bring_into_sight(self._scrolls["rail"], sheet, room.height)
        right = box(530 if frame.snug else 860, room.height, topright=room.topright)
        left = box(room.width - right.width - _GAP, room.height, topleft=room.topleft)
        pointed = (muster if sheet.kind == "muster" else rows).pointed_at(frame, sheet)
        shown = self._keep_in_view(sheet, pointed)
        if sheet.kind == "muster" and shown:
            muster.draw(frame, left, self._play, sheet, self._pager, shown)
        else:
            self._choices(frame, left, sheet, shown)
        preview = sheet.previews.get(row.id) if (row := pointed if sheet.sheet else shown) else None
        if on_paper := preview or sheet.sheet:
            paper.draw(frame, right, on_paper, self._scrolls["paper"], sheet.sheet if preview else None)
        self._buttons(frame, page, sheet)
        page.foot(sheet.prompt)

    def _keep_in_view(self, sheet: Worksheet, pointed: Row | None) -> Row | None:
        if pointed and pointed.id != self._shown:
            self._shown, self._scrolls["about"] = pointed.id, Scroll()
        return min(sheet.rows, key=lambda row: (row.id != self._shown, not row.chosen), default=None)

    def _choices(self, frame: Frame, room: pg.FRect, sheet: Worksheet, shown: Row | None) -> None:
        play = self._play
        if len(sheet.tabs) > 1 or sheet.party:
            side = box(236 if frame.snug else 280, room.height, topleft=room.topleft)
            rail.draw(frame, side, play, sheet, self._scrolls["rail"])
            room = box(room.width - side.width - _GAP, room.height, topright=room.topright)
        if sheet.news and not (frame.snug and sheet.rows):
            room = _news(frame, room, sheet.news)
        if play.decision and play.decision.typing and sheet.sheet:
            if not self._name:
                self._name, self._name_was = Field(sheet.sheet.name, play.decision.typing), sheet.sheet.name
                play.stage.controls.refocus()
            name_slip(frame, box(room.width, 340, topleft=room.topleft), play, self._name)
        elif sheet.page == "portrait":
            rows.faces(frame, room, play, sheet, self._pager)
        else:
            rows.draw(frame, room, play, sheet, (self._scrolls["rows"], self._scrolls["about"]), shown)

    def _buttons(self, frame: Frame, page: Page, sheet: Worksheet) -> None:
        play, refusal = self._play, self._name.refusal if self._name else ""
        order = [tab.id for tab in sheet.tabs] if sheet.kind != "gear" else []
        later = sheet.tabs[order.index(sheet.page) + 1 :] if sheet.page in order else ()
        picking = any(spot.default for spot in frame.spots)
        if later:
            page.button(
                "next",
                tr("Next"),
                play.chooser(later[0].option if play.decision else None),
                main=True,
                default=not picking,
            )
        onward = partial(self._finish, sheet) if play.decision and not refusal else None
        page.button(
            f"option:{sheet.onward.id}",
            sheet.onward.label,
            onward,
            refusal,
            not later,
            default=not (later or picking),
        )
        for option in sheet.extras:
            page.button(f"option:{option.id}", option.label, play.chooser(option if play.decision else None))
        if sheet.kind == "muster" and not sheet.extras:
            label = tr(
                "Difficulty: {level}", level=table_options.difficulties()[play.view.options.difficulty]
            )
            page.button("difficulty", label, partial(table_options.show, play))
        if sheet.kind == "gear" and play.view.phase != "level":
            frame.spot(Spot("put-down", pg.FRect(), onward, keys=(pg.K_BACKSPACE, pg.K_i), focusable=False))

    def _finish(self, sheet: Worksheet) -> None:
        """A name that was typed counts, even if another page has been opened since."""
        play = self._play
        if self._name and self._renamed:
            if step := play.option(kind="step", subject="name"):
                play.choose(step)
            play.answer(typed(self._name.answer))
        play.choose(sheet.onward)


def _news(frame: Frame, room: pg.FRect, news: tuple[str, ...]) -> pg.FRect:
    """Returns the room that is left under it."""
    across = 2 if room.width > 560 else 1
    halves = [Column(frame, (room.width - 48) / across - 8) for _ in range(across)]
    for place, line in enumerate(news):
        halves[place * across // len(news)].bullet(
            glyphs.trend(frame.px(18), True), line, PRINT.sized(22), 26
        )
    column = Column(frame, room.width - 48)
    column.text(tr("With this level"), CHAPTER.sized(26))
    column.abreast(halves)
    rect = box(room.width, column.height + 28, topleft=room.topleft)
    frame.parchment(rect)
    column.draw(rect.left + 24, rect.top + 14)
    return box(room.width, room.bottom - rect.bottom - 12, bottomleft=room.bottomleft)
