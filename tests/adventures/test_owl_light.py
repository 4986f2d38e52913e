"""The Owl Light: a siege that the party's preparations change, and too little Time for them all."""

from functools import partial

import pytest

from tests.adventures.visiting import in_round, visit, wait

arrive = partial(visit, "owl-light")


def test_there_are_two_times_to_prepare_before_the_siege_begins():
    game = arrive("fort")
    state, turns = game.table.state, set()

    def besieged():
        if state.encounter == "fort" and any(each.kind == "attempt" for each in game.decision.options):
            turns.add(state.time)
        return state.encounter == "siege"

    wait(game, besieged, ("continue", "pass-all", "spend-time"))
    # The fight on the road takes Time 1, and is left out here.
    assert turns - {1} == {2, 3}
    assert len(game.table.adventure.encounters["fort"].challenges) > 2 * 4


@pytest.mark.parametrize(
    ("flags", "taken", "gate_open", "mark"),
    [
        # Two watchmen and a presser on the wall, and two bailiffs on the bastion.
        ((), 5, True, "north-wall"),
        (("iced", "writ", "braced", "engine-turned"), 2, False, "approach"),
    ],
)
def test_preparations_change_the_first_round_of_the_siege(flags, taken, gate_open, mark):
    game = arrive("siege", flags)
    in_round(game, 2)
    assert game.table.state.flags["taken"] == taken
    assert ("great-gate" in game.table.state.open_doors) == gate_open
    assert list(game.table.spaces_with("trebuchets-mark")) == [mark]


def test_a_fort_that_nobody_defends_is_lost():
    game = arrive("siege")
    wait(game, lambda: game.result)
    assert game.result == "lost"
    assert game.table.state.flags["taken"] == 12
