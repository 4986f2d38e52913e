"""The Only Well: a herd that is the stake at cards, and the weapon at the end."""

from functools import partial

import pytest

from game.bots.roster import BOTS
from game.d20.rules import set_table
from game.packs.library import load
from game.saves.sitting import Sitting
from tests.adventures.upriver import attempt, leave, monsters, visit, win_the_fight
from tests.adventures.visiting import in_round

PARTY = ("ulf", "gerda", "tamsa", "wren")
arrive = partial(visit, "the-only-well", party=PARTY)


def count(game, flag):
    return game.table.state.flags.get(flag, 0)


def throwing(game, *faces):
    dice = iter(faces)
    game.table.die = lambda sides: next(dice, 1)
    return game


def test_jackals_that_last_three_rounds_cut_out_fifty_head():
    assert count(in_round(arrive("pilgrims-tank"), 3), "herd") == 8
    assert count(in_round(arrive("pilgrims-tank"), 4), "herd") == 7


def test_a_lost_hand_costs_fifty_head_and_cannot_be_played_again():
    game = attempt(throwing(arrive("the-game"), 1, 20), "bluff")
    assert (count(game, "herd"), count(game, "hands-won")) == (7, 0)
    assert "bluff" not in game.table.state.challenges


def test_three_hands_win_the_deed_and_end_the_game():
    game = arrive("the-game")
    for way in ("bluff", "call", "deal"):
        attempt(throwing(game, 20, 1), way)
    assert (game.entries[-1], count(game, "herd")) == ("deed-and-all", 8)
    assert not any(option.challenge for option in game.decision.options)


def test_tiny_keeps_his_word_to_whoever_beat_him():
    table = arrive("closing-time", flags=["tiny-beaten"]).table
    assert [table.name_of(each)[:4] for each in table.enemy_ids() if table.has(each, "half-hearted")] == [
        "Tiny"
    ]


@pytest.mark.parametrize(("flags", "hands"), [([], 4), (["hands-told"], 3), (["hands-won"] * 3, 2)])
def test_fewer_pump_hands_fight_for_a_man_who_is_found_out_or_beaten(flags, hands):
    assert monsters(in_round(arrive("the-well", flags=flags), 3))["pump-hand"] == hands


@pytest.mark.parametrize(("herd", "wounds"), [(8, 4), (3, 1)])
def test_the_stampede_is_a_die_for_every_hundred_head(herd, wounds):
    game = arrive("the-well", flags=["valve"] * 2)
    game.table.state.flags["herd"] = herd
    table = attempt(game, "valve").table
    assert {table.damage(each) for each in table.enemy_ids()} == {wounds}


def test_thirst_takes_a_hundred_head_at_time_ten():
    assert count(leave(arrive("dividend", time=9), "Last Drop"), "herd") == 6


@pytest.mark.parametrize(
    ("flags", "ending"),
    [(["hands-won"] * 3, "free-to-all-comers"), (["found-the-pipe"], "a-spade"), ([], "under-new-paint")],
)
def test_what_becomes_of_the_well(flags, ending):
    game = leave(win_the_fight(arrive("the-well", flags=flags)), "Settle up")
    assert (game.entries[-3:], game.result) == ([ending, "the-tally", "beef-to-the-sea"], "won")


def test_the_barest_win_is_worth_a_level():
    game = leave(leave(leave(win_the_fight(arrive("pilgrims-tank")), "Dividend"), "Last Drop"), "Get up")
    leave(win_the_fight(leave(win_the_fight(game), "well")), "Settle up")
    assert min(hero.xp for hero in game.table.state.heroes.values()) >= 1000


def test_a_game_saved_in_a_fight_goes_on_from_there(tmp_path):
    box, path, bot = load().box, tmp_path / "well.save", BOTS["random"](1)
    sitting = Sitting.start(set_table(box, 1, adventure="the-only-well", party=PARTY), path)
    while not (sitting.game.table.in_combat and sitting.game.table.state.damage):
        sitting.answer(bot.choose(sitting.game).id)
    resumed = Sitting.resume(box, path).game
    assert (resumed.decision, resumed.table.state) == (sitting.game.decision, sitting.game.table.state)
