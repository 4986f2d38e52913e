"""The item deck as a whole: its numbering, its variety, and how it equips a party."""

from itertools import combinations, permutations, product

import pytest

from game.core.luck import Luck
from game.packs.library import load
from game.quest import card_text
from game.quest.abilities import SKILLS
from game.quest.cards import Item
from game.quest.party.outfit import outfit
from game.quest.party.recruits import recruit
from tests.quest.example import explore

BOX = load().box
ITEMS = {key: card for key, card in BOX.cards.items() if isinstance(card, Item)}
PREMADE = {hero.hero_class: key for key, hero in BOX.heroes.items()}
PRINTING = {"name", "icon", "colour", "flavour", "number", "type", "level", "suits"}

# Each adventure's level and first item. Those of one level are an a/b pair.
FIRSTS = [(2, 15), (3, 24), (3, 33), (4, 42), (5, 51), (5, 60), (6, 69), (6, 78), (7, 87), (7, 96), (8, 105)]
FINDS = [
    (level, [item for item in ITEMS.values() if first <= item.number < first + 9]) for level, first in FIRSTS
]


def test_the_items_are_numbered_from_1_to_112():
    assert sorted(item.number for item in ITEMS.values()) == list(range(1, 113))


def test_an_item_has_the_level_of_its_adventure():
    for level, finds in FINDS:
        assert {item.level for item in finds} == {level}


def test_every_item_has_rules_and_flavour_that_fit_a_card():
    voice = explore("[fighter]").table.voice()
    for key, item in ITEMS.items():
        assert 0 < len(card_text.rules(item, voice)) <= 220, key
        assert 0 < len(item.flavour) <= 70, key


def without_numbers(value):
    if isinstance(value, dict):
        return {key: without_numbers(each) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return [without_numbers(each) for each in value]
    return bool(value) if isinstance(value, int) else value


def test_no_item_is_another_with_different_numbers():
    seen = {}
    for key, item in sorted(ITEMS.items(), key=lambda each: each[1].number):
        rules = repr(without_numbers(item.model_dump(exclude=PRINTING, serialize_as_any=True)))
        # The starting bow and daggers are plain on purpose.
        assert seen.setdefault(rules, key) == key or item.number <= 2


def test_tools_serve_every_skill():
    bonuses = [bonus for item in ITEMS.values() if item.kind == "tool" for bonus in item.always]
    assert {skill for bonus in bonuses if bonus.skill_dice > 0 for skill in bonus.skill} == set(SKILLS)


@pytest.mark.parametrize(("hero_class", "slot"), list(product(PREMADE, ["weapon", "armor"])))
def test_every_route_has_gear_for_a_class_early_and_late(hero_class, slot):
    stages = [[finds for each, finds in FINDS if each == level] for level in range(2, 8)]
    for route in product(*stages):
        levels = {i.level for finds in route for i in finds if i.kind == slot and hero_class in i.suits}
        assert min(levels) <= 4
        assert max(levels) >= 6


def parties(level):
    """Any four classes in every seating, and once more with the items shuffled."""
    heroes = {hero_class: recruit(BOX, key, level) for hero_class, key in PREMADE.items()}
    for seed, four in enumerate(combinations(heroes, 4)):
        for seated, luck in [*product(permutations(four), [None]), (four, Luck(seed))]:
            yield outfit(BOX, {each: heroes[each] for each in seated}, level, luck)


@pytest.mark.parametrize("level", range(2, 9))
def test_any_four_classes_are_equipped_for_a_skirmish(level):
    for party in parties(level):
        for hero_class, hero in party.items():
            weapon = ITEMS[hero.weapon]
            assert hero_class in weapon.suits
            assert weapon.level >= level - 3, (list(party), hero_class)
            assert hero.armor or level < 3, (list(party), hero_class)


def test_the_ranger_is_suited_by_bows_and_the_wizard_by_what_helps_a_spell():
    for key, item in ITEMS.items():
        if item.weapon and "ranger" in item.suits:
            assert item.weapon.range >= 2, key
        if item.weapon and "wizard" in item.suits:
            assert "spell" in [
                *(star.roll for star in item.stars),
                *(bonus.attack for bonus in item.always),
            ], key
