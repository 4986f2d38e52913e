"""A decision's options as buttons. If there are more than fit, the last button leafs through them."""

from collections.abc import Sequence
from functools import partial

import pygame as pg

from game.art.table import glyphs
from game.core.decisions import Option
from game.core.language import tr
from game.story.grid_view import DegreeOdds
from game.story.view import CardView
from game.ui.kit import widgets
from game.ui.kit.frame import TIGHT, Frame, box, grid
from game.ui.kit.style import BODY, STRONG
from game.ui.table import cards
from game.ui.table.grid import odds as degrees
from game.ui.table.layout import Layout
from game.ui.table.play import Play

_GAP, _TIGHT_GAP = 10, 6
_NARROWEST, _ROOMY, _WIDEST = 170, 215, 420
_WORDY = 600
_ROWS, _BAR = 3, 36
_NAME = "#ffe9a8"


def on_show(play: Play, places: int) -> Sequence[Option]:
    """One place is kept for `more`, unless every option fits."""
    options = play.options()
    if len(options) <= places:
        return options
    starts = range(0, len(options), places - 1)
    return options[starts[play.leaf % len(starts)] :][: places - 1]


def more(frame: Frame, rect: pg.FRect, play: Play, shown: Sequence[Option]) -> None:
    label = tr("{number} more…", number=len(play.options()) - len(shown))
    widgets.button(frame, "more-answers", rect, label, partial(setattr, play, "leaf", play.leaf + 1))


def places(rect: pg.FRect, count: int, tallest: float, widest: float = _WIDEST) -> list[pg.FRect]:
    rows = min(_ROWS, -(-count // max(1, int(rect.width // _ROOMY))))
    return grid(rect, count, rows, (widest, tallest), _TIGHT_GAP if rows == _ROWS else _GAP)


def draw(frame: Frame, rect: pg.FRect, play: Play) -> None:
    options, room_for = play.options(), _ROWS * int(rect.width // _NARROWEST)
    shown = on_show(play, room_for)
    tall = any(option.odds or option.detail for option in options)
    rects = places(
        rect,
        min(len(options), room_for),
        rect.height if tall else 76,
        _WORDY if play.view.grid and tall else _WIDEST,
    )
    for number, (option, place) in enumerate(zip(shown, rects, strict=False)):
        _answer(frame, place, play, option, number)
    if len(shown) < len(options):
        more(frame, rects[-1], play, shown)
    _show_source(frame, play)


def _show_source(frame: Frame, play: Play) -> None:
    """A question that a card asks begins with its name. The card says what the answer is for."""
    source = play.decision.prompt.partition(": ")[0] if play.decision else ""
    asking = next((card for hero in play.view.heroes for card in hero.cards if card.name == source), None)
    pointed_at = play.option(id=frame.hot_one("option") or "")
    if asking and not (frame.hot_one("figure") or frame.hot_one("hero") or (pointed_at and pointed_at.card)):
        frame.on_top(partial(cards.large, frame, asking, midbottom=Layout(frame).side.midbottom))


def _answer(frame: Frame, rect: pg.FRect, play: Play, option: Option, number: int) -> None:
    card = play.card_view(option.card) if option.kind in ("star", "react") and option.card else None
    barred = option.odds if isinstance(option.odds, DegreeOdds) and rect.height > 3 * _BAR else None
    odds = barred.heading if barred else option.odds.summary if option.odds else ""
    detail = "\n".join(filter(None, (odds, option.detail) if barred else (option.detail, odds)))
    face = box(rect.width, rect.height - _BAR * bool(barred), topleft=rect.topleft)
    lines = frame.lines(detail, BODY, rect.width - 24)
    room = max(0, int((face.height - 10) // TIGHT) - 1) if card else widgets.detail_lines(rect)
    whole = len(lines) <= room
    widgets.button(
        frame,
        f"option:{option.id}",
        rect,
        "" if card else option.label,
        play.chooser(option),
        "primary" if card else "plain",
        detail=detail if whole and not card else "",
        tip="" if whole else f"{option.label}\n{detail}",
        keys=(pg.K_1 + number,) if number < 9 else (),
        default=not number,
    )
    if card:
        kept = frame.first_lines(detail, BODY, rect.width - 24, room)
        _spending(frame, face.inflate(-24, 0), option, card, kept)
    if barred:
        degrees.bar(frame, box(rect.width - 24, _BAR - 10, midtop=face.midbottom), barred)


def _spending(frame: Frame, rect: pg.FRect, option: Option, card: CardView, detail: Sequence[str]) -> None:
    """The face of an answer that uses a card: its name, its stars, its uses and what it would do."""
    heading = box(rect.width, TIGHT, midleft=(rect.left, rect.centery - len(detail) * TIGHT / 2 - 1))
    for number, line in enumerate(detail, 1):
        frame.text(line, BODY, (rect.left, heading.centery + 1 + number * TIGHT), width=rect.width)
    if card.uses_left is not None:
        heading.width -= (
            frame.text(
                tr("{uses_left} left", uses_left=card.uses_left), BODY, heading.midright, "midright"
            ).width
            + 8
        )
    for _ in range(option.cost if option.kind == "star" else 0):
        heading.width -= frame.put(glyphs.star(frame.px(26)), heading.midright, "midright").width + 2
    # A reaction's label also says whose card it is.
    owned = option.kind == "react" and frame.width(option.label, STRONG) * 0.85 <= heading.width
    cards.print_name(frame, option.label if owned else card.name, STRONG.coloured(_NAME), heading, "midleft")
