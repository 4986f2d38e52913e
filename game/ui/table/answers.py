"""A decision's options as buttons. If there are more than fit, the last button leafs through them."""

from collections.abc import Sequence
from functools import partial

import pygame as pg

from game.art.table import glyphs
from game.art.table.boards import ButtonKind
from game.core.decisions import Option
from game.ui.kit import widgets
from game.ui.kit.frame import Frame, grid
from game.ui.kit.style import BODY
from game.ui.table.play import Play

_GAP, _TIGHT_GAP = 10, 6
_NARROWEST, _ROOMY, _WIDEST = 170, 215, 420
_ROWS = 3


def on_show(play: Play, places: int) -> Sequence[Option]:
    """One place is kept for `more`, unless every option fits."""
    options = play.options()
    if len(options) <= places:
        return options
    starts = range(0, len(options), places - 1)
    return options[starts[play.leaf % len(starts)] :][: places - 1]


def more(frame: Frame, rect: pg.FRect, play: Play, shown: Sequence[Option]) -> None:
    label = f"{len(play.options()) - len(shown)} more…"
    widgets.button(frame, "more-answers", rect, label, partial(setattr, play, "leaf", play.leaf + 1))


def places(rect: pg.FRect, count: int, tallest: float) -> list[pg.FRect]:
    rows = min(_ROWS, -(-count // max(1, int(rect.width // _ROOMY))))
    return grid(rect, count, rows, (_WIDEST, tallest), _TIGHT_GAP if rows == _ROWS else _GAP)


def draw(frame: Frame, rect: pg.FRect, play: Play) -> None:
    options, room_for = play.options(), _ROWS * int(rect.width // _NARROWEST)
    shown = on_show(play, room_for)
    tall = any(option.odds or option.detail for option in options)
    rects = places(rect, min(len(options), room_for), rect.height if tall else 76)
    for number, (option, place) in enumerate(zip(shown, rects, strict=False)):
        _answer(frame, place, play, option, number)
    if len(shown) < len(options):
        more(frame, rects[-1], play, shown)


def _answer(frame: Frame, rect: pg.FRect, play: Play, option: Option, number: int) -> None:
    spends = option.kind in ("star", "react")
    card = play.card_view(option.card) if spends and option.card else None
    uses = f"{card.uses_left} left" if card and card.uses_left is not None else ""
    detail = "\n".join(filter(None, (option.detail, option.odds.summary if option.odds else "")))
    # A low button has room for its label alone, which must then say everything.
    roomy = widgets.detail_lines(rect) > 1
    if roomy:
        label = card.name if card and option.kind == "star" else option.label
    else:
        label = f"{option.label}, {uses}" if uses else option.label
    whole = roomy and len(frame.lines(detail, BODY, rect.width - 24)) <= widgets.detail_lines(rect)
    kind: ButtonKind = "primary" if spends else "plain"
    widgets.button(
        frame,
        f"option:{option.id}",
        rect,
        label,
        play.chooser(option),
        kind,
        detail=detail * roomy,
        tip="" if whole or not detail else f"{label}\n{detail}",
        keys=(pg.K_1 + number,) if number < 9 else (),
        default=not number,
    )
    if roomy and uses:
        widgets.plate(frame, uses, (rect.right - 12, rect.top), "midright")
    for star in range(option.cost if roomy and option.kind == "star" else 0):
        frame.put(glyphs.star(frame.px(32)), (rect.left + 28 + 30 * star, rect.top + 2))
