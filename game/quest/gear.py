"""Items: finding them, handing them over, and choosing which weapon and armor are in use."""

from game.core import words
from game.core.decisions import GROUP, Decision, Flow, Option
from game.core.language import tr
from game.quest import card_text
from game.quest.kit import SLOTS
from game.quest.table import QuestTable
from game.story.combat_events import ItemFound, ItemMoved


def find(table: QuestTable, item: str) -> Flow[None]:
    if table.holder(item):
        return
    card = table.box.cards[item]
    table.emit(ItemFound(table.card_named(item), card_text.rules(card, table.voice())))
    table.meet([item])
    table.teach("items")
    options = [
        Option(f"give {item} {hero}", table.name_of(hero), "give", card=item, figure=hero)
        for hero in table.hero_ids()
    ]
    hero = (
        yield Decision("find", GROUP, tr("Who takes {card}?", card=words.the(card.name)), options)
    ).figure or ""
    _receive(table, item, hero, may_wear=True)
    if table.is_stowed(hero, item):
        options = [_equip(table, hero, item), Option("later", tr("Keep it for later"), "decline")]
        if (
            yield Decision("find", hero, tr("Use {card} now?", card=words.the(card.name)), options)
        ).kind == "equip":
            carry_out(table, options[0])


def lose(table: QuestTable, item: str) -> None:
    if hero := table.holder(item):
        _release(table, item, hero)
        table.emit(ItemMoved(table.card_named(item), table.named(hero), "loses"))


def change(table: QuestTable) -> Flow[bool]:
    """One free trade or switch; true once the group is done."""
    options = [Option("done", tr("Done"), "continue")]
    for hero, sheet in table.state.heroes.items():
        for item in sheet.items:
            if table.is_stowed(hero, item):
                options.append(_equip(table, hero, item))
            elif item == sheet.armor:
                label = tr(
                    "{sheet} takes off {item}", sheet=sheet.name, item=words.the(table.title_of("card", item))
                )
                options.append(Option(f"stow {item}", label, "stow", hero=hero, card=item))
            options += [_give(table, hero, item, other) for other in table.hero_ids() if other != hero]
    chosen = yield Decision("gear", GROUP, tr("Trade items, and choose weapons and armor."), options)
    if chosen.card:
        carry_out(table, chosen)
    return not chosen.card


def in_combat(table: QuestTable, hero: str) -> list[Option]:
    """What one action can do. Armor stays as it is."""
    heroes, here = table.state.heroes, table.space_of(hero)
    options = [
        _equip(table, hero, item, cost=1)
        for item in heroes[hero].items
        if table.is_stowed(hero, item) and table.box.cards[item].kind == "weapon"
    ]
    for other in heroes:
        if other != hero and table.space_of(other) == here:
            for giver, taker in ((hero, other), (other, hero)):
                loose = [item for item in heroes[giver].items if item != heroes[giver].armor]
                options += [_give(table, giver, item, taker, cost=1) for item in loose]
    return options


def carry_out(table: QuestTable, option: Option) -> None:
    item, hero = option.card or "", option.hero or ""
    if option.kind == "give":
        _release(table, item, hero)
        _receive(table, item, option.figure or "", may_wear=not table.in_combat)
        return
    equipping = option.kind == "equip"
    table.change_hero(hero, **{table.box.cards[item].kind: item if equipping else None})
    table.emit(ItemMoved(table.card_named(item), table.named(hero), "equips" if equipping else "stows"))


def _equip(table: QuestTable, hero: str, item: str, cost: int = 0) -> Option:
    label = tr("{hero} equips {item}", hero=table.name_of(hero), item=words.the(table.title_of("card", item)))
    return Option(f"equip {item}", label, "equip", hero=hero, card=item, cost=cost)


def _give(table: QuestTable, giver: str, item: str, taker: str, cost: int = 0) -> Option:
    label = tr(
        "{item}: from {giver} to {taker}",
        item=table.title_of("card", item),
        giver=table.name_of(giver),
        taker=table.name_of(taker),
    )
    return Option(f"give {item} {taker}", label, "give", hero=giver, card=item, figure=taker, cost=cost)


def _release(table: QuestTable, item: str, hero: str) -> None:
    sheet = table.state.heroes[hero]
    items = tuple(each for each in sheet.items if each != item)
    weapon = None if sheet.weapon == item else sheet.weapon
    if not weapon and not table.in_combat:
        weapon = next((each for each in items if table.box.cards[each].kind == "weapon"), None)
    table.change_hero(hero, items=items, weapon=weapon, armor=None if sheet.armor == item else sheet.armor)


def _receive(table: QuestTable, item: str, hero: str, may_wear: bool) -> None:
    sheet, kind = table.state.heroes[hero], table.box.cards[item].kind
    table.change_hero(hero, items=(*sheet.items, item))
    if kind in SLOTS and not getattr(sheet, kind) and (may_wear or kind == "weapon"):
        table.change_hero(hero, **{kind: item})
    table.emit(ItemMoved(table.card_named(item), table.named(hero), "takes"))
