"""When a card can be played, and what a level card holds."""

import pytest

from game.packs.library import load
from tests.quest.example import explore, fight


@pytest.mark.parametrize(
    ("cost", "in_combat", "with_time"),
    [("actions: 1", True, False), ("time: true", False, True), ("actions: 1, time: true", True, True)],
)
def test_a_card_is_for_combat_for_time_or_for_both(cost, in_combat, with_time):
    card = f"{{{cost}, do: {{flag: played}}}}"
    assert ("play trick" in fight("[fighter] [dummy-A]", trick=card).options) == in_combat
    assert ("play trick" in explore("[fighter]", trick=card).choose("spend-time").options) == with_time


def test_a_card_that_is_always_on_works_without_being_played():
    game = fight("[fighter dummy-A]", trick="always: {damage: 1}")
    assert "play trick" not in game.options
    assert game.choose("play sword dummy-A", roll="3").damage("dummy-A") == 3


def test_a_time_card_takes_the_heros_turn():
    game = explore("[fighter rogue]", trick="{time: true, do: {flag: played}}")
    assert game.choose("spend-time", "play trick").state.waiting == ("rogue",)


def test_a_card_that_would_do_nothing_is_not_offered_and_says_why():
    game = fight("[fighter] [dummy-A]", holding={"fighter": "potion"})
    assert game.why_not("potion") == "Nobody in reach is hurt."


def test_a_card_is_offered_if_any_part_of_it_would_do_something():
    blaze = "{actions: 1, do: [{place_token: fire}, {damage: 1, to: {each: enemy, range: 0}}]}"
    assert fight("[fighter dummy-A ~fire]", trick=blaze).choose("play trick").damage("dummy-A") == 1


def test_losing_the_item_is_no_reason_to_play_it():
    book = "items: {elixir: {actions: 1, do: [{heal: 9}, {lose: elixir}]}}"
    assert "play elixir" not in fight("[fighter] [dummy-A]", book, holding={"fighter": "elixir"}).options


@pytest.mark.parametrize("hero_class", ["cleric", "fighter", "oracle", "ranger", "rogue", "wizard"])
def test_a_level_card_has_a_one_action_special_once_a_turn_and_a_star_ability(hero_class):
    box = load().box
    level = box.classes[hero_class].at(1)
    special, star = box.cards[level.special], box.cards[level.star]
    assert (special.actions, special.limit.per, special.limit.uses.at_level(1)) == (1, "turn", 1)
    assert (star.actions, len(star.stars)) == (None, 1)


def test_a_heros_numbers_are_those_of_the_level_card():
    (hero,) = explore("[fighter]").table.view().heroes
    assert (hero.hp, hero.defenses, hero.aid, hero.recover) == (10, (("Defense", 3),), 2, 3)
    assert hero.attack == "Weapon 4 / 3 / 2, spell 5 / 4 / 3"
    assert (dict(hero.skills)["Athletics"], dict(hero.skills)["Stealth"]) == (4, 2)
