"""Packs in the window: dropped on it, played from the title screen, and removed."""

import subprocess
import sys

import pygame as pg
import pytest

from game.packs import installed
from game.sharing.installing import install, remove
from game.ui import app
from game.ui.screens import dropping
from game.ui.stage import Stage
from tests.saves.mill import Mill
from tests.sharing.zips import files_in, zipped
from tests.ui.player import Player


@pytest.fixture
def mill(tmp_path):
    return Mill(tmp_path)


def after_a_moment(player):
    """All that can then be read."""
    for _ in range(4):
        player.look()
    return " ".join(player.reads())


def drop(player, *paths):
    for path in paths:
        dropping.receive(player.stage, path)
    said = after_a_moment(player)
    player.click("answer:Close")
    return said


def begin(player, *names):
    for name in names:
        player.click(name)
    player.wait_for_the_table()
    return player.game.table.state


def test_the_real_window_hears_a_drop(mill, monkeypatch):
    draw, events = Stage.draw, [pg.Event(pg.DROPFILE, file=str(zipped(mill))), *[pg.Event(pg.USEREVENT)] * 3]

    def draw_then_post(stage, surface, now):
        pg.event.post(events.pop(0) if events else pg.Event(pg.QUIT))
        return draw(stage, surface, now)

    monkeypatch.setattr(Stage, "draw", draw_then_post)
    app.run()
    assert list(installed.folders()) == ["mill"]


def test_a_dropped_pack_can_be_played_from_the_title_screen_at_once(mill):
    mill.write("saga.yaml", "campaigns: {saga: {title: The Saga, start: rats}}")
    player = Player()
    said = drop(player, zipped(mill), mill.folder / "story.yaml")
    assert "The Mill is ready to play." in said
    assert "story.yaml was not installed, and nothing has changed. This is not a zip." in said
    assert begin(player, "campaign:mill:saga").campaign == "mill:saga"
    assert begin(Player(), "adventure:mill:rats").adventure == "mill:rats"


def test_a_pack_dropped_on_a_game_is_installed_unless_it_is_the_one_in_play(mill, tmp_path):
    install(mill.folder)
    barn, player = Mill(tmp_path / "other"), Player()
    barn.edit("pack.yaml", "id: mill", "id: barn")
    begin(player, "adventure:mill:rats")
    assert "Leave the table" in drop(player, mill.folder)
    assert "is ready to play" in drop(player, barn.folder)
    for name in ("menu", "menu:leave"):
        player.click(name)
    assert "The Mill is updated." in drop(player, mill.folder)


def test_a_packs_enemies_join_its_own_skirmish_and_no_other_game(mill):
    install(mill.folder)
    player = Player()
    player.click("packs")
    after_a_moment(player)
    begin(player, "try:mill")
    assert "mill:rat" in player.game.table.box.enemies
    assert "mill:rat" not in Player().start_a_campaign().game.table.box.enemies


def test_a_pack_that_has_broken_is_named_and_can_be_removed(mill):
    (install(mill.folder).folder / "decks.yaml").write_text("enemies: [")
    player = Player()
    player.click("adventure:mill:rats")
    assert "The pack 'mill' cannot be played." in after_a_moment(player)
    for name in ("answer:Close", "pack:mill"):
        player.click(name)
    assert "It cannot be played." in after_a_moment(player)
    for name in ("remove:mill", "answer:Remove", "answer:Close"):
        player.click(name)
    assert (installed.folders(), "pack:mill" in player.spots) == ({}, False)


def test_a_save_whose_pack_was_removed_says_which_is_kept_and_opens_once_it_is_back(mill, home):
    install(mill.folder)
    begin(Player(), "adventure:mill:rats")
    remove("mill")
    player, before = Player(), files_in(home / "saves")
    assert "It needs the pack ‘mill’" in player.reads()
    player.click("continue")
    assert "cannot be opened without the pack 'mill'" in after_a_moment(player)
    assert files_in(home / "saves") == before
    player.click("answer:Close")
    drop(player, zipped(mill))
    assert begin(player, "continue").adventure == "mill:rats"


def test_the_title_screen_lists_packs_without_reading_them(mill):
    install(mill.folder)
    code = (
        "import sys, game.ui.screens.dropping; from game.sharing.labels import remembered; "
        "print(remembered()[0].stories[0].title, {'pydantic', 'yaml'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).splitlines()[-1] == "Rats set()"
