"""Figures on the heroes' side that no player runs. Pim has 4 Hit Points and defense 2."""

import pytest
from pydantic import ValidationError

from game.quest.enemies import CompanionCard
from tests.quest.example import fight, term

ARMED = "attack: {dice: [3, 2, 1], damage: 2}"


def escort(drawing, pim="", joins="pim", more="", **arguments):
    return fight(
        drawing, f"companions: {{pim: {{{pim}}}}}\nencounter: {{companions: {joins}}}\n{more}", **arguments
    )


def test_an_enemy_goes_for_a_companion_as_it_would_for_a_hero():
    game = escort("[] [goblin-A] [] [fighter]").choose("end-turn", roll="2 / 1")
    assert (game.space("goblin-A"), game.targets_of("goblin-A")) == ("a1", ["pim-1", "pim-1"])
    assert game.damage("pim-1") == 2


def test_a_companion_that_falls_leaves_the_map_and_has_its_effects():
    game = escort("[goblin-A] | [fighter]", "fallen: [{flag: lost}, {place_token: debris}]")
    game.choose("end-turn", roll="2 / 2")
    assert (game.state.companions, game.state.flags) == ({}, {"lost": 1})
    assert (game.state.tokens, game.decision.who) == ((("a1", "debris"),), "fighter")


def test_its_fall_is_played_out_even_if_an_answer_to_it_wins_the_combat():
    avenge = "triggers: {when: falls, who: {one: ally}, do: {damage: 9, to: attacker}}"
    game = escort("[goblin-A] [] [] [fighter]", "fallen: {flag: lost}", trick=avenge)
    game.choose("end-turn", roll="2 / 2")
    assert (game.state.phase, game.state.companions, game.state.flags) == ("explore", {}, {"lost": 1})


def test_a_standing_companion_does_not_save_a_fallen_party():
    game = escort("[] | [fighter goblin-A]", damage={"fighter": 9})
    assert game.choose("end-turn", roll="3").result == "lost"


def test_fire_burns_a_companion_that_does_nothing_and_a_hero_can_heal_it():
    mend = "{actions: 1, target: {one: hero, range: 1}, do: {heal: 3}}"
    game = escort("[~fire] [fighter dummy-A]", trick=mend).choose("end-turn", "end-turn")
    assert game.damage("pim-1") == 2
    assert game.choose("play trick pim-1").damage("pim-1") == 0


def test_an_aura_covers_a_companion_and_a_guard_takes_its_blows():
    aura = "always: {defense: 1, to: {each: ally, range: 0}}"
    assert escort("[fighter dummy-A]", trick=aura).table.view().companions[0].defenses == (("Defense", 3),)
    guard = "triggers: {when: attacked, who: {one: ally}, do: {intercept: attack}}"
    game = escort("[fighter goblin-A]", trick=guard).choose("end-turn", "attack pim-1", roll="3")
    assert game.damage("fighter", "pim-1") == [2, 0]


def test_party_is_only_the_heroes():
    game = escort(
        "[fighter dummy-A]", more="combat: {setup: [{damage: 1, to: party}, {damage: 2, to: {each: hero}}]}"
    )
    assert game.damage("fighter", "pim-1") == [3, 2]


def test_a_companion_walks_to_the_nearest_hero_and_attacks_enemies_with_no_stars_to_spend():
    game = escort("[] [fighter dummy-A]", f"{ARMED}, actions: [{{attack: any}}, {{move: toward}}]")
    assert game.table.view().companions[0].lines[0] == "Attack an enemy in its space."
    game.choose("end-turn", roll="3 star / 1")
    assert (game.space("pim-1"), game.dice_rolled, game.damage("dummy-A")) == ("b1", [3, 2], 2)


def test_a_companion_can_win_the_combat_and_stays_until_the_party_moves_on():
    game = escort("[fighter rat-A]", f"{ARMED}, actions: {{attack: any}}").choose("end-turn", roll="3")
    assert (game.state.phase, list(game.state.companions)) == ("explore", ["pim-1"])
    assert game.choose("leave onward").state.companions == {}


def test_companions_do_not_take_one_another_for_heroes():
    walk = "actions: {move: toward, place: c1, once: turn, if: {there_is: {one: hero, range: 0}}}"
    game = escort("[fighter dummy-A] [] []", walk, "{companion: pim, count: 2}").choose(
        "end-turn", "end-turn"
    )
    assert [(each.name, each.space) for each in game.table.view().companions] == [
        ("Pim 1", "b1"),
        ("Pim 2", "b1"),
    ]


def test_a_companion_can_send_itself_off_in_the_middle_of_its_turn():
    leave = "actions: {use: Go, if: {is_at: a1}, do: [{dismiss: you}, {flag: home}]}, fallen: {flag: lost}"
    game = escort("[fighter dummy-A]", leave, "{companion: pim, count: 2}")
    assert (
        game.table.view().companions[0].lines[0].startswith("Go: if this companion is at the a1, it leaves")
    )
    game.choose("end-turn")
    assert (game.state.companions, game.state.flags, game.decision.who) == ({}, {"home": 2}, "fighter")


@pytest.mark.parametrize(
    ("joins", "count"),
    [
        ("{companion: pim, if: {flagged: saved, at_most: 0}}", 0),
        ("{companion: pim, count: {per_flag: saved}}", 3),
        ("{companion: pim, count: 9}", 6),
    ],
)
def test_flags_say_who_comes_along_and_six_is_the_most(joins, count):
    game = escort("[fighter dummy-A]", joins=joins, more="adventure: {setup: {flag: saved, by: 3}}")
    assert len(game.state.companions) == count


def test_a_line_that_attacks_needs_an_attack():
    with pytest.raises(ValidationError, match="needs an 'attack'"):
        term(CompanionCard, "{name: Pim, picture: pim, hp: 1, defense: 1, actions: {attack: any}}")
