"""The Last Sluice: a gate that is wound down notch by notch, and three proofs that relieve its keeper."""

from functools import partial

import pytest

from tests.adventures.upriver import attempt, monsters, visit
from tests.adventures.visiting import in_round, pick, settle, wait

arrive = partial(visit, "the-last-sluice")
PAPERS = ("knows-rule-forty", "has-the-form", "has-the-letters")


def test_the_flush_hits_whoever_is_in_the_channel_on_either_side():
    game = arrive("the-culvert", d20=5)
    table = game.table
    table.state.squares["jun"] = (9, 6)
    in_round(game, 3)
    hurt = {figure for figure in table.figures() if table.damage(figure)}
    assert hurt == {figure for figure in table.figures() if table.space_of(figure) == "channel"}
    assert {table.is_enemy(figure) for figure in hurt} == {True, False}


def test_the_brake_hurts_only_the_governor():
    table = attempt(arrive("the-wheel-hall"), "brake").table
    assert [table.record(each).card for each in table.figures() if table.damage(each)] == ["the-governor"]


def test_a_night_in_the_mess_starts_a_new_day_and_costs_two_notches():
    game = arrive("the-offices")
    wait(
        game,
        lambda: game.table.state.flags.get("notches"),
        wanted=lambda each: (
            each.challenge == "mess" or each.kind == "spend-time" or "Sleep until" in each.label
        ),
    )
    state = settle(game).table.state
    assert (state.time, state.flags["notches"]) == (0, 2)


@pytest.mark.parametrize(
    ("record", "proof"),
    [
        ("has-the-gate-key", "key"),
        ("has-the-parish-roll", "roll"),
        ("bell-rung", "bell"),
        ("hannahs-message", "message"),
    ],
)
def test_each_earlier_deed_is_a_proof(record, proof):
    assert set(arrive("the-crest", records=[record]).table.state.challenges) == {proof, "jam"}


def test_the_dams_own_papers_are_enough_to_relieve_crake():
    game = arrive("the-crest", PAPERS)
    for proof in ("order", "form"):
        attempt(game, proof)
    assert "crake" in monsters(game)
    table = attempt(game, "letter").table
    assert not table.in_combat
    assert "crake-relieved" in table.state.records


def test_the_gate_drops_a_notch_a_round_and_at_eight_the_lake_comes_over():
    game = arrive("the-crest", {"notches": 6})
    assert "overtopped" not in in_round(game, 2).table.state.flags
    assert "overtopped" in in_round(game, 3).table.state.flags


def test_relieving_crake_too_late_is_still_the_spill():
    game = arrive("the-crest", {"notches": 8, "proofs": 2, "has-the-form": 1})
    pick(attempt(game, "form"), "Go down")
    wait(game, lambda: game.decision is None)
    assert "ending-spilled" in game.table.state.records
