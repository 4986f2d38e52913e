"""“Previously”, the chronicle as a web page, and an adventure watched again."""

import re

import pygame as pg
import pytest

from game.art import gallery
from game.packs.library import load
from game.printing import chronicle
from game.saves import slots
from game.saves.rerun import Rerun, reels
from game.ui import openings
from game.ui.screens.rerun import RerunScreen
from tests.saves.mill import Mill, play_out, play_to
from tests.ui.player import Player

ODD = "<script>alert(1)</script> {{ 7*7 }} &amp;"


@pytest.fixture
def mill(tmp_path, monkeypatch):
    monkeypatch.setattr(gallery, "map_picture", lambda map_file, progress: pg.Surface((8, 8)))
    return Mill(tmp_path)


def watched(mill, path):
    (reel,) = reels(mill.resume(path).history())
    rerun = Rerun(load(mill.folder).box, reel, lambda table, event: None)
    while rerun.progress < 1:
        rerun.step()
    return rerun


def test_a_resumed_game_says_what_happened_before(mill):
    play_to(mill.start(slots.new_path()), "explore")
    player = Player()
    player.click("continue")
    player.wait_for_the_table()
    read = set(player.reads())
    assert {
        "Previously",
        "You were warned.",
        "Something is in the flour.",
        "Inside, at Time 1. Lock up.",
    } <= read
    player.click("answer:Play on")
    assert "option:spend-time" in player.spots


def test_the_chronicle_is_one_page_with_the_story_in_order_and_text_as_text(mill, tmp_path):
    mill.edit("story.yaml", "A tail vanishes up the ladder.", f'"{ODD}"')
    sitting = play_out(mill.start(None))
    sitting.rename(ODD)
    first, second = chronicle.export(sitting), chronicle.export(sitting)
    page = first.read_text(encoding="utf-8")
    told = [
        "Something is in the flour.",
        "&lt;script&gt;alert(1)&lt;/script&gt; {{ 7*7 }} &amp;amp;",
        "is defeated",
        "Rats is won.",
    ]
    body = page[page.index("</header>") :]
    assert sorted(told, key=body.index) == told
    assert "<script" not in page
    assert set(re.findall(r'(?:src="|href="|url\()(data:|#|.)', page)) == {"data:"}
    assert (first != second, first.parent.name) == (True, "chronicles")


def test_a_rerun_shows_what_was_played_and_not_what_was_undone(mill, tmp_path):
    sitting = play_to(mill.start(path := tmp_path / "game.json"), "turn")
    sitting.answer("play mill:brace")
    sitting.undo()
    play_out(sitting)
    saved = path.read_bytes()
    rerun = watched(mill, path)
    assert (rerun.log(), rerun.notices) == (sitting.log()[2:], [])
    assert (rerun.game.result, path.read_bytes()) == ("won", saved)


def test_a_rerun_says_so_if_the_content_no_longer_brings_the_recorded_events(mill, tmp_path):
    play_out(mill.start(path := tmp_path / "game.json"))
    mill.edit("decks.yaml", "hp: 5", "hp: 1")
    assert "The game has changed" in watched(mill, path).notices[0]


def test_an_adventure_is_watched_from_its_ending_and_the_window_comes_back_to_it(mill):
    play_out(mill.start(slots.new_path()))
    player = Player()
    ending = openings.saved_game(player.stage, slots.games()[0])
    player.sit_at(ending).click("watch")
    assert isinstance(player.stage.screen, RerunScreen)
    assert "Something is in the flour." in player.reads()
    assert not [name for name in player.spots if name.startswith("option:")]

    player.click("pause")
    player.look(60)
    assert player.play.sitting.progress < 0.2
    player.click("pause")
    for _ in range(40):
        player.look(10)
    assert "Rats is won. That is the end." in player.reads()
    player.click("leave")
    assert player.stage.screen is ending


def test_the_window_leafs_through_the_chronicle_and_saves_it(mill, home, monkeypatch):
    monkeypatch.setattr("game.ui.table.chronicle._LEAF", 4)
    play_out(mill.start(slots.new_path()))
    player = Player()
    player.sit_at(openings.saved_game(player.stage, slots.games()[0])).click("chronicle")
    assert "Rats is won." in player.reads()
    while player.spots["answer:Earlier"].action:
        player.click("answer:Earlier")
    assert "Something is in the flour." in player.reads()
    player.click("answer:Save as a web page")
    for _ in range(3):
        player.look()
    assert ("answer:Open it" in player.spots, (home / "chronicles" / "chronicle-rats.html").exists()) == (
        True,
        True,
    )
