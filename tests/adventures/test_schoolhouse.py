"""The Schoolhouse: promises as arguments, and what trust decides."""

from functools import partial

import pytest

from tests.adventures.visiting import visit, wait

FATES = {"clemency-ally", "clemency-prisoner", "clemency-dead"}


arrive = partial(visit, "schoolhouse", enemies={"hp": 1})


def test_a_promise_kept_is_an_argument_and_one_broken_costs_trust():
    state = arrive("schoolroom", records=["promised-to-ask", "asked-maud", "promised-ned"]).table.state
    assert {"maud", "ned"} & set(state.challenges) == {"maud"}
    assert state.flags["trust"] == 2


@pytest.mark.parametrize(
    ("promise", "challenge", "record", "kept"),
    [
        ("promised-the-jars", "jars", "jars-returned", 1),
        ("promised-the-names", "register", "names-learned", 1),
        ("promised-the-jars", "register", "names-learned", 0),
    ],
)
def test_one_turn_in_the_house_keeps_the_promise_that_was_made(promise, challenge, record, kept):
    game = arrive("house", records=[promise])
    game.answer(next(each.id for each in game.decision.options if each.kind == "spend-time"))
    game.answer(next(each.id for each in game.decision.options if each.challenge == challenge))
    state = wait(game, lambda: record in game.table.state.records).table.state
    assert state.records.get("promises-kept", 0) == kept


@pytest.mark.parametrize(
    ("talked", "trust", "fate"),
    [
        (True, 1, "clemency-ally"),
        (True, 0, "clemency-prisoner"),
        (False, 4, "clemency-prisoner"),
        (False, 0, "clemency-dead"),
    ],
)
def test_her_fate_hangs_on_how_she_is_stopped_and_on_her_trust(talked, trust, fate):
    game = arrive("schoolroom")
    table = game.table
    table.state.flags["trust"] = trust
    table.state.spaces.update(dict.fromkeys(table.hero_ids(), "dais"))
    if talked:
        table.state.challenges = ("ask",)

    def wanted(option):
        return option.challenge == "ask" if talked else option.kind == "play" and "the-snuffer" in option.id

    wait(game, lambda: game.decision.kind == "explore", wanted=wanted)
    assert FATES & set(game.table.state.records) == {fate}
