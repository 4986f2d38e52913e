"""The Long Walk Home: walkers who stray, windows that call them in, and Ned's day told back to him."""

from dataclasses import replace

import pytest

from game.core.driver import Game
from game.packs.library import load
from game.quest.rules import set_table

HABITS = ("continue", "decline", "end-turn")


@pytest.fixture(scope="module")
def box():
    return load().box


def arrive(box, encounter, flags=(), records=()):
    """The adventure begun at an encounter, with enemies that stand still."""
    adventure = box.adventures["long-walk-home"]
    idle = {key: card.model_copy(update={"actions": ()}) for key, card in box.enemies.items()}
    adventure = replace(adventure, outline=adventure.outline.model_copy(update={"start": encounter}))
    box = replace(box, enemies=idle, adventures={"long-walk-home": adventure})
    table = set_table(box, 1, adventure="long-walk-home")
    table.state.records.update(dict.fromkeys(records, 1))
    game = Game(table)
    wait(game, lambda: game.table.state.encounter == encounter)
    game.table.state.flags.update(flags)
    return wait(game, lambda: game.decision.kind in ("turn", "explore"))


def wait(game, until, habits=HABITS):
    while not until():
        options = game.decision.options
        game.answer(next((each for kind in habits for each in options if each.kind == kind), options[0]).id)
    return game


def walkers(game):
    table = game.table
    return {table.companion_card(each).name: table.space_of(each) for each in table.companion_ids()}


def test_left_to_themselves_the_walkers_each_go_their_own_way(box):
    game = arrive(box, "mere")
    wait(game, lambda: game.table.combat.round == 4)
    # Letter has found the bank and left the map. Rabbit has gone to meet the false lantern.
    assert walkers(game) == {"Nightcap": "moss-bed", "Rabbit": "deep-water", "Rosette": "deep-water"}
    assert game.table.state.flags["led"] == 1


def test_whoever_is_not_led_through_the_hedge_is_lost(box):
    game = arrive(box, "holm")
    wait(game, lambda: game.decision.kind == "explore")
    assert game.table.state.flags.get("nightcap-lost")
    assert not walkers(game)


def test_only_a_walker_whose_window_is_lit_gets_home(box):
    game = arrive(box, "windows", flags={"bakehouse-lit": 1})
    wait(game, lambda: game.table.combat.round == 4)
    assert set(walkers(game)) == {"Rabbit", "Letter", "Rosette"}
    wait(game, lambda: game.decision.kind == "explore")
    assert game.table.state.records["walkers-home"] == 1


@pytest.mark.parametrize(("records", "kept"), [((), 0), (("promised-ned",), 1)])
def test_telling_ned_his_day_keeps_a_promise_only_if_one_was_made(box, records, kept):
    game = arrive(box, "fire", records=records)
    wait(game, lambda: "ned-repaid" in game.table.state.records, ("continue", "decline", "attempt"))
    assert game.table.state.flags["told"] == 3
    assert game.table.state.records.get("promises-kept", 0) == kept
