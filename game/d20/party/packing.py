"""Fitting out a hero who is not yet at a table."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import replace

from game.d20.items import Item
from game.d20.shelf import D20Shelf
from game.d20.state import Hero
from game.d20.steps import Outfit

HANDS = 2


def unpacked(shelf: D20Shelf, items: Mapping[str, int]) -> Counter[str]:
    loose: Counter[str] = Counter()
    for key, count in items.items():
        for inner, each in (shelf.deck(Item)[key].contains or {key: 1}).items():
            loose[inner] += each * count
    return loose


def held(shelf: D20Shelf, wanted: Iterable[str]) -> tuple[str, ...]:
    """As many of them as two hands can hold, in order."""
    hands, free = [], HANDS
    for key in wanted:
        if (needed := shelf.deck(Item)[key].hands or 1) <= free:
            hands.append(key)
            free -= needed
    return tuple(hands)


def wearing(hero: Hero, outfit: Outfit, finds: Iterable[tuple[str, int]] = ()) -> Hero:
    items = Counter(dict(outfit.items)) + Counter(dict(finds))
    return replace(hero, items=tuple(items.items()), armor=outfit.armor, hands=outfit.hands, shield_damage=0)


def beyond(hero: Hero, outfit: Outfit) -> tuple[tuple[str, int], ...]:
    """What the hero has come by since setting out with this."""
    return tuple((Counter(dict(hero.items)) - Counter(dict(outfit.items))).items())
