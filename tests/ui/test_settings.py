import json

import pytest

from game.ui.settings import Settings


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


@pytest.mark.parametrize("damage", [b"", b"{", b"[1]", b"\xff\xfe\xfd"])
def test_a_damaged_file_gives_the_defaults(home, damage):
    home.mkdir()
    (home / "settings.json").write_bytes(damage)
    assert Settings.load() == Settings()
