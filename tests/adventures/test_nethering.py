"""Nethering: names that quiet the dead, a bell to ring before the water comes back, and two winches."""

from functools import partial

import pytest

from tests.adventures.upriver import attempt, monsters, visit
from tests.adventures.visiting import on_offer, pick, settle, wait

arrive = partial(visit, "nethering")


@pytest.mark.parametrize(
    ("flags", "way", "time"),
    [((), "Walk out", 2), (("knows-the-road",), "Walk out", 1), (("came-by-sledge",), "Sail out", 0)],
)
def test_the_road_halves_the_crossing_and_the_sledge_takes_no_time(flags, way, time):
    state = settle(pick(arrive("the-hard", flags), way)).table.state
    # The fight has already taken its own Time.
    assert (state.encounter, state.time) == ("the-mud", time + 1)


def test_dabb_calls_off_one_picker():
    pickers = [monsters(arrive("the-mud", flags))["stilt-picker"] for flags in ((), ("dabb-called-off",))]
    assert pickers[0] - pickers[1] == 1


def test_only_a_name_that_was_learned_can_be_called_and_it_sits_one_parishioner_down():
    game = arrive("the-church", ["knows-the-baker"])
    assert [key for key in game.table.state.challenges if key.startswith("call")] == ["call-the-baker"]
    before = monsters(game)
    attempt(game, "call-the-baker")
    assert before - monsters(game) == {"parishioner": 1}


def test_the_last_hymn_sends_the_choir_away():
    game = attempt(arrive("the-church"), "hymn")
    assert "drowned-choir" not in monsters(game)


def test_failing_at_the_strongbox_springs_the_trap_and_still_gets_the_clapper():
    table = attempt(arrive("high-street", d20=2), "strongbox").table
    assert any(table.damage(hero) for hero in table.hero_ids())
    assert table.state.flags["has-the-clapper"]


def test_the_freed_bell_is_rung_with_its_clapper_and_no_roll():
    game = attempt(arrive("the-tower", ["bell-freed", "has-the-clapper"], d20=1), "ring")
    assert "bell-rung" in game.table.state.records


def test_at_time_twelve_the_water_silences_the_bell():
    game = arrive("the-tower", ["bell-freed", "has-the-clapper"], time=11)
    assert "ring" in on_offer(game)
    state = game.table.state
    wait(game, lambda: state.flags.get("flooded"), wanted=lambda option: option.kind == "spend-time")
    assert "ring" not in on_offer(settle(game))


def test_two_winches_win_the_gate_without_a_blow():
    game = attempt(arrive("second-gate"), "north-winch")
    assert game.table.in_combat
    assert not attempt(game, "south-winch").table.in_combat
