"""Whole d20 games through the real screens. Bots say what to do, and only input events do it."""

import random
import webbrowser

import pytest

from game.packs.library import load
from game.rulesets import set_table
from game.story.state import HeadStart
from game.ui import openings, voice
from tests.ui.grid_player import GridPlayer
from tests.ui.test_storm import events, has_a_way_on

PARTY = ("jun", "hildy", "corvin", "rafi")


def in_the_mill(seed, **settings):
    player, start = GridPlayer(**settings), HeadStart("mill-floor")
    table = set_table(load().box, seed, adventure="the-dry-mill", party=PARTY, head_start=start)
    player.sit_at(openings.sit_down(player.stage, load(), table))
    player.play_until(lambda play: play.asking == "turn")
    return player


def after(decisions):
    left = iter(range(decisions, -1, -1))
    return lambda play: not next(left) or play.view.result


def test_the_dry_mill_is_won_from_the_title_screen_with_the_mouse_alone():
    player = GridPlayer(intent=False).open_adventure("the-dry-mill")
    player.play_until(lambda play: play.view.result)
    assert player.game.result == "won"
    assert "Victory" in player.reads()
    assert {"walked", "check-rolled", "combat-won"} <= {line.type for line in player.play.sitting.log()}


@pytest.mark.parametrize("hands", ["click", "tab_and_enter", "steer_and_push"])
def test_whatever_a_random_player_wants_can_be_done_with_the_mouse_the_keys_or_a_gamepad(hands, size):
    for seed in range(size(1, 4)):
        player = in_the_mill(seed, text_size=150 if hands == "click" else 100).plug_in()
        before = len(player.play.sitting.history())
        player.play_until(after(size(12, 200)), "random", seed, getattr(player, hands))
        assert len(player.play.sitting.history()) >= before + 12


@pytest.mark.parametrize("seed", range(2))
def test_no_storm_of_input_crashes_a_fight_or_leaves_it_with_no_way_on(seed, size, monkeypatch):
    monkeypatch.setattr(webbrowser, "open", lambda url: True)
    monkeypatch.setattr(voice, "find_spec", lambda name: None)
    player, chance = in_the_mill(seed).plug_in(0).plug_in(1), random.Random(seed)
    sitting = player.play.sitting
    before = len(sitting.history())
    for turn in range(size(80, 3000)):
        for event in events(player, chance):
            if player.stage.handle(event):
                player.look(0.1)
        assert has_a_way_on(player), turn
    assert len(sitting.history()) > before, "The storm never reached the game."
