"""A card in the hand, and the same card held up to be read."""

import re
from typing import NamedTuple

import pygame as pg

from game.art.palette import BRASS, CREAM, GOLD, SKY, WINE
from game.art.table import boards, cards, glyphs, light, pawns
from game.core import words
from game.story.view import CardView
from game.ui.kit import widgets
from game.ui.kit.column import Column
from game.ui.kit.frame import MARGIN, TIGHT, Frame, box
from game.ui.kit.style import ASIDE, BOLD_PRINT, FADED_INK, PRINT, QUIET, SMALLEST, STRONG, Style
from game.ui.table.print_column import PrintColumn

LARGE_WIDTH = 332
_TITLE, _LEAST_ART, _PAPER_ENDS = 48, 46, 22
_NAME = Style("title", 28, CREAM)


class _Setting(NamedTuple):
    size: int
    close: bool
    flavour: bool


# The best first. Type under the smallest size is a last resort, for a pack's card with very much to say.
_SETTINGS = (
    *(_Setting(size, close=False, flavour=True) for size in (25, 23, SMALLEST)),
    _Setting(SMALLEST, close=True, flavour=True),
    *(_Setting(size, close=True, flavour=False) for size in (SMALLEST, 20, 18, 16)),
)

# The space in "range 2", where a line must not break.
_NUMBER = re.compile(r"(?<=[a-z]) (?=\d+(?:,|$))")
_KINDS = {"special": "Class special", "star": "Star ability", "ancestry": "Ancestry and background"}


def _blank(frame: Frame, card: CardView, rect: pg.FRect, title: float, art: float, grey: bool) -> pg.Surface:
    size, heights = frame.size(rect), (frame.px(title), frame.px(art))
    window = cards.art_window(size, frame.scale, *heights)
    blank = cards.card_blank(size, frame.scale, card.colour, *heights)
    picture = cards.card_art(card.icon, card.colour, window.size)
    frame.halo(blank, (rect.centerx, rect.centery + 4), radius=6)
    corner = frame.real(rect).topleft
    frame.surface.blit(light.greyed(blank) if grey else blank, corner)
    frame.surface.blit(light.greyed(picture) if grey else picture, window.move(corner))
    return blank


def _cost(frame: Frame, card: CardView, left: float, y: float) -> None:
    actions = card.actions or 0
    if card.playable:
        rect = box(12 + 20 * actions + 24 * card.time, 30, midleft=(left, y))
        frame.put(boards.plate(frame.size(rect), frame.scale), rect.center)
        widgets.pips(frame, left + 6, y, actions, actions, 20)
        if card.time:
            frame.put(glyphs.flat_icon("hourglass", frame.px(20), SKY), (rect.right - 17, y))


def _counts_uses(card: CardView) -> bool:
    return card.uses_left is not None and (card.uses_left != 1 or "Once" not in card.limit)


def small(frame: Frame, card: CardView, rect: pg.FRect, grey: bool = False, glow: str | None = None) -> None:
    title = 34 if frame.width(card.name, STRONG) <= rect.width - 12 else 56
    art = rect.height - title - 62
    if glow:
        frame.halo(boards.plate(frame.size(rect), frame.scale), rect.center, glow, 8, 1.6)
    _blank(frame, card, rect, title, art, grey)
    name = STRONG.coloured("#a8a094") if grey else STRONG
    frame.label(card.name, name, pg.FRect(rect.left + 6, rect.top, rect.width - 12, title))
    _cost(frame, card, rect.left + 8, rect.top + title + 20)
    if _counts_uses(card):
        widgets.plate(
            frame, f"×{card.uses_left}", (rect.right - 6, rect.top + title + art - 3), "bottomright"
        )
    style = PRINT.sized(22).coloured("#17120e" if grey else PRINT.colour)
    first, *rest = frame.lines(_NUMBER.sub("\N{NO-BREAK SPACE}", card.gist), style, rect.width - 16) or ("",)
    lines = [first, " ".join(rest)] if rest else [first]
    for number, line in enumerate(lines):
        y = rect.bottom - 32 + (number - (len(lines) - 1) / 2) * 24
        frame.text(line, style, (rect.centerx, y), "center", rect.width - 14)


def tile(frame: Frame, card: CardView, rect: pg.FRect, grey: bool = False, glow: str | None = None) -> None:
    """A card of a crowded hand: its name, its cost, and what more there is room for."""
    fill = "#2c292c" if grey else f"#{int(pg.Color(card.colour).lerp('black', 0.58)):08x}"[:7]
    frame.panel(rect, fill, glow or ("#4c4640" if grey else BRASS), glow)
    ink, actions = "#a8a094" if grey else CREAM, card.actions or 0
    for number in range(actions):
        y = rect.centery + (number - (actions - 1) / 2) * 15
        frame.put(glyphs.pip(frame.px(17), colour=ink if grey else GOLD), (rect.right - 14, y))
    room = pg.FRect(rect.left + 9, rect.top + 1, rect.width - 15 - 18 * bool(actions), rect.height - 2)
    name = f"{card.name} ×{card.uses_left}" if _counts_uses(card) else card.name
    beside_icon = pg.FRect(room.left + 40, room.top, room.width - 40, room.height)
    lines = frame.lines(name, STRONG, beside_icon.width)
    if len(lines) <= room.height // TIGHT and " ".join(lines) == name:
        icon = glyphs.icon(card.icon, frame.px(34), ink)
        frame.put(icon, (room.left + 16, rect.centery))
        room = beside_icon
    rows = len(frame.lines(name, STRONG, room.width)), len(frame.lines(card.gist, QUIET, room.width))
    if card.gist and sum(rows) * TIGHT <= room.height:
        room = box(room.width, rows[0] * TIGHT, topleft=(room.left, room.centery - sum(rows) * TIGHT / 2))
        under = box(room.width, rows[1] * TIGHT, topleft=room.bottomleft)
        frame.label(card.gist, QUIET.coloured("#8d8578" if grey else QUIET.colour), under, "midleft")
    frame.label(name, STRONG.coloured(ink), room, "midleft")


def medallion(frame: Frame, card: CardView, rect: pg.FRect, glow: bool = False) -> None:
    """A card that works without being played."""
    sprite = pawns.ground_token(card.icon, card.colour, frame.px(rect.width))
    frame.halo(sprite, rect.center, GOLD if glow else "#000000", 5, 1.2)
    frame.put(light.greyed(sprite) if card.uses_left == 0 or card.stowed else sprite, rect.center)


def _heading(card: CardView, brief: bool) -> list[str]:
    """In brief, the cost is left to the pips on the picture."""
    costs = [words.counted(card.actions, "action")] if card.actions else []
    cost = words.capital(words.listed(costs + ["a turn in Time"] * card.time, "or"))
    kind = "" if card.kind == "turn" else _KINDS.get(card.kind, words.capital(words.spoken(card.kind)))
    return [part for part in (kind, cost * (not brief), card.limit) if part]


def _text(frame: Frame, card: CardView, reason: str, width: float, setting: _Setting) -> Column:
    size, close, flavour = setting
    column = PrintColumn(frame, width - (28 if close else 40), size + 1 if close else None)
    style = BOLD_PRINT.sized(min(size, SMALLEST)).coloured(FADED_INK)
    lines: list[str] = []
    for part in _heading(card, brief=not flavour):
        fits = lines and frame.width(f"{lines[-1]} · {part}", style) <= column.width
        lines.append(f"{lines.pop()} · {part}" if fits else part)
    column.text("\n".join(lines), style, centred=True)
    column.rule(12 if close else 18)
    column.text(card.text, PRINT.sized(size), centred=True)
    if card.flavour and flavour:
        column.gap(8)
        column.text(card.flavour, ASIDE.sized(22), centred=True)
    if reason := reason or "Carried, but not in use." * card.stowed:
        column.rule(18)
        column.text(reason, BOLD_PRINT.sized(min(size, 23)).coloured(WINE), centred=True)
    return column


def face(frame: Frame, card: CardView, rect: pg.FRect, reason: str = "") -> None:
    """A large card that fills `rect`. Its picture gives way to its text, and then its flavour does."""
    room = rect.height - _TITLE - _PAPER_ENDS
    for setting in _SETTINGS:
        column = _text(frame, card, reason, rect.width, setting)
        if room - column.height >= (rect.height * 0.22 if not setting.close else _LEAST_ART):
            break
    art = max(_LEAST_ART, min(rect.height * 0.4, room - column.height))
    _blank(frame, card, rect, _TITLE, art, grey=False)
    frame.label(card.name, _NAME, pg.FRect(rect.left + 12, rect.top, rect.width - 24, _TITLE))
    _cost(frame, card, rect.left + 12, rect.top + _TITLE + 23)
    paper = pg.FRect(rect.left, rect.top + _TITLE + art, rect.width, rect.height - _TITLE - art)
    if _counts_uses(card) or card.uses_left == 0:
        widgets.plate(frame, f"{card.uses_left} left", (rect.right - 10, paper.top - 5), "bottomright")
    with frame.clipped(paper):
        column.draw(rect.centerx - column.width / 2, max(paper.top + 8, paper.centery - column.height / 2))


def large(frame: Frame, card: CardView, reason: str = "", **place: tuple[float, float]) -> None:
    """As tall as its text needs at the largest type. `reason` is why it cannot be played."""
    text = _text(frame, card, reason, LARGE_WIDTH, _SETTINGS[0]).height + _TITLE + _PAPER_ENDS
    safe = frame.rect.inflate(-2 * MARGIN, -2 * MARGIN)
    height = min(safe.height, text + max(150, text * 0.3))
    face(frame, card, box(LARGE_WIDTH, height, **place).clamp(safe), reason)
