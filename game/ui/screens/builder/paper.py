"""A character sheet on parchment. Point at any number, or give it the focus, and it shows its working."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

import pygame as pg

from game.art.palette import BRASS, BRONZE, CREAM, GOLD, PANEL, SEPIA, WINE
from game.art.table import glyphs, pawns
from game.core import words
from game.core.language import tr
from game.story.sheet_view import CharacterSheet, Entry, Number, StrikeLine
from game.ui.kit import widgets
from game.ui.kit.column import Column, Scroll
from game.ui.kit.frame import Frame, Spot, box
from game.ui.kit.style import ASIDE, BAD, BOLD_PRINT, CHAPTER, FADED_INK, GOOD, PRINT, QUIET, STRONG

T = TypeVar("T")

_LINE, _TOKEN, _SKILL = 29, 46, 190
_NARROW, _NARROWEST_STAT = 640, 84
_GAIN, _LOSS = "#1f6a24", "#a8281c"
_EMBLEMS = {"hp": glyphs.heart, "ac": glyphs.shield}


def draw(
    frame: Frame, rect: pg.FRect, sheet: CharacterSheet, scroll: Scroll, before: CharacterSheet | None = None
) -> None:
    """Whatever differs from `before` is marked."""
    frame.parchment(rect)
    room = rect.inflate(-44, -32)
    column = _Paper(frame, sheet, before).column(room.width)
    if column.height > room.height:
        room.width -= 22
        column = _Paper(frame, sheet, before).column(room.width)
    scroll.show(column, room)


def working(number: Number) -> str:
    lines = [f"{number.name} {number.text}", number.dice]
    lines += [f"{words.signed(amount)}  {label}" for label, amount in number.parts]
    return "\n".join(filter(None, (*lines, number.note))) + f"\n{tr('Nothing adds to it.')}" * (
        not number.working
    )


class _Paper:
    def __init__(self, frame: Frame, sheet: CharacterSheet, before: CharacterSheet | None) -> None:
        self._frame, self._sheet = frame, sheet
        self._was = {number.id: number for number in before.numbers} if before else {}
        self._had = (
            {each.id for each in (*before.features, *before.spells, *before.items)} if before else None
        )

    def column(self, width: float) -> Column:
        sheet, column, narrow = self._sheet, Column(self._frame, width), width < _NARROW
        column.row(96 if narrow else 124, self._heading)
        column.gap(10)
        _in_rows(column, sheet.abilities, 6, 72, 6, self._ability)
        self._stats(column, [number for number in sheet.stats if number.id not in _EMBLEMS])
        self._section(column, tr("Strikes"))
        for strike in sheet.strikes:
            column.row(_LINE, partial(self._strike, strike, narrow))
        self._section(column, tr("Skills"))
        skills = int(width // _SKILL)
        _in_rows(column, _downward(sheet.skills, skills), skills, _LINE, 0, self._skill)
        across = int(width // (_TOKEN + 4))
        for title, entries in (
            (tr("Features"), sheet.features),
            (tr("Spells"), sheet.spells),
            (tr("Items"), sheet.items),
        ):
            if entries:
                self._section(column, title)
                _in_rows(column, entries, across, _TOKEN, 2, partial(self._entry, title))
        return column

    def _stats(self, column: Column, numbers: Sequence[Number]) -> None:
        """Each is as wide as its name needs, and shares what its row has over."""

        def need(number: Number) -> float:
            return max(_NARROWEST_STAT, self._frame.width(number.name, PRINT.sized(22)) + 12)

        def draw(row: Sequence[Number], rect: pg.FRect) -> None:
            spare, left = (rect.width + 4 - sum(map(need, row))) / len(row), rect.left
            for number in row:
                self._stat(number, pg.FRect(left, rect.top, need(number) + spare - 4, rect.height - 4))
                left += need(number) + spare

        rows = math.ceil(sum(map(need, numbers)) / (column.width + 4))
        across = math.ceil(len(numbers) / max(1, rows))
        for start in range(0, len(numbers), max(1, across)):
            column.row(66, partial(draw, numbers[start : start + across]))

    def _section(self, column: Column, title: str) -> None:
        def draw(rect: pg.FRect) -> None:
            name = self._frame.text(title, CHAPTER.sized(22), rect.midleft)
            self._frame.rule(name.right + 12, rect.centery, rect.right - name.right - 12)

        column.row(30, draw)

    def _hot(self, number: Number, rect: pg.FRect) -> bool:
        return self._frame.spot(Spot(f"number:{number.id}", rect, tip=working(number)))

    def _change(self, number: Number) -> int:
        was = self._was.get(number.id)
        return number.amount - was.amount if was else 0

    def _trend(self, number: Number, at: tuple[float, float]) -> None:
        if change := self._change(number):
            self._frame.put(glyphs.trend(self._frame.px(18), change > 0), at)

    def _colour(self, number: Number, plain: str, on_paper: bool = True) -> str:
        gain, loss = (_GAIN, _LOSS) if on_paper else (GOOD, BAD)
        return plain if not (change := self._change(number)) else gain if change > 0 else loss

    def _heading(self, rect: pg.FRect) -> None:
        frame, sheet, side = self._frame, self._sheet, rect.height * 0.68
        face = box(rect.height * 0.88, rect.height, topleft=rect.topleft)
        widgets.portrait(frame, sheet.picture, face, zoom=1.15)
        right = rect.right
        for number in reversed([number for number in sheet.stats if number.id in _EMBLEMS]):
            place = box(side + 6, side, topright=(right, rect.top))
            self._emblem(number, place)
            right = place.left - 4
        left, step = face.right + 16, rect.height / 3.3
        frame.text(
            sheet.name, CHAPTER.sized(round(step * 1.1)), (left, rect.top + step * 0.6), width=right - left
        )
        title = f"{sheet.title} · {sheet.experience}" if rect.width >= _NARROW else sheet.title
        frame.text(title, BOLD_PRINT, (left, rect.top + step * 1.75), width=right - left)
        lineage = frame.shortened(sheet.lineage, ASIDE.sized(22), rect.right - left)
        frame.text(lineage, ASIDE, (left, rect.top + step * 2.75), width=rect.right - left)

    def _emblem(self, number: Number, rect: pg.FRect) -> None:
        frame, sprite = self._frame, _EMBLEMS[number.id](self._frame.px(rect.height))
        frame.halo(sprite, rect.center, GOLD if self._hot(number, rect) else "#000000", 4, 0.8)
        frame.put(sprite, rect.center)
        style = STRONG.sized(round(rect.height * 0.42)).coloured(self._colour(number, CREAM, on_paper=False))
        frame.text(number.text, style, (rect.centerx, rect.centery - 3), "center", outlined=True)
        self._trend(number, (rect.right - 8, rect.bottom - 10))

    def _ability(self, number: Number, rect: pg.FRect) -> None:
        frame, hot = self._frame, self._hot(number, rect)
        fill = f"#{int(pg.Color(self._sheet.colour).lerp(PANEL, 0.62)):08x}"[:7]
        frame.panel(rect, fill, GOLD if hot else BRONZE)
        fits = all(frame.width(each.name, QUIET) <= rect.width - 12 for each in self._sheet.abilities)
        name = number.name if fits else number.name[:3]
        frame.text(name, QUIET.coloured(GOLD), (rect.centerx, rect.top + 19), "center")
        style = STRONG.sized(34).coloured(self._colour(number, CREAM, on_paper=False))
        middle = rect.bottom - 25
        if number.score is None:
            shown = frame.text(number.text, style, (rect.centerx, middle), "center")
            self._trend(number, (shown.right + 11, middle))
            return
        style = style if fits else style.sized(26)
        frame.text(str(number.score), style, (rect.centerx, middle), "midright")
        modifier = QUIET.coloured(self._colour(number, GOLD, on_paper=False))
        shown = frame.text(number.text, modifier, (rect.centerx + 5, middle + 2))
        self._trend(number, (min(shown.right + 11, rect.right - 4), middle))

    def _stat(self, number: Number, rect: pg.FRect) -> None:
        frame = self._frame
        frame.darken(rect, 0.2 if self._hot(number, rect) else 0.09)
        frame.text(number.name, PRINT.sized(22), (rect.centerx, rect.top + 16), "center", rect.width - 4)
        style = BOLD_PRINT.sized(30).coloured(self._colour(number, SEPIA))
        shown = frame.text(number.text, style, (rect.centerx, rect.bottom - 19), "center")
        self._ranks(number, (shown.left - 12, shown.centery))
        self._trend(number, (shown.right + 13, shown.centery))

    def _ranks(self, number: Number, at: tuple[float, float]) -> None:
        """One gem for trained, and two for expert."""
        gems = min(2, number.rank)
        for gem in range(gems):
            place = at[0], at[1] + (gem - (gems - 1) / 2) * 12
            self._frame.put(glyphs.pip(self._frame.px(14), colour=WINE), place)

    def _skill(self, number: Number | None, rect: pg.FRect) -> None:
        if not number:
            return
        frame, rect = (
            self._frame,
            box(rect.width - 20, rect.height, topleft=rect.topleft),
        )
        if self._hot(number, rect):
            frame.darken(rect, 0.14)
        style = (BOLD_PRINT if number.rank else PRINT).sized(22)
        lesser = not number.rank and any(each.rank for each in self._sheet.skills)
        style = style.coloured(self._colour(number, FADED_INK if lesser else SEPIA))
        self._ranks(number, (rect.left + 6, rect.centery))
        shown = frame.text(number.text, style, (rect.right - 2, rect.centery), "midright")
        named = frame.text(
            number.name, style, (rect.left + 15, rect.centery), width=shown.left - rect.left - 15
        )
        self._trend(
            number,
            (shown.left - 11, rect.centery)
            if shown.left - named.right > 20
            else (rect.left + 6, rect.centery),
        )

    def _strike(self, strike: StrikeLine, narrow: bool, rect: pg.FRect) -> None:
        frame, style = self._frame, (BOLD_PRINT if strike.ready else PRINT).sized(22)
        ink = SEPIA if strike.ready else FADED_INK
        attack = box(150, rect.height, topleft=(rect.left + 215, rect.top))
        damage = box(rect.right - attack.right, rect.height, topleft=attack.topright)
        frame.text(frame.shortened(strike.name, style, 208), style.coloured(ink), rect.midleft)
        rest = (" / ".join(("", *strike.later)).strip(), "" if narrow else strike.traits)
        for number, place, more in zip((strike.attack, strike.damage), (attack, damage), rest, strict=True):
            if self._hot(number, place):
                frame.darken(place, 0.14)
            bold = BOLD_PRINT.sized(22).coloured(self._colour(number, ink))
            shown = frame.text(number.text, bold, (place.left + 4, place.centery))
            left = shown.right + 6 if number is strike.attack else max(shown.right + 6, place.left + 84)
            small = PRINT.sized(22).coloured(FADED_INK)
            frame.text(frame.shortened(more, small, place.right - left), small, (left, place.centery))
            self._trend(number, (place.left - 8, place.centery))

    def _entry(self, section: str, entry: Entry, rect: pg.FRect) -> None:
        frame = self._frame
        hot = frame.spot(
            Spot(f"entry:{section} {entry.id}", rect, tip=f"{entry.label}\n{entry.text or entry.flavour}")
        )
        sprite = pawns.ground_token(
            entry.icon, entry.colour or self._sheet.colour or BRASS, frame.px(_TOKEN - 2)
        )
        new = self._had is not None and entry.id not in self._had
        frame.halo(
            sprite, rect.center, _GAIN if new else GOLD if hot else "#000000", 4, 1.4 if new or hot else 0.6
        )
        frame.put(sprite, rect.center)
        if entry.count > 1:
            frame.text(str(entry.count), STRONG, (rect.right, rect.bottom - 10), "midright", outlined=True)


def _downward(things: Sequence[T], across: int) -> list[T | None]:
    """So that, laid in rows, they read down each column."""
    rows = -(-len(things) // across)
    places = (row + rows * place for row in range(rows) for place in range(across))
    return [things[place] if place < len(things) else None for place in places]


def _in_rows(
    column: Column,
    things: Sequence[T],
    across: int,
    height: float,
    gap: float,
    draw: Callable[[T, pg.FRect], None],
) -> None:
    def row(some: Sequence[T], rect: pg.FRect) -> None:
        pitch = (rect.width + gap) / across
        for place, thing in enumerate(some):
            draw(thing, pg.FRect(rect.left + place * pitch, rect.top, pitch - gap, height))

    for start in range(0, len(things), max(1, across)):
        column.row(height + gap, partial(row, things[start : start + across]))
