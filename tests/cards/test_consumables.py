"""What each consumable found after First Light does. The plain numbers are in carrying.py."""

import pytest

from tests.cards.carrying import SPENT, aims, carrying, defenses_met, exploring, wounds

HEX = "{actions: 1, target: {one: hero}, do: {give: {attack_dice: -2}}}"


@pytest.mark.parametrize(
    ("item", "actions", "choices"),
    [
        ("smoked-eel", 1, ["play smoked-eel fighter"]),
        ("gingerbread-judge", 1 - 3, ["play gingerbread-judge"]),
        ("string-of-squibs", 1, ["play string-of-squibs"]),
        ("fire-bucket", 1, ["play fire-bucket", "choose b1"]),
        ("tub-of-dripping", 1, ["play tub-of-dripping"]),
        ("blasting-keg", 2, ["play blasting-keg", "choose b1"]),
        ("fencing-lessons", 1, ["play fencing-lessons fighter"]),
        ("flask-of-lees", 1, ["play flask-of-lees dummy-A"]),
        ("can-of-parish-soup", 2, ["play can-of-parish-soup"]),
        ("knotted-wind", 1, ["play knotted-wind"]),
        ("last-stick-of-chalk", 1, ["play last-stick-of-chalk"]),
        ("apple-for-teacher", 1, ["play apple-for-teacher"]),
        ("crucible-of-slag", 1, ["play crucible-of-slag dummy-A"]),
        ("stokers-salt-beer", 1, ["play stokers-salt-beer"]),
        ("signal-rocket", 2, ["play signal-rocket"]),
        ("sack-of-broken-panes", 1, ["play sack-of-broken-panes", "choose b1"]),
        ("moth-cocoon", 1, ["play moth-cocoon fighter"]),
        ("yesterdays-loaf", 1, ["play yesterdays-loaf cleric"]),
        ("pims-sandwiches", 1, ["play pims-sandwiches", "mode 1"]),
        ("heralds-white-arrow", 1, ["play heralds-white-arrow dummy-A"]),
    ],
)
def test_a_consumable_costs_its_actions_and_works_once_an_adventure(item, actions, choices):
    game = carrying(item, "[fighter cleric] [rogue dummy-A]", damage={"fighter": 3, "cleric": 10})
    game.choose(*choices)
    assert (3 - game.actions, game.why_not(item)) == (actions, SPENT)


@pytest.mark.parametrize(
    ("choices", "damage"),
    [
        (["play can-of-parish-soup"], [8 - 4, 10 - 4]),
        (["play apple-for-teacher"], [8 - 6, 10]),
        (["play stokers-salt-beer"], [8 - 2 - 4, 10]),
        (["play yesterdays-loaf rogue"], [8, 0]),
        (["play pims-sandwiches", "mode 1"], [8 - 4, 10 - 4]),
        (["play pims-sandwiches", "mode 2"], [0, 10]),
    ],
)
def test_food_and_drink_heal_for_a_turn_of_exploration(choices, damage):
    game = exploring(choices[0].split()[1], damage={"fighter": 8, "rogue": 10})
    assert game.choose(*choices).damage("fighter", "rogue") == damage


@pytest.mark.parametrize("item", ["smoked-eel", "fencing-lessons"])
def test_what_lasts_a_combat_can_be_taken_before_it(item):
    game = exploring(item).choose(f"play {item} rogue")
    assert {(status.figure, status.until) for status in game.state.statuses} == {("rogue", "combat")}


def test_the_eel_heals_a_little_every_turn():
    game = carrying("smoked-eel", "[fighter] [rogue dummy-A]", damage={"fighter": 5})
    assert aims(game, "smoked-eel") == ["fighter"]
    game.choose("play smoked-eel fighter").next_turn_of("fighter").next_turn_of("fighter")
    assert game.damage("fighter") == 5 - 1 - 1


def test_the_gingerbread_is_paid_for_next_turn():
    game = carrying("gingerbread-judge", "[fighter dummy-A]").choose("play gingerbread-judge")
    assert [game.next_turn_of("fighter").actions for _ in range(2)] == [2, 3]


def test_each_of_four_squibs_is_aimed_by_itself():
    game = carrying("string-of-squibs", "[fighter] [dummy-A] [dummy-B] [dummy-C]").choose(
        "play string-of-squibs"
    )
    assert game.options == ["choose dummy-A", "choose dummy-B"]
    game.choose("choose dummy-A", *["choose dummy-B"] * 3)
    assert (game.damage("dummy-A", "dummy-B"), wounds(game)) == ([1, 3], [(1, "fire")] * 4)


def test_the_bucket_douses_a_space_and_the_heroes_in_it():
    game = carrying("fire-bucket", "[fighter] [] [rogue dummy-A ~fire]", trick=HEX)
    game.choose("play trick rogue", "play fire-bucket", "choose c1", "end-turn", "play knife dummy-A")
    assert (game.state.tokens, game.dice_rolled) == ((("c1", "water"),), [4])


def test_the_dripping_floors_the_enemies_in_a_space_for_a_round():
    game = carrying("tub-of-dripping", "[fighter goblin-A]")
    game.choose("play tub-of-dripping", "play sword goblin-A", "end-turn", "play sword goblin-A")
    assert (defenses_met(game)[0], len(game.targets_of("goblin-A")), defenses_met(game)[-1]) == (3 - 2, 2, 3)


def test_the_keg_hurts_friend_and_foe_and_leaves_debris():
    game = carrying("blasting-keg", "[fighter] [dummy-A] [rogue dummy-B dummy-C]")
    game.choose("play blasting-keg", "choose c1")
    assert game.damage("fighter", "dummy-A", "rogue", "dummy-B", "dummy-C") == [0, 0, 3, 5, 5]
    assert game.state.tokens == (("c1", "debris"),)


def test_the_fencing_lessons_teach_attack_and_defense_for_a_combat():
    game = carrying("fencing-lessons zap", "[fighter goblin-A]").choose(
        "play fencing-lessons fighter", "end-turn"
    )
    game.choose("play sword goblin-A", "play zap goblin-A")
    assert (defenses_met(game)[0], game.dice_rolled[-2:]) == (3 + 1, [4 + 1, 5])


def test_the_lees_strip_an_enemys_bonuses_and_two_actions():
    braced = "specials: {name: Braced, triggers: {when: combat-starts, do: {give: {defense: 2}}}}"
    game = carrying("flask-of-lees", "[fighter goblin-A]", goblin=braced)
    game.choose("play sword goblin-A", "play flask-of-lees goblin-A", "play sword goblin-A")
    assert (defenses_met(game)[:2], len(game.targets_of("goblin-A"))) == ([3 + 2, 3], 1)


def test_the_soup_reaches_one_space_in_a_fight():
    hurt = {"fighter": 5, "rogue": 5, "cleric": 5}
    game = carrying("can-of-parish-soup", "[fighter] [rogue] [cleric dummy-A]", damage=hurt)
    assert game.choose("play can-of-parish-soup").damage(*hurt) == [1, 1, 5]


def test_the_wind_chills_and_scatters_the_enemies_nearby():
    game = carrying("knotted-wind", "[fighter dummy-A] [dummy-B] [dummy-C] [] []").choose("play knotted-wind")
    assert [game.space(f"dummy-{letter}") for letter in "ABC"] == ["c1", "d1", "c1"]
    assert wounds(game) == [(2, "cold")] * 2


def test_the_chalk_ring_guards_and_holds_those_in_it_for_a_round():
    game = carrying("last-stick-of-chalk", "[fighter rogue goblin-A] []").choose("play last-stick-of-chalk")
    assert "move b1" not in game.choose("end-turn").options
    game.choose("end-turn", "attack rogue")
    assert (defenses_met(game), "move b1" in game.options) == ([3 + 3] * 3, True)


def test_the_apple_readies_a_spell():
    spell = "{type: spell, actions: 1, limit: combat, do: {damage: 1, to: enemies}}"
    game = carrying("apple-for-teacher", "[fighter dummy-A]", trick=spell)
    assert game.choose("play trick", "play apple-for-teacher", "play trick").damage("dummy-A") == 2


def test_the_slag_holds_an_enemy_in_lava_for_a_turn():
    game = carrying("crucible-of-slag", "[fighter] [goblin-A]").choose(
        "play crucible-of-slag goblin-A", "end-turn"
    )
    assert (game.state.tokens, game.space("goblin-A"), game.damage("goblin-A")) == (
        (("b1", "lava"),),
        "b1",
        2,
    )
    assert game.choose("end-turn").space("goblin-A") == "a1"


def test_the_beer_does_less_for_the_less_hurt():
    game = exploring("stokers-salt-beer", damage={"fighter": 5}).choose("play stokers-salt-beer")
    assert game.damage("fighter") == 5 - 2 - 2


def test_the_rocket_has_every_ally_attack():
    game = carrying("signal-rocket", "[fighter rogue dummy-A] [] [ranger]")
    assert game.choose("play signal-rocket", roll="3 / 3").damage("dummy-A") == 1 + 2


def test_the_panes_cut_enemies_near_a_space_at_every_step():
    game = carrying("sack-of-broken-panes", "[fighter] [] [] [goblin-A] [goblin-B]")
    game.choose("play sack-of-broken-panes", "end-turn")
    assert game.damage("goblin-A", "goblin-B") == [3, 0]


def test_the_cocoon_soaks_twelve_damage_and_costs_an_action():
    game = carrying("moth-cocoon", "[fighter goblin-A]", goblin="attack: {dice: [4, 3, 2], damage: 5}")
    game.choose("play moth-cocoon fighter", "end-turn", roll="3 / 3 / 3")
    assert (game.damage("fighter"), game.actions) == (3 * 5 - 12, 2)


def test_the_loaf_is_only_for_the_fallen_and_hurries_them():
    game = carrying("yesterdays-loaf", "[fighter] [rogue dummy-A]", damage={"fighter": 3, "rogue": 10})
    assert aims(game, "yesterdays-loaf") == ["rogue"]
    assert game.choose("play yesterdays-loaf rogue", "end-turn").actions == 4


def test_the_last_of_the_oil_sears_the_enemies_near_and_is_gone():
    game = carrying("last-of-the-oil", "[fighter dummy-A] [] [dummy-B] [dummy-C]").choose(
        "play last-of-the-oil"
    )
    assert (wounds(game), game.damage("dummy-C")) == ([(7, "light")] * 2, 0)
    assert (game.actions, game.table.holder("last-of-the-oil")) == (0, None)


def test_the_white_arrow_carries_any_weapons_blow_six_spaces():
    game = carrying("heralds-white-arrow", "[fighter] [] [] [] [] [] [dummy-A] [dummy-B]")
    assert aims(game, "heralds-white-arrow") == ["dummy-A"]
    game.choose("play heralds-white-arrow dummy-A", roll="3")
    assert (game.dice_rolled, wounds(game)) == ([4 + 2], [(2 + 4, "cold")])
