import pygame as pg
import pytest

from game.packs.library import load
from game.quest.party.recruits import suggested
from game.quest.rules import set_table
from game.ui import openings
from game.ui.table import ground
from tests.ui.player import Player


@pytest.fixture(autouse=True)
def _known_luck(monkeypatch):
    monkeypatch.setattr(openings.secrets, "randbits", lambda bits: 3)


@pytest.fixture
def seated():
    """A player at the first page of First Light."""

    def seat(seed=3, **arguments):
        player = Player(**arguments)
        table = set_table(load().box, seed, adventure="first-light", party=suggested(load().box))
        return player.sit_at(openings.sit_down(player.stage, load(), table))

    return seat


@pytest.fixture
def joined(monkeypatch):
    """A player at a rulebook example."""
    monkeypatch.setattr(ground, "flames", lambda map_file: ())
    monkeypatch.setattr(ground.gallery, "map_picture", lambda map_file, progress: pg.Surface((8, 8)))
    return lambda example, **arguments: Player(**arguments).join(example)
