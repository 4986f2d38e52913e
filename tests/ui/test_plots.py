"""Tracks, timers and companions on the table."""

import pytest

from game.packs.library import load
from game.quest.party.recruits import suggested
from game.quest.rules import set_table
from game.ui import openings
from tests.packs.test_ideas_page import write_ideas
from tests.quest.example import fight
from tests.ui.player import Player

BOOK = """
flags: {alarm: {text: alarm, of: 4, threat: true}, jars: jars saved}
companions: {pim: {actions: {move: toward}}}
encounter: {tracks: [alarm, jars], companions: pim, setup: {flag: jars, by: 5}}
combat: {goal: Hold., last_round: 4, timers: {round: 2, warning: The roof falls, do: {damage: 1}}}
"""


def test_tracks_and_timers_stand_under_the_goal_and_count_down(joined):
    player = joined(fight("[fighter dummy-A] []", BOOK))
    lines = player.reads()
    assert {"Alarm", "Jars saved: 5", "In 2 rounds: The roof falls", "Combat, round 1 of 4"} <= set(lines)
    assert lines["Goal: Hold."].bottom <= lines["Alarm"].top
    player.play.answer("end-turn")
    player.wait_for_the_table()
    assert "After this round: The roof falls" in player.reads()


def test_a_companion_has_a_pawn_that_shows_its_card(joined):
    player = joined(fight("[fighter dummy-A] []", BOOK))
    player.point("figure:pim-1")
    assert {"Pim", "4 / 4", "Does not fight"} <= set(player.reads())


@pytest.mark.parametrize(
    ("bot", "shown"),
    [("tactician", {"watcher-sprang", "companion-left"}), ("brawler", {"token-drifted", "timer-ran-out"})],
)
def test_the_page_of_ideas_is_played_to_its_end_with_the_mouse(tmp_path, bot, shown):
    library, player = load(write_ideas(tmp_path)), Player(pace="brisk")
    table = set_table(library.box, 1, adventure="ideas:tour", party=suggested(library.box))
    player.sit_at(openings.sit_down(player.stage, library, table))
    player.play_until(lambda play: play.view.result, bot)
    told = {line.type for line in player.play.sitting.log()}
    assert player.game.result == "won"
    assert shown <= told
