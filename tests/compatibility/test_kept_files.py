"""If one of these fails, so will a player's file. Leave the files as they are: see docs/formats.md."""

import json
import shutil
from functools import cache

import pytest

from game.d20.steps import BUILD_FORMAT
from game.packs import files
from game.packs.library import load
from game.saves import format as save_format
from game.saves import journal, reports, slots
from game.saves.reproducing import play_again, read_report
from game.saves.sitting import Sitting
from game.ui import settings
from tests.compatibility.toll import MOMENTS, RELEASES, RULES, copy_of, facts, play_on

pytestmark = pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.name)


@cache
def box_of(release):
    return load(release / "toll").box


def expected(release, key):
    return json.loads((release / "expected.json").read_bytes())[key]


@pytest.mark.parametrize("moment", MOMENTS)
@pytest.mark.parametrize("rules", RULES)
def test_a_save_opens_where_it_was_left_and_plays_on(release, tmp_path, size, rules, moment):
    name = f"{rules}-{moment}"
    sitting = Sitting.resume(box_of(release), copy_of(release / "saves" / f"{name}.json", tmp_path))
    assert (sitting.notices, facts(sitting.game)) == ([], expected(release, name))
    if moment == "combat":
        assert [len(sitting.log()), sitting.log()[-1].text] == expected(release, f"{name} log")
    play_on(sitting.game, size(5, 300))


def test_the_zip_installs_and_the_saves_find_it(release, lanterns, home):
    shutil.copytree(release / "saves", home / "saves")
    assert [game.needs for game in slots.games()] == [("toll",)] * len(RULES) * len(MOMENTS)
    assert len(lanterns("install", release / "toll.zip", "--json").json["campaigns"]) == len(RULES)
    run = lanterns("text", "--json", "--language", "fr", "--save", home / "saves" / "guard-combat.json")
    assert (run.status, run.err, run.json["state"]["adventure"]) == (0, "", "toll:guard-out")
    assert load(home / "packs" / "toll").box.enemies["toll:goose"].name == "Oie"


def test_the_settings_hold(release, home):
    home.mkdir()
    shutil.copy(release / "settings.json", home)
    kept = settings.Settings.load(notices := [])
    assert (kept.pace, kept.text_size, kept.effects, kept.language) == ("brisk", 125, 3, "fr")
    assert (kept.auto_stars, notices) == (True, [])


def test_the_hero_is_built(release, lanterns):
    # A human's 8, and twice a rogue's 8 with +1 for Constitution.
    assert lanterns("hero", release / "hero.yaml", "--json").json["hp"] == 8 + 2 * (8 + 1)


def test_the_report_is_read(release):
    """Its moves are sure to lead to the same place only under the version that wrote it."""
    report = read_report(release / "report.json")
    assert (report.error, report.game.moves[0].answer) == ("ValueError: an example", "set-out")
    del report.game.moves[1:]
    assert play_again(box_of(release), report).game.table.state.encounter == "milestone"


def test_every_file_carries_its_format_and_the_latest_release_has_todays(release):
    def of_json(name):
        data = (release / name).read_bytes()
        return json.loads(data.splitlines()[0] if name.endswith("journal") else data)["format"]

    def of_yaml(name):
        return int((release / name).read_text(encoding="utf-8").splitlines()[0].removeprefix("format:"))

    pairs = [
        (of_json("saves/quest-combat.json"), save_format.FORMAT),
        (of_json("saves/quest-combat.json.journal"), journal.FORMAT),
        (of_json("settings.json"), settings.FORMAT),
        (of_json("report.json"), reports.FORMAT),
        (of_yaml("toll/pack.yaml"), files.FORMAT),
        (of_yaml("hero.yaml"), BUILD_FORMAT),
    ]
    assert all(kept == now if release == RELEASES[-1] else kept <= now for kept, now in pairs)
