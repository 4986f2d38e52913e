import pytest

from game.ui import app, openings
from tests.saves.mill import Mill


@pytest.fixture
def mill(tmp_path):
    return Mill(tmp_path)


@pytest.fixture
def opened(monkeypatch):
    calls = []
    monkeypatch.setattr(app, "run", lambda opening=None: calls.append(opening and opening(None)))
    monkeypatch.setattr(openings, "sit_down", lambda stage, library, table: table.state)
    return calls
