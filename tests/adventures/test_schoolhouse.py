"""The Schoolhouse: promises as arguments, and what trust decides."""

from dataclasses import replace

import pytest

from game.core.driver import Game
from game.packs.library import load
from game.quest.rules import set_table

HABITS = ("continue", "decline", "end-turn")
FATES = {"clemency-ally", "clemency-prisoner", "clemency-dead"}


@pytest.fixture(scope="module")
def box():
    return load().box


def arrive(box, encounter, records=()):
    """The adventure begun at an encounter, among enemies that stand still and fall to any hit."""
    adventure = box.adventures["schoolhouse"]
    frail = {key: card.model_copy(update={"actions": (), "hp": 1}) for key, card in box.enemies.items()}
    adventure = replace(adventure, outline=adventure.outline.model_copy(update={"start": encounter}))
    table = set_table(
        replace(box, enemies=frail, adventures={"schoolhouse": adventure}), 1, adventure="schoolhouse"
    )
    table.state.records.update(dict.fromkeys(records, 1))
    game = Game(table)
    return play(game, lambda: game.decision.kind in ("turn", "explore"))


def play(game, until, wanted=lambda option: False):
    while not until():
        options = game.decision.options
        usual = next((each for kind in HABITS for each in options if each.kind == kind), options[0])
        game.answer(next(filter(wanted, options), usual).id)
    return game


def test_a_promise_kept_is_an_argument_and_one_broken_costs_trust(box):
    state = arrive(box, "schoolroom", ["promised-to-ask", "asked-maud", "promised-ned"]).table.state
    assert {"maud", "ned"} & set(state.challenges) == {"maud"}
    assert state.flags["trust"] == 2


@pytest.mark.parametrize(
    ("promise", "challenge", "record", "kept"),
    [
        ("promised-the-jars", "jars", "jars-returned", 1),
        ("promised-the-names", "register", "names-learned", 1),
        ("promised-the-jars", "register", "names-learned", 0),
    ],
)
def test_one_turn_in_the_house_keeps_the_promise_that_was_made(box, promise, challenge, record, kept):
    game = arrive(box, "house", [promise])
    game.answer(next(each.id for each in game.decision.options if each.kind == "spend-time"))
    game.answer(next(each.id for each in game.decision.options if each.challenge == challenge))
    state = play(game, lambda: record in game.table.state.records).table.state
    assert state.records.get("promises-kept", 0) == kept


@pytest.mark.parametrize(
    ("talked", "trust", "fate"),
    [
        (True, 1, "clemency-ally"),
        (True, 0, "clemency-prisoner"),
        (False, 4, "clemency-prisoner"),
        (False, 0, "clemency-dead"),
    ],
)
def test_her_fate_hangs_on_how_she_is_stopped_and_on_her_trust(box, talked, trust, fate):
    game = arrive(box, "schoolroom")
    table = game.table
    table.state.flags["trust"] = trust
    table.state.spaces.update(dict.fromkeys(table.hero_ids(), "dais"))
    if talked:
        table.state.challenges = ("ask",)

    def wanted(option):
        return option.challenge == "ask" if talked else option.kind == "play" and "the-snuffer" in option.id

    play(game, lambda: game.decision.kind == "explore", wanted)
    assert FATES & set(game.table.state.records) == {fate}
