"""The Pressing House: an alarm that changes the fights and can be spent, and Ned's jar."""

from dataclasses import replace

import pytest

from game.core.driver import Game
from game.packs.library import load
from game.quest.rules import set_table
from game.story.adventure import Entry
from tests.quest.example import term

HABITS = ("continue", "decline", "end-turn")


@pytest.fixture(scope="module")
def box():
    return load().box


def arrive(box, encounter, earlier, records=()):
    """The adventure begun at an encounter after an `earlier` effect, with enemies that stand still."""
    adventure = box.adventures["pressing-house"]
    idle = {key: card.model_copy(update={"actions": ()}) for key, card in box.enemies.items()}
    setup = term(Entry, f"{{title: Before, text: Earlier., do: [{earlier}]}}").do
    outline = adventure.outline.model_copy(update={"start": encounter, "setup": setup})
    adventure = replace(adventure, outline=outline)
    table = set_table(
        replace(box, enemies=idle, adventures={"pressing-house": adventure}), 1, adventure="pressing-house"
    )
    table.state.records.update(dict.fromkeys(records, 1))
    game = Game(table)
    return wait(game, lambda: game.decision.kind in ("turn", "explore"))


def wait(game, until):
    while not until():
        options = game.decision.options
        game.answer(next((each for kind in HABITS for each in options if each.kind == kind), options[0]).id)
    return game


def attempt(game, challenge):
    game.answer(next(each.id for each in game.decision.options if each.challenge == challenge))


@pytest.mark.parametrize(
    ("alarm", "enemies", "gate_open"), [(2, 4, True), (3, 5, True), (5, 5, True), (6, 6, False)]
)
def test_the_alarm_decides_who_is_in_the_yard_and_whether_the_gate_is_shut(box, alarm, enemies, gate_open):
    table = arrive(box, "the-gate", f"{{flag: alarm, by: {alarm}}}").table
    assert len(table.enemy_ids()) == enemies
    assert ("lane" in table.board.adjacent("gateway")) == gate_open


def test_two_alarm_buys_every_watchman_a_turn_under_the_press(box):
    game = arrive(box, "great-press", "{flag: alarm}")
    before = game.table.enemy_ids()
    attempt(game, "bell")
    table = wait(game, lambda: game.table.combat.round == 2).table
    hurt = {enemy: (table.space_of(enemy), table.damage(enemy)) for enemy in before if table.damage(enemy)}
    assert list(hurt.values()) == [("press-bed", 6)] * 2
    assert all("wax-watchman" in enemy for enemy in hurt)
    assert table.state.flags["alarm"] == 1 + 2


@pytest.mark.parametrize(("records", "kept"), [((), 0), (("promised-ned",), 1)])
def test_the_jar_can_be_snatched_and_given_back_at_the_price_of_being_known(box, records, kept):
    adventure = box.adventures["pressing-house"]
    dinner = adventure.encounters["dinner"].model_copy(
        update={"exits": adventure.encounters["the-gate"].exits}
    )
    short_cut = replace(adventure, encounters={**adventure.encounters, "dinner": dinner})
    game = arrive(
        replace(box, adventures={"pressing-house": short_cut}), "dinner", "{flag: jar-noticed}", records
    )
    attempt(game, "snatch")
    while game.decision:
        options = game.decision.options
        game.answer(next((each for each in options if each.kind == "exit"), options[0]).id)
    written = game.table.state.records
    assert written["ned-repaid"] == written["faces-known"] == 1
    assert written.get("promises-kept", 0) == kept
