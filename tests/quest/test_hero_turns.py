"""Actions, moving, range and attacking."""

import pytest

from tests.quest.example import fight


def moves(game):
    return [option.space for option in game.decision.options if option.kind == "move"]


def targets(game):
    return [option.figure for option in game.decision.options if option.kind == "play"]


def test_a_hero_has_three_actions_and_a_move_takes_one():
    game = fight("[fighter] [] [] [] [dummy-A]")
    assert game.actions == 3
    game.choose("move b1", "move c1", "move d1")
    assert (game.space("fighter"), game.options) == ("d1", ["end-turn"])


def test_actions_that_are_left_are_not_kept():
    assert fight("[fighter] [dummy-A]").next_turn_of("fighter").actions == 3


def test_a_move_goes_neither_through_a_wall_nor_across_a_corner():
    game = fight("""
        [] []        [dummy-A]
        [] [fighter] | []
        [] #         []
    """)
    assert sorted(moves(game)) == ["a2", "b1"]


def test_a_space_holds_any_number_of_figures():
    game = fight("[fighter] [rogue cleric ranger dummy-A dummy-B dummy-C dummy-D]").choose("move b1")
    assert list(game.state.spaces.values()) == ["b1"] * 8


def test_range_counts_moves_and_includes_your_own_space():
    game = fight("[ranger dummy-A] [dummy-B] [dummy-C] [dummy-D]")
    assert targets(game) == ["dummy-A", "dummy-B", "dummy-C"]


def test_range_does_not_cut_corners():
    game = fight("""
        [ranger] []        []
        []       [dummy-A] [dummy-B]
    """)
    assert targets(game) == ["dummy-A"]


def test_range_ignores_what_slows_a_move():
    assert targets(fight("[ranger] [~water] [dummy-A ~water]")) == ["dummy-A"]


def test_range_needs_sight():
    drawing = """
        [fighter] | [dummy-A]
        []          []
        [dummy-B]   []
    """
    game = fight(drawing, trick="{actions: 1, target: {one: enemy, range: 9}, do: {damage: 1}}")
    assert targets(game) == ["dummy-B"]


def test_a_weapon_with_nobody_in_reach_says_so():
    assert fight("[fighter] [dummy-A]").why_not("sword") == "No enemy in weapon range."


def test_each_attack_of_a_turn_has_its_own_dice_and_later_ones_use_the_third():
    game = fight("[fighter dummy-A]", trick="always: {actions: 2}").choose(*["play sword dummy-A"] * 5)
    assert game.dice_rolled == [4, 3, 2, 2, 2]
    assert game.odds("play sword dummy-A").dice == 4


def test_weapon_and_spell_attacks_are_counted_separately():
    game = fight("[fighter dummy-A]", holding={"fighter": "zap"})
    game.choose("play sword dummy-A", "play zap dummy-A", "play sword dummy-A")
    assert game.dice_rolled == [4, 5, 3]


@pytest.mark.parametrize(
    ("card", "roll", "damage"), [("sword", "2", 0), ("sword", "2 1", 2), ("zap", "1", 0), ("zap", "2", 1)]
)
def test_successes_equal_to_the_weapon_or_spell_defense_hit(card, roll, damage):
    game = fight("[fighter goblin-A]", goblin="defense: {weapon: 3, spell: 2}", holding={"fighter": "zap"})
    assert game.choose(f"play {card} goblin-A", roll=roll).damage("goblin-A") == damage


def test_a_feat_that_makes_a_weapon_attack_deals_the_weapons_damage():
    feat = "{actions: 2, target: {one: enemy}, do: {attack: weapon}}"
    game = fight("[fighter dummy-A]", trick=feat, holding={"fighter": "axe"})
    assert game.choose("play trick dummy-A", roll="3").damage("dummy-A") == 3


def test_a_card_that_costs_more_actions_than_are_left_says_so():
    game = fight("[fighter] [dummy-A]", trick="{actions: 3, do: {damage: 1, to: enemies}}").choose("move b1")
    assert game.why_not("trick") == "Needs 3 actions."


def test_a_turn_ends_by_itself_only_when_its_last_action_cannot_be_undone():
    game = fight("[fighter] [rogue] [dummy-A]").choose("move b1", "move c1", "move b1")
    assert game.decision.who == "fighter"
    game.undo()
    assert game.choose("play sword dummy-A").decision.who == "rogue"


def test_an_action_gained_from_an_entry_can_be_used_after_the_last():
    book = "{challenges: {lever: {actions: 3, read: rush}}, entries: {rush: {do: {gain_actions: 1}}}}"
    game = fight("[fighter rogue] [dummy-A]", book).choose("attempt lever fighter", "continue")
    assert (game.decision.who, game.actions) == ("fighter", 1)
