"""The Hare Light: a flood that climbs by Time and by rounds, and the choice at the top."""

from functools import partial

import pytest

from tests.adventures import visiting
from tests.adventures.visiting import settle, visit

PATIENCE = (*visiting.HABITS, "pass-all", "spend-time")
wait, pick = partial(visiting.wait, habits=PATIENCE), partial(visiting.pick, habits=PATIENCE)
arrive = partial(visit, "hare-light")


def flooded(game):
    return {space for space, token in game.table.state.tokens if token == "floodwater"}


def test_the_flood_climbs_the_benches_a_step_each_round():
    game, under = arrive("benches"), set()
    for number, step in enumerate([{"sump"}, {"pit-floor"}, {"low-bench"}, {"incline", "crane"}], start=1):
        wait(game, lambda number=number: game.table.combat.round == number and game.decision.kind == "turn")
        under |= step
        assert flooded(game) == under


@pytest.mark.parametrize(("favour", "time"), [("Keep the boats", 5), ("Rats on the pump", 7)])
def test_sal_on_the_pump_gives_the_night_shift_two_more_time(favour, time):
    game = pick(pick(arrive("lip", records=["sal-spared"]), "Remind Sal"), favour)
    wait(game, lambda: game.table.state.flags.get("shift-lost"))
    assert game.table.state.time == time


@pytest.mark.parametrize("records", [[], ["asked-maud"]])
def test_every_party_learns_what_the_hush_is(records):
    assert "hush-is-smoke" in arrive("flue", records=records).table.state.records


def test_the_water_drives_a_lingering_party_out_of_the_flue():
    game = arrive("flue", records=["quarriers-saved"])
    wait(game, lambda: game.decision.kind == "turn")
    assert (game.table.state.encounter, game.table.state.time) == ("chimney", 8 + 1)


@pytest.mark.parametrize(("records", "rounds"), [([], 6), (["keeper-woken"], 5)])
def test_edrics_rope_shortens_the_wait_in_the_chimney(records, rounds):
    game = arrive("chimney", records=records)
    state = game.table.state
    state.spaces.update(dict.fromkeys(game.table.hero_ids(), "chimney"))
    wait(game, lambda: game.decision.kind == "explore")
    assert game.table.state.flags["water"] == 1 + rounds


@pytest.mark.parametrize(
    ("choice", "record"), [("Light the Hare", "hare-lit"), ("Leave it dark", "hare-dark")]
)
def test_the_hare_is_lit_or_dark_and_never_both(choice, record):
    game = settle(pick(arrive("hare"), choice))
    assert {"hare-lit", "hare-dark"} & set(game.table.state.records) == {record}
