import gc
import io
import json
import os
import random
from dataclasses import dataclass
from tempfile import TemporaryDirectory

import hypothesis
import pytest

from game.cli import main
from game.core import keeping, language
from game.saves import in_play

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
# Or each process that a test starts would compile the whole game again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)


def pytest_configure(config):
    """Content that is loaded outside any test is cached too, and must keep out of the real folder."""
    folder = TemporaryDirectory(prefix="lanterns-tests-")
    config.add_cleanup(folder.cleanup)
    os.environ["LANTERNS_HOME"] = folder.name
    hypothesis.settings.register_profile(
        "ours", deadline=None, derandomize=not config.getoption("--full", False)
    )
    hypothesis.settings.load_profile("ours")


def pytest_collection_finish():
    """The collector would otherwise keep walking through all the tests and all the content."""
    gc.freeze()
    gc.set_threshold(50_000)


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


@pytest.fixture(autouse=True)
def _known_seeds():
    """A command that is given no seed draws one, and a test must not pass or fail by luck."""
    random.seed(1)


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
