"""Items for a party that has had no adventures in which to find them."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from game.core.luck import Luck
from game.quest.box import QuestBox
from game.quest.cards import Item
from game.quest.kit import SLOTS
from game.quest.state import Hero


def carrying(box: QuestBox, hero: Hero, items: Iterable[str]) -> Hero:
    """The hero with these items. What is in use stays so; an empty hand takes the first that fits."""
    held = tuple(dict.fromkeys(items))

    def in_use(kind: str, now: str | None) -> str | None:
        return now if now in held else next((item for item in held if box.cards[item].kind == kind), None)

    return replace(hero, items=held, weapon=in_use("weapon", hero.weapon), armor=in_use("armor", hero.armor))


def outfit(
    box: QuestBox, heroes: Mapping[str, Hero], level: int, luck: Luck | None = None
) -> dict[str, Hero]:
    """Each gets the best weapon and armor that suit them, and one more item for every two levels.

    They take turns, so that the first does not get the best of everything. With luck, equals are shuffled.
    """
    party = dict(heroes)
    stock = {key: card for key, card in box.cards.items() if isinstance(card, Item) and card.suits}
    order = luck.shuffled(list(stock)) if luck else list(stock)
    best_first = sorted(
        (key for key in order if stock[key].level <= level), key=lambda key: -stock[key].level
    )
    for want in (*SLOTS, *[""] * (level // 2)) if level > 1 else ():
        for key, hero in party.items():
            held = {item for each in party.values() for item in each.items}
            suitable = [
                item for item in best_first if item not in held and hero.hero_class in stock[item].suits
            ]
            party[key] = _better(box, hero, want, suitable) if want else _one_more(box, hero, level, suitable)
    return party


def hand_out(box: QuestBox, heroes: Mapping[str, Hero], items: Iterable[str]) -> dict[str, Hero]:
    """Each goes to the least laden hero whom it suits, and is put to use. One that is held stays so."""
    party = dict(heroes)
    for item in items:
        card = box.cards[item]
        if isinstance(card, Item) and all(item not in hero.items for hero in party.values()):
            suited = [key for key, hero in party.items() if hero.hero_class in card.suits]
            key = min(suited or party, key=lambda key: len(party[key].items))
            hero = party[key]
            weapon = item if card.kind == "weapon" else hero.weapon
            armor = item if card.kind == "armor" else hero.armor
            party[key] = replace(hero, items=(*hero.items, item), weapon=weapon, armor=armor)
    return party


def _level(box: QuestBox, item: str | None) -> int:
    card = box.cards.get(item or "")
    return card.level if isinstance(card, Item) else 0


def _better(box: QuestBox, hero: Hero, slot: str, suitable: Sequence[str]) -> Hero:
    old = hero.weapon if slot == "weapon" else hero.armor
    new = next((item for item in suitable if box.cards[item].kind == slot), None)
    if new is None or _level(box, new) <= _level(box, old):
        return hero
    return carrying(box, hero, [new, *(item for item in hero.items if item != old)])


def _one_more(box: QuestBox, hero: Hero, level: int, suitable: Sequence[str]) -> Hero:
    starting = box.classes[hero.hero_class].items
    has = sum(box.cards[item].kind not in SLOTS and item not in starting for item in hero.items)
    more = [item for item in suitable if box.cards[item].kind not in SLOTS]
    return carrying(box, hero, [*hero.items, *more[:1]]) if has < level // 2 else hero
