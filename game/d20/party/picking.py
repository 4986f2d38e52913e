"""What any `Maker` does with the cards that a build has chosen."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import TypeVar

from game.d20.cards import Card
from game.d20.features import Ability
from game.d20.items import Item
from game.d20.party import packing
from game.d20.shelf import D20Shelf
from game.d20.state import Build
from game.d20.steps import Choice, Outfit

C = TypeVar("C", bound=Card)


def chosen(shelf: D20Shelf, build: Build, key: str, kind: type[C]) -> C | None:
    return shelf.deck(kind).get(build.one(key) or "")


def amount_of(amounts: Mapping[Ability, int], ability: str, otherwise: int = 0) -> int:
    return next((amount for each, amount in amounts.items() if each == ability), otherwise)


def among(
    cards: Mapping[str, Card], keys: Iterable[str] | None = None, liked: Iterable[str] = ()
) -> tuple[Choice, ...]:
    """Those that are `liked` are suggested, in their order."""
    merits = {key: 20 - min(place, 15) for place, key in enumerate(liked)}
    return tuple(
        Choice(key, cards[key].name, merit=merits.get(key, 1)) for key in (cards if keys is None else keys)
    )


def carrying(shelf: D20Shelf, items: Iterable[str], coins: int) -> Outfit:
    """With the first armor worn, and the first weapon and a shield in hand."""
    deck, counts = shelf.deck(Item), packing.unpacked(shelf, Counter(items))
    weapons, shields = ([key for key in counts if getattr(deck[key], kind)] for kind in ("weapon", "shield"))
    armor = next((key for key in counts if deck[key].armor), None)
    return Outfit(tuple(counts.items()), armor, packing.held(shelf, (*weapons[:1], *shields[:1])), coins)
