"""A class's deck: which cards each level offers, and which a hero of that level holds."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from game.quest.box import QuestBox
from game.quest.cards import ClassCard


class Offer(NamedTuple):
    level: int
    cards: tuple[str, ...]
    take: int

    @property
    def is_a_choice(self) -> bool:
        return self.take < len(self.cards)

    @property
    def id(self) -> str:
        return f"cards-{self.cards[0]}"


def numbered(box: QuestBox, hero_class: str) -> dict[str, str]:
    """The class's cards, by their numbers."""
    return {
        card.number: key
        for key, card in box.cards.items()
        if isinstance(card, ClassCard) and card.hero_class == hero_class and card.number
    }


def offers(box: QuestBox, hero_class: str, levels: range) -> Iterator[Offer]:
    cards = numbered(box, hero_class)
    for level, printed in sorted(box.classes[hero_class].levels.items()):
        for offer in printed.cards if level in levels else ():
            yield Offer(level, tuple(dict.fromkeys(cards[number] for number in offer.of)), offer.take)


def up_to(level: int) -> range:
    return range(1, level + 1)


def hand(box: QuestBox, hero_class: str, level: int, favourites: Sequence[str]) -> tuple[str, ...]:
    """A legal hand with as many of the favourites as it can have. Any that no level offers are kept."""
    every = list(offers(box, hero_class, up_to(max(box.classes[hero_class].levels))))
    taken = [card for offer in every if offer.level <= level for card in _picks(offer, favourites)]
    extras = [card for card in favourites if not any(card in offer.cards for offer in every)]
    return tuple(dict.fromkeys([*taken, *extras]))


def _picks(offer: Offer, favourites: Sequence[str]) -> Iterable[str]:
    liked = [card for card in favourites if card in offer.cards]
    picks = list(dict.fromkeys([*liked, *offer.cards]))[: offer.take]
    return (card for card in offer.cards if card in picks)
