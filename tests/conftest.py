import os

import pytest

from game.core import keeping, language
from game.saves import in_play

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"


def pytest_addoption(parser):
    parser.addoption("--full", action="store_true", help="run the many-game tests at their full size")


@pytest.fixture(scope="session")
def size(request):
    """size(quick, full) is the count that this run should use."""
    return lambda quick, full: full if request.config.getoption("--full") else quick


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the real saves, settings or cache."""
    folder = tmp_path / "home"
    monkeypatch.setenv("LANTERNS_HOME", str(folder))
    monkeypatch.setenv("LANGUAGE", "en")
    language.speak()
    yield folder
    in_play.leave()
    keeping.notices.clear()
