"""One map, saved in many ways."""

import json
from pathlib import Path

import pytest

from game.board.describe import describe
from game.packs.tiled.reader import read_map

CASES = Path(__file__).parent / "cases"
EXPECTED = json.loads((CASES / "expected.json").read_text())


@pytest.mark.parametrize("path", sorted(CASES.glob("*.tm[xj]")), ids=lambda path: path.name)
def test_every_way_of_saving_gives_the_same_board(path):
    assert describe(read_map(path, [CASES]).board) == EXPECTED
