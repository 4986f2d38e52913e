"""The compendium: the rules, and every card that has been met."""

from collections import defaultdict
from functools import partial

import pygame as pg

from game.art.palette import BRASS, BRONZE, CREAM, GOLD, PANEL
from game.core.language import tr
from game.story.compendium import Compendium
from game.story.view import CardView
from game.ui.kit import widgets
from game.ui.kit.column import Column, Scroll
from game.ui.kit.frame import Frame, Spot, box
from game.ui.kit.pager import Pager
from game.ui.kit.style import BODY, CHAPTER, HEADING, PROSE, STRONG
from game.ui.kit.widgets import Way
from game.ui.screens import shelf
from game.ui.stage import Stage
from game.ui.table import cards, enemy_card

_RULES, _CLASS_CARDS, _ANCESTRIES, _ITEMS, _ENEMIES = "rules", "cards", "ancestries", "items", "enemies"
_SPELLS, _ACTIONS, _CONDITIONS = "spells", "actions", "conditions"
_KINDS = {"spell": _SPELLS, "action": _ACTIONS, "activity": _ACTIONS, "status": _CONDITIONS}
_READING = 400


class CompendiumBook:
    def __init__(self, stage: Stage, book: Compendium) -> None:
        self._stage, self._book = stage, book
        self._tab = _RULES
        # Only the d20 games have cards for what anybody can do, and so many that they need more shelves.
        self._wide = any(card.kind == "action" for card in book.cards)
        self._tabs = _tabs(self._wide)
        if not any(card.kind == "spell" for card in book.cards):
            self._tabs.pop(_SPELLS, None)
        self._rule = self._enemy = 0
        self._scroll = Scroll()
        self._pagers: dict[str, Pager] = defaultdict(Pager)
        self._shelves: dict[str, shelf.Shelf] = defaultdict(shelf.Shelf)

    def __call__(self, frame: Frame) -> None:
        whole = frame.page()
        frame.panel(whole, "#17131a", BRASS)
        if not frame.snug:
            frame.text(tr("Compendium"), HEADING.sized(42), (whole.left + 32, whole.top + 52), width=330)
        close = box(160, 56, topright=(whole.right - 24, whole.top + 24))
        left = whole.left + (24 if frame.snug else 380)
        ways = [
            Way(key, tab, partial(setattr, self, "_tab", key), key == self._tab)
            for key, tab in self._tabs.items()
        ]
        widgets.choices(frame, "tab", pg.FRect(left, close.top, close.left - left - 24, 56), ways)
        widgets.button(frame, "answer:Close", close, tr("Close"), self._stage.close, keys=widgets.BACK)
        room = pg.FRect(whole.left + 24, whole.top + 104, whole.width - 48, whole.height - 128)
        if self._tab == _RULES:
            self._rules(frame, room)
        elif self._tab == _ENEMIES:
            self._enemies(frame, room)
        else:
            self._cards(
                frame, room, [card for card in self._book.cards if _tab_of(card, self._wide) == self._tab]
            )

    def _rules(self, frame: Frame, room: pg.FRect) -> None:
        across, down = (1, 8) if frame.snug else (2, 12)
        rules, topics = self._book.rules, box(330 * across, room.height, topleft=room.topleft)
        for number, rect in self._pagers[_RULES].lay(frame, topics, range(len(rules)), across, down, 8):
            lit = number == self._rule
            widgets.button(
                frame,
                f"rule:{number}",
                rect,
                rules[number][0],
                partial(self._read, number),
                "primary" if lit else "plain",
            )
        paper = box(room.width - topics.width - 24, room.height, topright=room.topright)
        frame.parchment(paper)
        column = Column(frame, paper.width - 140)
        for title, text in rules[self._rule : self._rule + 1]:
            column.text(title, CHAPTER, centred=True)
            column.rule(36)
            for paragraph in text.splitlines():
                column.text(paragraph, PROSE.sized(28))
                column.gap(16)
        self._scroll.show(column, paper.inflate(-140, -80))

    def _read(self, number: int) -> None:
        self._rule, self._scroll = number, Scroll()

    def _cards(self, frame: Frame, room: pg.FRect, stock: list[CardView]) -> None:
        if not stock:
            _nothing_yet(frame, room)
            return
        rack = self._shelves[self._tab]
        rack.draw(
            frame,
            box(room.width - _READING - 24, room.height, topleft=room.topleft),
            stock,
            (3, 6) if frame.snug else (5, 9),
        )
        shelf.captioned(
            frame, rack.shown or stock[0], box(_READING, min(600, room.height), midright=room.midright), ""
        )

    def _enemies(self, frame: Frame, room: pg.FRect) -> None:
        enemies = self._book.enemies
        if not enemies:
            _nothing_yet(frame, room)
            return
        left = box(room.width - _READING - 24, room.height, topleft=room.topleft)
        shape = (5, 3) if frame.snug else (9, 4)
        for number, rect in self._pagers[_ENEMIES].lay(frame, left, range(len(enemies)), *shape, 6):
            if frame.spot(Spot(f"enemy:{enemies[number].id}", rect)):
                self._enemy = number
            frame.panel(rect, PANEL, GOLD if number == self._enemy else BRONZE)
            picture = box(rect.width - 8, rect.height - 56, midtop=(rect.centerx, rect.top + 4))
            widgets.portrait(frame, enemies[number].picture, picture, zoom=1)
            cards.print_name(
                frame, enemies[number].name, STRONG, box(rect.width - 6, 50, midbottom=rect.midbottom)
            )
        enemy_card.draw(
            frame, box(_READING, room.height, topright=room.topright), enemies[self._enemy], snug=True
        )


def _tabs(wide: bool) -> dict[str, str]:
    if wide:
        return {
            _RULES: tr("Rules"),
            _ACTIONS: tr("Actions"),
            _CONDITIONS: tr("Conditions"),
            _SPELLS: tr("Spells"),
            _CLASS_CARDS: tr("Heroes"),
            _ITEMS: tr("Items"),
            _ENEMIES: tr("Monsters"),
        }
    return {
        _RULES: tr("Rules"),
        _CLASS_CARDS: tr("Class cards"),
        _ANCESTRIES: tr("Ancestries"),
        _ITEMS: tr("Items"),
        _ENEMIES: tr("Enemies"),
    }


def _tab_of(card: CardView, wide: bool) -> str:
    if wide and not card.item:
        return _KINDS.get(card.kind, _CLASS_CARDS)
    return _ITEMS if card.item else _ANCESTRIES if card.kind == "ancestry" else _CLASS_CARDS


def _nothing_yet(frame: Frame, room: pg.FRect) -> None:
    frame.text(
        tr("None yet. A card is added here when you first meet it."),
        BODY.sized(30).coloured(CREAM),
        room.center,
        "center",
    )
