"""The Dry Mill: a miller in rising water, and a gate that is wound down as fast as it is wound up."""

from functools import partial

import pytest

from tests.adventures.upriver import PARTY, attempt, leave, monsters, visit, win_the_fight
from tests.adventures.visiting import in_round

arrive = partial(visit, "the-dry-mill")


def raised(game):
    return game.table.state.flags.get("gate-raised", 0)


def test_a_cry_of_water_sends_the_slingers_running_and_nobody_else():
    game = attempt(arrive("mill-pond"), "bore")
    assert set(monsters(game)) == {"mill-cray", "mud-wife", "stranded-pike"}


def test_two_more_rats_are_up_after_sunset():
    by_day, by_night = arrive("mill-floor"), arrive("mill-floor", flags=["after-dark"])
    assert monsters(by_night)["meal-rat"] == monsters(by_day)["meal-rat"] + 2


def test_the_night_in_the_mill_starts_a_new_day_with_the_millers_deadline():
    game = leave(win_the_fight(arrive("mill-floor", time=9)), "Sleep")
    assert (game.table.state.encounter, game.table.state.time) == ("wheel-pit", 0)
    assert [each.time for each in game.table.deadlines()] == [6]


@pytest.mark.parametrize(("flags", "time"), [((), 3), (("way-known",), 2), (("way-known", "across"), 1)])
def test_the_dark_and_the_gap_each_cost_a_time_unless_they_are_dealt_with(flags, time):
    game = leave(arrive("wheel-pit", flags=["morning", *flags]), "Press on")
    assert (game.table.state.encounter, game.table.state.time) == ("sump", time)


def test_a_miller_who_is_pulled_out_is_safe_however_long_the_gate_takes():
    game = arrive("sump", time=2, flags=["morning"])
    attempt(attempt(game, "reach"), "screen")
    win_the_fight(leave(game, "gate"))
    assert game.table.state.time >= 6
    assert "miller-saved" in game.table.state.records


@pytest.mark.parametrize(("natural", "saved"), [(20, True), (2, False)])
def test_opening_the_gate_saves_him_only_if_the_inlet_was_stopped(natural, saved):
    game = attempt(arrive("sump", time=2, flags=["morning"], d20=natural), "inlet")
    leave(win_the_fight(leave(game, "gate")), "Leave the key")
    assert ("miller-saved" in game.table.state.records) == saved
    assert (game.entries[-1], game.result) == ("cobb-at-home" if saved else "the-plate", "won")


def test_the_paddlemen_wind_the_gate_down_as_each_round_ends():
    game = attempt(arrive("first-gate", d20=18), "south-winch")
    assert raised(game) == 1
    assert raised(in_round(game, game.table.combat.round + 1)) == 0


def test_the_gate_at_four_ends_the_fight_with_every_enemy_standing():
    game = arrive("first-gate")
    while game.table.in_combat:
        attempt(game, "north-winch")
    assert game.entries[-3:] == ["winch-spins", "winch-spins", "the-race-runs"]


def test_a_paddleman_who_is_relieved_goes_home():
    game = attempt(arrive("first-gate", flags=["has-the-tally"]), "relieve")
    assert monsters(game) == {"dredger": 1, "paddleman": 1}


@pytest.mark.parametrize(
    ("natural", "way", "ending", "has_key"),
    [
        (19, "Draw the key", "wheel-and-key", True),
        (2, "Draw the key", "key-and-no-wheel", True),
        (2, "Leave the key", "wheel-and-no-key", False),
    ],
)
def test_only_a_pinned_gate_gives_both_the_key_and_the_mill(natural, way, ending, has_key):
    game = leave(attempt(win_the_fight(arrive("first-gate", d20=natural)), "pin"), way)
    assert ending in game.entries
    assert ("has-the-gate-key" in game.table.state.records) == has_key


def test_a_party_that_skips_everything_still_earns_a_level():
    game = leave(arrive("bolter-green"), "lane")
    leave(win_the_fight(game), "dry race")
    leave(leave(leave(win_the_fight(game), "Sleep"), "Press on"), "gate")
    leave(win_the_fight(game), "Leave the key")
    assert game.result == "won"
    assert all(1000 <= game.table.state.heroes[hero].xp < 2000 for hero in PARTY)
