import json

import pygame as pg
import pytest

from game.ui.settings import Settings
from tests.ui.player import Player


def test_settings_come_back_as_they_were_saved():
    Settings(pace="brisk", notes=False).save()
    assert Settings.load() == Settings(pace="brisk", notes=False, fullscreen=False)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_bad_value_costs_only_itself_and_unknown_keys_are_kept(home, encoding):
    home.mkdir()
    file = home / "settings.json"
    file.write_text(
        '{"format": 1, "pace": "ludicrous", "notes": false, "fullscreen": 3, "volume": 2}', encoding
    )
    settings = Settings.load()
    assert settings == Settings(pace="steady", notes=False, fullscreen=False)
    settings.save()
    assert json.loads(file.read_text("utf-8"))["volume"] == 2


@pytest.mark.parametrize(
    "damage", [b"", b"{", b"[1]", b"\xff\xfe\xfd", b'{"text_size": 900}', b'{"effects": true}']
)
def test_a_damaged_file_gives_the_defaults_and_one_notice_and_is_kept(home, damage):
    home.mkdir()
    (home / "settings.json").write_bytes(damage)
    first, second = [], []
    assert Settings.load(first) == Settings.load(second) == Settings()
    assert ("settings.json" in first[0], second) == (True, [])
    assert (home / "settings.damaged.json").read_bytes() == damage


def test_no_file_is_no_damage():
    assert (Settings.load(notices := []), notices) == (Settings(), [])


def test_what_is_chosen_on_the_sheet_is_kept():
    player = Player()
    for name in (
        "settings",
        "auto_stars: True",
        "tab: sound",
        "effects: -1",
        "tab: screen",
        "text_size: 150",
    ):
        player.click(name)
    kept = Settings.load()
    assert (kept.auto_stars, kept.effects, kept.text_size) == (True, 6, 150)


def test_a_margin_leaves_the_edges_empty_and_clicks_still_land():
    player = Player(blind=False, margin=6)
    assert player.surface.get_at((75, 360))[:3] == (0, 0, 0)
    assert player.surface.get_at((80, 360))[:3] != (0, 0, 0)
    x, y = (pg.Vector2(player.spots["quit"].rect.center) * 2 / 3 * 0.88) + (76.8, 43.2)
    for kind in (pg.MOUSEBUTTONDOWN, pg.MOUSEBUTTONUP):
        player.stage.handle(pg.Event(kind, pos=(x, y), button=pg.BUTTON_LEFT))
    assert not player.stage.running
