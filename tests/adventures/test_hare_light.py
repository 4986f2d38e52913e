"""The Hare Light: a flood that climbs by Time and by rounds, and the choice at the top."""

from dataclasses import replace

import pytest

from game.core.driver import Game
from game.packs.library import load
from game.quest.rules import set_table

HABITS = ("continue", "decline", "end-turn", "pass-all", "spend-time")


@pytest.fixture(scope="module")
def box():
    return load().box


def arrive(box, encounter, records=()):
    """The adventure begun at an encounter, with enemies that stand idle."""
    adventure = box.adventures["hare-light"]
    idle = {key: card.model_copy(update={"actions": ()}) for key, card in box.enemies.items()}
    adventure = replace(adventure, outline=adventure.outline.model_copy(update={"start": encounter}))
    box = replace(box, enemies=idle, adventures={"hare-light": adventure})
    table = set_table(box, 1, adventure="hare-light")
    table.state.records.update(dict.fromkeys(records, 1))
    return settle(Game(table))


def wait(game, until):
    while not until():
        options = game.decision.options
        game.answer(next((each for kind in HABITS for each in options if each.kind == kind), options[0]).id)
    return game


def settle(game):
    return wait(game, lambda: game.decision is None or game.decision.kind in ("turn", "explore"))


def pick(game, words):
    wait(game, lambda: any(words in each.label for each in game.decision.options))
    game.answer(next(each.id for each in game.decision.options if words in each.label))
    return game


def flooded(game):
    return {space for space, token in game.table.state.tokens if token == "floodwater"}


def test_the_flood_climbs_the_benches_a_step_each_round(box):
    game, under = arrive(box, "benches"), set()
    for number, step in enumerate([{"sump"}, {"pit-floor"}, {"low-bench"}, {"incline", "crane"}], start=1):
        wait(game, lambda number=number: game.table.combat.round == number and game.decision.kind == "turn")
        under |= step
        assert flooded(game) == under


@pytest.mark.parametrize(("favour", "time"), [("Keep the boats", 5), ("Rats on the pump", 7)])
def test_sal_on_the_pump_gives_the_night_shift_two_more_time(box, favour, time):
    game = pick(pick(arrive(box, "lip", ["sal-spared"]), "Remind Sal"), favour)
    wait(game, lambda: game.table.state.flags.get("shift-lost"))
    assert game.table.state.time == time


@pytest.mark.parametrize("records", [[], ["asked-maud"]])
def test_every_party_learns_what_the_hush_is(box, records):
    assert "hush-is-smoke" in arrive(box, "flue", records).table.state.records


def test_the_water_drives_a_lingering_party_out_of_the_flue(box):
    game = arrive(box, "flue", ["quarriers-saved"])
    wait(game, lambda: game.decision.kind == "turn")
    assert (game.table.state.encounter, game.table.state.time) == ("chimney", 8 + 1)


@pytest.mark.parametrize(("records", "rounds"), [([], 6), (["keeper-woken"], 5)])
def test_edrics_rope_shortens_the_wait_in_the_chimney(box, records, rounds):
    game = arrive(box, "chimney", records)
    state = game.table.state
    state.spaces.update(dict.fromkeys(game.table.hero_ids(), "chimney"))
    wait(game, lambda: game.decision.kind == "explore")
    assert game.table.state.flags["water"] == 1 + rounds


@pytest.mark.parametrize(
    ("choice", "record"), [("Light the Hare", "hare-lit"), ("Leave it dark", "hare-dark")]
)
def test_the_hare_is_lit_or_dark_and_never_both(box, choice, record):
    game = settle(pick(arrive(box, "hare"), choice))
    assert {"hare-lit", "hare-dark"} & set(game.table.state.records) == {record}
