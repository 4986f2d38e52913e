"""The Owl Light: a siege that the party's preparations change, and too little Time for them all."""

from dataclasses import replace

import pytest

from game.core.driver import Game
from game.packs.library import load
from game.quest.rules import set_table

HABITS = ("continue", "decline", "end-turn")


@pytest.fixture(scope="module")
def box():
    return load().box


def arrive(box, encounter, flags=()):
    """The adventure begun at an encounter, with enemies that do nothing."""
    adventure = box.adventures["owl-light"]
    idle = {key: card.model_copy(update={"actions": ()}) for key, card in box.enemies.items()}
    raise_a_flag = adventure.encounters["siege"].setup[0]
    setup = tuple(raise_a_flag.model_copy(update={"flag": flag}) for flag in flags)
    outline = adventure.outline.model_copy(update={"start": encounter, "setup": setup})
    box = replace(box, enemies=idle, adventures={"owl-light": replace(adventure, outline=outline)})
    return Game(set_table(box, 1, adventure="owl-light"))


def wait(game, until, habits=HABITS):
    while not until():
        options = game.decision.options
        game.answer(next((each for kind in habits for each in options if each.kind == kind), options[0]).id)


def in_round(game, number):
    state = game.table.state
    wait(game, lambda: state.combat and state.combat.round == number and game.decision.kind == "turn")


def test_there_are_two_times_to_prepare_before_the_siege_begins(box):
    game = arrive(box, "fort")
    state, turns = game.table.state, set()

    def besieged():
        if state.encounter == "fort" and any(each.kind == "attempt" for each in game.decision.options):
            turns.add(state.time)
        return state.encounter == "siege"

    wait(game, besieged, ("continue", "pass-all", "spend-time"))
    # The fight on the road takes Time 1, and is left out here.
    assert turns - {1} == {2, 3}
    assert len(box.adventures["owl-light"].encounters["fort"].challenges) > 2 * 4


@pytest.mark.parametrize(
    ("flags", "taken", "gate_open", "mark"),
    [
        # Two watchmen and a presser on the wall, and two bailiffs on the bastion.
        ((), 5, True, "north-wall"),
        (("iced", "writ", "braced", "engine-turned"), 2, False, "approach"),
    ],
)
def test_preparations_change_the_first_round_of_the_siege(box, flags, taken, gate_open, mark):
    game = arrive(box, "siege", flags)
    in_round(game, 2)
    assert game.table.state.flags["taken"] == taken
    assert ("great-gate" in game.table.state.open_doors) == gate_open
    assert list(game.table.spaces_with("trebuchets-mark")) == [mark]


def test_a_fort_that_nobody_defends_is_lost(box):
    game = arrive(box, "siege")
    wait(game, lambda: game.result)
    assert game.result == "lost"
    assert game.table.state.flags["taken"] == 12
