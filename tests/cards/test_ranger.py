"""The ranger's deck. Ysolde's first cards are in tests/quest/test_class_cards.py."""

import pytest

from tests.cards.martial import defenses_met, exploring, holding, level_cards, offers, wounds

SHOT = "play bow dummy-A"


def test_each_level_offers_the_cards_of_the_table():
    assert offers("ranger") == [
        "1a or 1b, 2a or 2b, 3",
        "4a or 4b",
        "5, 6a or 6b",
        "7a or 7b",
        "8",
        "9a or 9b",
        "10, 11",
        "12a or 12b",
    ]


def test_the_special_grows_at_levels_four_and_seven_and_the_star_at_five():
    assert (
        level_cards("ranger", "special") == ["mark-quarry"] * 3 + ["learn-its-gait"] * 3 + ["view-halloo"] * 2
    )
    assert level_cards("ranger", "star") == ["slip-away"] * 4 + ["better-angle"] * 4


@pytest.mark.parametrize(("card", "defense"), [("learn-its-gait", 3), ("view-halloo", 3 - 1)])
def test_a_later_mark_helps_every_hero_s_attacks(card, defense):
    game = holding(card, "[ranger fighter dummy-A]").choose(f"play {card} dummy-A")
    game.choose(SHOT, "end-turn", "play sword dummy-A", roll="3 / 3")
    assert (defenses_met(game), wounds(game)) == ([defense, defense], [2 + 1, 2 + 1])


@pytest.mark.parametrize("card", ["learn-its-gait", "view-halloo"])
def test_a_later_mark_takes_a_die_from_each_of_the_enemy_s_attacks(card):
    game = holding(card, "[ranger goblin-A]").choose(f"play {card} goblin-A", "end-turn")
    assert game.dice_rolled == [4 - 1, 3 - 1, 2 - 1]


def test_better_angle_buys_a_step_or_two_dice_for_the_next_attack():
    game = holding("better-angle", "[ranger dummy-A] []")
    game.choose(SHOT, "star better-angle", "move b1", "star better-angle 2", SHOT, SHOT, roll="star star")
    assert (game.space("ranger"), game.dice_rolled) == ("b1", [4, 3 + 2, 2])


def test_running_shot_moves_into_range_and_shoots_for_one_action():
    game = holding("running-shot", "[ranger] [] [] [dummy-A]").choose(
        "play running-shot", "move b1", roll="3"
    )
    assert (game.damage("dummy-A"), game.actions, game.why_not("running-shot")) == (
        2,
        2,
        "Used up for this round.",
    )


@pytest.mark.parametrize(("level", "damage"), [(1, 1), (4, 2), (7, 3)])
def test_wire_snare_stops_an_enemy_a_space_short_for_one_turn(level, damage):
    game = holding("wire-snare", "[ranger] [] [] [goblin-A]", first="enemies", level=level).choose(
        "use wire-snare"
    )
    assert (game.space("goblin-A"), game.damage("goblin-A")) == ("b1", damage)
    assert game.choose("end-turn").space("goblin-A") == "a1"


def test_herons_patience_adds_a_die_until_the_ranger_moves():
    assert holding("herons-patience", "[ranger dummy-A] []").choose(SHOT, "move b1", SHOT).dice_rolled == [
        4 + 1,
        3,
    ]


def test_blackthorn_points_drive_an_enemy_back_and_it_bleeds_as_it_returns():
    game = holding("blackthorn-points", "[ranger] [goblin-A] []")
    game.choose("play bow goblin-A", "star blackthorn-points", roll="3 star")
    assert (game.space("goblin-A"), game.damage("goblin-A")) == ("c1", 2)
    assert game.choose("end-turn").damage("goblin-A") == 2 + 1 + 1


def test_lie_of_the_land_adds_a_die_to_everyones_skill_rolls_for_the_encounter():
    game = exploring("lie-of-the-land").choose("play lie-of-the-land", "attempt wall rogue", "continue")
    assert game.choose("spend-time", "attempt wall fighter").dice_rolled == [2 + 1, 2 + 1]


def test_wait_for_it_shoots_the_first_enemy_to_move_in_range_and_only_once():
    game = holding("wait-for-it", "[ranger] [] [] [] [goblin-A]").choose(
        "play wait-for-it", "end-turn", roll="3"
    )
    assert (game.dice_rolled, game.damage("goblin-A"), game.space("goblin-A")) == ([4], 2 + 1, "b1")


def test_two_on_the_string_attacks_two_enemies_for_one_action():
    game = holding("two-on-the-string", "[ranger] [dummy-A] [dummy-B] [dummy-C]")
    game.choose("play two-on-the-string dummy-A", roll="3 / 3")
    assert (game.dice_rolled, game.damage("dummy-A", "dummy-B", "dummy-C"), game.actions) == (
        [4, 3 + 1],
        [2, 2, 0],
        2,
    )


@pytest.mark.parametrize(("roll", "extra"), [("3", 0), ("3 1", 1), ("3 3 2", 2)])
def test_dead_centre_adds_a_damage_for_every_four_successes_of_the_first_attack(roll, extra):
    game = holding("dead-centre", "[ranger dummy-A]").choose(SHOT, SHOT, roll=f"{roll} / 3 3 3")
    assert wounds(game) == [2 + extra, 2]


@pytest.mark.parametrize(("level", "damage"), [(4, 1), (6, 2)])
def test_off_like_a_snipe_stings_an_enemy_that_arrives_and_leaves_it_behind(level, damage):
    game = holding("off-like-a-snipe", "[] [] [ranger] [] [] [goblin-A]", first="enemies", level=level)
    game.choose("use off-like-a-snipe", "move a1")
    assert (game.space("ranger"), game.damage("goblin-A")) == ("a1", damage)


def test_the_marsh_harrier_stoops_on_an_enemy_out_of_sight():
    game = holding("marsh-harrier", "[ranger] | [dummy-A]").choose("play marsh-harrier", "mode 1")
    assert (game.damage("dummy-A"), game.actions) == (3, 2)


def test_the_marsh_harrier_spoils_one_attack():
    game = holding("marsh-harrier", "[ranger goblin-A]").choose("play marsh-harrier", "mode 2", "end-turn")
    assert game.dice_rolled == [4 - 3, 3, 2]


def test_the_marsh_harrier_adds_a_die_to_perception():
    assert exploring("marsh-harrier", "perception").choose("attempt wall fighter").dice_rolled == [2 + 1]


@pytest.mark.parametrize(("roll", "damage"), [("3", [2, 4, 0]), ("2", [0, 0, 0])])
def test_through_and_through_carries_a_hit_into_an_enemy_nearby(roll, damage):
    game = holding("through-and-through", "[ranger] [] [dummy-A] [dummy-B] [dummy-C]")
    game.choose("play through-and-through dummy-A", roll=roll)
    assert (game.dice_rolled, game.damage("dummy-A", "dummy-B", "dummy-C")) == ([4 + 1], damage)


def test_deadfall_buries_the_enemies_in_a_space_for_a_round():
    game = holding("deadfall", "[ranger] [] [] [goblin-A dummy-B]").choose(
        "play deadfall", "choose d1", "end-turn"
    )
    assert (game.state.tokens, game.damage("goblin-A", "dummy-B"), game.space("goblin-A")) == (
        (("d1", "debris"),),
        [4, 4],
        "d1",
    )
    assert game.choose("end-turn").space("goblin-A") == "a1"


def test_covering_shot_lengthens_the_bow_by_a_space():
    game = holding("covering-shot", "[ranger] [] [] [dummy-A] [dummy-B]")
    assert [option for option in game.options if "bow" in option] == [SHOT]


def test_covering_shot_takes_two_successes_from_an_attack_on_an_ally():
    game = holding("covering-shot", "[ranger] [] [] [fighter goblin-A]", first="enemies", roll="3 1 / 3 2")
    assert (game.choose("use covering-shot").damage("fighter"), game.decision.kind) == (2, "turn")


def test_deer_paths_move_the_whole_party_before_the_first_turn():
    game = holding("deer-paths", "[ranger fighter] [] [] [dummy-A]")
    game.choose("use deer-paths", "move b1", "stay", "move b1", "move c1")
    assert (game.space("ranger"), game.space("fighter"), game.actions) == ("b1", "c1", 3)


@pytest.mark.parametrize(
    ("hero", "skill", "dice"), [("rogue", "nature", 3), ("rogue", "stealth", 3), ("fighter", "nature", 2)]
)
def test_deer_paths_help_the_others_to_keep_up(hero, skill, dice):
    assert exploring("deer-paths", skill).choose(f"attempt wall {hero}").dice_rolled == [dice]


def test_the_named_arrow_finds_any_enemy_and_adds_its_successes_as_damage():
    game = holding("the-named-arrow", "[ranger] [] [] [] | [dummy-A]")
    assert game.decision.option("play the-named-arrow dummy-A").cost == 3
    game.choose("play the-named-arrow dummy-A", roll="3 3 2 1")
    assert (game.dice_rolled, game.damage("dummy-A")) == ([4 + 4], 2 + 9)


def test_empty_the_quiver_hits_and_slows_everything_in_range_with_one_roll():
    game = holding("empty-the-quiver", "[ranger] [goblin-A] [] [dummy-B] [dummy-C]")
    game.choose("play empty-the-quiver", "move b1", "stay", roll="3")
    assert (game.dice_rolled, game.damage("goblin-A", "dummy-B", "dummy-C")) == ([4 + 2], [2, 2, 0])
    assert len(game.choose("end-turn").targets_of("goblin-A")) == 2
