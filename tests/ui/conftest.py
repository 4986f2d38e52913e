import pytest

from game.ui import openings
from tests.ui.player import Player


@pytest.fixture(autouse=True)
def _known_luck(monkeypatch):
    monkeypatch.setattr(openings.secrets, "randbits", lambda bits: 3)


@pytest.fixture
def seated():
    """A player at the first page of First Light."""

    def seat(seed=3, **arguments):
        player = Player(**arguments)
        return player.sit_at(openings.adventure(player.stage, (), "first-light", seed))

    return seat
