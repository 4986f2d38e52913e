"""What the party's decisions have in common. Each is laid out as a worksheet, and asked from that."""

from dataclasses import replace
from functools import lru_cache

from game.core import language, words
from game.core.decisions import GROUP, Blocked, Decision, Option, Typing
from game.d20 import card_text
from game.d20.hand_view import colour_of
from game.d20.parts import Rules
from game.d20.party.building import Builder
from game.d20.phrases import Speech
from game.d20.shelf import D20Shelf
from game.d20.table import D20Table
from game.story.sheet_view import Row, Worksheet

# What `Making.step` can be, besides a step of the `Maker`'s.
PORTRAIT, NAME = "portrait", "name"
PACK, ACTIVITY, PREPARING = "pack", "activity", "preparing"
STALLS = ("buy-weapons", "buy-armor", "buy-gear")
GEAR_PAGES = (PACK, ACTIVITY, *STALLS)


def builder_at(table: D20Table) -> Builder:
    return Builder(table.rules.maker, table.shelf)


def effects_of(shelf: D20Shelf, rules: Rules, key: str) -> str:
    """What a card does in play, in words that need no table."""

    def name(kind: str, other: str) -> str:
        monster = shelf.monsters.get(other) if kind == "enemy" else None
        return monster.name if monster else rules.name_of(shelf, other)

    card = shelf.cards[key]
    cost = ""
    if card.actions:
        kind = rules.turns.kind(frozenset(card.traits), card.actions)
        cost = kind or words.sentence(language.counted(card.actions, "action"))
    voice = Speech(
        name,
        in_feet=True,
        cards=shelf.cards,
        in_wounds=rules.counts_wounds,
        both_roll=rules.judging.both_roll,
    )
    return f"{cost} {card_text.rules(card, voice)}".strip()


def text_of(shelf: D20Shelf, rules: Rules, key: str) -> str:
    return _text_in(language.spoken(), shelf, rules, key)


@lru_cache(maxsize=1024)
def _text_in(tongue: str, shelf: D20Shelf, rules: Rules, key: str) -> str:
    return f"{rules.maker.grants(shelf, key)} {effects_of(shelf, rules, key)}".strip()


def card_row(table: D20Table, key: str, *options: Option) -> Row:
    card, text = table.card(key), text_of(table.shelf, table.rules, key)
    return Row(
        key, card.name, options, text=text, flavour=card.flavour, icon=card.icon, colour=colour_of(card)
    )


def decision(sheet: Worksheet, typing: Typing | None = None) -> Decision:
    """Where there is no page to read, each row's text goes with its first option."""
    rows = tuple(
        replace(row, options=(replace(row.options[0], detail=row.text), *row.options[1:]))
        if row.options and not row.options[0].detail
        else row
        for row in sheet.rows
    )
    blocked = [Blocked(sheet.kind, row.reason, subject=row.name) for row in rows if row.reason]
    who = sheet.hero if sheet.hero and sheet.kind != "gear" else GROUP
    return Decision(sheet.kind, who, sheet.prompt, replace(sheet, rows=rows).options, blocked, typing)
