"""Free changes outside combat: what is worn and in hand, who carries what, activities, and the shop."""

from collections.abc import Iterator
from dataclasses import replace

from game.core import words
from game.core.decisions import Flow, Option
from game.core.language import later, tr
from game.d20 import named
from game.d20.cards import Activity
from game.d20.party import carrying, pages, preparing, shop
from game.d20.party.pages import ACTIVITY, GEAR_PAGES, PACK, PREPARING, STALLS
from game.d20.state import Making
from game.d20.table import D20Table
from game.effects.context import Context
from game.story.sheet_view import Row, Tab, Worksheet

_TITLES = {
    PACK: later("Pack"),
    ACTIVITY: later("Activity"),
    PREPARING: later("Spells"),
    **dict(zip(STALLS, (later("Buy weapons"), later("Buy armor"), later("Buy gear")), strict=True)),
}


def begin(table: D20Table) -> Making:
    """A party that sets out with nothing to do on the road would walk past every secret."""
    heroes, between = _living(table), shop.is_between_adventures(table)
    idle = (
        between
        and table.shelf.deck(Activity)
        and not any(each.activity for each in table.state.heroes.values())
    )
    stall = next((page for page in reversed(STALLS) if shop.stock(table, page)), PACK)
    table.state.making = Making(heroes[0], ACTIVITY if idle else stall)
    return table.state.making


def change(table: D20Table) -> Flow[bool]:
    """One change; true once the group is done."""
    state = table.state
    making = state.making if state.making and state.making.step in GEAR_PAGES else begin(table)
    chosen = yield pages.decision(worksheet(table, making))
    hero, item = making.hero, chosen.card or ""
    state.making = replace(making, picked=())
    match chosen.kind:
        case "continue":
            state.making = None
        case "page":
            state.making = Making(hero, chosen.subject or PACK)
        case "hero":
            state.making = Making(chosen.hero or hero, making.step)
        case "offer":
            state.making = replace(making, picked=(item,))
        case "activity":
            table.change(hero, activity=chosen.card)
        case "buy":
            shop.buy(table, hero, item)
        case "sell":
            shop.sell(table, hero, item)
        case _:
            carrying.carry_out(table, hero, chosen)
    return chosen.kind == "continue"


def _living(table: D20Table) -> list[str]:
    heroes = table.state.heroes
    return [key for key in heroes if not table.has(key, named.DEAD)] or list(heroes)


def worksheet(table: D20Table, making: Making) -> Worksheet:
    hero, page, name = making.hero, making.step, table.name_of(making.hero)
    others, purse = [key for key in _living(table) if key != hero], table.rules.maker.money(table.state.coins)
    extras: tuple[Option, ...] = ()
    if making.picked:
        prompt = tr("Who takes {card}?", card=words.the(table.item(making.picked[0]).name))
        rows = carrying.takers(table, hero, making.picked[0], others)
        extras = (Option("keep", tr("{hero} keeps it", hero=name), "page", subject=PACK),)
    elif page == PACK:
        prompt, rows = (
            tr("What {hero} wears, holds and carries.", hero=name),
            _pack(table, hero, bool(others)),
        )
    elif page == ACTIVITY:
        prompt, rows = (
            tr("What does {hero} do while the party explores?", hero=name),
            _activities(table, hero),
        )
    else:
        prompt, rows = (
            tr("Buy for {hero}. The party has {coins}.", hero=name, coins=purse),
            shop.rows(table, hero, page),
        )
    between = shop.is_between_adventures(table)
    return Worksheet(
        kind="gear",
        page=page,
        title=tr("Outfitting") if between else tr("Gear and Activities"),
        prompt=prompt,
        onward=Option("done", tr("Done"), "continue"),
        hero=hero,
        rows=tuple(rows),
        tabs=tuple(_tabs(table, making)),
        party=tuple(
            Option(f"hero {key}", tr("Turn to {hero}", hero=table.name_of(key)), "hero", hero=key)
            for key in others
        ),
        extras=extras,
        purse=purse,
    )


def _tabs(table: D20Table, making: Making) -> Iterator[Tab]:
    hero = table.state.heroes[making.hero]
    shown = [PACK, *(page for page in STALLS if shop.stock(table, page))]
    shown += [ACTIVITY] * bool(table.shelf.deck(Activity))
    shown += [PREPARING] * (shop.is_between_adventures(table) and preparing.has_a_choice(table, making.hero))
    answers = {
        PACK: ", ".join(table.item(item).name for item in hero.hands),
        ACTIVITY: table.card(hero.activity).name if hero.activity else "",
    }
    for page in shown:
        title = tr(_TITLES[page])
        option = Option(f"page {page}", title, "page", subject=page) if page != making.step else None
        yield Tab(page, title, option, answers.get(page, ""))


def _pack(table: D20Table, hero: str, can_give: bool) -> Iterator[Row]:
    for row in carrying.rows(table, hero, can_give):
        sale, reason = shop.sale(table, hero, row.id)
        yield replace(row, options=(*row.options, *sale), reason=reason)


def _activities(table: D20Table, hero: str) -> Iterator[Row]:
    current = table.state.heroes[hero].activity
    for key, card in table.shelf.deck(Activity).items():
        option, reason = Option(f"activity {key}", card.name, "activity", hero=hero, card=key), ""
        if key == current:
            option = Option("no-activity", tr("Stop: {activity}", activity=card.name), "activity", hero=hero)
        elif card.requires and not card.requires.holds(Context(table, hero)):
            reason = tr("Only if {condition}.", condition=card.requires.words(table.voice()))
        elif card.trained and not table.sheet(hero).ranks.get(card.trained):
            reason = tr("It needs training in {skill}.", skill=table.card(card.trained).name)
        yield replace(
            pages.card_row(table, key, *[option] * (not reason)), reason=reason, chosen=key == current
        )
