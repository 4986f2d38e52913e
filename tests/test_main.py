"""main.py's way from a bare Python to a running game. Nothing is really installed."""

import importlib.util
import os
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]


@pytest.fixture
def launcher(tmp_path):
    spec = importlib.util.spec_from_file_location("launcher", ROOT / "main.py")
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    module.VENV, module.PYTHON = tmp_path / ".venv", tmp_path / ".venv" / "python"
    return module


@pytest.fixture
def commands(launcher, monkeypatch):
    run = []
    monkeypatch.chdir(ROOT)
    launcher.hand_over = lambda *command: run.append([*map(str, command)]) or 0
    monkeypatch.setattr(subprocess, "call", lambda command, **keywords: run.append([*map(str, command)]) or 0)
    return run


def test_with_everything_installed_it_only_plays(launcher, commands, capsys):
    assert launcher.main(["no-such-command"]) == 2
    assert commands == []
    assert capsys.readouterr().err.startswith("There is no command")


def test_the_test_flag_runs_pytest_with_what_follows_it(launcher, commands):
    launcher.main(["--test", "--full"])
    assert commands == [[sys.executable, "-m", "pytest", "-n", "auto", "--full"]]


def test_on_a_bare_python_it_makes_a_venv_and_starts_again_in_it(launcher, commands, capsys):
    launcher.installed = lambda testing: False
    launcher.main(["odds", "3"])
    assert commands == [
        [sys.executable, "-m", "venv", str(launcher.VENV)],
        [str(launcher.PYTHON), str(ROOT / "main.py"), "odds", "3"],
    ]
    assert capsys.readouterr() == ("", f"Four Lanterns: making {launcher.VENV}\n")


@pytest.mark.parametrize(("arguments", "extra"), [(["--version"], ""), (["--test"], "[test]")])
def test_in_its_venv_it_installs_what_the_command_needs(launcher, commands, monkeypatch, arguments, extra):
    launcher.installed = lambda testing: False
    launcher.VENV.mkdir()
    launcher.PYTHON.touch()
    monkeypatch.setattr(sys, "prefix", str(launcher.VENV))
    assert launcher.main(arguments) == 0
    assert commands[0] == [str(launcher.PYTHON), "-m", "pip", "install", "-q", "-e", f"{ROOT}{extra}"]


@pytest.mark.skipif(os.name != "posix", reason="Only POSIX has exec.")
def test_it_leaves_no_child_behind_to_outlive_it():
    code = "import main, sys; main.hand_over(sys.executable, '-c', 'import os; print(os.getpid())')"
    with subprocess.Popen([sys.executable, "-c", code], cwd=ROOT, stdout=subprocess.PIPE) as started:
        assert int(started.communicate()[0]) == started.pid


def test_a_step_that_fails_stops_it_with_advice(launcher, monkeypatch):
    launcher.installed = lambda testing: False
    monkeypatch.setattr(subprocess, "call", lambda command, **keywords: 1)
    with pytest.raises(SystemExit, match=r"failed\. Mend the cause above"):
        launcher.main([])


def test_an_old_python_is_told_which_is_needed(launcher, monkeypatch):
    monkeypatch.setattr(sys, "hexversion", 0x030A0FF0)
    with pytest.raises(SystemExit, match=r"needs Python 3\.11"):
        launcher.main([])


def test_test_tools_are_wanted_only_for_testing(launcher, tmp_path):
    launcher.ROOT = tmp_path
    (tmp_path / "pyproject.toml").write_text(
        """[project]
        dependencies = ["PyYAML>=6,<99", "absent; python_version < '3'"]
        optional-dependencies = {test = ["absent"]}"""
    )
    assert (launcher.installed(False), launcher.installed(True)) == (True, False)
