"""The fighter's deck. Brannoc's first cards are in tests/quest/test_class_cards.py."""

import pytest

from tests.cards.martial import defenses_met, exploring, holding, level_cards, offers, wounds
from tests.quest.example import explore

SWING = "play sword dummy-A"


def test_each_level_offers_the_cards_of_the_table():
    assert offers("fighter") == [
        "1, 2, 3a or 3b",
        "4a or 4b",
        "5, 6a or 6b",
        "7a or 7b",
        "8",
        "9a or 9b",
        "10, 11",
        "12a or 12b",
    ]


def test_the_special_grows_at_levels_four_and_seven():
    assert (
        level_cards("fighter", "special") == ["raise-shield"] * 3 + ["shield-rim"] * 3 + ["spiked-boss"] * 2
    )


@pytest.mark.parametrize(
    ("card", "choices", "damage"),
    [("shield-rim", ["choose dummy-B"], [0, 1, 0]), ("spiked-boss", [], [2, 2, 0])],
)
def test_a_later_shield_hurts_as_it_is_raised(card, choices, damage):
    game = holding(card, "[fighter goblin-A dummy-B] [dummy-C]").choose(f"play {card}", *choices)
    assert (game.damage("goblin-A", "dummy-B", "dummy-C"), game.why_not(card)) == (
        damage,
        "Used up for this turn.",
    )
    assert defenses_met(game.choose("end-turn", "end-turn")) == [5, 5, 5, 3, 3, 3]


@pytest.mark.parametrize(("level", "damage"), [(5, 2 + 1), (6, 2 + 2)])
def test_heavy_blow_doubles_at_level_six(level, damage):
    game = holding("heavy-blow", "[fighter dummy-A]", level=level)
    assert game.choose(SWING, "star heavy-blow", roll="3 star").damage("dummy-A") == damage


def test_bang_the_shield_draws_the_attacks_and_soaks_two_damage():
    game = holding("bang-the-shield", "[fighter rogue goblin-A]")
    game.choose("play bang-the-shield", "end-turn", "end-turn", roll="3 / 3")
    assert (game.targets_of("goblin-A"), game.damage("fighter")) == (["fighter"] * 3, 2 + 2 - 2)


def test_next_please_steps_from_a_felled_foe_to_the_next():
    game = holding("next-please", "[fighter rat-A] [dummy-B]")
    game.choose("play sword rat-A", "use next-please", "move b1", roll="3 / 3")
    assert (game.dice_rolled, game.damage("dummy-B"), game.actions) == ([4, 3 + 2], 2, 2)


@pytest.mark.parametrize(("roll", "damage", "space"), [("3", 2, "b1"), ("2", 0, "c1")])
def test_toll_gate_stops_a_passing_enemy_if_it_hits(roll, damage, space):
    runner = "actions: {move: toward, figure: {one: hero, is: damaged}}"
    game = holding("toll-gate", "[goblin-A] [fighter] [rogue]", goblin=runner, damage={"rogue": 1})
    game.choose("end-turn", "end-turn", "use toll-gate", roll=roll)
    assert (game.dice_rolled, game.damage("goblin-A"), game.space("goblin-A")) == ([4 - 1], damage, space)


@pytest.mark.parametrize(("level", "healed"), [(3, 6), (5, 8), (7, 10)])
def test_walk_it_off_heals_with_a_turn_of_exploration(level, healed):
    game = explore("[brannoc]", damage={"brannoc": 15}, level=level).choose("spend-time")
    assert game.choose("play walk-it-off").damage("brannoc") == 15 - healed


def test_walk_it_off_ends_a_penalty():
    game = holding(
        "walk-it-off", "[fighter dummy-A]", "combat: {setup: {give: {attack_dice: -2}, to: party}}"
    )
    assert game.choose(SWING, "play walk-it-off", SWING).dice_rolled == [4 - 2, 3]


@pytest.mark.parametrize(("level", "damage"), [(3, 2 + 3), (6, 2 + 4)])
def test_both_hands_hits_hard_and_drops_the_guard_for_a_round(level, damage):
    game = holding("both-hands", "[fighter goblin-A]", goblin="hp: 20", level=level)
    assert (game.choose("play both-hands goblin-A", roll="3").damage("goblin-A"), game.actions) == (damage, 1)
    assert defenses_met(game.choose("end-turn", "end-turn"))[1:] == [2, 2, 2, 3, 3, 3]


def test_get_behind_me_takes_an_allys_place_and_attacks_what_was_there():
    game = holding("get-behind-me", "[fighter] [] [rogue dummy-A]").choose("play get-behind-me", roll="3")
    assert (game.space("fighter"), game.space("rogue"), game.damage("dummy-A"), game.actions) == (
        "c1",
        "a1",
        2,
        2,
    )


def test_keeping_score_repays_whoever_drew_blood_once():
    game = holding(
        "keeping-score", "[fighter goblin-A dummy-B]", goblin="hp: 20", first="enemies", roll="3 / 3"
    )
    game.choose("play sword dummy-B", *["play sword goblin-A"] * 2, roll="3 / 3 / 3")
    assert wounds(game)[2:] == [2, 2 + 2, 2]


@pytest.mark.parametrize(
    ("drawing", "defense"), [("[fighter rogue goblin-A]", 3 + 1), ("[fighter] [rogue goblin-A]", 3)]
)
def test_lee_side_shelters_an_ally_in_the_same_space(drawing, defense):
    game = holding(
        "lee-side", drawing, goblin="actions: {attack: weakest}", damage={"rogue": 1}, first="enemies"
    )
    assert defenses_met(game) == [defense] * 3


def test_lee_side_adds_a_die_to_aid():
    assert exploring("lee-side").choose("aid fighter rogue", "attempt wall rogue").dice_rolled == [2 + 2 + 1]


def test_blunt_argument_takes_three_dice_from_the_targets_next_attack():
    game = holding("blunt-argument", "[fighter goblin-A]")
    game.choose("play sword goblin-A", "star blunt-argument", "end-turn", roll="3 star")
    assert game.dice_rolled[1:] == [4 - 3, 3, 2]


def test_blunt_argument_rerolls_the_other_blanks_of_a_skill_roll():
    game = exploring("blunt-argument", "athletics")
    game.choose("attempt wall fighter", "star blunt-argument 2", roll="1 star skull skull / 1 1")
    assert (game.dice_rolled, game.entries_read) == ([4, 2], ["top"])


def test_crack_the_shell_strips_bonuses_and_two_defense_for_everyone():
    book = "combat: {setup: {give: {defense: 1}, to: enemies}}"
    game = holding("crack-the-shell", "[fighter rogue dummy-A]", book)
    game.choose("play crack-the-shell dummy-A", "end-turn", "play knife dummy-A", roll="3 1")
    assert defenses_met(game) == [3 + 1, 3 - 2]


def test_you_were_warned_strikes_before_an_attack_on_an_ally():
    game = holding("you-were-warned", "[fighter rogue rat-A] [dummy-B]", first="enemies")
    game.choose("attack rogue", "use you-were-warned", roll="3")
    assert (game.targets_of("rat-A"), list(game.state.enemies)) == ([], ["dummy-B"])


def test_you_were_warned_cannot_reach_another_space():
    game = holding("you-were-warned", "[fighter] [rogue goblin-A]", first="enemies")
    assert (game.targets_of("goblin-A"), game.decision.kind) == (["rogue"] * 3, "turn")


def test_too_stubborn_gets_up_once():
    game = holding(
        "too-stubborn", "[fighter goblin-A] [rogue]", damage={"fighter": 9}, first="enemies", roll="3"
    )
    assert (game.choose("use too-stubborn").damage("fighter"), game.table.uses_left("too-stubborn")) == (0, 0)


def test_too_stubborn_adds_two_to_recover():
    assert exploring("too-stubborn", damage={"fighter": 9}).choose("recover fighter").damage("fighter") == 4


def test_gather_them_in_hauls_enemies_from_two_spaces_and_holds_them():
    game = holding(
        "gather-them-in", "[fighter] [goblin-A] [dummy-B] [dummy-C]", goblin="actions: {move: away}"
    )
    game.choose("play gather-them-in", "end-turn")
    assert [game.space(each) for each in ("goblin-A", "dummy-B", "dummy-C")] == ["a1", "a1", "d1"]


def test_harvest_home_mows_three_spaces_for_two_actions():
    game = holding("harvest-home", "[fighter] [dummy-A dummy-B] [dummy-C]")
    game.choose("play harvest-home", "move b1", "move c1", "stay", roll="3 / 3 / 3")
    assert (game.dice_rolled, game.damage("dummy-A", "dummy-B", "dummy-C"), game.actions) == (
        [4 + 2, 3 + 2, 2 + 2],
        [2, 2, 4],
        1,
    )


def test_hold_the_bridge_draws_every_attack_shrugs_off_two_and_answers_each_enemy():
    ogre = "attack: {dice: [4, 3, 2], damage: 3}"
    game = holding("hold-the-bridge", "[fighter rogue goblin-A goblin-B] [dummy-C]", goblin=ogre)
    game.choose("play hold-the-bridge", "end-turn", "end-turn", roll="3 / 0 / 0 / 3 / 0 / 0 / 0 / 3")
    assert game.targets_of("goblin-A") + game.targets_of("goblin-B") == ["fighter"] * 6
    assert (game.damage("fighter", "goblin-A", "goblin-B", "dummy-C"), game.state.statuses) == (
        [1, 2, 2, 0],
        (),
    )
