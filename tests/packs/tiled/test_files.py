"""Formats, broken files, limits, and keeping inside the pack."""

import base64
import gzip
import json
import struct
import sys
import tracemalloc
import zlib
from importlib import import_module

import pytest

from game.packs.tiled import limits
from game.packs.tiled.reader import read_map

GIDS = [1, 2, 0, 0, 0, 0, 0, 1]
RAW = struct.pack("<8I", *GIDS)
SPACES = ["0,0", "1,0", "3,1"]


def packed(data):
    return base64.b64encode(data).decode()


def picture(source):
    return f'<imagelayer><image source="{source}"/></imagelayer>'


@pytest.mark.parametrize(
    ("form", "data"),
    [
        ("", "".join(f'<tile gid="{gid}"/>' if gid else "<tile/>" for gid in GIDS)),
        ('encoding="base64"', f"\n  {packed(RAW)}\n"),
        ('encoding="base64" compression="gzip"', packed(gzip.compress(RAW, mtime=0))),
        ('encoding="base64" compression="zlib"', packed(zlib.compress(RAW))),
    ],
    ids=["xml", "base64", "gzip", "zlib"],
)
def test_each_tile_layer_format_is_read(pack, form, data):
    assert list(pack.read(pack.tiles(data, form)).board.spaces) == SPACES


def test_zstandard_is_read(pack):
    zstd = import_module("compression.zstd" if sys.version_info >= (3, 14) else "backports.zstd")
    tiles = pack.tiles(packed(zstd.compress(RAW)), 'encoding="base64" compression="zstd"')
    assert list(pack.read(tiles).board.spaces) == SPACES


def test_json_may_hold_groups_chunks_compression_and_nested_properties(pack):
    chunk = {"x": -16, "y": 16, "width": 4, "height": 2, "data": packed(zlib.compress(RAW))}
    layer = {"type": "tilelayer", "encoding": "base64", "compression": "zlib", "chunks": [chunk]}
    content = {
        "infinite": True,
        "tilewidth": 10.0,
        "tileheight": 10,
        "tilesets": [{"firstgid": 1, "tilewidth": 10, "tileheight": 10, "image": "floor.png"}],
        "layers": [{"type": "group", "layers": [layer]}],
        "properties": [
            {"name": "lock", "value": {"shut": True}},
            {"name": "keys", "value": [{"value": 1.5}]},
        ],
    }
    read = read_map(pack.file("map.json", json.dumps(content)))
    assert list(read.board.spaces) == SPACES
    assert read.properties == {"lock.shut": "true", "keys.0": "1.5"}


def test_a_problem_in_json_points_at_its_object(pack):
    text = """{"type": "map", "width": 1, "height": 1, "tilewidth": 1, "tileheight": 1, "note": "\\"{",
"layers": [{"type": "objectgroup", "name": "spaces", "objects": [
    {"width": 1, "height": 1}]}]}"""
    (problem,) = pack.problems(pack.file("map.tmj", text))
    assert (problem.line, problem.column) == (3, 5)


def test_a_path_in_another_letter_case_is_found(pack):
    assert pack.read(pack.ROOM + picture(".\\Floor.PNG")).sources[-1].samefile(pack.folder / "floor.png")


def test_the_doctype_of_old_tiled_versions_is_harmless(pack):
    text = '<!DOCTYPE map SYSTEM "map.dtd">' + pack.write(pack.ROOM).read_text()
    assert list(read_map(pack.file("map.tmx", text)).board.spaces) == ["room"]


@pytest.mark.parametrize(
    ("content", "line", "words"),
    [
        ("", 1, "not a Tiled file"),
        (b"\x89PNG\r\n\x1a\n\0\0", 1, "not a Tiled file"),
        ("<map>\r\n<layer>\r\n</map>", 3, "XML is broken here: mismatched tag"),
        ('{"layers":\n[1,,]}', 2, "JSON is broken"),
        ('{"layers": 3}', 1, "'layers' should be a list"),
        ('{"layers": [{"type": "objectGroup"}]}', 1, "Did you mean 'objectgroup'?"),
        ("<tileset/>", 1, "holds a 'tileset', not a Tiled map"),
        ("<map/>", 1, "width of the map is missing"),
        ('<!DOCTYPE map [<!ENTITY a "aa"><!ENTITY b "&a;&a;">]><map>&b;</map>', 1, "entities"),
        pytest.param("<map>" + "<group>" * 5000, 1, "64 levels", id="deep XML"),
        pytest.param('{"layers":' + "[" * 5000, 1, "64 levels", id="deep JSON"),
    ],
)
def test_a_broken_file_is_refused_at_its_line(pack, content, line, words):
    (problem,) = pack.problems(pack.file("map.tmx", content))
    assert words in problem.message
    assert problem.line == line


@pytest.mark.parametrize("orientation", ["isometric", "staggered", "hexagonal"])
def test_only_orthogonal_maps_are_played(pack, orientation):
    message = pack.refusal(pack.ROOM, orientation=orientation)
    assert orientation in message
    assert "set Orientation to Orthogonal" in message


@pytest.mark.parametrize(
    ("data", "form", "words"),
    [
        ("1,2,1", 'encoding="csv"', "fewer tiles than its 4 × 2"),
        ("1,2,x", 'encoding="csv"', "damaged"),
        ("0,0,0,0, 0,3,0,0", 'encoding="csv"', "a tile at 1, 1 that no tileset has"),
        ("AAAA", 'encoding="base64" compression="zlib"', "damaged"),
        ("AAAA", 'encoding="base64" compression="lzma"', "set Tile Layer Format to CSV"),
    ],
)
def test_bad_tiles_are_named(pack, data, form, words):
    assert words in pack.refusal(pack.ROOM + pack.tiles(data, form))


def test_a_missing_map_is_a_problem_too(pack):
    assert "The map is missing" in pack.problems(pack.folder / "gone.tmx")[0].message


@pytest.mark.parametrize(
    ("tileset", "words"),
    [
        ('<tileset source="gone.tsx"/>', "The tileset 'gone.tsx' is missing"),
        ('<tileset><image source="gone.png"/></tileset>', "The image 'gone.png' is missing"),
        ('<tileset><image source="map.tmx"/></tileset>', "The image 'map.tmx' is damaged"),
        ('<tileset><image format="png"><data/></image></tileset>', "stored inside the file"),
    ],
)
def test_a_tileset_that_cannot_be_read_is_the_only_problem(pack, tileset, words):
    assert words in pack.refusal(pack.tiles("1,1,1,1, 1,1,1,1"), tileset=tileset)


def test_a_problem_in_a_tileset_names_the_tilesets_file(pack):
    tileset = pack.file("floor.tsx", '<tileset>\n<image source="gone.png"/></tileset>')
    (problem,) = pack.problems(pack.write(pack.ROOM, tileset='<tileset source="floor.tsx"/>'))
    assert (problem.file, problem.line) == (str(tileset), 2)


@pytest.mark.parametrize(
    "body",
    [
        picture("../x.png"),
        '<tileset source="..\\x.tsx"/>',
        '<objectgroup><object template="../x"/></objectgroup>',
    ],
)
def test_a_map_reads_nothing_outside_its_pack(pack, body):
    assert "outside the pack" in pack.refusal(pack.ROOM + body)


def test_a_link_does_not_lead_out_of_the_pack(pack):
    pack.image("../outside.png", 1, 1)
    (pack.folder / "link.png").symlink_to(pack.folder.parent / "outside.png")
    assert "outside the pack" in pack.refusal(pack.ROOM + picture("link.png"))
    assert read_map(pack.folder / "map.tmx").sources[-1].name == "outside.png"


def test_a_map_may_be_200_squares_a_side_and_no_more(pack):
    assert pack.read(pack.ROOM, width=200, height=200).board.width == 200
    assert "limit of 200 × 200" in pack.refusal(pack.ROOM, width=201)
    assert "limit of 200 × 200" in pack.refusal(pack.ROOM, height=201)


def test_an_infinite_map_has_the_same_limit(pack):
    far = pack.objects("spaces", '<object name="far" x="1e9" width="10" height="10"/>')
    assert "limit of 200 × 200" in pack.refusal(pack.ROOM + far, infinite=1)


def test_an_image_may_be_8192_pixels_a_side_and_no_more(pack):
    pack.image("wide.png", 8192, 1)
    pack.image("wider.png", 8193, 1)
    assert "'wider.png' is over the limit of 8,192" in pack.refusal(
        pack.ROOM + picture("wide.png") + picture("wider.png")
    )


def test_a_file_may_not_be_huge(pack):
    assert "limit of 8 MB" in pack.refusal(" " * limits.FILE_BYTES)


def test_compressed_tiles_are_not_unpacked_past_the_size_of_their_layer(pack):
    bomb = pack.tiles(packed(zlib.compress(bytes(20_000_000))), 'encoding="base64" compression="zlib"')
    tracemalloc.start()
    message = pack.refusal(pack.ROOM + bomb)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert "more tiles than its 4 × 2" in message
    assert peak < 20_000_000


def test_a_layer_may_not_claim_to_be_huge(pack):
    layer = '<layer width="100000" height="100000"><data encoding="csv">1</data></layer>'
    assert "limit of 2,000,000" in pack.refusal(layer)


def test_a_tileset_may_not_be_cut_into_millions_of_tiles(pack):
    pack.image("floor.png", 1000, 1000)
    assert "limit of 500,000" in pack.refusal(pack.ROOM, tileset=pack.TILESET.replace('"10"', '"1"'))


def test_a_flood_of_problems_is_cut_short(pack):
    assert len(pack.problems(pack.write(pack.objects("spaces", "<object/>" * 500)))) == limits.PROBLEMS


@pytest.mark.parametrize(
    ("written", "cause"),
    [
        ("art\\floor.png", "backslashes"),
        ("Art/FLOOR.png", "letter case"),
        ("{}/art/floor.png", "this computer"),
    ],
)
def test_a_path_that_would_not_travel_is_read_with_a_warning(pack, written, cause):
    pack.file("art/floor.png", (pack.folder / "floor.png").read_bytes())
    tileset = pack.TILESET.replace("floor.png", written.format(pack.folder))
    (warning,) = pack.read(pack.ROOM, tileset=tileset).warnings
    assert (warning.severity, warning.line) == ("warning", 2)
    assert cause in warning.message
    assert warning.message.endswith("Write 'art/floor.png'.")


@pytest.mark.parametrize("written", ["floor.png", "./floor.png", "../pack/floor.png"])
def test_a_path_that_travels_is_let_be(pack, written):
    assert pack.read(pack.ROOM, tileset=pack.TILESET.replace("floor.png", written)).warnings == ()
