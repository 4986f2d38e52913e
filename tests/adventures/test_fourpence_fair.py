"""Fourpence Fair: a trial that is won by evidence, and a court that will not wait."""

from functools import partial

import pytest

from tests.adventures.visiting import on_offer, pick, visit, wait

HABITS = ("continue", "decline", "pass-all")


arrive = partial(visit, "fourpence-fair")


def read_on(game, until):
    def has_come():
        return any(until in (game.decision.kind, each.kind) for each in game.decision.options)

    return wait(game, has_come, HABITS)


def answer_witness(game, witness, answer):
    read_on(pick(pick(game, witness), answer), until="explore")
    return case(game)


def case(game):
    return game.table.state.flags["case"]


def test_the_exhibit_that_fits_the_lie_takes_three_off_the_case():
    game = arrive("trial", flags=["has-the-mare", "has-the-almanac"])
    assert (case(game), game.table.state.time) == (4, 4)
    assert answer_witness(game, "Hear the Bailiff", "the mare") == 4 + 2 - 3
    assert answer_witness(game, "Hear the Angler", "the almanac") == 3 + 2 - 3
    assert on_offer(game) == {"tallyman"}


def test_a_wrong_exhibit_adds_one_and_leaves_only_questions():
    game = arrive("trial", flags=["has-the-mare", "has-the-almanac"])
    assert answer_witness(game, "Hear the Bailiff", "the almanac") == 4 + 2 + 1
    assert on_offer(game) == {"cross-bailiff"}


@pytest.mark.parametrize(("deed", "final", "freed"), [("Sal’s Debt", 2, True), ("the Jars", 3, False)])
def test_past_deeds_and_an_unheard_witness_count_in_the_verdict(deed, final, freed):
    game = arrive("trial", ["has-the-mare", "has-the-almanac"], ["sal-spared", "read-the-jars"])
    assert on_offer(game) == {"bailiff", "sal", "jars"}
    answer_witness(game, "Hear the Bailiff", "the mare")
    answer_witness(game, "Hear the Angler", "the almanac")
    read_on(pick(game, deed), until="explore")
    pick(game, "Rest your case")
    assert case(game) == final
    assert ("ned-freed" in game.table.state.records) == freed


def test_the_court_sits_at_time_four_without_the_party():
    game, cases = arrive("green"), []
    for _ in range(4):
        read_on(pick(game, "Spend 1 Time"), until="spend-time")
        cases.append(game.table.state.flags.get("case", 0))
    assert cases == [0, 0, 0, 3]
