"""Buying at the listed price and selling at half of it, between adventures or where a scene has a shop."""

from collections.abc import Iterator
from dataclasses import replace

from game.core import words
from game.core.decisions import Option
from game.core.language import tr
from game.d20 import holding
from game.d20.events import Happened
from game.d20.items import Item
from game.d20.party import carrying, pages
from game.d20.party.pages import STALLS
from game.d20.table import D20Table
from game.story.sheet_view import Row


def is_between_adventures(table: D20Table) -> bool:
    return table.state.phase == "level"


def _is_open(table: D20Table) -> bool:
    return is_between_adventures(table) or table.scene.shop or bool(table.scene.wares)


def _stall(item: Item) -> str:
    weapons, armor, gear = STALLS
    if item.armor or item.shield:
        return armor
    return (
        weapons if (item.weapon and "improvised" not in item.traits) or "ammunition" in item.traits else gear
    )


def stock(table: D20Table, stall: str) -> list[str]:
    between, deck = is_between_adventures(table), table.shelf.deck(Item)
    ordinary = [key for key, item in deck.items() if item.sold == "always" and (between or table.scene.shop)]
    wares = () if between else table.scene.wares
    return [key for key in dict.fromkeys((*wares, *ordinary)) if _stall(deck[key]) == stall]


def _lot(item: Item) -> str:
    return f"{item.name} ×{item.bundle}" if item.bundle > 1 else item.name


def rows(table: D20Table, hero: str, stall: str) -> Iterator[Row]:
    record, money = table.state.heroes[hero], table.rules.maker.money
    for key in stock(table, stall):
        item = table.item(key)
        price, reason = money(item.price) if item.price else tr("free"), carrying.no_room(table, hero, key)
        if item.price > table.state.coins:
            reason = tr(
                "It costs {price}, and the party has {coins}.", price=price, coins=money(table.state.coins)
            )
        option = Option(
            f"buy {key}", tr("Buy {item} ({price})", item=_lot(item), price=price), "buy", hero=hero, card=key
        )
        kind = item.weapon or item.armor
        uses = (
            [each for each in carrying.uses(table, hero, key) if each.kind in ("wear", "hold")]
            if record.count(key)
            else []
        )
        yield replace(
            pages.card_row(table, key, *uses, *[option] * (not reason)),
            name=_lot(item),
            reason=reason,
            tag=" · ".join(
                filter(None, (tr("has {count}", count=record.count(key)) * (record.count(key) > 1), price))
            ),
            chosen=bool(record.count(key)),
            group=words.capital(kind.group)
            if kind and stall != STALLS[-1]
            else tr("Other") * (stall != STALLS[-1]),
        )


def sale(table: D20Table, hero: str, key: str) -> tuple[tuple[Option, ...], str]:
    """The option to sell it, or why a player who expects one has none."""
    item = table.item(key)
    if not _is_open(table) or item.price < 2 or table.state.heroes[hero].count(key) < item.bundle:
        return (), ""
    if carrying.is_broken(table, hero, key):
        return (), tr("A broken shield cannot be sold.")
    label = tr("Sell {item} ({price})", item=_lot(item), price=table.rules.maker.money(item.price // 2))
    return (Option(f"sell {key}", label, "sell", hero=hero, card=key),), ""


def buy(table: D20Table, hero: str, key: str) -> None:
    item = table.item(key)
    table.state.coins -= item.price
    holding.gain(table, hero, key, item.bundle)
    news = tr(
        "{hero} buys {item} for {price}.",
        hero=table.name_of(hero),
        item=_lot(item),
        price=table.rules.maker.money(item.price),
    )
    table.emit(Happened("bought", news, table.named(hero)))


def sell(table: D20Table, hero: str, key: str) -> None:
    item = table.item(key)
    table.state.coins += item.price // 2
    holding.lose(table, hero, key, item.bundle)
    price = table.rules.maker.money(item.price // 2)
    news = tr("{hero} sells {item} for {price}.", hero=table.name_of(hero), item=_lot(item), price=price)
    table.emit(Happened("sold", news, table.named(hero)))
