"""The Village That Was: places that go unless somebody stands in them, and are told back at the lamp."""

from dataclasses import replace

import pytest

from game.core.driver import Game
from game.packs.library import load
from game.quest.rules import set_table

HABITS = ("continue", "decline", "end-turn")
PLACES = {"bakehouse", "graves", "school", "inn", "forge"}


@pytest.fixture(scope="module")
def box():
    return load().box


def arrive(box, encounter, flags=(), records=()):
    """The adventure begun at an encounter, with enemies that stand still."""
    adventure = box.adventures["village-that-was"]
    idle = {key: card.model_copy(update={"actions": ()}) for key, card in box.enemies.items()}
    adventure = replace(adventure, outline=adventure.outline.model_copy(update={"start": encounter}))
    table = set_table(
        replace(box, enemies=idle, adventures={"village-that-was": adventure}),
        1,
        adventure="village-that-was",
    )
    table.state.records.update(dict.fromkeys(records, 1))
    game = Game(table)
    game.table.state.flags.update(flags)
    return wait(game, lambda: game.decision.kind in ("turn", "explore"))


def wait(game, until, habits=HABITS):
    while not until():
        options = game.decision.options
        game.answer(next((each for kind in habits for each in options if each.kind == kind), options[0]).id)
    return game


def test_only_the_place_where_somebody_stands_outlasts_the_silence(box):
    game = arrive(box, "minute", records=["clemency-ally"])
    wait(game, lambda: game.table.combat.round == 2)
    assert not game.table.state.vanished
    wait(game, lambda: game.decision.kind == "explore")
    assert set(game.table.state.vanished) == PLACES - {"school"}
    assert game.table.state.flags["held"] == 1


def test_a_place_that_is_known_by_heart_needs_nobody_in_it(box):
    game = arrive(box, "minute", flags={"inn-held": 1})
    wait(game, lambda: game.table.combat.round == 3)
    assert set(game.table.state.vanished) == PLACES - {"inn"}


@pytest.mark.parametrize(
    ("held", "named"), [(["inn", "forge"], False), (["inn", "forge", "bakehouse"], True)]
)
def test_three_places_told_to_the_lamp_give_the_village_its_name(box, held, named):
    game = arrive(box, "moths", flags={f"{place}-held": 1 for place in held}, records=["told-flame"])
    assert set(game.table.state.vanished) == PLACES
    wait(game, lambda: game.decision.kind == "explore", ("continue", "decline", "attempt", "end-turn"))
    assert set(game.table.state.vanished) == PLACES - set(held)
    wait(game, lambda: game.decision is None, ("continue", "exit"))
    assert ("village-kept" in game.table.state.records) == named
