"""What holds for the deck as a whole."""

from collections import defaultdict

import pytest
from pydantic import BaseModel

from game.packs.library import inspect, load
from game.quest.cards import ClassCard, Item
from game.quest.party import deck

BOX = load().box
# From level 1 to 8. Cards that are offered together are joined by "/", and "2:" takes two of them.
OFFERS = {
    "cleric": "1 2a/2b 3 4a/4b, 5a/5b, 2:6a/6b/6c, 7a/7b, 2:8a/8b/8c, 9a/9b, 2:10a/10b/10c, 11a/11b",
    "fighter": "1 2 3a/3b, 4a/4b, 5 6a/6b, 7a/7b, 8, 9a/9b, 10 11, 12a/12b",
    "oracle": "1 2a/2b/2c 2:3a/3b/3c, 4a/4b, 2:5a/5b/5c, 6a/6b, 2:7a/7b/7c, 8a/8b, 2:9a/9b/9c, 10a/10b",
    "ranger": "1a/1b 2a/2b 3, 4a/4b, 5 6a/6b, 7a/7b, 8, 9a/9b, 10 11, 12a/12b",
    "rogue": "1 2 3a/3b/3c 4a/4b, 5a/5b, 6 7a/7b, 8a 8b, 9, 10a/10b, 11 12, 13a/13b",
    "wizard": "1 2 2:3a/3b/3c/3d, 4a/4b, 2:5a/5b/5c/5d, 6a/6b, 2:7a/7b/7c, 8a/8b, 2:9a/9b/9c, 10a/10b",
}
_LOOKS = {"name", "icon", "colour", "flavour", "picture", "number", "hero_class", "level", "suits", "use"}
_LOOKS |= {"ancestry", "background"}


def test_the_box_is_full():
    counts = inspect().counts()
    wanted = {"classes": 6, "class_levels": 48, "class_cards": 129, "ancestries": 24, "portraits": 24}
    wanted |= {"items": 112, "enemies": 35}
    assert {key: counts[key] for key in wanted} == wanted
    assert sorted(card.number for card in BOX.cards.values() if isinstance(card, Item)) == [*range(1, 113)]


@pytest.mark.parametrize("hero_class", OFFERS)
def test_each_level_offers_what_the_rulebook_says(hero_class):
    levels = defaultdict(list)
    for offer in deck.offers(BOX, hero_class, deck.up_to(8)):
        numbers = "/".join(BOX.cards[card].number for card in offer.cards)
        levels[offer.level].append(f"{offer.take}:{numbers}" if offer.take > 1 else numbers)
    assert ", ".join(" ".join(levels[level]) for level in range(1, 9)) == OFFERS[hero_class]


def mechanics(part, top=True):
    """With names and numbers left out, so that a card with a bigger number counts as the same card."""
    if isinstance(part, BaseModel):
        fields = {key: getattr(part, key) for key in type(part).model_fields}
        skipped = _LOOKS | ({"type"} if top else set())
        kept = {key: mechanics(value, False) for key, value in fields.items() if key not in skipped}
        return (
            ("amount",)
            if "by_level" in kept and not any(value for key, value in fields.items() if key.startswith("per"))
            else (type(part).__name__ * (not top), *kept.items())
        )
    if isinstance(part, tuple | list):
        return tuple(mechanics(each, False) for each in part)
    if isinstance(part, int):
        return (part > 0) - (part < 0)
    return str(part)


def twins(cards):
    alike = defaultdict(list)
    for key, card in cards.items():
        alike[frozenset(each for each in mechanics(card) if each)].append(key)
    return [keys for keys in alike.values() if len(keys) > 1]


def test_no_two_cards_have_the_same_mechanics():
    assert twins(BOX.cards) == []
    assert twins(BOX.enemies) == []


def test_a_card_with_a_new_name_and_a_bigger_number_is_caught():
    sword = BOX.cards["longsword"]
    bigger = sword.model_copy(
        update={"name": "Bigsword", "weapon": sword.weapon.model_copy(update={"damage": 9})}
    )
    assert twins({"sword": sword, "bigger": bigger, "bow": BOX.cards["yew-longbow"]}) == [["sword", "bigger"]]


def test_no_two_cards_share_a_name_and_no_two_enemies_a_picture():
    assert len({card.name for card in BOX.cards.values()}) == len(BOX.cards)
    assert len({enemy.picture for enemy in BOX.enemies.values()} - {None, "unknown"}) == 35


def test_every_numbered_class_card_is_offered():
    offered = {
        card for key in BOX.classes for offer in deck.offers(BOX, key, deck.up_to(8)) for card in offer.cards
    }
    assert offered == {key for key, card in BOX.cards.items() if isinstance(card, ClassCard) and card.number}
