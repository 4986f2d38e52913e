"""What every command does about wrong usage, bad files and awkward terminals."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from game.cli.group import lanterns as group
from game.cli.terminal import asking

ROOT = Path(__file__).parents[2]
COMMAND = [sys.executable, "-c", "import sys, game.cli; sys.exit(game.cli.main())"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("chek", "Did you mean 'check'?"),
        ("odds", "Missing argument"),
        ("odds many", "not a valid integer"),
        ("odds -1", "not in the range"),
        ("odds 201", "not in the range"),
        ("list --colour", "No such option"),
        ("text --seed soon", "not a valid integer"),
        ("text --adventure first-lite", "Did you mean 'first-light'?"),
        ("text --campaign dawn", "There is no campaign called 'dawn'."),
        ("text --adventure first-light --campaign the-long-dusk", "not both"),
    ],
)
def test_wrong_usage_is_status_2_and_is_json_when_asked(lanterns, arguments, cause):
    plain, as_json = lanterns(*arguments.split()), lanterns(*arguments.split(), "--json")
    assert (plain.status, plain.out, as_json.status, list(as_json.json)) == (2, "", 2, ["error"])
    assert cause in plain.err
    assert cause in as_json.json["error"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("a.png --size 1279x720", "from 1280x720 to 8192x8192"),
        ("a.png --size 1280x8193", "from 1280x720 to 8192x8192"),
        ("a.png --size large", "a width and a height"),
        ("a.png --screen combot", "Did you mean 'combat'?"),
        ("a.png --adventure none", "There is no adventure"),
        ("a.jpg", "must end in .png"),
    ],
)
def test_a_wrong_screenshot_is_not_taken(lanterns, arguments, cause, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    run = lanterns("screenshot", *arguments.split())
    assert (run.status, list(tmp_path.glob("a.*"))) == (2, [])
    assert cause in run.err


@pytest.mark.parametrize("arguments", ["map", "list --pack", "text --pack", "text --save"])
def test_a_bad_file_is_status_1_and_is_named(lanterns, tmp_path, arguments):
    (file := tmp_path / "junk").write_bytes(b"\x00\xff")
    run = lanterns(*arguments.split(), file, "--json")
    assert (run.status, list(run.json)) == (1, ["error"])
    assert str(file) in run.json["error"]


@pytest.mark.parametrize("command", ["check", "map"])
def test_control_characters_in_a_file_name_are_escaped(lanterns, command):
    run = lanterns(command, "a\x1b[2J\nb\u202e\udcff.tmx")
    assert r"a\x1b[2J\nb\u202e\udcff.tmx:1:1: error:" in run.out + run.err


def test_a_packs_adventure_without_its_prefix_is_given_it(lanterns, mill):
    assert "Did you mean 'mill:rats'?" in lanterns("text", "--pack", mill.folder, "--adventure", "rats").err


def test_help_lists_every_command_and_the_docs_cover_every_option(lanterns):
    docs = "".join((ROOT / "docs" / page).read_text("utf-8") for page in ("commands.md", "printing.md"))
    overview = lanterns("--help")
    for name in group.list_commands(None):
        assert f"\n  {name} " in overview.out
        assert f"`lanterns {name}" in docs
        assert lanterns(name, "-h").out.startswith(f"Usage: lanterns {name} ")
        flags = [flag for each in group.get_command(None, name).params for flag in each.opts]
        assert [flag for flag in flags if flag.startswith("--") and flag not in docs] == []


def test_the_version_is_the_projects(lanterns):
    run = lanterns("--version")
    assert run.status == 0
    assert f'version = "{run.out.split()[-1]}"' in (ROOT / "pyproject.toml").read_text(encoding="utf-8")


def test_ctrl_c_stops_quietly_and_says_how_to_go_on(lanterns, monkeypatch):
    def interrupt():
        raise KeyboardInterrupt

    monkeypatch.setattr(asking, "read_line", interrupt)
    run = lanterns("text")
    assert (run.status, run.err.strip()) == (130, "")
    assert "lanterns text --save" in run.out


@pytest.mark.skipif(os.name == "nt", reason="Windows has no error for a closed pipe")
def test_a_closed_pipe_stops_quietly():
    reader, writer = os.pipe()
    os.close(reader)
    run = subprocess.run([*COMMAND, "text"], cwd=ROOT, input=b"", stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (run.returncode, run.stderr) == (141, b"")


def test_an_ascii_terminal_gets_plain_quotes_and_may_send_anything(mill):
    mill.edit("story.yaml", "Something is in the flour.", "“Zoë’s flour” — 粉")
    run = subprocess.run(
        [*COMMAND, "text", "--pack", mill.folder, "--adventure", "mill:rats"],
        cwd=ROOT,
        input=b"\xff\xfe\n",
        capture_output=True,
        env=os.environ | {"PYTHONIOENCODING": "ascii"},
    )
    assert (run.returncode, run.stderr) == (0, b"")
    assert b'"Zoe\'s flour" -- ?' in run.stdout


def test_pygames_greeting_stays_out_of_the_json():
    quiet = {name: value for name, value in os.environ.items() if name != "PYGAME_HIDE_SUPPORT_PROMPT"}
    out = subprocess.check_output([*COMMAND, "map", "maps/beacon.tmx", "--json"], cwd=ROOT, env=quiet)
    assert "spaces" in json.loads(out)


def test_starting_up_loads_nothing_heavy():
    code = "import sys, game.cli; game.cli.main(['--version']); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True).split()
    assert not {"pydantic", "pygame", "numpy", "rich", "yaml", "game.quest"} & set(loaded)
