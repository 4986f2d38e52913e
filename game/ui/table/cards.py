"""A card in the hand, and the same card held up to be read."""

import re
from typing import NamedTuple

import pygame as pg

from game.art.palette import BRASS, CREAM, GOLD, SKY, WINE
from game.art.table import boards, cards, glyphs, light, pawns
from game.art.table import type as lettering
from game.art.table.cache import cached
from game.core import language, words
from game.core.language import later, tr
from game.story.view import CardView
from game.ui.kit import widgets
from game.ui.kit.column import Column
from game.ui.kit.frame import MARGIN, TIGHT, Frame, box
from game.ui.kit.style import ASIDE, BOLD_PRINT, FADED_INK, PRINT, QUIET, SMALLEST, STRONG, Style
from game.ui.table.print_column import PrintColumn

LARGE_WIDTH = 332
_TITLE, _LEAST_ART, _PAPER_ENDS = 48, 46, 22
_NARROWEST_TYPE = 0.72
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

# The spaces in "range 2" and "2 damage", where a line must not break.
_NUMBER = re.compile(r"(?<=[a-z]) (?=\d+(?:,|$))|(?<=\d) (?=[a-z])")
_RULES_NUMBER = re.compile(r"(?<=range) (?=\d)|(?<=[+−]\d) ")
_KINDS = {
    "special": later("Class special"),
    "star": later("Star ability"),
    "ancestry": later("Ancestry"),
    "feat": later("Feat"),
    "spell": later("Spell"),
    "weapon": later("Weapon"),
    "armor": later("Armor"),
    "consumable": later("Consumable"),
    "tool": later("Tool"),
    "relic": later("Relic"),
    "story": later("Story"),
    "status": later("Condition"),
}


def _blank(frame: Frame, card: CardView, rect: pg.FRect, title: float, art: float, grey: bool) -> pg.Surface:
    size, heights = frame.size(rect), (frame.px(title), frame.px(art))
    window = cards.art_window(size, frame.scale, *heights)
    blank = cards.card_blank(size, frame.scale, card.colour, *heights)
    picture = cards.card_art(card.icon, card.colour, window.size)
    frame.halo(blank, (rect.centerx, rect.centery + 4), radius=6)
    corner = frame.real(rect).topleft
    frame.lay(light.greyed(blank) if grey else blank, rect)
    frame.paste(light.greyed(picture) if grey else picture, window.move(corner).topleft)
    return blank


def _cost(frame: Frame, card: CardView, left: float, y: float, pip: float = 20) -> None:
    actions = card.actions or 0
    if card.playable:
        rect = box(12 + pip * (actions + card.time), pip + 10, midleft=(left, y))
        frame.put(boards.plate(frame.size(rect), frame.scale), rect.center)
        widgets.pips(frame, left + 6, y, actions, actions, pip)
        if card.time:
            frame.put(glyphs.flat_icon("hourglass", frame.px(pip), SKY), (rect.right - 6 - pip / 2, y))


def kind_of(card: CardView) -> str:
    if card.kind in _KINDS:
        return tr(_KINDS[card.kind])
    return "" if card.kind == "turn" else words.capital(words.spoken(card.kind))


def _counts_uses(card: CardView) -> bool:
    return card.uses_left is not None and (card.uses_left != 1 or "Once" not in card.limit)


def _name_lines(frame: Frame, name: str, width: float, most: int) -> list[str]:
    """If it will not wrap into the lines that there are, it is broken where it comes nearest to fitting."""
    lines, parts = list(frame.lines(name, STRONG, width)), name.split(" ")
    if len(lines) <= most and " ".join(lines) == name:
        return lines
    ways = [
        [name],
        *([" ".join(parts[:at]), " ".join(parts[at:])] for at in range(1, len(parts)) if most > 1),
    ]
    return min(ways, key=lambda way: max(frame.width(line, STRONG) for line in way))


def print_name(frame: Frame, name: str, style: Style, rect: pg.FRect, anchor: str = "center") -> None:
    """A line that is a little too long is pressed narrower, which keeps its letters as tall as any."""
    lines, (x, y) = _name_lines(frame, name, rect.width, int(rect.height // TIGHT)), getattr(rect, anchor)
    for number, line in enumerate(lines):
        at = x, y + (number - (len(lines) - 1) / 2) * TIGHT
        if rect.width < frame.width(line, style) <= rect.width / _NARROWEST_TYPE:
            frame.put(_pressed(line, style.sized(frame.px(style.size)), frame.px(rect.width)), at, anchor)
        else:
            frame.text(line, style, at, anchor, rect.width)


@cached
def _pressed(text: str, style: Style, width: int) -> pg.Surface:
    large = lettering.words(text, style.face, style.size * 3, style.colour)
    return pg.transform.smoothscale(large, (width, lettering.line_height(style.size)))


def _gist_lines(frame: Frame, gist: str, style: Style, width: float, most: int) -> tuple[str, ...]:
    """As many of its clauses as fit, each whole. An ellipsis stands for the rest."""
    clauses = _NUMBER.sub("\N{NO-BREAK SPACE}", gist).split(", ")
    for count in range(len(clauses), 0, -1):
        lines = frame.lines(", ".join(clauses[:count]) + "…" * (count < len(clauses)), style, width)
        if len(lines) <= most:
            return lines
    return ()


def small(frame: Frame, card: CardView, rect: pg.FRect, grey: bool = False, glow: str | None = None) -> None:
    title = 34 if frame.width(card.name, STRONG) <= rect.width - 12 else 54
    style = PRINT.sized(22).coloured("#17120e" if grey else PRINT.colour)
    gist = _gist_lines(frame, card.gist, style, rect.width - 16, 3 if title == 34 else 2) or (kind_of(card),)
    paper = 12 + TIGHT * max(2, len(gist))
    art = rect.height - title - paper
    if glow:
        frame.halo(boards.plate(frame.size(rect), frame.scale), rect.center, glow, 8, 1.6)
    _blank(frame, card, rect, title, art, grey)
    name = STRONG.coloured("#a8a094") if grey else STRONG
    print_name(frame, card.name, name, pg.FRect(rect.left + 6, rect.top, rect.width - 12, title))
    _cost(frame, card, rect.left + 6, rect.top + title + 18, 16)
    if _counts_uses(card):
        at = rect.right - 23, rect.top + title + art - 20
        frame.put(pawns.letter(f"×{card.uses_left}", frame.px(36)), at)
    for number, line in enumerate(gist):
        y = rect.bottom - paper / 2 - 1 + (number - (len(gist) - 1) / 2) * TIGHT
        frame.text(line, style, (rect.centerx, y), "center", rect.width - 14)


def tile(frame: Frame, card: CardView, rect: pg.FRect, grey: bool = False, glow: str | None = None) -> None:
    """A card of a crowded hand: its name, its cost, and what more there is room for."""
    fill = "#2c292c" if grey else f"#{int(pg.Color(card.colour).lerp('black', 0.58)):08x}"[:7]
    frame.panel(rect, fill, glow or ("#4c4640" if grey else BRASS), glow)
    ink, actions = "#a8a094" if grey else CREAM, card.actions or 0
    for number in range(actions):
        y = rect.centery + (number - (actions - 1) / 2) * 15
        frame.put(glyphs.pip(frame.px(17), colour=ink if grey else GOLD), (rect.right - 13, y))
    room = pg.FRect(rect.left + 8, rect.top + 1, rect.width - 14 - 16 * bool(actions), rect.height - 2)
    name, rows = (
        f"{card.name} ×{card.uses_left}" if _counts_uses(card) else card.name,
        int(room.height // TIGHT),
    )
    if all(
        frame.width(line, STRONG) <= room.width - 40
        for line in _name_lines(frame, name, room.width - 40, rows)
    ):
        frame.put(glyphs.icon(card.icon, frame.px(34), ink), (room.left + 16, rect.centery))
        room = pg.FRect(room.left + 40, room.top, room.width - 40, room.height)
    named = len(_name_lines(frame, name, room.width, rows))
    gist = _gist_lines(frame, card.gist, QUIET, room.width, rows - named)
    room = box(room.width, named * TIGHT, topleft=(room.left, room.centery - (named + len(gist)) * TIGHT / 2))
    print_name(frame, name, STRONG.coloured(ink), room, "midleft")
    for number, line in enumerate(gist):
        at = room.left, room.bottom + (number + 0.5) * TIGHT
        frame.text(line, QUIET.coloured("#8d8578" if grey else QUIET.colour), at)


def medallion(frame: Frame, card: CardView, rect: pg.FRect, glow: bool = False) -> None:
    """A card that works without being played."""
    sprite = pawns.ground_token(card.icon, card.colour, frame.px(rect.width))
    frame.halo(sprite, rect.center, GOLD if glow else "#000000", 5, 1.2)
    frame.put(light.greyed(sprite) if card.uses_left == 0 or card.stowed else sprite, rect.center)
    if _counts_uses(card):
        frame.text(str(card.uses_left), STRONG, (rect.right - 7, rect.bottom - 9), "center", outlined=True)


def _heading(card: CardView, brief: bool) -> list[str]:
    """In brief, the cost is left to the pips on the picture."""
    costs = [language.counted(card.actions, "action")] if card.actions else []
    cost = words.capital(language.listed(costs + [tr("a turn in Time")] * card.time, "or"))
    return [part for part in (kind_of(card), cost * (not brief), card.limit) if part]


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
    column.text(_RULES_NUMBER.sub("\N{NO-BREAK SPACE}", card.text), PRINT.sized(size), centred=True)
    if card.flavour and flavour:
        column.gap(8)
        column.text(card.flavour, ASIDE.sized(22), centred=True)
    if reason := reason or tr("Carried, but not in use.") * card.stowed:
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
        widgets.plate(
            frame,
            tr("{uses_left} left", uses_left=card.uses_left),
            (rect.right - 10, paper.top - 5),
            "bottomright",
        )
    with frame.clipped(paper):
        column.draw(rect.centerx - column.width / 2, max(paper.top + 8, paper.centery - column.height / 2))


def large(frame: Frame, card: CardView, reason: str = "", **place: tuple[float, float]) -> None:
    """As tall as its text needs at the largest type. `reason` is why it cannot be played."""
    text = _text(frame, card, reason, LARGE_WIDTH, _SETTINGS[0]).height + _TITLE + _PAPER_ENDS
    safe = frame.rect.inflate(-2 * MARGIN, -2 * MARGIN)
    height = min(safe.height, text + max(150, text * 0.3))
    face(frame, card, box(LARGE_WIDTH, height, **place).clamp(safe), reason)
