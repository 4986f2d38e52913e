"""What each weapon found after First Light does. The plain numbers are in carrying.py."""

import pytest

from tests.cards.carrying import aims, carrying, defenses_met, exploring, wounds

LINE = "[fighter dummy-A] [dummy-B] [dummy-C] [dummy-D] [dummy-E]"


@pytest.mark.parametrize(
    ("weapon", "reach", "damage", "kind"),
    [
        ("gutting-knife", 0, 2, None),
        ("weir-crossbow", 3, 2, None),
        ("dowsing-rod", 1, 1, "cold"),
        ("bailiffs-tipstaff", 0, 3, None),
        ("rendering-ladle", 0, 2, "fire"),
        ("quarry-maul", 0, 4, None),
        ("coursing-bow", 2, 3, None),
        ("sounding-fork", 0, 2, None),
        ("label-spike", 1, 2, None),
        ("fog-stags-tine", 0, 3, None),
        ("long-snuffer", 0, 4, "cold"),
        ("blackboard-pointer", 0, 3, None),
        ("stokers-shovel", 0, 4, None),
        ("glassblowers-pipe", 1, 3, "fire"),
        ("wall-arbalest", 3, 6, None),
        ("crales-dress-sword", 0, 4, None),
        ("nobodys-bow", 2, 4, None),
        ("namesakes-knife", 0, 4, None),
        ("mauds-lighting-pole", 1, 4, "light"),
    ],
)
def test_a_weapons_range_and_damage(weapon, reach, damage, kind):
    game = carrying(weapon, LINE)
    assert len(aims(game, weapon)) == reach + 1
    assert wounds(game.choose(f"play {weapon} dummy-A", roll="3")) == [(damage, kind)]


@pytest.mark.parametrize(("first", "dice"), [("fighter", 4 + 1), ("enemies", 4)])
def test_the_gutting_knife_is_best_against_an_enemy_yet_to_act(first, dice):
    game = carrying("gutting-knife", "[fighter dummy-A]", first=first)
    assert game.choose("play gutting-knife dummy-A").dice_rolled == [dice]


@pytest.mark.parametrize(("target", "dice"), [("dummy-A", 4 - 1), ("dummy-B", 4)])
def test_the_crossbow_is_clumsy_in_its_own_space(target, dice):
    assert carrying("weir-crossbow", LINE).choose(f"play weir-crossbow {target}").dice_rolled == [dice]


def test_the_dowsing_rod_floods_the_target_of_a_spell_even_on_a_miss():
    game = carrying("dowsing-rod zap", LINE).choose("play zap dummy-C", "star dowsing-rod", roll="star")
    assert game.state.tokens == (("c1", "water"),)


@pytest.mark.parametrize(("star", "space"), [("star bailiffs-tipstaff", "a1"), ("no-stars", "b1")])
def test_the_tipstaff_arrests_its_target(star, space):
    game = carrying("bailiffs-tipstaff", "[fighter goblin-A] []")
    game.choose("play bailiffs-tipstaff goblin-A", star, "move b1", "end-turn", roll="3 star")
    assert game.space("goblin-A") == space


@pytest.mark.parametrize(("roll", "damage"), [("3", 2 + 1 + 1), ("1", 0)])
def test_what_the_ladle_hits_burns_every_turn(roll, damage):
    game = carrying("rendering-ladle", "[fighter dummy-A]").choose("play rendering-ladle dummy-A", roll=roll)
    assert game.choose("end-turn", "end-turn").damage("dummy-A") == damage


def test_the_maul_costs_a_die_on_weapon_attacks_only():
    game = carrying("quarry-maul zap", LINE).choose("play quarry-maul dummy-A", "play zap dummy-A")
    assert game.dice_rolled == [4 - 1, 5]


def test_the_coursing_bow_gains_a_die_after_a_move():
    shot = "play coursing-bow dummy-C"
    assert carrying("coursing-bow", LINE).choose(shot, "move b1", shot).dice_rolled == [4, 3 + 1]


def test_the_fork_strengthens_spells_against_the_damaged():
    game = carrying("sounding-fork zap", LINE)
    game.choose("play zap dummy-A", "play zap dummy-A", "play sounding-fork dummy-A", roll="3 / 3 / 3")
    assert wounds(game) == [(1, None), (1 + 1, None), (2, None)]


@pytest.mark.parametrize(("skulls", "more"), [(1, 1), (2, 2), (4, 3)])
def test_the_spike_turns_up_to_three_skulls_into_damage(skulls, more):
    game = carrying("label-spike", LINE, trick="always: {attack_dice: 1}")
    assert game.choose("play label-spike dummy-A", roll="3" + " skull" * skulls).damage("dummy-A") == 2 + more


def test_the_tine_charges_on_from_a_kill():
    game = carrying("fog-stags-tine", "[fighter rat-A] [] [dummy-B]")
    game.choose("play fog-stags-tine rat-A", "move b1", "move c1", roll="3")
    assert game.choose(*["play fog-stags-tine dummy-B"] * 2).dice_rolled == [4, 3 + 2, 2]


def test_the_snuffer_weakens_its_targets_blows_for_a_round():
    game = carrying("long-snuffer", "[fighter goblin-A]")
    game.choose("play long-snuffer goblin-A", "star long-snuffer", roll="3 star")
    assert game.choose("end-turn", roll="3 / 3").damage("fighter") == 1 + 1
    assert game.choose("end-turn", roll="3").damage("fighter") == 1 + 1 + 2


def test_the_pointer_lengthens_and_strengthens_spells():
    game = carrying("blackboard-pointer zap", LINE)
    assert aims(game, "zap")[-1] == "dummy-D"
    assert game.choose("play zap dummy-D", roll="3").damage("dummy-D") == 1 + 1


def test_the_shovel_scatters_coals_on_the_other_enemies_in_its_space():
    game = carrying("stokers-shovel", "[fighter dummy-A dummy-B dummy-C] [dummy-D]")
    game.choose("play stokers-shovel dummy-A", "star stokers-shovel", roll="star")
    assert game.damage("dummy-A", "dummy-B", "dummy-C", "dummy-D") == [0, 2, 2, 0]


def test_the_pipe_trades_a_defense_for_spell_damage():
    game = carrying("glassblowers-pipe zap", "[fighter goblin-A]")
    game.choose("play zap goblin-A", "end-turn", roll="3")
    assert (game.damage("goblin-A"), defenses_met(game)[-1]) == (1 + 2, 3 - 1)


def test_the_arbalest_has_one_good_shot_a_turn():
    game = carrying("wall-arbalest", LINE, trick="always: {attack_dice: 2}")
    assert game.choose(*["play wall-arbalest dummy-B"] * 3).dice_rolled == [6, 5 - 3, 4 - 3]


def test_the_dress_sword_has_an_ally_attack_for_two_stars():
    game = carrying("crales-dress-sword", "[fighter dummy-A] [] [rogue dummy-B]")
    assert (
        "star crales-dress-sword" not in game.choose("play crales-dress-sword dummy-A", roll="star").options
    )
    game.choose("play crales-dress-sword dummy-A", "star crales-dress-sword", roll="star star / 3")
    assert (game.targets_of("rogue"), game.damage("dummy-B")) == (["dummy-B"], 1)


def test_nobodys_bow_hides_its_archer():
    game = carrying("nobodys-bow", "[fighter rogue goblin-A]")
    game.choose("play nobodys-bow goblin-A", "star nobodys-bow", "end-turn", "end-turn", roll="star")
    assert game.targets_of("goblin-A") == ["rogue"] * 3


def test_the_namesakes_knife_heals_on_a_star():
    game = carrying("namesakes-knife", LINE, damage={"fighter": 5})
    game.choose("play namesakes-knife dummy-A", "star namesakes-knife", roll="3 star")
    assert game.damage("fighter") == 5 - 2


def test_the_namesakes_knife_spoils_rest():
    game = exploring("namesakes-knife", damage={"fighter": 5})
    assert game.choose("recover fighter").damage("fighter") == 5 - (3 - 2)


@pytest.mark.parametrize(
    ("drawing", "more"),
    [("[fighter rogue] [cleric dummy-A]", 1), ("[fighter rogue cleric ranger] [dummy-A]", 2)],
)
def test_the_lighting_pole_is_stronger_for_up_to_two_allies_beside_it(drawing, more):
    game = carrying("mauds-lighting-pole", drawing).choose("play mauds-lighting-pole dummy-A", roll="3")
    assert game.damage("dummy-A") == 4 + more
