"""One map, saved in many ways."""

import json
import pickle
from pathlib import Path

import pytest

from game.board.describe import describe
from game.packs.tiled.reader import read_map

CASES = Path(__file__).parent / "cases"
EXPECTED = json.loads((CASES / "expected.json").read_text())


@pytest.mark.parametrize("path", sorted(CASES.glob("*.tm[xj]")), ids=lambda path: path.name)
def test_every_way_of_saving_gives_the_same_board(path):
    assert describe(read_map(path, [CASES]).board) == EXPECTED


@pytest.mark.parametrize("name", ["clean.tmx", "json-export.tmj"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
def test_other_encodings_and_line_ends_read_like_a_clean_file(pack, name, line_end, encoding):
    pack.file("art/floor32.png", (CASES / "art/floor32.png").read_bytes())
    text = "\n" + (CASES / name).read_text().replace("\n", line_end).replace("vault", "voûte")
    board = read_map(pack.file(name, text.encode(encoding))).board
    assert describe(board) == json.loads(json.dumps(EXPECTED).replace("vault", "voûte"))


def test_json_gives_the_same_scenery_as_xml():
    assert read_map(CASES / "json-export.tmj").layers == read_map(CASES / "clean.tmx").layers


def test_sources_list_every_file_that_the_map_needs():
    names = [path.name for path in read_map(CASES / "external-tileset.tmx").sources]
    assert names == ["external-tileset.tmx", "floor.tsx", "floor32.png"]


def test_a_map_that_was_read_can_be_cached():
    read = read_map(CASES / "clean.tmx")
    copy = pickle.loads(pickle.dumps(read))
    assert (describe(copy.board), copy.layers) == (EXPECTED, read.layers)
