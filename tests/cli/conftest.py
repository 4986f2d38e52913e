import io
import json
from dataclasses import dataclass

import pytest

from game.cli import main
from game.ui import app, openings
from tests.saves.mill import Mill


@dataclass
class Run:
    status: int
    out: str
    err: str

    @property
    def lines(self):
        return [json.loads(line) for line in self.out.splitlines()]

    @property
    def json(self):
        return json.loads(self.out)

    @property
    def prose(self):
        """Wherever the lines were broken."""
        return " ".join(self.out.split())


@pytest.fixture
def lanterns(capsys, monkeypatch):
    """Runs the command. `typed` is its lines of input."""

    def run(*arguments, typed=()):
        monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{line}\n" for line in typed)))
        status = main([str(argument) for argument in arguments])
        return Run(status, *capsys.readouterr())

    return run


@pytest.fixture
def mill(tmp_path):
    return Mill(tmp_path)


@pytest.fixture
def opened(monkeypatch):
    calls = []
    monkeypatch.setattr(app, "run", lambda opening=None: calls.append(opening and opening(None)))
    monkeypatch.setattr(openings, "sit_down", lambda stage, library, table: table.state)
    return calls
