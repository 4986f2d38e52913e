"""What the terminal says and keeps when a save, the disk or the game itself goes wrong."""

import errno
import json
import os
import shutil
from pathlib import Path

import pytest

from game.packs.library import load
from game.quest.rules import Quest
from game.saves import reports, slots, snapshots
from game.saves.reproducing import play_again, read_report
from tests.saves.mill import play_to, refuse

TO_THE_FIGHT = ["set-out", "continue"]


@pytest.fixture
def fighting(mill):
    """The path of a saved game at its first turn."""
    play_to(mill.start(path := slots.new_path()), "turn")
    return path


def test_a_damaged_save_is_named_and_its_backup_is_only_offered(lanterns, mill, fighting):
    mill.resume(fighting).answer("move loft")
    fighting.write_bytes(torn := fighting.read_bytes()[:900])
    for arguments, typed in ((["--json"], []), ([], ["n"])):
        run = lanterns("text", "--name", "Rats", *arguments, typed=typed)
        assert (run.status, fighting.read_bytes()) == (1, torn)
        assert f"{fighting} is damaged: it is incomplete" in run.err
    run = lanterns("text", "--name", "Rats", "--json", "--restore")
    assert (run.status, run.json["state"]["heroes"][0]["space"]) == (0, "door")
    assert Path(f"{fighting}.damaged-1").read_bytes() == torn


def test_saves_that_cannot_be_opened_are_named_among_those_that_can(lanterns, fighting):
    (garbled := fighting.with_name("garbled.json")).write_bytes(b"\x93NUMPY")
    (newer := fighting.with_name("newer.json")).write_text('{"format": 2}')
    listed = lanterns("saves", "--json").json
    assert [(each["name"], each["opens"]) for each in listed] == [
        ("Rats", True),
        ("garbled.json", False),
        ("newer.json", False),
    ]
    for path, cause in ((garbled, "no good backup"), (newer, "newer Four Lanterns")):
        data, run = path.read_bytes(), lanterns("text", "--save", path, "--restore")
        assert (run.status, cause in run.err, path.read_bytes()) == (1, True, data)
        assert list(path.parent.glob(f"{path.name}.*")) == []


@pytest.mark.parametrize("form", [[], ["--json"]])
def test_a_full_disk_is_told_of_once_and_play_goes_on(lanterns, fighting, monkeypatch, form):
    saved = fighting.read_bytes()
    refuse(monkeypatch, os, "fsync", errno.ENOSPC)
    run = lanterns("text", "--save", fighting, *form, typed=["move loft", "move door"])
    assert run.err.count(f"cannot be saved in {fighting.parent}: No space left on device") == 1
    assert "Wren moves to the door" in run.out
    assert (run.status, "could not be saved" in run.err, fighting.read_bytes()) == (1, True, saved)


@pytest.fixture
def broken_rule(monkeypatch):
    """Nobody can be in the loft."""
    emit = Quest.emit

    def faulty(table, event):
        if event.type == "moved" and "loft" in event.text:
            raise ZeroDivisionError("no floor")
        emit(table, event)

    monkeypatch.setattr(Quest, "emit", faulty)


def test_an_unexpected_error_keeps_the_game_and_reports_how_to_meet_it_again(
    lanterns, mill, fighting, home, broken_rule, monkeypatch
):
    moves = ["play mill:brace", "/undo", "/option fun on", "play mill:brace"]
    before = lanterns("text", "--json", "--save", shutil.copy(fighting, home), typed=moves).lines[-1]
    run = lanterns("text", "--json", "--save", fighting, typed=[*moves, "move loft"])
    [report] = (home / "reports").iterdir()
    assert (run.status, str(report) in run.err, "Your game is saved" in run.err) == (70, True, True)
    assert "ZeroDivisionError: no floor" in run.lines[-1]["error"]
    assert lanterns("text", "--json", "--save", fighting).json == {**before, "events": []}

    saved, again = fighting.read_bytes(), lanterns("reproduce", report)
    assert (again.status, again.out.splitlines()[-1]) == (70, "ZeroDivisionError: no floor")
    assert (fighting.read_bytes(), list(report.parent.iterdir())) == (saved, [report])


def test_the_seed_and_answers_of_a_report_lead_to_the_same_place(lanterns, mill, home, broken_rule):
    game = ["text", "--json", "--pack", mill.folder, "--adventure", "mill:rats"]
    first = lanterns(*game, "--seed", 1, typed=[*TO_THE_FIGHT, "end-turn", "move loft"])
    assert "not being saved, but the report holds every choice" in first.err
    written = json.loads(next((home / "reports").iterdir()).read_bytes())["game"]
    answers = [move["answer"] for move in written["moves"]]
    again = lanterns(*game, "--seed", written["seed"], typed=answers)
    assert (again.status, again.lines[:-1]) == (70, first.lines[:-1])


def test_a_report_leads_to_the_very_decision_at_which_a_screen_failed(mill, fighting):
    (sitting := mill.resume(fighting)).answer("end-turn")
    report = read_report(reports.deal_with(KeyError("a picture")).report)
    assert snapshots.digest(play_again(load(mill.folder).box, report).game) == snapshots.digest(sitting.game)


def test_a_report_goes_to_the_temporary_folder_if_it_must(home, tmp_path, monkeypatch):
    home.write_text("Not a folder.")
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    aftermath = reports.deal_with(KeyError("a picture"))
    assert (aftermath.report.parent, read_report(aftermath.report).error) == (
        tmp_path,
        "KeyError: 'a picture'",
    )


@pytest.mark.parametrize(
    ("text", "cause"), [('{"format": 2}', "newer Four Lanterns"), ('{"format": 1, "ver', "is incomplete")]
)
def test_a_report_that_cannot_be_read_is_refused(lanterns, tmp_path, text, cause):
    (path := tmp_path / "report.json").write_text(text)
    run = lanterns("reproduce", path)
    assert (run.status, cause in run.err) == (1, True)
