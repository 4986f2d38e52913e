import json
import random
import subprocess
import sys

import pytest

FIRST_LIGHT = ("text", "--json", "--adventure", "first-light", "--seed", "1")
TO_THE_YARD = ["set-out", "continue"]


def test_a_line_has_the_promised_keys(lanterns):
    [line] = lanterns(*FIRST_LIGHT).lines
    assert list(line) == ["events", "state", "decision"]
    assert list(line["events"][0]) == ["type", "text"]
    assert line["state"] | {"heroes": 4} == {
        "adventure": "first-light",
        "time": 0,
        "heroes": 4,
        "enemies": [],
        "companions": [],
    }
    assert [list(hero) for hero in line["state"]["heroes"]] == [["id", "hp", "damage", "space"]] * 4
    assert list(line["decision"]) == ["who", "prompt", "options"]
    assert line["decision"]["options"][0] == {"id": "set-out", "label": "Set out"}


def test_a_script_plays_to_the_end_through_pipes(home):
    whim, fought = random.Random(1), False
    command = [sys.executable, "-c", "import sys, game.cli; sys.exit(game.cli.main())", *FIRST_LIGHT]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as game:
        while "decision" in (line := json.loads(game.stdout.readline())):
            fought |= bool(line["state"]["enemies"])
            print(whim.choice(line["decision"]["options"])["id"], file=game.stdin, flush=True)
        assert game.stdout.read() == ""
    assert (game.returncode, fought, list(line)) == (0, True, ["events", "state", "result"])
    assert line["result"] in ("won", "lost")
    assert not (home / "saves").exists()


@pytest.mark.parametrize("wrong", ["dance", "", "1", "/dance", "/undo", "x" * 100_000], ids=len)
def test_a_wrong_answer_gets_one_error_and_the_decision_stands(lanterns, wrong):
    first, error, second = lanterns(*FIRST_LIGHT, typed=[wrong, "set-out"]).lines
    assert list(error) == ["error"]
    assert [first, second] == lanterns(*FIRST_LIGHT, typed=["\ufeffset-out\r"]).lines


def test_hint_undo_and_quit_stand_beside_the_options(lanterns):
    run = lanterns(*FIRST_LIGHT, typed=[*TO_THE_YARD, "/hint", "spend-time", "/undo", "/quit", "spend-time"])
    *_, before, hint, spent, undone = run.lines
    assert hint.pop("hint") in [option["id"] for option in before["decision"]["options"]]
    assert hint.pop("reason").endswith(".")
    assert hint == undone == before | {"events": []}
    assert (spent["state"]["time"], run.status, len(run.lines)) == (1, 0, 6)


def test_the_end_of_input_saves_and_the_same_command_resumes(lanterns, tmp_path):
    command = (*FIRST_LIGHT, "--save", tmp_path / "game")
    stopped = lanterns(*command, typed=[*TO_THE_YARD, "spend-time"])
    resumed = lanterns(*command)
    assert (stopped.status, resumed.err) == (0, "")
    assert resumed.lines == [stopped.lines[-1] | {"events": []}]


def test_a_save_finds_its_own_pack_and_names_it_when_it_has_gone(lanterns, mill, tmp_path):
    resume = ("text", "--json", "--save", tmp_path / "game")
    lanterns(*resume, "--pack", mill.folder, "--adventure", "mill:rats")
    assert lanterns(*resume).json["state"]["adventure"] == "mill:rats"
    moved = mill.folder.rename(tmp_path / "moved")
    run = lanterns(*resume)
    assert run.status == 1
    assert "the pack 'mill'" in run.json["error"]
    assert lanterns(*resume, "--pack", moved).status == 0


def test_notices_go_to_standard_error(lanterns, tmp_path):
    command = (*FIRST_LIGHT, "--save", save := tmp_path / "game")
    lanterns(*command, typed=TO_THE_YARD)
    save.write_text("{")
    run = lanterns(*command, "--adventure", "another", "--restore")
    assert "decision" in run.json
    assert "The damaged file is kept" in run.err
    assert "goes on in place of 'another'" in run.err


def test_a_script_is_told_by_the_status_that_its_game_was_not_saved(lanterns, tmp_path):
    (tmp_path / "file").touch()
    run = lanterns(*FIRST_LIGHT, "--save", tmp_path / "file" / "game", typed=TO_THE_YARD)
    assert [list(line)[-1] for line in run.lines] == ["decision", "decision", "decision", "error"]
    assert (run.status, run.err.count("cannot be saved in")) == (1, 1)


def test_with_no_adventure_the_campaign_begins_with_the_choice_of_a_party(lanterns):
    line = lanterns("text", "--json").json
    assert "drop brannoc" in [option["id"] for option in line["decision"]["options"]]
    assert line["state"]["heroes"][0]["space"] is None
