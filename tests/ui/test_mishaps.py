"""What the window says and keeps when a save, the disk or the game itself goes wrong."""

import errno
import os
from pathlib import Path

import pygame as pg
import pytest

from game.saves import slots
from game.ui import app
from game.ui.screens import mishaps
from tests.saves.mill import refuse
from tests.ui.player import Player


def on_screen(player):
    """With no spaces, since a path may be broken anywhere."""
    return "".join("".join(player.reads()).split())


def shows(player, *texts):
    seen = on_screen(player)
    return all("".join(str(text).split()) in seen for text in texts)


@pytest.fixture
def player(seated):
    (player := seated()).click("option:set-out")
    return player


def test_a_full_disk_is_told_of_once_and_the_game_is_saved_on_leaving_if_it_can_be(player, monkeypatch):
    with monkeypatch.context() as patch:
        refuse(patch, os, "fsync", errno.ENOSPC)
        player.click("option:continue")
        assert shows(player, "No space left on device", "You can play on")
        player.click("answer:Close")
        player.click("option:spend-time")
        assert not player.stage.dialogs
    for name in ("menu", "menu:leave", "continue"):
        player.click(name)
    player.wait_for_the_table()
    assert player.play.view.time == 1


def test_a_game_that_cannot_be_saved_is_not_left_without_asking(player, monkeypatch):
    refuse(monkeypatch, os, "fsync", errno.EROFS)
    for name in ("option:continue", "answer:Close", "menu", "menu:leave", "answer:Keep it"):
        player.click(name)
    with mishaps.guarded(player.stage):
        player.stage.handle(pg.Event(pg.QUIT))
    assert (player.stage.running, shows(player, "still cannot be saved")) == (True, True)
    with mishaps.guarded(player.stage):
        player.click("answer:Leave anyway")
    assert not player.stage.running


def test_a_damaged_save_is_named_and_its_backup_is_offered(player):
    player.click("option:continue")
    [game] = slots.games()
    game.path.write_bytes(b"torn")
    game.path.with_name("newer.json").write_text('{"format": 2}')
    (player := Player()).click("saved games")
    assert shows(player, "Its save is damaged", "newer.json was saved by a newer Four Lanterns")
    player.click("open:First Light")
    assert shows(player, f"{game.path} is damaged")
    player.click("answer:Not yet")
    assert game.path.read_bytes() == b"torn"
    player.click("open:First Light")
    player.click("answer:Use the backup")
    player.wait_for_the_table()
    assert (player.game.decision.kind, Path(f"{game.path}.damaged-1").read_bytes()) == ("read", b"torn")


def test_an_unexpected_error_shows_where_its_report_is_and_the_game_can_go_on(player, home, monkeypatch):
    decision = player.game.decision
    with monkeypatch.context() as patch, mishaps.guarded(player.stage):
        patch.setattr(player.game.table, "step", lambda: 1 / 0)
        player.click("option:continue")
    [report] = (home / "reports").iterdir()
    assert shows(player, "Your game is saved", report, "ZeroDivisionError")
    player.click("answer:Title screen")
    player.click("continue")
    player.wait_for_the_table()
    assert player.game.decision == decision


def test_the_windows_own_loop_outlives_an_error(monkeypatch):
    screens = []

    def shown(stage):
        screens.append(type(stage.screen))
        stage.running = len(screens) < 2

    monkeypatch.setattr("pygame.display.quit", lambda: None)
    app.run(lambda stage: lambda frame: 1 / 0, shown)
    assert screens == [mishaps.Apology] * 2
