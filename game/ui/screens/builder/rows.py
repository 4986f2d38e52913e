"""A worksheet's rows: a list to choose from, and a page about the one that is pointed at."""

from collections.abc import Sequence
from functools import partial
from itertools import groupby

import pygame as pg

from game.art.palette import BRONZE, CREAM, GOLD, MUTED, PANEL, WINE
from game.art.table import glyphs, light, pawns
from game.core.decisions import Option
from game.core.language import later, tr
from game.story.sheet_view import Row, Worksheet
from game.ui.kit import widgets
from game.ui.kit.column import Column, Scroll
from game.ui.kit.frame import Frame, Spot, box
from game.ui.kit.pager import Pager
from game.ui.kit.style import ASIDE, BODY, BOLD_PRINT, CHAPTER, HEADING, PRINT, QUIET, STRONG
from game.ui.screens.party.making import face_tile
from game.ui.table.play import Play

_SHORT, _TALL, _GAP = 52, 104, 6
_LEAST_ABOUT, _LEAST_NAME = 250, 120
_PLAIN_PAIR, _PAIR = 560, 840
_PLAIN = "#5c4a30"
_FADED = "#8d8578"
# An option of any other kind is the whole row's.
_SIGNS = {"raise": "+", "lower": "−", "prepare": "+", "unprepare": "−"}
_BUTTONS = {
    "buy": later("Buy"),
    "sell": later("Sell"),
    "offer": later("Give"),
    "hold": later("Hold"),
    "put-away": later("Stow"),
    "wear": later("Wear"),
    "take-off": later("Doff"),
    "discard": later("Drop"),
}


def pointed_at(frame: Frame, sheet: Worksheet) -> Row | None:
    place = (frame.hot_one("row") or "").partition(" ")[0]
    return sheet.rows[int(place)] if place.isdigit() and int(place) < len(sheet.rows) else None


def about(row: Row) -> str:
    return "\n".join(filter(None, (row.name, row.reason, row.text or row.flavour)))


def faces(frame: Frame, room: pg.FRect, play: Play, sheet: Worksheet, pager: Pager) -> None:
    laid = pager.lay(
        frame, room, list(enumerate(sheet.rows)), 3 if frame.snug else 4, 3 if frame.snug else 4, 8
    )
    for (place, row), rect in laid:
        action = play.chooser(next(iter(row.options), None) if play.decision else None)
        face_tile(frame, Spot(f"row:{place}", rect, action, row.reason), row.name, row.picture, row.chosen)


def draw(
    frame: Frame,
    room: pg.FRect,
    play: Play,
    sheet: Worksheet,
    scrolls: tuple[Scroll, Scroll],
    shown: Row | None,
) -> None:
    """With larger text there is no room for the page, and a tip takes its place."""
    most = room.height - (0 if frame.snug else _LEAST_ABOUT + 12)
    roomy = len(sheet.rows) * (_TALL + _GAP) <= most and any(row.flavour or row.text for row in sheet.rows)
    height = _TALL if roomy else _SHORT
    column = _list(frame, room.width, play, sheet, height)
    if column.height > most:
        column = _list(frame, room.width - 34, play, sheet, height)
    listed = box(column.width, min(most, column.height), topleft=room.topleft)
    scrolls[0].show(column, listed)
    if shown and (shown.reason or shown.text or shown.flavour) and not frame.snug:
        _page(
            frame,
            box(room.width, room.bottom - listed.bottom - 10, bottomleft=room.bottomleft),
            shown,
            scrolls[1],
        )


def _across(width: float, rows: Sequence[Row]) -> int:
    """A long list is set in two columns, if its names and buttons leave room."""
    plain = all(not row.group and len(row.name) < 15 and len(row.options) < 2 for row in rows)
    return 2 if len(rows) > 9 and width >= (_PLAIN_PAIR if plain else _PAIR) else 1


def _list(frame: Frame, width: float, play: Play, sheet: Worksheet, height: float) -> Column:
    column, across = Column(frame, width), _across(width, sheet.rows)
    owed = any(tab.owed for tab in sheet.tabs if tab.id == sheet.page)
    first = next((row for row in sheet.rows if owed and row.options and not row.chosen), None)

    def line(cells: Sequence[tuple[int, Row]], rect: pg.FRect) -> None:
        pitch = (rect.width + _GAP) / across
        for number, (place, row) in enumerate(cells):
            cell = pg.FRect(rect.left + number * pitch, rect.top, pitch - _GAP, height)
            _row(frame, cell, play, row, place, row is first)

    for heading, alike in groupby(enumerate(sheet.rows), lambda each: each[1].group):
        if heading:
            column.row(36, partial(_heading, frame, heading))
        cells = list(alike)
        for start in range(0, len(cells), across):
            column.row(height + _GAP, partial(line, cells[start : start + across]))
    return column


def _heading(frame: Frame, text: str, rect: pg.FRect) -> None:
    frame.text(text, HEADING, (rect.left + 4, rect.centery), width=rect.width, outlined=True)


def _row(frame: Frame, rect: pg.FRect, play: Play, row: Row, place: int, default: bool) -> None:
    live = row.options if play.decision else ()
    buttons = [option for option in row.options if option.kind in _BUTTONS | _SIGNS or len(row.options) > 1]
    whole = next((option for option in live if option not in buttons), None)
    tip = about(row) if frame.snug else ""
    frame.spot(
        Spot(
            f"row:{place}" + " ground" * bool(buttons),
            rect,
            play.chooser(whole),
            tip,
            default=default and bool(whole),
            focusable=not buttons,
        )
    )
    hot, closed = (
        (frame.hot_one("row") or "").partition(" ")[0] == str(place),
        bool(row.reason) and not row.options,
    )
    frame.panel(rect, "#4a2a1a" if row.chosen else PANEL, GOLD if row.chosen else CREAM if hot else BRONZE)
    right = rect.right - 8 - _buttons(frame, rect, play, buttons, place, tip)
    left, top = _mark(frame, rect, row, closed), rect.top + 28 if rect.height == _TALL else rect.centery
    if row.chosen and not buttons:
        right = frame.put(glyphs.pip(frame.px(24)), (right - 4, top), "midright").left
    # The name comes first.
    if row.tag and frame.width(row.tag, STRONG) + _LEAST_NAME <= right - left:
        right = (
            frame.text(row.tag, STRONG.coloured(MUTED if closed else GOLD), (right - 6, top), "midright").left
            - 6
        )
    colour = _FADED if closed else GOLD if row.chosen else CREAM
    if rect.height == _TALL:
        frame.text(row.name, HEADING.sized(28).coloured(colour), (left, top), width=right - left)
        _blurb(frame, pg.FRect(left, top + 18, rect.right - left - 12, 52), row.flavour or row.text)
    else:
        frame.label(
            row.name,
            STRONG.sized(24).coloured(colour),
            pg.FRect(left, rect.top, right - left, rect.height),
            "midleft",
        )


def _mark(frame: Frame, rect: pg.FRect, row: Row, closed: bool) -> float:
    """Returns where the name can start."""
    side = rect.height - (24 if rect.height == _TALL else 8)
    place = box(side, side, midleft=(rect.left + (12 if rect.height == _TALL else 6), rect.centery))
    if row.picture:
        widgets.portrait(frame, row.picture, place, grey=closed)
    elif row.icon:
        sprite = pawns.ground_token(row.icon, row.colour or _PLAIN, frame.px(side))
        frame.put(light.greyed(sprite) if closed else sprite, place.center)
    return place.right + 10 if row.picture or row.icon else rect.left + 18


def _blurb(frame: Frame, rect: pg.FRect, text: str) -> None:
    for number, line in enumerate(frame.first_lines(text, QUIET, rect.width, 2)):
        frame.text(line, QUIET, (rect.left, rect.top + 12 + number * 25))


def _buttons(frame: Frame, rect: pg.FRect, play: Play, options: list[Option], place: int, tip: str) -> float:
    """Returns the width that they take. Their ids are their places, so that the focus outlasts a click."""
    laid = [
        (tr(_BUTTONS[each.kind]) if each.kind in _BUTTONS else f"×{each.subject}", each) for each in options
    ]
    signs = {_SIGNS[each.kind]: each for each in options if each.kind in _SIGNS}
    buttons: Sequence[tuple[str, Option | None]] = (
        [(sign, signs.get(sign)) for sign in "−+"] if signs else laid
    )
    width = 52 if signs else 66 if frame.snug else 78
    for slot, (label, option) in enumerate(reversed(buttons)):
        at = box(width - 4, _SHORT - 10, topright=(rect.right - 5 - slot * width, rect.top + 5))
        told = "\n".join(filter(None, (option.label if option else "", tip.partition("\n")[2])))
        priced = option is not None and option.kind == "sell"
        action = play.chooser(option if play.decision else None)
        hot = frame.spot(
            Spot(f"row:{place}" + f" {slot}" * bool(slot), at, action, told * bool(tip or priced))
        )
        frame.panel(at, PANEL if not option else "#7c2220" if hot else "#3a2c1a", GOLD if hot else BRONZE)
        style = STRONG.sized(32) if signs else BODY
        frame.text(label, style if option else style.coloured(_FADED), at.center, "center", at.width - 6)
    return len(buttons) * width


def _page(frame: Frame, rect: pg.FRect, row: Row, scroll: Scroll) -> None:
    column = Column(frame, rect.width - 72)
    column.text(row.name, CHAPTER.sized(28))
    column.text(row.reason, BOLD_PRINT.coloured(WINE))
    column.text(row.text, PRINT)
    column.gap(6)
    column.text(row.flavour, ASIDE)
    rect.height = min(rect.height, max(_LEAST_ABOUT, column.height + 36))
    frame.parchment(rect)
    scroll.show(column, pg.FRect(rect.left + 26, rect.top + 16, column.width, rect.height - 30))
