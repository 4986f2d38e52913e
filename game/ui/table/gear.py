"""The party's items laid out, to be handed over or switched."""

from functools import partial

import pygame as pg

from game.art.palette import GOLD, WINE
from game.core import words
from game.core.decisions import Option
from game.story.view import CardView
from game.ui.kit import widgets
from game.ui.kit.column import Column, Scroll
from game.ui.kit.frame import MARGIN, Action, Frame, Spot, box
from game.ui.kit.style import ASIDE, BOLD_PRINT, CHAPTER, FADED_INK, PRINT, STRONG
from game.ui.table import cards
from game.ui.table.play import Play

KINDS = ("give", "equip", "stow")
_ROW = 66


def opener(play: Play) -> Action | None:
    """Items can be looked at whenever the table is waiting, even if nothing can be done with them."""
    return play.chooser(play.option(kind="gear")) or (play.lay_out_items if play.decision else None)


def _hint(play: Play) -> str:
    if not play.trading:
        return "Pick an item to hand over, take up or put away."
    if play.asking == "turn":
        return "Each change takes 1 action, and only heroes in one space can trade."
    return "You can only look for now. Items change hands when you spend Time, or in a hero’s turn in combat."


def draw(frame: Frame, play: Play, scroll: Scroll) -> None:
    frame.cover()
    items = [[card for card in hero.cards if card.item] for hero in play.view.heroes]
    height = min(frame.rect.height - 2 * MARGIN, max(740, 354 + _ROW * max(map(len, items))))
    rect = box(1800, height, center=frame.rect.center)
    frame.parchment(rect)
    frame.text("The Party’s Items", CHAPTER, (rect.centerx, rect.top + 50), "center")
    frame.text(_hint(play), ASIDE.sized(25), (rect.centerx, rect.top + 94), "center")
    frame.rule(rect.left + 40, rect.top + 122, rect.width - 80)
    room = pg.FRect(rect.left + 40, rect.top + 140, rect.width - 470, rect.height - 250)
    column = Column(frame, room.width)
    column.row(0, partial(_heroes, frame, play))
    column.gap(100)
    for number in range(max(map(len, items))):
        column.row(
            _ROW,
            partial(_items, frame, play, [held[number] if number < len(held) else None for held in items]),
        )
    scroll.show(column, room)
    held = {card.id: card for each in items for card in each}
    if shown := held.get(frame.hot_one("item") or play.card or next(iter(held), "")):
        cards.large(frame, shown, midtop=(rect.right - 206, rect.top + 146))
    _moves(frame, pg.FRect(rect.left + 40, rect.bottom - 92, rect.width - 80, 60), play)


def _places(rect: pg.FRect, height: float) -> list[pg.FRect]:
    return [pg.FRect(rect.left + n * rect.width / 4, rect.top, rect.width / 4 - 12, height) for n in range(4)]


def _heroes(frame: Frame, play: Play, row: pg.FRect) -> None:
    for hero, rect in zip(play.view.heroes, _places(row, 88), strict=False):
        widgets.portrait(frame, hero.picture, box(76, 88, topleft=rect.topleft))
        frame.text(hero.name, CHAPTER.sized(28), (rect.left + 88, rect.top + 28), width=rect.width - 88)
        frame.text(hero.title, PRINT, (rect.left + 88, rect.top + 60), width=rect.width - 88)


def _items(frame: Frame, play: Play, items: list[CardView | None], row: pg.FRect) -> None:
    for card, rect in zip(items, _places(row, _ROW - 6), strict=False):
        if card is None:
            continue
        hot = frame.spot(Spot(f"item:{card.id}", rect, partial(setattr, play, "card", card.id)))
        picked = play.card == card.id
        if picked:
            frame.panel(rect, "#5a1c1c", GOLD)
        elif hot:
            frame.darken(rect, 0.1)
        cards.medallion(frame, card, box(50, 50, midleft=(rect.left + 5, rect.centery)))
        worn = card.kind in ("weapon", "armor")
        kind = words.capital(card.kind) + (", put away" if card.stowed else ", in use" if worn else "")
        left, room = rect.left + 62, rect.width - 66
        frame.text(
            card.name, STRONG if picked else BOLD_PRINT.sized(22), (left, rect.centery - 13), width=room
        )
        frame.text(
            kind,
            PRINT.sized(22).coloured(GOLD if picked else FADED_INK),
            (left, rect.centery + 13),
            width=room,
        )


def _label(play: Play, option: Option) -> str:
    if option.figure:
        return f"To {play.view.figures[option.figure].name}"
    return "Use it" if option.kind == "equip" else "Take it off"


def _moves(frame: Frame, rect: pg.FRect, play: Play) -> None:
    # A find is asked for with the same kinds of option, but is answered on its page.
    changing = play.asking in ("gear", "turn")
    moves = [option for option in play.options(card=play.card) if option.kind in KINDS and changing]
    for number, option in enumerate(moves):
        place = pg.FRect(rect.left + number * 280, rect.top, 268, rect.height)
        widgets.button(
            frame, f"option:{option.id}", place, _label(play, option), play.chooser(option), "primary"
        )
    if play.card and changing and not moves:
        frame.text("Nothing can be done with it now.", BOLD_PRINT.coloured(WINE), rect.midleft)
    done = play.put_down if play.trading else play.chooser(play.option(id="done"))
    place = box(cards.LARGE_WIDTH, rect.height, topright=rect.topright)
    widgets.button(frame, "option:done", place, "Done", done, keys=widgets.BACK, default=True)
