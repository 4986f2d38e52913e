"""What each tool found after First Light does. The plain numbers are in carrying.py."""

import pytest

from tests.cards.carrying import (
    SPENT,
    WALL,
    carrying,
    defenses_met,
    exploring,
    skill_dice_gained,
    skills_passed_with_two_successes,
)

USED = "Used up for this combat."


@pytest.mark.parametrize(
    ("tool", "dice"),
    [
        ("ferry-line", {"athletics": 1}),
        ("advocates-wig", {"diplomacy": 2, "perception": -1}),
        ("rope-walkers-slippers", {"acrobatics": 1}),
        ("honey-dressings", {"medicine": 1}),
        ("felt-overshoes", {"stealth": 1}),
        ("quarry-linnet", {"perception": 1}),
        ("wax-key-blanks", {"thievery": 1}),
        ("assayers-loupe", {"arcana": 1}),
        ("shuttered-lantern", {"stealth": 1}),
        ("wethers-bell", {"nature": 1}),
        ("folding-shrine", {"religion": 1}),
        (
            "half-an-encyclopaedia",
            {"acrobatics": 1, "arcana": 1, "athletics": 1, "diplomacy": 1, "medicine": 1},
        ),
        ("sluice-key", {"thievery": 1}),
        ("night-glass", {"perception": 1}),
        ("boundary-pegs", {"nature": 1, "religion": 1}),
    ],
)
def test_a_tools_skill_dice(tool, dice):
    assert skill_dice_gained(tool) == dice


def test_the_ferry_line_hauls_in_an_ally_once_a_round():
    game = carrying("ferry-line", "[fighter] [~water cleric] [rogue dummy-A]").choose("play ferry-line rogue")
    assert (game.space("rogue"), game.actions, game.why_not("ferry-line")) == (
        "a1",
        2,
        "Used up for this round.",
    )


def test_the_slippers_leap_three_spaces_from_one_miss():
    game = carrying("rope-walkers-slippers", "[fighter goblin-A] [~lava] [] [] []", first="enemies")
    assert "move e1" not in game.choose("use rope-walkers-slippers").options
    game.choose("move d1", "end-turn")
    assert (game.space("fighter"), game.damage("fighter")) == ("d1", 0)
    # The goblin wades after it and misses again, and the slippers are not offered.
    assert (len(game.targets_of("goblin-A")), game.decision.kind) == (2, "turn")


def test_the_dressings_add_to_healing():
    game = exploring("honey-dressings potion", damage={"fighter": 6})
    assert game.choose("play potion").damage("fighter") == 6 - (3 + 1)


@pytest.mark.parametrize(("deeds", "victim"), [([], "rogue"), (["play sword goblin-A"], "fighter")])
def test_the_overshoes_hide_their_wearer_until_an_attack(deeds, victim):
    more = {"goblin": "actions: {attack: weakest}", "damage": {"fighter": 1}}
    game = carrying("felt-overshoes", "[fighter rogue goblin-A]", **more).choose(
        *deeds, "end-turn", "end-turn"
    )
    assert game.targets_of("goblin-A")[0] == victim


def test_the_linnet_warns_of_two_skulls_once_a_combat():
    more = {"goblin": "skulls: {name: Bite, do: {damage: 3}}", "first": "enemies"}
    game = carrying("quarry-linnet", "[fighter] [rogue goblin-A]", roll="skull skull", **more)
    assert game.choose("use quarry-linnet").damage("rogue") == 0
    assert game.choose("end-turn", "end-turn", roll="skull").damage("rogue") == 3


def test_the_key_blanks_spend_one_turn_to_open_a_lock_the_next():
    game = exploring("wax-key-blanks", "[fighter]", WALL % "thievery").choose(
        "play wax-key-blanks", "spend-time"
    )
    assert game.choose("attempt wall fighter", "continue", "spend-time").entries_read == ["top"]
    assert game.why_not("wax-key-blanks") == "Used up for this encounter."
    assert game.choose("attempt wall fighter").entries_read == ["top", "fall"]


def test_the_loupe_lowers_an_enemys_spell_defense_for_the_combat():
    game = carrying("assayers-loupe zap", "[fighter dummy-A]").choose(
        "play assayers-loupe dummy-A", "end-turn"
    )
    game.choose("play zap dummy-A", "play sword dummy-A")
    assert (defenses_met(game), game.why_not("assayers-loupe")) == ([2 - 1, 3], USED)


def test_the_shuttered_lantern_serves_the_whole_party():
    assert skill_dice_gained("shuttered-lantern", hero="rogue") == {"stealth": 1}


def test_the_wethers_bell_gathers_the_party():
    game = carrying("wethers-bell", "[fighter] [rogue] [] [cleric dummy-A]").choose("play wethers-bell")
    assert (game.space("rogue"), game.space("cleric"), game.why_not("wethers-bell")) == ("a1", "b1", USED)


def test_the_shrine_shields_the_party_in_the_next_combat():
    book = """
    encounters:
      next: {combat: {enemies: {enemy: goblin, at: a1}}, exits: {label: Home, do: {finish: won}}}
    """
    game = exploring("folding-shrine", book=book).choose(
        "play folding-shrine", "pass rogue", "leave onward", "continue"
    )
    assert game.why_not("folding-shrine") == SPENT
    assert game.choose("end-turn", "end-turn", "attack rogue", roll="3 / 3").damage("rogue") == 2 * 2 - 3


def test_the_sluice_key_lets_water_in_or_lava_out_twice_a_combat():
    game = carrying("sluice-key", "[fighter] [~lava] [dummy-A]")
    game.choose("play sluice-key", "choose b1", "play sluice-key", "choose c1")
    assert (game.state.tokens, game.why_not("sluice-key")) == ((("c1", "water"),), USED)


def test_the_goggles_give_a_success_at_arcana():
    assert skills_passed_with_two_successes("smoked-goggles") == {"arcana"}


def test_the_goggles_end_penalties_once_a_combat():
    game = carrying(
        "smoked-goggles", "[fighter dummy-A]", trick="{actions: 1, do: {give: {attack_dice: -2}}}"
    )
    game.choose("play trick", "end-turn", "use smoked-goggles", "play sword dummy-A")
    assert game.choose("play trick", "end-turn", "play sword dummy-A").dice_rolled == [4, 4 - 2]


@pytest.mark.parametrize(("target", "dice"), [("dummy-A", 4), ("dummy-B", 4 + 1)])
def test_the_night_glass_helps_from_three_spaces_away(target, dice):
    game = carrying("night-glass weir-crossbow", "[fighter] [] [dummy-A] [dummy-B]")
    assert game.choose(f"play weir-crossbow {target}").dice_rolled == [dice]


def test_the_pegs_raise_debris_twice_a_combat():
    game = carrying("boundary-pegs", "[fighter] [] [dummy-A]")
    game.choose("play boundary-pegs", "choose b1", "play boundary-pegs")
    assert (game.state.tokens, game.why_not("boundary-pegs")) == ((("b1", "debris"), ("a1", "debris")), USED)
