"""The Pressing House: an alarm that changes the fights and can be spent, and Ned's jar."""

from functools import partial

import pytest

from tests.adventures.visiting import visit, wait

arrive = partial(visit, "pressing-house")


def attempt(game, challenge):
    game.answer(next(each.id for each in game.decision.options if each.challenge == challenge))


@pytest.mark.parametrize(
    ("alarm", "enemies", "gate_open"), [(2, 6, True), (3, 7, True), (5, 7, True), (6, 8, False)]
)
def test_the_alarm_decides_who_is_in_the_yard_and_whether_the_gate_is_shut(alarm, enemies, gate_open):
    table = arrive("the-gate", {"alarm": alarm}).table
    assert len(table.enemy_ids()) == enemies
    assert ("lane" in table.board.adjacent("gateway")) == gate_open


def test_two_alarm_buys_every_watchman_a_turn_under_the_press():
    game = arrive("great-press", ["alarm"])
    before = game.table.enemy_ids()
    attempt(game, "bell")
    table = wait(game, lambda: game.table.combat.round == 2).table
    hurt = {enemy: (table.space_of(enemy), table.damage(enemy)) for enemy in before if table.damage(enemy)}
    assert list(hurt.values()) == [("press-bed", 6)] * 2
    assert all("wax-watchman" in enemy for enemy in hurt)
    assert table.state.flags["alarm"] == 1 + 2


@pytest.mark.parametrize(("records", "kept"), [((), 0), (("promised-ned",), 1)])
def test_the_jar_can_be_snatched_and_given_back_at_the_price_of_being_known(records, kept):
    game = arrive("dinner", ["jar-noticed"], records)
    encounters = game.table.adventure.encounters
    encounters["dinner"] = encounters["dinner"].model_copy(update={"exits": encounters["the-gate"].exits})
    attempt(game, "snatch")
    while game.decision:
        options = game.decision.options
        game.answer(next((each for each in options if each.kind == "exit"), options[0]).id)
    written = game.table.state.records
    assert written["ned-repaid"] == written["faces-known"] == 1
    assert written.get("promises-kept", 0) == kept
