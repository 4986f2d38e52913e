"""The mistakes that other implementations have shipped, and three fights whose odds are known exactly."""

from math import sqrt

import pytest

from game.core.driver import Game
from game.core.luck import Luck
from game.d20 import checks
from game.d20.degrees import Degree, of_four
from game.d20.rules import D20
from game.d20.state import Combat
from game.d20.sums import total
from game.story import rounds
from game.story.state import Task
from tests.d20.example import BRAWLS, fight, hero, monster, strike, table_for

SWORD = {"F": hero(hands=["longsword"])}


def test_flanked_and_prone_is_only_two_less():
    game = fight("FgR", SWORD, {"g": monster(ac=17)}, conditions={"g-A": ["prone"]})
    game.choose("play strike longsword g-A")
    assert total(game.rolls[-1].against) == 15


def test_flanking_does_nothing_for_a_bow():
    archer = hero(hands=["shortbow"], items=["arrows"])
    game = fight("FgR", {"F": archer}, {"g": monster(ac=16)})
    game.choose("play strike shortbow g-A", "play strike fist g-A")
    assert [total(roll.against) for roll in game.rolls] == [16, 14]


def test_wounded_is_added_only_on_gaining_dying():
    biter = monster(actions=[{"strike": "claws", "once": "combat"}])
    game = fight(
        "FgR",
        {},
        {"g": biter},
        order=["g-A", "R"],
        damage={"F": 19},
        conditions={"F": {"wounded": 1}},
        roll=[15, 1],
    )
    assert game.conditions("F")["dying"] == 2
    game.choose("end-turn", roll=[5])
    assert game.conditions("F")["dying"] == 3


@pytest.mark.parametrize(("face", "dying"), [(11, 3), (12, 1)])
def test_at_dying_2_a_recovery_roll_needs_12(face, dying):
    game = fight("F.R.g", damage={"F": 20}, conditions={"F": {"dying": 2, "unconscious": 0}}, roll=[face])
    assert game.conditions("F")["dying"] == dying


def test_a_deadly_die_is_added_after_doubling():
    game = fight("F...g", {"F": hero(hands=["shortbow"], items=["arrows"])})
    game.choose("play strike shortbow g-A", roll=[20, 4, 7])
    assert game.damage("g-A") == 15


def test_a_critical_hit_doubles_strength_too():
    game = fight("Fg", SWORD)
    game.choose("play strike longsword g-A", roll=[20, 2])
    assert game.damage("g-A") == 12


def test_a_natural_20_is_only_one_step_better():
    assert of_four(20, 20, 30) == Degree.FAILURE


def test_a_trip_counts_as_an_attack_and_the_penalty_is_the_current_weapons():
    game = fight("Fg", {"F": hero(hands=["dagger"], attack=0, athletics=0)}, {"g": monster(reflex=4)})
    game.choose("play strike dagger g-A", "play trip g-A", "play strike dagger g-A")
    assert [total(roll.parts) for roll in game.rolls] == [0, -5, -8]


@pytest.mark.parametrize(
    ("natural", "result", "degree"),
    [
        (10, 25, 3),
        (10, 24, 2),
        (10, 15, 2),
        (10, 14, 1),
        (10, 6, 1),
        (10, 5, 0),
        (1, 25, 2),
        (1, 15, 1),
        (20, 15, 3),
    ],
)
def test_the_four_degrees_against_dc_15(natural, result, degree):
    assert of_four(natural, result, 15) == degree


def test_the_odds_are_those_of_the_twenty_faces():
    # +7 against 15: a 1 is one step below a miss, 2-7 miss, 8-17 hit, and 18-20 are critical.
    game = fight("Fg", SWORD)
    odds = game.decision.option("play strike longsword g-A").odds
    assert [band.chance for band in odds.bands] == pytest.approx([0.05, 0.3, 0.5, 0.15])


@pytest.mark.parametrize(("advantage", "top"), [(1, 39 / 400), (0, 1 / 20), (-1, 1 / 400)])
def test_the_chance_of_a_20(advantage, top):
    assert checks.face_chances(advantage)[-1] == pytest.approx(top)
    assert sum(checks.face_chances(advantage)) == pytest.approx(1)


def _foe(ac, hp, bonus, damage, **more):
    claws = {"name": "claws", "bonus": bonus, "damage": damage, "type": "piercing", **more}
    return monster(ac=ac, hp=hp, speed=10, strikes={"claws": claws}, actions=list(BRAWLS))


_VENOM = {"save": "fortitude", "dc": 16, "failure": {"damage": "1d8", "type": "poison"}}
# With 20 feet to close, the foe needs two Strides and the hero one.
FIGHTS = {
    "hero first": ("Fg", _foe(14, 15, 5, "1d6+2"), ("F", "g-A"), 0.977507),
    "foe first": ("F....g", _foe(15, 8, 8, "1d4", hit=_VENOM), ("g-A", "F"), 0.979030),
    "initiative": ("F....g", _foe(18, 20, 9, "1d8+2"), None, 0.457779),
}


def _wins(set_up, order, seed):
    table = D20(set_up.box, set_up.state.copy(), set_up.rules)
    table.state.luck, table.on_trial = Luck(seed), True
    if order:
        table.state.phase, table.state.combat = "combat", Combat()
        rounds.place(table, table.encounter.combat.enemies)
        table.combat.order = order
    else:
        table.plan(Task("deal"))
    game = Game(table)
    while game.decision and table.in_combat:
        ids = [option.id for option in game.decision.options]
        game.answer(next(each for each in ("play strike sword g-A", "to 4,0", "play stride") if each in ids))
    return table.is_up("F")


@pytest.mark.parametrize("name", FIGHTS)
def test_a_hero_who_only_strikes_wins_as_often_as_the_sums_say(name, size):
    drawing, foe, order, chance = FIGHTS[name]
    fighter = hero(strikes=[strike("sword", 7, "1d6+4")], fortitude=8, perception=4)
    set_up, games = table_for(drawing, {"F": fighter}, {"g": foe}), size(200, 20_000)
    won = sum(_wins(set_up, order, seed) for seed in range(games))
    assert abs(won / games - chance) < 3 * sqrt(chance * (1 - chance) / games)
