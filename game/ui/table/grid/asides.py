"""What takes the action bar's place while a card is under way: its choice of ways, or of squares."""

from dataclasses import replace
from functools import partial

import pygame as pg

from game.art.table.boards import ButtonKind
from game.core import language
from game.core.language import tr
from game.story.view import CardView, HeroView
from game.ui.kit import widgets
from game.ui.kit.frame import Frame, box, grid
from game.ui.kit.style import BODY
from game.ui.table import cards
from game.ui.table.grid import bar
from game.ui.table.play import Play, Way

_CARD, _BACK = 176, 150


def has_ways(play: Play) -> bool:
    """A Strike's weapon has been chosen already."""
    hero = play.hero
    if not (hero and play.card) or any(strike.card == play.card for strike in hero.strikes):
        return False
    return len(play.ways(play.card)) > 1 or bool(play.card_view(play.card).ways)


def _between(frame: Frame, rect: pg.FRect, play: Play, card: CardView | None) -> pg.FRect:
    """Draws the card and the way back, and gives the room that is left."""
    if card:
        cards.small(frame, card, box(_CARD, rect.height, topleft=rect.topleft))
    back = box(_BACK, 64, midright=rect.midright)
    widgets.button(
        frame, "put-back", back, tr("Back"), play.put_down if play.can_put_down else None, keys=widgets.BACK
    )
    left = rect.left + (_CARD + 12) * bool(card)
    return pg.FRect(left, rect.top, back.left - 12 - left, rect.height)


def _as_targets(frame: Frame, first: int) -> None:
    """The focus stops only at targets while there are any, and must still reach these."""
    frame.spots[first:] = [replace(spot, target=spot.action is not None) for spot in frame.spots[first:]]


def ways(frame: Frame, rect: pg.FRect, play: Play, hero: HeroView) -> None:
    first, card = len(frame.spots), play.card_view(play.card or "")
    room, told = _between(frame, rect, play, None if frame.snug else card), _way_words(play, card, hero)
    places, open_ways = grid(room, len(told), 1, (340, room.height), 8), play.ways(card.id)
    for number, ((way, (label, detail)), place) in enumerate(zip(told.items(), places, strict=True)):
        action = partial(play.take_way, way) if way in open_ways else None
        tip = "" if action else tr("It takes too many actions, or has nobody in range to use it on.")
        kind: ButtonKind = "primary" if way == play.way else "plain"
        name, keys = f"way:{way[0]} {way[1]}", (pg.K_1 + number,)
        widgets.button(frame, name, place, label, action, kind, detail=detail, tip=tip, keys=keys)
    _as_targets(frame, first)


def _way_words(play: Play, card: CardView, hero: HeroView) -> dict[Way, tuple[str, str]]:
    """With those that the card has, but that are not open now."""
    strikes = {each.id: each for each in hero.strikes}
    told: dict[Way, tuple[str, str]] = {
        (cost, None): (language.counted(cost, "action"), text) for cost, text in card.ways
    }
    for way, option in play.ways(card.id).items():
        if strike := strikes.get(option.subject or ""):
            told[way] = strike.name, bar.gist_of(strike)
        elif way not in told:
            told[way] = language.counted(option.cost, "action"), option.label
    return told


def placing(frame: Frame, rect: pg.FRect, play: Play) -> None:
    first = len(frame.spots)
    card = play.card_view(play.under_way) if play.under_way else None
    room, others = (
        _between(frame, rect, play, card),
        [option for option in play.options() if not option.square],
    )
    if card and not others:
        frame.panel(room)
        frame.label(card.text, BODY, room.inflate(-40, -16))
    for number, (option, place) in enumerate(
        zip(others, grid(room, len(others), 1, (340, 64), 10), strict=True)
    ):
        keys = (pg.K_e,) if option.kind == "decline" else (pg.K_1 + number,)
        widgets.button(frame, f"option:{option.id}", place, option.label, play.chooser(option), keys=keys)
    _as_targets(frame, first)
