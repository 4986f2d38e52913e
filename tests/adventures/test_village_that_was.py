"""The Village That Was: places that go unless somebody stands in them, and are told back at the lamp."""

from functools import partial

import pytest

from tests.adventures.visiting import visit, wait

PLACES = {"bakehouse", "graves", "school", "inn", "forge"}


arrive = partial(visit, "village-that-was")


def test_only_the_place_where_somebody_stands_outlasts_the_silence():
    game = arrive("minute", records=["clemency-ally"])
    wait(game, lambda: game.table.combat.round == 2)
    assert not game.table.state.vanished
    wait(game, lambda: game.decision.kind == "explore")
    assert set(game.table.state.vanished) == PLACES - {"school"}
    assert game.table.state.flags["held"] == 1


def test_a_place_that_is_known_by_heart_needs_nobody_in_it():
    game = arrive("minute", flags={"inn-held": 1})
    wait(game, lambda: game.table.combat.round == 3)
    assert set(game.table.state.vanished) == PLACES - {"inn"}


@pytest.mark.parametrize(
    ("held", "named"), [(["inn", "forge"], False), (["inn", "forge", "bakehouse"], True)]
)
def test_three_places_told_to_the_lamp_give_the_village_its_name(held, named):
    game = arrive("moths", flags={f"{place}-held": 1 for place in held}, records=["told-flame"])
    assert set(game.table.state.vanished) == PLACES
    wait(game, lambda: game.decision.kind == "explore", ("continue", "decline", "attempt", "end-turn"))
    assert set(game.table.state.vanished) == PLACES - set(held)
    wait(game, lambda: game.decision is None, ("continue", "exit"))
    assert ("village-kept" in game.table.state.records) == named
