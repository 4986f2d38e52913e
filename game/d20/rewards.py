"""Experience, coins and finds."""

from game.core import words
from game.core.decisions import GROUP, Flow, Option, settle
from game.core.language import tr
from game.d20 import card_text, holding, named
from game.d20.events import CoinsChanged, ExperienceGained
from game.d20.table import D20Table
from game.story.combat_events import ItemFound, ItemMoved


def living(table: D20Table) -> list[str]:
    return [hero for hero in table.hero_ids() if not table.has(hero, named.DEAD)]


def experience(table: D20Table, xp: int) -> None:
    if xp:
        for hero in living(table):
            table.change(hero, xp=table.state.heroes[hero].xp + xp)
        table.emit(ExperienceGained(xp))


def coins(table: D20Table, copper: int) -> None:
    """A purse never goes below empty."""
    if copper := max(copper, -table.state.coins):
        table.state.coins += copper
        table.emit(CoinsChanged(copper, table.rules.maker.money(abs(copper))))


def find(table: D20Table, item: str, count: int = 1) -> Flow[None]:
    card = table.item(item)
    table.emit(ItemFound(table.card_named(item), card_text.rules(card, table.voice())))
    table.meet([item])
    options = [
        Option(f"give {item} {hero}", table.name_of(hero), "give", card=item, figure=hero)
        for hero in living(table)
    ]
    if options:
        hero = (
            yield from settle("find", GROUP, tr("Who takes {card}?", card=words.the(card.name)), options)
        ).figure or ""
        holding.gain(table, hero, item, count)
        table.emit(ItemMoved(table.card_named(item), table.named(hero), "takes"))
