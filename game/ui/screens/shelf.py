"""Cards laid out to be looked through: many as tiles, and the one that is pointed at in full."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame as pg

from game.art.palette import CREAM, GOLD
from game.story.view import CardView
from game.ui.kit import widgets
from game.ui.kit.frame import Action, Frame, Spot, box, grid
from game.ui.kit.pager import Pager
from game.ui.table import cards

FACE = (320, 500)


class Shelf:
    def __init__(self) -> None:
        self.shown: CardView | None = None
        """The last that was pointed at."""
        self._pager = Pager()

    def draw(
        self,
        frame: Frame,
        room: pg.FRect,
        stock: Sequence[CardView],
        shape: tuple[int, int],
        use: Callable[[str], tuple[Action | None, str]] = lambda card: (None, ""),
        held: Sequence[str] = (),
    ) -> None:
        """`use` gives what a click on a card does, or why it does nothing."""
        for card, rect in self._pager.lay(frame, room, stock, *shape):
            action, reason = use(card.id)
            hot = frame.spot(Spot(f"shelf:{card.id}", rect, action, reason))
            self.shown = card if hot else self.shown
            cards.tile(frame, card, rect, bool(reason), GOLD if card.id in held else CREAM if hot else None)


def captioned(frame: Frame, card: CardView, rect: pg.FRect, caption: str) -> None:
    cards.face(frame, card, rect)
    if caption:
        widgets.plate(frame, caption, (rect.centerx, rect.bottom + 28))


def holding(frame: Frame, room: pg.FRect, held: Sequence[CardView]) -> None:
    """All of a hero's cards, to be read but not played."""
    side_on = len(held) * 150 <= room.width and room.height > 150
    rows = 1 if side_on or room.height < 100 else 2 if len(held) * 85 <= room.width else 3
    places = grid(room, len(held), rows, (186 if side_on else 240, room.height), 8)
    for card, rect in zip(held, places, strict=True):
        hot = frame.spot(Spot(f"card:{card.id}", rect))
        (cards.small if side_on else cards.tile)(frame, card, rect, False, CREAM if hot else None)
        if hot:
            frame.on_top(partial(cards.large, frame, card, midbottom=(rect.centerx, room.top - 14)))


def side_by_side(room: pg.FRect, count: int) -> list[pg.FRect]:
    """Places for full cards, with room for a caption under each."""
    above = box(room.width, room.height - 48, topleft=room.topleft)
    return grid(above, count, 1, (FACE[0] + 20, FACE[1]), 16)
