"""The Otter Light: boats that drift, and the promise to ask Maud."""

from dataclasses import replace

import pytest

from game.core.driver import Game
from game.packs.library import load
from game.quest.rules import set_table

HABITS = ("continue", "decline", "end-turn")


@pytest.fixture(scope="module")
def box():
    return load().box


def arrive(box, encounter, records=()):
    """The adventure begun at an encounter, with no enemy to disturb the boats."""
    adventure = box.adventures["otter-light"]
    idle = {key: card.model_copy(update={"actions": ()}) for key, card in box.enemies.items()}
    adventure = replace(adventure, outline=adventure.outline.model_copy(update={"start": encounter}))
    table = set_table(
        replace(box, enemies=idle, adventures={"otter-light": adventure}), 1, adventure="otter-light"
    )
    table.state.records.update(dict.fromkeys(records, 1))
    game = Game(table)
    return wait(game, lambda: game.decision.kind in ("turn", "explore"))


def wait(game, until):
    while not until():
        options = game.decision.options
        game.answer(next((each for kind in HABITS for each in options if each.kind == kind), options[0]).id)
    return game


def in_round(game, number):
    return wait(game, lambda: game.table.combat.round == number and game.decision.kind == "turn")


def on_offer(game):
    return {option.challenge for option in game.decision.options if option.kind == "attempt"}


def test_the_ferry_carries_the_party_past_each_job_and_over_the_weir(box):
    game = arrive(box, "adrift")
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


def test_the_raft_goes_round_the_pool_and_the_water_closes_behind_it(box):
    game, pool = arrive(box, "weir-pool"), ["weir-foot", "deep-water", "shoal", "hoist"]
    for number, space in enumerate([*pool, "weir-foot"], start=1):
        table = in_round(game, number).table
        assert set(table.spaces_with("raft")) == {space}
        assert set(table.spaces_with("water")) == set(pool) - {space}


@pytest.mark.parametrize(("records", "kept"), [((), 0), (("promised-to-ask",), 1)])
def test_maud_can_always_be_outsat_and_it_keeps_a_promise_only_if_one_was_made(box, records, kept):
    game = arrive(box, "breakfast", records)
    game.answer(next(each.id for each in game.decision.options if each.kind == "spend-time"))
    asks = [each for each in game.decision.options if each.challenge == "ask"]
    game.answer(min(asks, key=lambda each: each.odds.dice).id)
    state = wait(game, lambda: "asked-maud" in game.table.state.records).table.state
    assert state.time == 2
    assert state.records.get("promises-kept", 0) == kept
