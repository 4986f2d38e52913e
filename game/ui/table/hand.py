"""A hero's hand: the cards that can be played, and medallions for those that work by themselves."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

import pygame as pg

from game.art.palette import CREAM, GOLD
from game.core import language
from game.core.language import tr
from game.story.view import CardView, HeroView
from game.ui.kit import widgets
from game.ui.kit.frame import Action, Frame, Spot, box, grid
from game.ui.kit.style import HEADING
from game.ui.table import cards
from game.ui.table.layout import Layout
from game.ui.table.play import AID, Play

_GAP, _LIFT = 8, 6
_NARROWEST_CARD, _WIDEST_CARD = 146, 186
_ROOMY_TILE, _WIDEST_TILE = 200, 280
_MEDALLION, _FEW_MEDALLIONS = 58, 9


@dataclass(frozen=True, slots=True)
class Held:
    card: CardView
    action: Action | None = None
    reason: str = ""
    """Why it is greyed out."""
    target: bool = False
    """It is picked up, and choosing it again plays it for its own effect."""


def draw(frame: Frame, layout: Layout, play: Play, hero: HeroView) -> None:
    room = beside_owner(frame, layout.strip, play, hero)
    fighting = play.view.combat is not None
    fits = [card for card in hero.cards if not card.stowed and (card.actions if fighting else card.time)]
    held = [] if fighting else _turn_cards(play, hero)
    held += [_held(play, hero, card) for card in fits]
    spread(
        frame, room, held, [card for card in hero.cards if card not in fits], play.card, layout.side.midbottom
    )


def beside_owner(frame: Frame, room: pg.FRect, play: Play, hero: HeroView) -> pg.FRect:
    """Shows whose hand it is, and gives the room that is left."""
    if play.view.combat and hero.id == play.acting:
        # In a hero's own turn in combat, the initiative row says so.
        return room
    edge = GOLD if hero.id == play.acting else CREAM
    widgets.portrait(frame, hero.picture, pg.FRect(room.topleft, (120, 140)), "arch", edge=edge)
    frame.text(hero.name, HEADING, (room.left + 60, room.top + 157), "center", 130)
    return pg.FRect(room.left + 136, room.top, room.width - 136, room.height)


def spread(
    frame: Frame,
    room: pg.FRect,
    held: Sequence[Held],
    others: Sequence[CardView],
    picked: str | None,
    reading_place: tuple[float, float],
) -> None:
    """The hot card is held up to be read."""
    rows = 3 if len(others) <= _FEW_MEDALLIONS else 4
    pitch = min(_MEDALLION, (room.height + 4) / rows)
    aside = -(-len(others) // rows) * pitch + _GAP
    rects = _places(pg.FRect(room.topleft, (room.width - aside, room.height)), len(held))
    shown: Held | None = None
    for number, (each, rect) in enumerate(zip(held, rects, strict=True)):
        keys = (pg.K_1 + number,) if number < 9 else ()
        spot = Spot(f"card:{each.card.id}", rect, each.action, each.reason, keys, target=each.target)
        hot, whole = frame.spot(spot), rect.height == room.height
        raised = each.card.id == picked or (hot and each.action is not None)
        glow = GOLD if each.card.id == picked else CREAM if raised else None
        if whole:
            cards.small(frame, each.card, rect.move(0, -_LIFT * raised), bool(each.reason), glow)
        else:
            cards.tile(frame, each.card, rect, bool(each.reason), glow)
        shown = each if hot else shown
    left = max(rect.right for rect in rects) + _GAP if rects else room.centerx - aside / 2
    for number, card in enumerate(others):
        column, row = divmod(number, rows)
        rect = box(pitch - 4, pitch - 4, topleft=(left + column * pitch, room.top + row * pitch))
        hot = frame.spot(Spot(f"card:{card.id}", rect))
        cards.medallion(frame, card, rect, hot)
        shown = Held(card) if hot else shown
    if shown:
        frame.on_top(partial(cards.large, frame, shown.card, shown.reason, midbottom=reading_place))


def _places(room: pg.FRect, count: int) -> list[pg.FRect]:
    """One row of whole cards if they fit, or else two or three rows of tiles."""
    if count * (_NARROWEST_CARD + _GAP) <= room.width:
        return grid(room, count, 1, (_WIDEST_CARD, room.height), _GAP)
    rows = 2 if -(-count // 2) * _ROOMY_TILE <= room.width else 3
    return grid(room, count, rows, (_WIDEST_TILE, room.height), 6)


def _held(play: Play, hero: HeroView, card: CardView) -> Held:
    if uses := play.uses(card.id):
        again = play.card == card.id and any(not use.figure and not use.challenge for use in uses)
        return Held(card, partial(play.pick_up, card.id), target=again)
    return Held(card, None, play.reason(card=card.id) or out_of_turn(play, hero))


def out_of_turn(play: Play, hero: HeroView) -> str:
    view = play.view
    if play.busy:
        return ""
    if view.combat:
        return tr("It is not {hero}’s turn.", hero=hero.name)
    return (
        tr("{hero} has had a turn in this Time.", hero=hero.name)
        if view.waiting
        else tr("Spend 1 Time first.")
    )


def _turn_cards(play: Play, hero: HeroView) -> list[Held]:
    """What every hero can do with a turn in Time, dealt as cards so that it is all in one place."""
    dice, recover = language.dice(hero.aid), tr("Heal {recover} damage", recover=hero.recover)
    faces = (
        (
            AID,
            tr("Aid"),
            "hand",
            "#3d5a80",
            tr("+{dice} to an ally", dice=dice),
            tr("Another hero adds {dice} to their next skill roll in this Time.", dice=dice),
        ),
        (
            "recover",
            tr("Recover"),
            "hearts",
            "#2f6b5c",
            recover,
            tr("{recover} from yourself, even if unconscious.", recover=recover),
        ),
        ("pass", tr("Pass"), "moon-sun", "#55505c", tr("Do nothing"), tr("Give up this turn.")),
    )
    held = []
    for kind, name, icon, colour, gist, text in faces:
        card = CardView(kind, name, "turn", icon, colour, text, gist, time=True)
        if option := play.option(kind=kind, hero=hero.id):
            held.append(Held(card, partial(play.pick_up, AID) if kind == AID else play.chooser(option)))
        else:
            held.append(Held(card, None, play.reason(kind=kind, hero=hero.id) or out_of_turn(play, hero)))
    return held
