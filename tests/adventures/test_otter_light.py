"""The Otter Light: boats that drift, and the promise to ask Maud."""

from functools import partial

import pytest

from tests.adventures.visiting import in_round, on_offer, visit, wait

arrive = partial(visit, "otter-light")


def test_the_ferry_carries_the_party_past_each_job_and_over_the_weir():
    game = arrive("adrift")
    for number, (space, jobs) in enumerate(
        [
            ("crossing", {"trim"}),
            ("willow-reach", {"trim", "sweep"}),
            ("narrows", {"trim", "sweep", "throw"}),
            ("brink", {"trim", "sweep", "throw"}),
        ],
        start=1,
    ):
        table = in_round(game, number).table
        assert {table.space_of(hero) for hero in table.hero_ids()} == {space}
        assert on_offer(game) == jobs
    table = wait(game, lambda: game.decision.kind == "explore").table
    assert [table.damage(hero) for hero in table.hero_ids()] == [3, 3, 3, 3]
    assert table.state.time == 2
    assert "ferry-saved" not in table.state.records


def test_the_raft_goes_round_the_pool_and_the_water_closes_behind_it():
    game, pool = arrive("weir-pool"), ["weir-foot", "deep-water", "shoal", "hoist"]
    for number, space in enumerate([*pool, "weir-foot"], start=1):
        table = in_round(game, number).table
        assert set(table.spaces_with("raft")) == {space}
        assert set(table.spaces_with("water")) == set(pool) - {space}


@pytest.mark.parametrize(("records", "kept"), [((), 0), (("promised-to-ask",), 1)])
def test_maud_can_always_be_outsat_and_it_keeps_a_promise_only_if_one_was_made(records, kept):
    game = arrive("breakfast", records=records)
    game.answer(next(each.id for each in game.decision.options if each.kind == "spend-time"))
    asks = [each for each in game.decision.options if each.challenge == "ask"]
    game.answer(min(asks, key=lambda each: each.odds.dice).id)
    state = wait(game, lambda: "asked-maud" in game.table.state.records).table.state
    assert state.time == 2
    assert state.records.get("promises-kept", 0) == kept
