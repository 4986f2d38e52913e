"""The Eel Trap: one hero, three small fights, and each rule taught as it is first needed."""

from functools import partial

import pytest

from game.story.events import RuleTaught
from tests.adventures.upriver import attempt, leave, visit, win_the_fight
from tests.adventures.visiting import on_offer, pick, settle

arrive = partial(visit, "the-eel-trap", party=["corvin"])


def taught(game):
    return [event.topic for event in game.log if isinstance(event, RuleTaught)]


def test_checks_are_taught_at_the_gauge_strikes_at_the_swan_and_saves_at_the_toad():
    game = attempt(arrive("gauge-house"), "gauge")
    assert "checks" in taught(game)
    assert not {"initiative", "strikes", "saves"} & set(taught(game))
    leave(game, "towpath")
    game.table.state.squares["corvin"] = (7, 4)
    game.answer("end-turn")
    settle(pick(game, "Strike"))
    assert {"initiative", "actions", "strikes"} <= set(taught(game))
    assert "saves" not in taught(game)
    leave(game, "road bridge")
    assert "saves" in taught(game)


@pytest.mark.parametrize(("natural", "times", "damage"), [(20, 2, 0), (2, 3, 4)])
def test_a_ducking_still_gets_the_hero_across_but_later_and_bruised(natural, times, damage):
    game = win_the_fight(arrive("swan-walk", d20=natural))
    before = game.table.state.time
    attempt(game, "alder")
    assert game.table.state.encounter == "eel-bucks"
    # The toad's fight takes a Time, and its smell does 2 damage on a failed save.
    assert (game.table.state.time - before, game.table.damage("corvin")) == (times + 1, damage)


def test_the_footprints_lead_past_the_trap_to_the_knights_book():
    game = leave(attempt(win_the_fight(arrive("eel-bucks")), "prints"), "grating")
    assert "alarm-cord" not in game.entries
    assert "book" in on_offer(game)


def test_sir_grig_can_be_beaten_by_the_book_without_a_blow():
    game = attempt(arrive("dry-culvert", flags=["knows-the-knight"]), "book")
    assert game.entries[-2:] == ["chapter-nine", "grig-yields"]
    assert not game.table.in_combat


@pytest.mark.parametrize(
    ("way", "ending"), [("twenty-five eels", "paid-in-eels"), ("with nothing", "empty-handed")]
)
def test_the_post_is_won_with_the_eels_or_without(way, ending):
    game = leave(win_the_fight(arrive("dry-culvert")), way)
    assert (game.entries[-2:], game.result) == ([ending, "engaged"], "won")


@pytest.mark.parametrize(("time", "copper"), [(5, 300), (11, 200)])
def test_a_receipt_earns_a_gold_piece_and_lateness_costs_one(time, copper):
    game = win_the_fight(arrive("dry-culvert", time=time))
    before = game.table.state.coins
    attempt(game, "receipt")
    assert (game.result, game.table.state.coins - before) == ("won", copper)
