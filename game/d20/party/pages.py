"""What the party's decisions have in common. Each is laid out as a worksheet, and asked from that."""

from dataclasses import replace

from game.core.decisions import GROUP, Blocked, Decision, Option, Typing
from game.d20.party.building import Builder
from game.d20.table import D20Table
from game.story.sheet_view import Row, Worksheet

# What `Making.step` can be, besides a step of the `Maker`'s.
PORTRAIT, NAME = "portrait", "name"
PACK, ACTIVITY, PREPARING = "pack", "activity", "preparing"
STALLS = ("buy-weapons", "buy-armor", "buy-gear")
GEAR_PAGES = (PACK, ACTIVITY, *STALLS)


def builder_at(table: D20Table) -> Builder:
    return Builder(table.rules.maker, table.shelf)


def card_text(table: D20Table, key: str) -> str:
    return f"{table.rules.maker.grants(table.shelf, key)} {table.card_view(key).text}".strip()


def card_row(table: D20Table, key: str, *options: Option) -> Row:
    card = table.card(key)
    return Row(
        key,
        card.name,
        options,
        text=card_text(table, key),
        flavour=card.flavour,
        icon=card.icon,
        colour=card.colour,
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
