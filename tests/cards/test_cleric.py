"""What the cleric's cards do. tests/quest/test_class_cards.py has the first level's as Tamsa holds them."""

import pytest

from tests.cards.casting import aims, defenses_met, exploring, holding, offered, wounds
from tests.quest.example import explore


def test_the_levels_offer_the_cards_of_the_table():
    assert offered("cleric") == [
        "1; 1 of 2a 2b; 3; 1 of 4a 4b",
        "1 of 5a 5b",
        "2 of 6a 6b 6c",
        "1 of 7a 7b",
        "2 of 8a 8b 8c",
        "1 of 9a 9b",
        "2 of 10a 10b 10c",
        "1 of 11a 11b",
    ]


@pytest.mark.parametrize(("level", "damage"), [(2, 3), (3, 4), (4, 5), (6, 6), (8, 7)])
def test_dawn_ray_grows(level, damage):
    game = holding("dawn-ray", "[cleric dummy-A]", level=level).choose("play dawn-ray dummy-A", roll="2")
    assert wounds(game) == [(damage, "light")]


def test_kindly_light_heals_two_from_level_five():
    game = holding("kindly-light", "[cleric dummy-A]", level=5, damage={"cleric": 5})
    assert game.choose("play club dummy-A", "star kindly-light", roll="star").damage("cleric") == 3


@pytest.mark.parametrize(("level", "prevented"), [(4, 3), (6, 4), (8, 5)])
def test_warding_word_grows(level, prevented):
    brute = "attack: {dice: [4, 3, 2], damage: 7}"
    game = holding("warding-word", "[cleric goblin-A]", goblin=brute, level=level, first="enemies", roll="3")
    assert game.choose("use warding-word").damage("cleric") == 7 - prevented


@pytest.mark.parametrize(("card", "dice"), [("godspeed", [6, 3]), ("send-forth", [6, 5])])
def test_the_later_specials_move_an_ally_and_add_dice(card, dice):
    game = holding(card, "[cleric] [fighter] [dummy-A]").choose(f"play {card} fighter", "move c1", "end-turn")
    assert game.choose(*["play sword dummy-A"] * 2).dice_rolled == dice
    assert game.next_turn_of("fighter").choose("play sword dummy-A").dice_rolled[-1] == 4


def test_reproach_burns_an_enemy_that_hits_twice_a_combat():
    game = holding("reproach", "[cleric] [] [fighter goblin-A]", first="enemies", roll="3 / 3 / 3")
    game.choose("use reproach", "use reproach")
    assert (game.damage("goblin-A", "fighter"), game.decision.kind) == ([4, 6], "turn")


def test_reproach_stops_the_blow_of_an_enemy_that_it_fells():
    game = holding("reproach", "[cleric rat-A] [dummy-B]", first="enemies", roll="3").choose("use reproach")
    assert game.damage("cleric") == 0


@pytest.mark.parametrize(("roll", "left"), [("3", [2, 3]), ("2", [0, 4])])
def test_tithe_adds_a_die_and_heals_a_hero_on_a_hit(roll, left):
    game = holding("tithe", "[cleric dummy-A] [fighter]", damage={"fighter": 4})
    game.choose("play tithe dummy-A", roll=roll)
    assert (game.dice_rolled, game.damage("dummy-A", "fighter"), game.actions) == ([5], left, 2)


def test_bedside_manner_adds_one_to_healing():
    game = exploring("bedside-manner mend", damage={"fighter": 9}).choose("play mend fighter")
    assert game.damage("fighter") == 9 - (4 + 1)


def test_bedside_manner_adds_a_die_to_aid():
    game = exploring("bedside-manner").choose("aid cleric fighter", "attempt riddle fighter")
    assert game.dice_rolled == [2 + 2 + 1]


@pytest.mark.parametrize(("roll", "dice"), [("3", [2, 3, 2]), ("2", [4, 3, 2])])
def test_glare_takes_two_dice_from_the_next_attack_of_an_enemy_that_is_hit(roll, dice):
    game = holding("glare", "[cleric goblin-A]").choose("play club goblin-A", "end-turn", roll=roll)
    assert game.dice_rolled[1:] == dice


def test_bread_poultice_heals_every_turn():
    game = holding("bread-poultice", "[cleric] [fighter dummy-A]", damage={"fighter": 6}, level=4)
    assert game.choose("play bread-poultice fighter", "end-turn").damage("fighter") == 4
    assert game.next_turn_of("fighter").damage("fighter") == 2


@pytest.mark.parametrize("play", ["bread-poultice fighter", "evensong"])
def test_a_cure_ends_penalties(play):
    slow = "{actions: 1, do: {lose_actions: 2}}"
    game = holding(play.split()[0], "[fighter dummy-A] [cleric]", trick=slow)
    assert game.choose("play trick", "end-turn", f"play {play}").next_turn_of("fighter").actions == 3


def test_open_the_shutters_burns_enemies_and_heals_heroes_in_range_one():
    drawing = "[cleric dummy-A] [fighter dummy-B] [rogue dummy-C]"
    game = holding("open-the-shutters", drawing, damage={"cleric": 3, "fighter": 3, "rogue": 3}, level=3)
    game.choose("play open-the-shutters", roll="2")
    assert game.damage("dummy-A", "dummy-B", "dummy-C") == [3, 3, 0]
    assert game.damage("cleric", "fighter", "rogue") == [2, 2, 3]


def test_say_grace_adds_a_die_to_skill_rolls_for_that_time_only():
    game = exploring("say-grace").choose("play say-grace", "attempt riddle fighter", "continue")
    assert game.choose("spend-time", "attempt riddle fighter").dice_rolled == [3, 2]


def test_say_grace_shields_a_hero_in_the_next_combat():
    ambush = """
    encounters:
      next: {combat: {enemies: {enemy: goblin, at: a1}}}
    """
    game = explore("[cleric]", ambush, holding={"cleric": "say-grace"})
    game.choose("spend-time", "play say-grace", "leave onward", "continue").choose("end-turn", roll="3 / 3")
    assert game.damage("cleric") == 2 + 2 - 3


def test_not_yet_raises_a_hero_who_falls_once_an_encounter():
    game = holding(
        "not-yet", "[cleric] [] [fighter goblin-A]", damage={"fighter": 9}, first="enemies", roll="3", level=4
    )
    assert (game.choose("use not-yet").damage("fighter"), game.table.uses_left("not-yet")) == (5, 0)


def test_not_yet_can_raise_its_owner():
    game = holding("not-yet", "[cleric goblin-A] [fighter]", damage={"cleric": 9}, first="enemies", roll="3")
    assert game.choose("use not-yet").damage("cleric") == 5


@pytest.mark.parametrize(("victim", "defense"), [("fighter", 4), ("cleric", 3)])
def test_congregation_guards_the_allies_in_the_space(victim, defense):
    game = holding("congregation", "[cleric fighter goblin-A]", first="enemies")
    assert defenses_met(game.choose(f"attack {victim}")) == [defense] * 3


@pytest.mark.parametrize(
    ("drawing", "damage"), [("[cleric fighter dummy-A]", 3), ("[cleric dummy-A] [fighter]", 2)]
)
def test_congregation_adds_weapon_damage_in_company(drawing, damage):
    assert holding("congregation", drawing).choose("play club dummy-A", roll="3").damage("dummy-A") == damage


def test_swaddle_soaks_five_damage():
    game = holding("swaddle", "[cleric] [] [fighter goblin-A]").choose("play swaddle fighter", "end-turn")
    assert game.choose("end-turn", roll="3 / 3 / 3").damage("fighter") == 6 - 5


def test_swaddle_makes_enemies_pick_someone_else():
    game = holding("swaddle", "[cleric fighter goblin-A]").choose("play swaddle fighter")
    assert game.next_turn_of("cleric").targets_of("goblin-A") == ["cleric"] * 3


@pytest.mark.parametrize(("roll", "dealt"), [("3 / 3", [(3, "light"), (2, None)]), ("2", [])])
def test_call_and_response_lets_an_ally_attack_after_a_hit(roll, dealt):
    game = holding("call-and-response", "[cleric dummy-A] [ranger]", level=5)
    assert wounds(game.choose("play call-and-response dummy-A", roll=roll)) == dealt


def test_brought_to_light_adds_to_everyones_damage_for_a_round():
    game = holding("brought-to-light", "[cleric] [] [] [fighter dummy-A]")
    game.choose("play brought-to-light dummy-A", "end-turn", "play sword dummy-A", roll="3")
    game.next_turn_of("fighter").choose("play sword dummy-A", roll="3")
    assert wounds(game) == [(3, None), (2, None)]


def test_brought_to_light_ends_an_enemys_bonuses():
    armor = "{actions: 1, do: {give: {defense: 2}, to: enemies}}"
    game = holding("brought-to-light", "[cleric dummy-A]", trick=armor)
    assert defenses_met(game.choose("play trick", "play brought-to-light dummy-A", "play club dummy-A")) == [
        3
    ]


def test_brought_to_light_adds_a_die_to_perception():
    assert exploring("brought-to-light", "perception").choose("attempt riddle cleric").dice_rolled == [3]


def test_second_helping_shields_whoever_is_healed():
    game = holding("second-helping mend", "[cleric] [fighter goblin-A]", damage={"fighter": 4})
    game.choose("play mend fighter", "end-turn", "end-turn", roll="3 / 3")
    assert game.damage("fighter") == 2 + 2 - 2


def test_afterglow_heals_the_most_damaged_hero_in_range_on_a_hit():
    hurt = {"cleric": 2, "fighter": 5, "rogue": 8}
    game = holding("afterglow", "[cleric dummy-A] [] [fighter] [rogue]", damage=hurt)
    game.choose(*["play club dummy-A"] * 2, roll="3 / 1")
    assert game.damage(*hurt) == [2, 3, 8]


def test_evensong_heals_five_from_each_hero_in_range():
    hurt = {"cleric": 6, "fighter": 10, "rogue": 8}
    game = holding("evensong", "[cleric dummy-A] [] [fighter] [rogue]", damage=hurt)
    assert game.choose("play evensong").damage(*hurt) == [1, 5, 8]


@pytest.mark.parametrize(("hurt", "damage"), [({}, 6), ({"cleric": 2, "fighter": 9}, 6 + 4)])
def test_full_account_grows_with_the_worst_wound_in_the_party(hurt, damage):
    game = holding("full-account", "[cleric fighter] [] [] [dummy-A] [dummy-B]", damage=hurt)
    assert aims(game, "full-account") == ["dummy-A"]
    game.choose("play full-account dummy-A", roll="2")
    assert (game.dice_rolled, wounds(game)) == ([7], [(damage, "light")])


def test_churchyard_hedge_pricks_attackers_for_a_round():
    game = holding("churchyard-hedge", "[cleric] [fighter goblin-A]", goblin="hp: 20", level=7)
    game.choose("play churchyard-hedge").next_turn_of("cleric").next_turn_of("cleric")
    assert game.damage("goblin-A") == 3 * 2


def test_nobody_dies_tonight_heals_the_party_and_raises_the_fallen_for_a_round():
    game = holding(
        "nobody-dies-tonight",
        "[cleric] [] [] [fighter goblin-A]",
        goblin="attack: {dice: [4, 3, 2], damage: 9}",
        damage={"cleric": 9, "fighter": 10},
    )
    assert game.choose("play nobody-dies-tonight").damage("cleric", "fighter") == [1, 2]
    assert game.choose("end-turn", "end-turn", roll="3 / 3 / 3").damage("fighter") == 5
    assert game.choose("end-turn", "end-turn", roll="3").damage("fighter") == 10


def test_morning_comes_burns_enemies_in_range_as_each_turn_ends():
    game = holding("morning-comes", "[cleric] [] [dummy-A] [dummy-B]")
    assert game.choose("play morning-comes", "end-turn", "end-turn").damage("dummy-A", "dummy-B") == [6, 0]


def test_morning_comes_adds_a_die_to_allies_attacks():
    game = holding("morning-comes", "[cleric] [] [fighter dummy-A]").choose("play morning-comes", "end-turn")
    assert game.choose("play sword dummy-A").dice_rolled == [5]
