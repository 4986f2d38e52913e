"""What the oracle's cards do. tests/quest/test_class_cards.py has the first level's as Ilume holds them."""

import pytest

from tests.cards.casting import aims, defenses_met, exploring, holding, offered, wounds


def test_the_levels_offer_the_cards_of_the_table():
    assert offered("oracle") == [
        "1; 1 of 2a 2b 2c; 2 of 3a 3b 3c",
        "1 of 4a 4b",
        "2 of 5a 5b 5c",
        "1 of 6a 6b",
        "2 of 7a 7b 7c",
        "1 of 8a 8b",
        "2 of 9a 9b 9c",
        "1 of 10a 10b",
    ]


@pytest.mark.parametrize(("level", "damage"), [(2, 2), (3, 3), (5, 4), (7, 5)])
def test_grave_chill_grows(level, damage):
    game = holding("grave-chill", "[cleric dummy-A]", level=level)
    assert wounds(game.choose("play grave-chill dummy-A", roll="2")) == [(damage, "cold")]


def test_writing_on_the_wall_takes_a_defense_and_a_die_for_a_round():
    game = holding("writing-on-the-wall", "[cleric goblin-A]")
    game.choose("play writing-on-the-wall goblin-A", "play club goblin-A", "end-turn", "end-turn")
    assert (defenses_met(game)[0], game.dice_rolled[1:]) == (2, [3, 2, 1, 4, 3, 2])


def test_gathering_crows_does_so_to_every_enemy_in_a_space():
    game = holding("gathering-crows", "[cleric goblin-A goblin-B] [goblin-C]")
    game.choose("play gathering-crows", "choose a1", "play club goblin-B", "end-turn")
    a, c, b = [3, 2, 1], [4, 3], [3, 2, 1]
    assert (defenses_met(game)[0], game.dice_rolled[1:]) == (2, a + c + b)


def test_long_look_adds_two_dice_to_an_allys_next_attack():
    game = holding("long-look", "[cleric fighter dummy-A]")
    game.choose("play club dummy-A", "star long-look", "end-turn", *["play sword dummy-A"] * 2, roll="star")
    assert game.dice_rolled == [4, 4 + 2, 3]


def test_long_look_passes_a_skill_rolls_star_to_an_ally():
    game = exploring("long-look").choose("attempt riddle cleric", "star long-look", "continue", roll="star")
    assert game.choose("attempt riddle fighter").dice_rolled == [2, 3]


def test_silver_lining_counts_skulls_in_an_attack_unasked():
    game = holding("silver-lining", "[cleric dummy-A]")
    assert game.choose(*["play club dummy-A"] * 2, roll="1 skull skull / 1 skull").damage("dummy-A") == 2


def test_silver_lining_counts_skulls_in_a_skill_roll():
    assert exploring("silver-lining").choose("attempt riddle cleric", roll="2 skull").entries_read == [
        "solved"
    ]


@pytest.mark.parametrize(("level", "uses"), [(1, 1), (5, 2)])
def test_mind_your_head_takes_three_successes_from_an_attack(level, uses):
    drawing = "[cleric] [] [] [fighter goblin-A]"
    game = holding("mind-your-head", drawing, first="enemies", roll="3 2 / 3 2 / 3", level=level)
    assert game.choose(*["use mind-your-head"] * uses).damage("fighter") == 2 * (3 - uses)


def test_mind_your_head_takes_two_skulls_as_well():
    spit = "skulls: {name: Spit, do: {damage: 1}}"
    game = holding("mind-your-head", "[cleric goblin-A]", goblin=spit, first="enemies", roll="skull skull")
    assert game.choose("use mind-your-head").damage("cleric") == 0


@pytest.mark.parametrize(("level", "damage"), [(1, 3), (3, 4), (5, 5), (7, 6)])
def test_tick_in_the_rafters_hurts_once_as_the_enemys_turn_ends(level, damage):
    game = holding("tick-in-the-rafters", "[cleric] [] [] [dummy-A]", level=level)
    assert game.choose("play tick-in-the-rafters dummy-A").damage("dummy-A") == 0
    assert game.choose("end-turn", "end-turn").damage("dummy-A") == damage


def test_read_the_dregs_adds_a_die_to_each_heros_next_attack():
    game = holding("read-the-dregs", "[cleric fighter dummy-A]").choose("play read-the-dregs")
    assert game.choose("play club dummy-A", "end-turn", *["play sword dummy-A"] * 2).dice_rolled == [5, 5, 3]


def test_read_the_dregs_adds_a_success_to_a_skill_roll():
    game = exploring("read-the-dregs").choose("play read-the-dregs", "attempt riddle fighter", roll="2")
    assert game.entries_read == ["solved"]


@pytest.mark.parametrize(("before", "after"), [(10, 4), (5, 2), (1, 0)])
def test_unhappen_heals_one_more_than_half(before, after):
    game = exploring("unhappen", damage={"fighter": before})
    assert game.choose("play unhappen fighter").damage("fighter") == after


def test_running_late_sends_an_enemy_last_and_takes_an_action():
    game = holding("running-late", "[cleric goblin-A] [dummy-B]").choose(
        "play running-late goblin-A", "end-turn"
    )
    assert game.turns_taken[:3] == ["cleric", "dummy-B", "goblin-A"]
    assert len(game.targets_of("goblin-A")) == 2


def test_told_you_so_adds_one_damage_to_the_next_hit_however_many_attacks_missed():
    game = holding("told-you-so", "[cleric] [] [fighter goblin-A]", first="enemies").choose("end-turn")
    assert wounds(game.choose(*["play sword goblin-A"] * 2, roll="3 / 3")) == [(3, None), (2, None)]


@pytest.mark.parametrize(("level", "roll", "damage"), [(3, "2", [1, 4]), (7, "2", [2, 6]), (3, "1", [])])
def test_obituary_fates_what_it_hits(level, roll, damage):
    game = holding("obituary", "[cleric] [] [] [dummy-A]", level=level)
    game.choose("play obituary dummy-A", "end-turn", roll=roll)
    assert [amount for amount, _ in wounds(game)] == damage


def test_your_cue_brings_an_ally_in_next_and_adds_to_the_turns_hits():
    game = holding("your-cue", "[cleric rogue fighter] [dummy-A ~water]")
    game.choose("play your-cue fighter", "move b1", "end-turn", *["play sword dummy-A"] * 2, roll="3 / 3")
    assert (game.turns_taken, game.damage("dummy-A")) == (["cleric", "fighter"], 3 + 3)


def test_already_left_jumps_away_from_an_arriving_enemy_once_a_round():
    game = holding("already-left", "[goblin-A] [cleric] [] []", first="enemies")
    game.choose("use already-left", "move d1")
    assert (game.space("goblin-A"), game.targets_of("goblin-A"), game.decision.kind) == ("d1", [], "turn")


@pytest.mark.parametrize(("first", "dice"), [(None, 5), ("enemies", 4)])
def test_forewarned_adds_a_die_against_an_enemy_that_has_not_acted(first, dice):
    game = holding("forewarned", "[cleric] [] [fighter dummy-A]", first=first)
    assert game.choose("end-turn", "play sword dummy-A").dice_rolled == [dice]


def test_forewarned_adds_a_die_to_allies_skill_rolls():
    game = exploring("forewarned").choose("attempt riddle fighter", "continue", "attempt riddle cleric")
    assert game.dice_rolled == [3, 2]


def test_black_cat_rerolls_an_attackers_two_best_dice_once_a_round():
    game = holding("black-cat", "[cleric] [fighter goblin-A]", first="enemies", roll="3 3 1 / 1 / 3")
    game.choose("use black-cat")
    assert (game.dice_rolled, game.damage("fighter")) == ([4, 2, 3, 2], 2)


def test_comes_in_threes_fates_an_enemy_next_to_one_that_falls():
    game = holding("comes-in-threes", "[cleric rat-A] [dummy-B] [dummy-C]", level=5)
    assert game.choose("play club rat-A", "end-turn", roll="3").damage("dummy-B", "dummy-C") == [5, 0]


def test_history_repeats_readies_an_allys_card_and_gives_an_action_to_play_it():
    once = "{actions: 1, limit: combat, do: {damage: 1, to: enemies}}"
    game = holding("history-repeats", "[fighter cleric dummy-A]", trick=once).choose("play trick", "end-turn")
    assert game.choose("play history-repeats fighter", "end-turn").actions == 4
    assert game.choose("play trick").damage("dummy-A") == 2


def test_forty_winters_weakens_an_enemy_for_the_whole_combat():
    game = holding("forty-winters", "[cleric goblin-A]", level=6)
    game.choose("play forty-winters goblin-A", "end-turn", roll="2").choose("end-turn", roll="3")
    game.choose("play club goblin-A")
    assert (wounds(game), defenses_met(game)[-1]) == ([(4, "cold"), (1, None)], 2)


def test_stolen_hour_takes_two_actions_from_an_enemy_for_you():
    game = holding("stolen-hour", "[cleric goblin-A]").choose("play stolen-hour goblin-A")
    assert game.actions == 3 - 1 + 2
    assert len(game.choose("end-turn").targets_of("goblin-A")) == 1


@pytest.mark.parametrize(("before", "dealt"), [(20, 4 + 6), (27, 12)])
def test_foregone_conclusion_finishes_what_is_half_done(before, dealt):
    hurt = {"goblin-A": before, "dummy-B": 9}
    game = holding("foregone-conclusion", "[cleric goblin-A dummy-B]", goblin="hp: 40", damage=hurt)
    assert aims(game, "foregone-conclusion") == ["goblin-A"]
    assert wounds(game.choose("play foregone-conclusion goblin-A")) == [(dealt, None)]


def test_seventh_child_makes_a_star_worth_two_successes():
    game = exploring("seventh-child").choose("attempt riddle cleric", "star seventh-child", roll="1 star")
    assert game.entries_read == ["solved"]


def test_seventh_child_spends_two_stars_on_an_allys_attack():
    game = holding("seventh-child zap", "[cleric] [] [fighter dummy-A]")
    game.choose("play zap dummy-A", "star seventh-child 2", roll="2 star star / 3")
    assert (game.dice_rolled, game.damage("dummy-A")) == ([5, 5], 1 + 2)


def test_stop_the_clocks_takes_a_turn_and_a_defense_from_every_enemy():
    game = holding("stop-the-clocks", "[cleric goblin-A] [] [] [] [goblin-B]")
    game.choose("play stop-the-clocks", "play club goblin-A", "play club goblin-A")
    assert (defenses_met(game), game.space("goblin-B")) == ([2, 3], "e1")


def test_how_the_dream_ends_fates_every_enemy_and_has_every_hero_attack():
    game = holding("how-the-dream-ends", "[cleric dummy-A] [] [] [] [fighter dummy-B]", level=8)
    game.choose("play how-the-dream-ends", roll="3 / 3").next_turn_of("cleric")
    assert (game.dice_rolled, game.damage("dummy-A", "dummy-B")) == ([7, 7], [2 + 6, 2 + 6])
