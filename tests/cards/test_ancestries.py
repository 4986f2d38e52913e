"""The ancestry cards. Those of the premade heroes are in tests/quest/test_items_and_ancestries.py."""

from collections import Counter

import pytest

from game.packs.library import load
from game.quest.abilities import SKILLS
from game.quest.party.recruits import ancestries
from tests.cards.martial import exploring, holding
from tests.quest.example import explore


def test_there_are_four_backgrounds_for_each_of_six_ancestries():
    cards = ancestries(load().box).values()
    peoples = ["dwarf", "elf", "human", "halfling", "hornkin", "orc"]
    assert Counter(card.ancestry for card in cards) == dict.fromkeys(peoples, 4)
    assert len({card.background for card in cards}) == 24


def test_every_skill_has_a_background_that_helps_it():
    bonuses = [bonus for card in ancestries(load().box).values() for bonus in card.always]
    assert {skill for bonus in bonuses if bonus.skill_dice > 0 for skill in bonus.skill} == set(SKILLS)


@pytest.mark.parametrize(
    ("card", "changes"),
    [
        ("dwarf-lock-keeper", {"thievery": 1}),
        ("dwarf-bell-founder", {"religion": 1}),
        ("dwarf-charcoal-burner", {"nature": 1}),
        ("elf-ferry-hand", {"acrobatics": 1, "athletics": 1}),
        ("elf-guild-clerk", {"arcana": 3, "athletics": -1}),
        ("halfling-thatcher", {"acrobatics": 1}),
        ("hornkin-flood-watcher", {"perception": 1}),
        ("hornkin-leech-gatherer", {"medicine": 1}),
        ("hornkin-mourner", {"religion": 1}),
        ("orc-barge-hauler", {"athletics": 1}),
    ],
)
def test_a_background_changes_the_dice_of_its_own_skills(card, changes):
    for skill in (*changes, "stealth"):
        printed = 4 if skill == "athletics" else 2
        game = exploring(card, skill).choose("attempt wall fighter")
        assert game.dice_rolled == [printed + changes.get(skill, 0)]


@pytest.mark.parametrize(
    ("card", "skill", "entry"),
    [
        ("dwarf-lock-keeper", "thievery", "top"),
        ("orc-toll-keeper", "perception", "top"),
        ("orc-toll-keeper", "diplomacy", "top"),
        ("orc-toll-keeper", "thievery", "fall"),
    ],
)
def test_a_keeper_has_a_success_in_hand(card, skill, entry):
    assert exploring(card, skill).choose("attempt wall fighter", roll="2").entries_read == [entry]


def test_the_bell_founder_helps_everyone_with_religion():
    assert exploring("dwarf-bell-founder", "religion").choose("attempt wall rogue").dice_rolled == [2 + 1]


def test_the_charcoal_burner_takes_one_less_from_fire():
    assert (
        holding("dwarf-charcoal-burner", "[fighter ~lava] [dummy-A]").choose("end-turn").damage("fighter")
        == 1
    )


@pytest.mark.parametrize(("level", "sting"), [(1, 1), (4, 2), (7, 3)])
def test_the_beekeepers_bees_sting_one_attacker_a_combat(level, sting):
    game = holding("elf-beekeeper", "[fighter goblin-A]", first="enemies", roll="3 / 3", level=level)
    assert game.choose("use elf-beekeeper").damage("goblin-A", "fighter") == [sting, 4]


def test_the_drover_moves_the_heroes_nearby():
    game = holding("human-drover", "[fighter] [rogue] [cleric dummy-A]")
    game.choose("play human-drover", "move b1", "move c1")
    assert (game.space("fighter"), game.space("rogue"), game.decision.kind) == ("b1", "c1", "turn")


def test_the_innkeeper_adds_a_die_to_aid():
    game = exploring("human-innkeeper").choose("aid fighter rogue", "attempt wall rogue")
    assert game.dice_rolled == [2 + 2 + 1]


def test_the_eel_catcher_slips_one_narrow_hit_a_combat():
    game = holding("halfling-eel-catcher", "[fighter goblin-A]", first="enemies", roll="3 / 3")
    assert game.choose("use halfling-eel-catcher").damage("fighter") == 2


@pytest.mark.parametrize(("card", "healed"), [("halfling-pie-seller", [4, 4]), ("orc-miller", [5, 3])])
def test_a_background_that_helps_with_recovering(card, healed):
    game = exploring(card, damage={"fighter": 9, "rogue": 9}).choose("recover fighter", "recover rogue")
    assert [9 - left for left in game.damage("fighter", "rogue")] == healed


def test_the_thatcher_jumps_two_spaces():
    game = holding("halfling-thatcher", "[fighter] [~water] [dummy-A]").choose(
        "play halfling-thatcher", "move c1"
    )
    assert (game.space("fighter"), game.actions) == ("c1", 2)


def test_the_flood_watcher_goes_a_place_earlier():
    game = holding("hornkin-flood-watcher", "[fighter rogue] [dummy-A]", first="rogue")
    assert game.choose("end-turn").turns_taken == ["fighter", "rogue"]


@pytest.mark.parametrize(("level", "healed"), [(1, 4), (4, 6), (7, 8)])
def test_the_leech_gatherer_heals_a_hero_and_ends_their_penalties(level, healed):
    book = "encounter: {setup: {give: {skill_dice: -1}, to: party, until: adventure}}"
    game = explore(
        "[fighter rogue]",
        book,
        holding={"fighter": "hornkin-leech-gatherer"},
        damage={"rogue": 9},
        level=level,
    )
    game.choose("spend-time", "play hornkin-leech-gatherer rogue")
    assert (game.damage("rogue"), [each.figure for each in game.state.statuses]) == (9 - healed, ["fighter"])


def test_the_mourner_gains_an_action_when_a_friend_falls():
    game = holding(
        "hornkin-mourner", "[fighter] [rogue goblin-A]", damage={"rogue": 9}, first="enemies", roll="3"
    )
    assert (game.actions, game.choose("end-turn").actions) == (4, 3)


def test_the_barge_hauler_pulls_an_enemy_two_spaces():
    game = holding("orc-barge-hauler", "[fighter] [] [dummy-A]").choose("play orc-barge-hauler dummy-A")
    assert game.space("dummy-A") == "a1"


def test_the_ballad_singer_adds_two_dice_for_one_time():
    game = exploring("orc-ballad-singer").choose("play orc-ballad-singer", "attempt wall rogue", "continue")
    assert game.choose("spend-time", "attempt wall rogue").dice_rolled == [2 + 2, 2]
