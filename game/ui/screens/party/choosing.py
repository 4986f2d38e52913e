"""Class cards on offer, side by side, above those that the hero already holds."""

import pygame as pg

from game.art.palette import CREAM, GOLD
from game.art.table import boards
from game.core.language import tr
from game.story.view import HeroView, MakingView
from game.ui.kit.frame import Frame, Spot, box
from game.ui.screens import shelf
from game.ui.table.play import Play

_HAND, _ONE_ROW = 170, 48
_NARROWEST = 270


def draw(frame: Frame, room: pg.FRect, play: Play, making: MakingView, hero: HeroView) -> None:
    laid, held = (*making.given, *making.offered), [card.id for card in hero.cards]
    others, hand = [card for card in hero.cards if card.id not in laid and not card.stowed], _HAND
    if frame.snug:
        # There is room only for the cards in question, and those that come unasked make way for them.
        crowded = len(laid) * _NARROWEST > room.width
        laid, others = (
            making.offered if crowded else laid,
            [play.card_view(key) for key in making.given * crowded],
        )
        hand = _ONE_ROW * bool(others)
    above = box(room.width, room.height - hand - 12 * bool(hand), topleft=room.topleft)
    for card, rect in zip(laid, shelf.side_by_side(above, len(laid)), strict=True):
        option = play.option(kind="card", card=card)
        keys = (pg.K_1 + making.offered.index(card),) if card in making.offered[:9] else ()
        hot = frame.spot(Spot(f"offer:{card}", rect, play.chooser(option), keys=keys))
        taken = card in making.picked or (card in held and not making.picked)
        raised = rect.move(0, -8 * (hot and option is not None))
        if taken or hot:
            frame.halo(
                boards.plate(frame.size(rect), frame.scale), raised.center, GOLD if taken else CREAM, 10, 1.6
            )
        caption = tr("Comes with the level") if card in making.given else tr("Taken") if taken else ""
        shelf.captioned(frame, play.card_view(card), raised, caption)
    shelf.holding(frame, box(room.width, hand, bottomleft=room.bottomleft), others)
