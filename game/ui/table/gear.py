"""The party's items laid out, to be handed over or switched."""

from collections.abc import Sequence
from functools import partial
from itertools import zip_longest

import pygame as pg

from game.art.palette import GOLD, WINE
from game.core.decisions import Option
from game.core.language import tr
from game.story.view import CardView
from game.ui.kit import widgets
from game.ui.kit.column import Column, Scroll
from game.ui.kit.frame import MARGIN, Action, Frame, Spot, box
from game.ui.kit.style import ASIDE, BOLD_PRINT, CHAPTER, FADED_INK, PRINT, STRONG
from game.ui.screens.builder import reading
from game.ui.table import cards
from game.ui.table.play import Play

KINDS = ("give", "equip", "stow")
_ROW, _SLIM_ROW = 66, 44
_AROUND_ROWS = 354
_WORN = ("weapon", "armor")


def opener(play: Play) -> Action | None:
    """Items can be looked at whenever the table is waiting, even if nothing can be done with them."""
    looking = reading.opener(play) or play.lay_out_items
    return play.chooser(play.option(kind="gear")) or (looking if play.decision else None)


def _hint(play: Play) -> str:
    if not play.trading:
        return tr("Pick an item to hand over, take up or put away.")
    if play.asking == "turn":
        return tr("Each change takes 1 action, and only heroes in one space can trade.")
    return tr(
        "You can only look for now. Items change hands when you spend Time, or in a hero’s turn in combat."
    )


def draw(frame: Frame, play: Play, scroll: Scroll) -> None:
    frame.cover()
    items = [sorted((card for card in hero.cards if card.item), key=_order) for hero in play.view.heroes]
    rows, tallest = max(map(len, items)), frame.rect.height - 2 * MARGIN
    pitch = _ROW if _AROUND_ROWS + _ROW * rows <= tallest else _SLIM_ROW
    height = min(tallest, max(800, _AROUND_ROWS + pitch * rows))
    rect = box(min(1800, frame.page().width), height, center=frame.rect.center)
    frame.parchment(rect)
    frame.text(tr("The Party’s Items"), CHAPTER, (rect.centerx, rect.top + 50), "center")
    frame.text(_hint(play), ASIDE.sized(25), (rect.centerx, rect.top + 94), "center", rect.width - 60)
    frame.rule(rect.left + 40, rect.top + 122, rect.width - 80)
    room = pg.FRect(
        rect.left + 40, rect.top + 240, rect.width - (100 if frame.snug else 470), rect.height - 350
    )
    _heroes(frame, play, room.move(0, -100))
    column = Column(frame, room.width)
    for row in zip_longest(*items):
        column.row(pitch, partial(_items, frame, play, row))
    scroll.show(column, room)
    held = {card.id: card for each in items for card in each}
    if frame.snug:
        for spot in (spot for spot in frame.spots if spot.id == frame.hot and frame.hot_one("item")):
            edge = "midleft" if spot.rect.centerx < rect.centerx else "midright"
            beside = {edge: spot.rect.midright if edge == "midleft" else spot.rect.midleft}
            frame.on_top(partial(cards.large, frame, held[spot.id.removeprefix("item:")], "", **beside))
    elif shown := held.get(frame.hot_one("item") or play.card or next(iter(held), "")):
        cards.face(frame, shown, box(cards.LARGE_WIDTH, 530, midtop=(rect.right - 206, rect.top + 146)))
    _moves(frame, pg.FRect(rect.left + 40, rect.bottom - 92, rect.width - 80, 60), play)


def _places(rect: pg.FRect, height: float) -> list[pg.FRect]:
    return [pg.FRect(rect.left + n * rect.width / 4, rect.top, rect.width / 4 - 12, height) for n in range(4)]


def _heroes(frame: Frame, play: Play, row: pg.FRect) -> None:
    for hero, rect in zip(play.view.heroes, _places(row, 88), strict=False):
        widgets.portrait(frame, hero.picture, box(76, 88, topleft=rect.topleft))
        frame.text(hero.name, CHAPTER.sized(28), (rect.left + 88, rect.top + 28), width=rect.width - 88)
        frame.text(hero.title, PRINT, (rect.left + 88, rect.top + 60), width=rect.width - 88)


def _order(card: CardView) -> int:
    """Weapons lie together, and then armor, so that they can be compared."""
    return _WORN.index(card.kind) if card.kind in _WORN else len(_WORN)


def _items(frame: Frame, play: Play, items: Sequence[CardView | None], row: pg.FRect) -> None:
    for card, rect in zip(items, _places(row, row.height - 4), strict=False):
        if card:
            _item(frame, play, card, rect)


def _item(frame: Frame, play: Play, card: CardView, rect: pg.FRect) -> None:
    hot = frame.spot(Spot(f"item:{card.id}", rect, partial(setattr, play, "card", card.id)))
    picked, in_use = play.card == card.id, card.kind in _WORN and not card.stowed
    if picked:
        frame.panel(rect, "#5a1c1c", GOLD)
    elif hot or in_use:
        frame.darken(rect, 0.16 if hot else 0.08)
    side = min(50, rect.height - 2)
    cards.medallion(frame, card, box(side, side, midleft=(rect.left + 4, rect.centery)))
    left, name = rect.left + side + 12, STRONG if picked else BOLD_PRINT.sized(22)
    note, room = (
        PRINT.sized(22).coloured(GOLD if picked else WINE if in_use else FADED_INK),
        rect.right - left - 4,
    )
    if rect.height < _SLIM_ROW:
        # The longest names leave no room for the note, and the shading must do.
        named = frame.text(card.name, name, (left, rect.centery), width=room)
        if in_use and named.width + frame.width(tr("in use"), note) + 12 <= room:
            frame.text(tr("in use"), note, (rect.right - 6, rect.centery), "midright")
        return
    kind = cards.kind_of(card)
    kind = (
        tr("{kind}, put away", kind=kind)
        if card.stowed
        else tr("{kind}, in use", kind=kind)
        if in_use
        else kind
    )
    cards.print_name(frame, card.name, name, box(room, 24, midleft=(left, rect.centery - 13)), "midleft")
    frame.text(kind, note, (left, rect.centery + 13), width=room)


def _label(play: Play, option: Option) -> str:
    if option.figure:
        return tr("To {name}", name=play.view.figures[option.figure].name)
    return tr("Use it") if option.kind == "equip" else tr("Take it off")


def _moves(frame: Frame, rect: pg.FRect, play: Play) -> None:
    # A find is asked for with the same kinds of option, but is answered on its page.
    changing = play.asking in ("gear", "turn")
    moves = [option for option in play.options(card=play.card) if option.kind in KINDS and changing]
    for number, option in enumerate(moves):
        pitch = min(280, (rect.width - cards.LARGE_WIDTH) / len(moves))
        place = pg.FRect(rect.left + number * pitch, rect.top, pitch - 12, rect.height)
        name, keys = f"option:{option.id}", (pg.K_1 + number,)
        widgets.button(frame, name, place, _label(play, option), play.chooser(option), "primary", keys=keys)
    if play.card and changing and not moves:
        frame.text(tr("Nothing can be done with it now."), BOLD_PRINT.coloured(WINE), rect.midleft)
    done = play.put_down if play.trading else play.chooser(play.option(id="done"))
    place = box(cards.LARGE_WIDTH, rect.height, topright=rect.topright)
    widgets.button(frame, "option:done", place, tr("Done"), done, keys=widgets.BACK, default=True)
