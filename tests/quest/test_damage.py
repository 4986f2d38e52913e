"""Damage, unconsciousness, and figures that leave the map in the middle of something."""

import pytest

from tests.quest.example import fight

THORNS = "triggers: {when: attacked, do: {damage: 9, to: attacker}}"


@pytest.mark.parametrize(("kind", "taken"), [("fire", 3), ("cold", 0), ("acid", 2)])
def test_a_damage_type_matters_only_where_a_card_says_so(kind, taken):
    game = fight(
        "[fighter goblin-A]",
        trick=f"{{actions: 1, do: {{damage: 2, type: {kind}, to: enemies}}}}",
        goblin="specials: {name: Dry, always: "
        "[{damage_taken: 1, type: fire}, {damage_taken: -5, type: cold}]}",
    )
    assert game.choose("play trick").damage("goblin-A") == taken


def test_an_enemy_is_removed_when_its_damage_reaches_its_hit_points():
    game = fight("[fighter goblin-A dummy-B]", goblin="hp: 4").choose("play sword goblin-A", roll="3")
    assert "goblin-A" in game.state.enemies
    game.choose("play sword goblin-A", roll="3")
    assert list(game.state.enemies) == ["dummy-B"]


def test_a_hero_takes_no_damage_past_their_hit_points_and_gets_no_turn():
    game = fight("[goblin-A rogue] | [fighter]", first="enemies", damage={"rogue": 9}, roll="3")
    assert game.damage("rogue") == 10
    assert game.turns_taken == ["goblin-A", "fighter"]


def test_a_hero_wakes_when_their_damage_is_below_their_hit_points():
    salve = "{actions: 1, target: {one: ally}, do: {heal: 1}}"
    game = fight("[fighter rogue] [dummy-A]", trick=salve, damage={"rogue": 10})
    assert game.choose("play trick rogue", "end-turn").decision.who == "rogue"


def test_healing_stops_at_no_damage():
    game = fight("[fighter] [dummy-A]", holding={"fighter": "potion"}, damage={"fighter": 1})
    assert game.choose("play potion").damage("fighter") == 0


def test_a_hero_who_falls_in_their_own_turn_loses_the_rest_of_it():
    charge = "{actions: 1, do: [{move: 2}, {attack: weapon, to: {one: enemy, range: 0}}]}"
    game = fight("[fighter rogue] [~lava dummy-A dummy-B]", trick=charge, damage={"fighter": 9})
    game.choose("play trick", "move b1")
    assert (game.decision.who, game.dice_rolled) == ("rogue", [])


def test_an_enemy_that_falls_as_it_attacks_rolls_nothing_and_play_goes_on():
    game = fight("[fighter goblin-A] [dummy-B]", trick=THORNS, first="enemies")
    assert (game.dice_rolled, game.turns_taken) == ([], ["goblin-A", "dummy-B", "fighter"])


def test_an_enemy_that_falls_to_its_own_hit_uses_no_skulls():
    game = fight(
        "[fighter goblin-A] [dummy-B]",
        trick="triggers: {when: hurt, do: {damage: 9, to: attacker}}",
        goblin="skulls: {name: Trip, do: {lose_actions: 1}}",
        first="enemies",
        roll="3 skull",
    )
    assert (game.choose("first damage").damage("fighter"), game.actions) == (2, 3)


def test_a_target_killed_by_a_star_takes_nothing_more():
    game = fight("[fighter rat-A] [dummy-B]", trick="stars: {do: {damage: 1}}")
    game.choose("play sword rat-A", "star trick", roll="3 star star")
    assert ([event.amount for event in game.happened("damaged")], game.actions) == ([1], 2)


def test_effects_go_on_from_where_a_slain_target_stood():
    fireball = """
    actions: 1
    target: {one: enemy}
    do:
      attack: spell
      damage: 1
      hit: [{place_token: fire}, {damage: 1, to: {each: enemy, range: 0, around: target}}]
    """
    game = fight("[fighter dummy-C] [rat-A dummy-B]", trick=fireball).choose("play trick rat-A", roll="3")
    assert game.state.tokens == (("b1", "fire"),)
    assert game.damage("dummy-B", "dummy-C") == [1, 0]


def test_an_enemy_pushed_to_its_death_is_pushed_no_farther():
    shove = "{actions: 1, target: {one: enemy, range: 0}, do: {push: 3}}"
    game = fight("[fighter rat-A] [~lava] [dummy-B]", trick=shove).choose("play trick rat-A")
    assert [event.space for event in game.happened("moved")] == ["b1"]


def test_one_fall_can_set_off_another():
    burst = "{hp: 1, specials: {name: Burst, triggers: {when: falls, do: {damage: 1, to: {each: ally}}}}}"
    game = fight("[fighter goblin-A goblin-B] [dummy-C]", goblin=burst).choose(
        "play sword goblin-A", roll="3"
    )
    assert (list(game.state.enemies), game.damage("dummy-C")) == (["dummy-C"], 2)


def test_an_enemy_that_falls_in_the_middle_of_its_own_line_gains_nothing_from_the_rest():
    frenzy = "{hp: 1, actions: {use: Frenzy, do: [{damage: 1}, {gain_actions: 1}, {give: {defense: 1}}]}}"
    game = fight("[fighter] [goblin-A dummy-B]", goblin=frenzy, first="enemies")
    assert (game.happened("bonus-given"), game.decision.who) == ([], "fighter")


def test_an_enemy_that_falls_while_its_roll_is_on_the_table_hits_nobody():
    overreach = "{when: falls-short, do: [{damage: 1}, {add_successes: 3}]}"
    goblin = f"{{hp: 1, specials: {{name: Overreach, triggers: {overreach}}}}}"
    game = fight("[fighter goblin-A] [dummy-B]", goblin=goblin, first="enemies")
    assert (game.targets_of("goblin-A"), game.decision.who) == ([], "fighter")
