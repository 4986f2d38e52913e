import json
from pathlib import Path

import pytest

from game.core.driver import Game
from game.packs.library import load
from game.quest.rules import Quest
from game.saves import snapshots
from tests.saves.mill import play_out, play_to


@pytest.fixture
def journal(path):
    return Path(f"{path}.journal")


def records(journal):
    return [json.loads(line) for line in journal.read_bytes().splitlines()]


def test_the_journal_holds_answers_undos_and_events_and_only_grows(mill, path, journal):
    sitting = play_to(mill.start(path), "turn")
    earlier = journal.read_bytes()
    sitting.answer("move loft")
    sitting.undo()
    assert journal.read_bytes().startswith(earlier)
    heading, *_, turn, move, undo = records(journal)
    assert heading == {"format": 1, "game": json.loads(path.read_bytes())["game"]}
    assert (move["kind"], move["answer"], move["after"]) == ("answer", "move loft", turn["number"])
    assert move["events"][0].items() >= {"type": "moved", "space": "loft"}.items()
    assert (undo["kind"], undo["after"]) == ("undo", turn["number"])


def test_a_game_can_be_played_again_from_its_journal_alone(mill, path, journal):
    sitting = play_out(mill.start(path))
    _, start, *answers = records(journal)
    table = Quest(load(mill.folder).box, snapshots.from_json(start["state"]))
    assert Game(table, [each["answer"] for each in answers]).table.state == sitting.game.table.state


def test_a_torn_last_line_costs_only_its_own_events(mill, path, journal):
    sitting = play_to(mill.start(path), "turn")
    log = sitting.log()
    sitting.answer("play mill:brace")
    journal.write_bytes(journal.read_bytes()[:-20])
    resumed = mill.resume(path)
    assert resumed.log() == log
    resumed.answer("move loft")
    assert mill.resume(path).log() == resumed.log() != log
    assert json.loads(journal.read_bytes().splitlines()[-2])["format"] == 1


@pytest.mark.parametrize("junk", [b"\xff\x00", b"7", b"null", b'{"number": 2}', b"[" * 100_000], ids=len)
def test_a_damaged_line_does_not_hide_those_before_or_after_it(mill, path, journal, junk):
    log = play_to(mill.start(path), "turn").log()
    lines = journal.read_bytes().splitlines()
    lost = len(json.loads(lines[2])["events"])
    journal.write_bytes(b"\n".join([*lines[:2], junk, *lines[3:]]))
    found = mill.resume(path).log()
    assert (found[0], found[-1], len(found)) == (log[0], log[-1], len(log) - lost)


def test_a_save_opens_without_its_journal_and_begins_another(mill, path, journal):
    play_to(mill.start(path), "turn")
    journal.unlink()
    sitting = mill.resume(path)
    assert sitting.log() == []
    sitting.answer("move loft")
    assert [line.text for line in mill.resume(path).log()] == ["Wren moves to the loft."]


def test_a_journal_that_cannot_be_written_does_not_stop_the_save(mill, path, journal):
    journal.mkdir(parents=True)
    sitting = play_to(mill.start(path), "turn")
    [notice] = sitting.notices
    assert "journal cannot be saved" in notice
    assert mill.resume(path).game.decision == sitting.game.decision


def test_two_games_that_had_the_same_file_keep_their_own_histories(mill, path):
    first, saved = play_to(mill.start(path, seed=1), "stars"), path.read_bytes()
    second = play_out(mill.start(path, seed=2))
    assert mill.resume(path).log() == second.log()
    path.write_bytes(saved)
    assert mill.resume(path).log() == first.log()


def test_lines_in_a_later_format_are_not_guessed_at(mill, path, journal):
    play_to(mill.start(path), "turn")
    journal.write_bytes(journal.read_bytes().replace(b'"format":1', b'"format":2'))
    assert mill.resume(path).log() == []
