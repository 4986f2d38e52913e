"""The Long Walk Home: walkers who stray, windows that call them in, and Ned's day told back to him."""

from functools import partial

import pytest

from tests.adventures.visiting import visit, wait

arrive = partial(visit, "long-walk-home")


def walkers(game):
    table = game.table
    return {table.companion_card(each).name: table.space_of(each) for each in table.companion_ids()}


def test_left_to_themselves_the_walkers_each_go_their_own_way():
    game = arrive("mere")
    wait(game, lambda: game.table.combat.round == 4)
    # Letter has found the bank and left the map. Rabbit has gone to meet the false lantern.
    assert walkers(game) == {"Nightcap": "moss-bed", "Rabbit": "deep-water", "Rosette": "deep-water"}
    assert game.table.state.flags["led"] == 1


def test_whoever_is_not_led_through_the_hedge_is_lost():
    game = arrive("holm")
    wait(game, lambda: game.decision.kind == "explore")
    assert game.table.state.flags.get("nightcap-lost")
    assert not walkers(game)


def test_only_a_walker_whose_window_is_lit_gets_home():
    game = arrive("windows", flags={"bakehouse-lit": 1})
    wait(game, lambda: game.table.combat.round == 4)
    assert set(walkers(game)) == {"Rabbit", "Letter", "Rosette"}
    wait(game, lambda: game.decision.kind == "explore")
    assert game.table.state.records["walkers-home"] == 1


@pytest.mark.parametrize(("records", "kept"), [((), 0), (("promised-ned",), 1)])
def test_telling_ned_his_day_keeps_a_promise_only_if_one_was_made(records, kept):
    game = arrive("fire", records=records)
    wait(game, lambda: "ned-repaid" in game.table.state.records, ("continue", "decline", "attempt"))
    assert game.table.state.flags["told"] == 3
    assert game.table.state.records.get("promises-kept", 0) == kept
