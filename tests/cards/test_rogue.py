"""The rogue's deck. Vesh's first cards are in tests/quest/test_class_cards.py."""

import pytest

from tests.cards.martial import defenses_met, exploring, holding, level_cards, offers, wounds

STAB = "play knife dummy-A"


def test_each_level_offers_the_cards_of_the_table():
    assert offers("rogue") == [
        "1, 2, 3a or 3b or 3c, 4a or 4b",
        "5a or 5b",
        "6, 7a or 7b",
        "8a, 8b",
        "9",
        "10a or 10b",
        "11, 12",
        "13a or 13b",
    ]


def test_the_special_grows_at_levels_four_and_seven_and_the_star_at_six():
    assert level_cards("rogue", "special") == ["feint"] * 3 + ["sidle-up"] * 3 + ["sell-the-dummy"] * 2
    assert level_cards("rogue", "star") == ["lucky-break"] * 5 + ["push-your-luck"] * 3


@pytest.mark.parametrize(
    ("card", "defenses", "dice"), [("sidle-up", [1, 2], [4, 3, 2]), ("sell-the-dummy", [1, 0], [3, 2, 1])]
)
def test_a_later_feint_starts_with_a_step(card, defenses, dice):
    game = holding(f"{card} zap", "[rogue] [goblin-A]").choose(f"play {card}", "move b1")
    game.choose("play knife goblin-A", "play zap goblin-A")
    assert (defenses_met(game)[:2], game.dice_rolled[2:]) == (defenses, dice)


def test_push_your_luck_buys_a_hit_and_then_a_damage():
    game = holding("push-your-luck", "[rogue dummy-A]")
    game.choose(STAB, "star push-your-luck", "star push-your-luck 2", roll="2 star star")
    assert game.damage("dummy-A") == 1 + 1


def test_lie_low_hides_the_rogue_until_a_stab_for_two_more():
    game = holding("lie-low", "[rogue fighter goblin-A]").choose("play lie-low", "end-turn", "end-turn")
    assert game.targets_of("goblin-A") == ["fighter"] * 3
    game.choose(*["play knife goblin-A"] * 2, "end-turn", "end-turn", roll="3 / 3")
    assert (wounds(game), "attack rogue" in game.options) == ([1 + 2, 1], True)


def test_shaved_dice_count_a_skull_as_two_successes():
    game = exploring("shaved-dice").choose("attempt wall fighter", "use shaved-dice", roll="1 skull")
    assert game.entries_read == ["top"]


def test_caught_napping_goes_first_and_adds_two_to_the_first_wound():
    game = holding("caught-napping", "[rogue goblin-A]", first="enemies")
    assert game.turns_taken == ["rogue"]
    assert wounds(game.choose(*["play knife goblin-A"] * 2, roll="3 / 3")) == [1 + 2, 1]


def test_over_to_you_gives_an_ally_in_the_space_a_first_attack():
    game = holding("over-to-you", "[rogue fighter dummy-A] [ranger]").choose(
        STAB, "play over-to-you", roll="0 / 3"
    )
    assert (game.dice_rolled, game.targets_of("fighter"), game.damage("dummy-A")) == ([4, 4], ["dummy-A"], 2)


@pytest.mark.parametrize(("level", "poison"), [(2, 1), (5, 2)])
def test_toadstool_paste_weakens_and_wears_down_what_it_cuts(level, poison):
    game = holding("toadstool-paste", "[rogue goblin-A]", level=level)
    game.choose("play knife goblin-A", "use toadstool-paste", "end-turn", "end-turn", roll="3")
    assert (game.dice_rolled[1:], wounds(game)) == ([3, 2, 1] * 2, [1, poison, poison])


def test_trick_of_the_trade_adds_three_successes_to_one_skill_roll():
    game = exploring("trick-of-the-trade").choose("play trick-of-the-trade rogue", "attempt wall rogue")
    assert game.choose("continue", "spend-time", "attempt wall rogue").entries_read == ["top", "fall"]


@pytest.mark.parametrize(
    ("drawing", "dice", "defense"), [("[rogue ranger goblin-A]", 5, 4), ("[rogue goblin-A] [ranger]", 4, 3)]
)
def test_thick_as_thieves_helps_both_of_those_who_share_a_space(drawing, dice, defense):
    game = holding("thick-as-thieves", drawing, goblin="actions: {attack: weakest}", damage={"rogue": 1})
    game.choose("end-turn", "play bow goblin-A", "end-turn")
    assert (game.dice_rolled[0], defenses_met(game)[1:]) == (dice, [defense] * 3)


@pytest.mark.parametrize(("others", "damage"), [("[dummy-B]", 1), ("[] [dummy-B]", 1 + 1)])
def test_pick_off_the_stray_adds_a_damage_against_an_enemy_with_none_near_it(others, damage):
    assert wounds(holding("pick-off-the-stray", f"[rogue dummy-A] {others}").choose(STAB, roll="3")) == [
        damage
    ]


def test_change_partners_leaves_an_enemy_slowed_in_the_rogues_place():
    game = holding("change-partners", "[rogue fighter] [] [goblin-A]")
    game.choose("play change-partners goblin-A", "end-turn", "end-turn")
    assert (game.space("rogue"), game.targets_of("goblin-A")) == ("c1", ["fighter"] * 2)


@pytest.mark.parametrize(("level", "prevented"), [(4, 3), (6, 4), (8, 5)])
def test_only_the_coat_softens_a_blow_and_steps_away(level, prevented):
    ogre = "attack: {dice: [4, 3, 2], damage: 6}"
    game = holding(
        "only-the-coat", "[rogue goblin-A] []", goblin=ogre, first="enemies", roll="3", level=level
    )
    game.choose("use only-the-coat", "move b1")
    assert (game.damage("rogue"), game.space("rogue")) == (6 - prevented, "b1")


@pytest.mark.parametrize(("level", "extra"), [(5, 2), (7, 3)])
def test_in_passing_adds_to_one_hit_a_round_after_a_move(level, extra):
    game = holding("in-passing", "[ranger] [dummy-A]", level=level)
    game.choose("play bow dummy-A", "end-turn", "move b1", *["play bow dummy-A"] * 2, roll="3 / 3 / 3")
    assert wounds(game) == [2, 2 + extra, 2]


def test_while_its_busy_joins_an_allys_hit_on_an_enemy_in_the_rogues_space():
    game = holding("while-its-busy", "[rogue dummy-A] [ranger dummy-B]", first="ranger")
    game.choose("play bow dummy-B", "play bow dummy-A", "use while-its-busy", roll="3 / 3 / 3")
    assert (game.dice_rolled, game.damage("dummy-A", "dummy-B")) == ([4, 3, 4], [2 + 1, 2])


def test_over_the_rooftops_drops_in_stabs_and_is_gone_for_one_action():
    game = holding("over-the-rooftops", "[rogue] [~lava] [dummy-A]")
    game.choose("play over-the-rooftops", "move c1", "move a1", roll="3")
    assert (game.damage("dummy-A", "rogue"), game.space("rogue"), game.actions) == ([1 + 2, 0], "a1", 2)


@pytest.mark.parametrize(("taken", "extra"), [(5, 2), (16, 8), (30, 8)])
def test_settle_up_adds_half_the_damage_that_the_target_has(taken, extra):
    book = f"combat: {{setup: {{damage: {taken}, to: enemies}}}}"
    game = holding("settle-up", "[rogue goblin-A]", book, goblin="hp: 50")
    assert wounds(game.choose("play settle-up goblin-A", roll="3")) == [taken, 1 + extra]


def test_deep_pockets_hold_a_flask():
    assert exploring("deep-pockets", damage={"rogue": 10}).choose("play deep-pockets").damage("rogue") == 4


def test_deep_pockets_hold_a_spare_for_a_used_card():
    game = holding("deep-pockets pocket-soot", "[rogue dummy-A]").choose(
        "play pocket-soot", "play deep-pockets"
    )
    assert (game.table.uses_left("pocket-soot"), game.table.uses_left("deep-pockets")) == (1, 2)


def test_the_big_job_calls_the_others_in_and_then_every_hero_attacks():
    game = holding("the-big-job", "[rogue dummy-A] [] [] [fighter]").choose("play the-big-job", roll="3 / 3")
    assert (game.space("fighter"), game.dice_rolled, wounds(game), game.actions) == ("a1", [6, 6], [1, 2], 2)


def test_lights_out_gives_five_strong_attacks_and_hides_the_rogue_afterwards():
    game = holding("lights-out", "[rogue fighter goblin-A]")
    game.choose("play lights-out", *["play knife goblin-A"] * 5, "end-turn")
    assert (game.dice_rolled[:5], game.targets_of("goblin-A")) == ([6, 5, 4, 4, 4], ["fighter"] * 3)
    assert game.choose("play knife goblin-A").dice_rolled[-1] == 4
