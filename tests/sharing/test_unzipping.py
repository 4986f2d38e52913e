"""Zips as people make them, and zips that must be turned away."""

import random
import stat
import struct
import unicodedata
import zipfile
import zlib

import pytest

from game.core.problems import RefusalError
from game.packs import portable
from game.sharing import unzipping
from game.sharing.unzipping import unzip
from tests.sharing.zips import files_in, zipped

_INDEX_ENTRY = b"PK\x01\x02"


@pytest.fixture
def out(tmp_path):
    (folder := tmp_path / "deep" / "out").mkdir(parents=True)
    return folder


def patch_last_entry(path, offset, value):
    data = bytearray(path.read_bytes())
    at = data.rindex(_INDEX_ENTRY) + offset
    data[at : at + len(value)] = value
    path.write_bytes(data)


@pytest.mark.parametrize("under", ["", "./", "mill/", "Downloads/mill-main/mill/", "my mill\\mill\\"])
def test_the_pack_is_found_however_deep_it_lies(mill, out, under):
    litter = ["__MACOSX/mill/._pack.yaml", f"{under}.DS_Store", f"{under}.git/pack.yaml", f"{under}Icon\r"]
    strays = ["/", f"{under}empty/", f"{under}setup.exe", f"{under}sketch: one.psd"]
    unzip(zipped(mill, under, [(name, b"") for name in (*litter, *strays)]), out)
    assert files_in(out) == files_in(mill.folder)


@pytest.mark.parametrize(
    "raw", ["é".encode("cp437"), "é".encode(), unicodedata.normalize("NFD", "é").encode()]
)
def test_a_name_is_read_in_the_encoding_that_it_was_written_in(mill, out, raw):
    stand_in = "Q" * len(raw)
    path = zipped(mill, extra=[(f"caf{stand_in}.txt", b"")])
    path.write_bytes(path.read_bytes().replace(b"caf" + stand_in.encode(), b"caf" + raw))
    unzip(path, out)
    assert "café.txt" in files_in(out)


def test_the_true_name_that_an_archiver_adds_is_preferred(mill, out):
    info, name = zipfile.ZipInfo("____.txt"), "мышь.txt".encode()
    info.extra = struct.pack("<HHBL", 0x7075, 5 + len(name), 1, zlib.crc32(b"____.txt")) + name
    unzip(zipped(mill, extra=[(info, b""), ("ねずみ.txt", b"")]), out)
    assert {"мышь.txt", "ねずみ.txt"} <= set(files_in(out))


@pytest.mark.parametrize(
    ("names", "said"),
    [
        (["../out.txt"], "outside the pack's folder"),
        (["a/../../out.txt"], "outside the pack's folder"),
        (["..\\out.txt"], "outside the pack's folder"),
        (["{scratch}/out.txt"], "outside the pack's folder"),
        (["C:\\out.txt"], "outside the pack's folder"),
        (["c:out.txt"], "outside the pack's folder"),
        (["a/c:out.txt"], "does not allow ':'"),
        (["notes./a.txt"], "end in a dot or a space"),
        (["NUL.txt"], "keeps the name"),
        (["Story.yaml"], "cannot tell 'Story.yaml' from 'story.yaml'"),
        (["story.yaml"], "cannot tell 'story.yaml' from 'story.yaml'"),
        (["art/a.png", "Art/b.png"], "cannot tell 'Art' from 'art'"),
        (["story.yaml/a.txt"], "cannot tell"),
        (["é.txt", unicodedata.normalize("NFD", "é.txt")], "cannot tell"),
        (["a/" * 2000 + "a.txt"], "limit of 160 characters"),
    ],
)
def test_a_name_that_is_unsafe_on_any_system_is_refused_before_anything_is_written(mill, out, names, said):
    path = zipped(mill, extra=[(name.format(scratch=out.parent), b"x") for name in names])
    with pytest.raises(RefusalError, match=said):
        unzip(path, out)
    assert files_in(out.parent) == {}


def test_a_link_is_refused(mill, out):
    link = zipfile.ZipInfo("art")
    link.external_attr = (stat.S_IFLNK | 0o777) << 16
    with pytest.raises(RefusalError, match="'art' is a link"):
        unzip(zipped(mill, extra=[(link, b".."), ("art/out.txt", b"x")]), out)
    assert files_in(out.parent) == {}


def test_a_zip_may_say_that_it_holds_500_mb_and_with_a_byte_more_is_refused_unread(mill, out):
    path, room = (
        zipped(mill, extra=[("big.psd", b"")]),
        500 * 2**20 - sum(map(len, files_in(mill.folder).values())),
    )
    patch_last_entry(path, 24, struct.pack("<L", room + 1))
    with pytest.raises(RefusalError, match="limit of 500 MB"):
        unzip(path, out)
    assert files_in(out) == {}
    patch_last_entry(path, 24, struct.pack("<L", room))
    unzip(path, out)
    assert files_in(out) == files_in(mill.folder)


def test_a_file_that_is_larger_than_the_zip_says_is_not_written(mill, out):
    path = zipped(mill, extra=[("big.txt", bytes(5 * 2**20))])
    patch_last_entry(path, 24, struct.pack("<L", 100))
    with pytest.raises(RefusalError, match="damaged"):
        unzip(path, out)
    assert len(files_in(out)["big.txt"]) <= 100


@pytest.mark.parametrize(
    ("module", "limit", "value"), [(portable, "MOST_FILES", 4), (unzipping, "_LARGEST_INDEX", 200)]
)
def test_too_many_files_are_refused(mill, out, monkeypatch, module, limit, value):
    monkeypatch.setattr(module, limit, value)
    with pytest.raises(RefusalError, match="limit of 10,000 files"):
        unzip(zipped(mill), out)


def test_a_password_or_a_rare_compression_gets_advice(mill, out):
    with pytest.raises(RefusalError, match="unusual way"):
        unzip(zipped(mill, method=zipfile.ZIP_BZIP2), out)
    patch_last_entry(path := zipped(mill), 8, b"\x01")
    with pytest.raises(RefusalError, match="needs a password"):
        unzip(path, out)


@pytest.mark.parametrize(
    ("names", "said"),
    [
        ([], "no pack.yaml"),
        (["mill.zip"], "try the 'mill.zip' inside"),
        (["a/pack.yaml", "b/pack.yml"], "several packs, in 'a' and 'b'"),
    ],
)
def test_a_zip_that_is_not_one_pack_says_what_it_is(tmp_path, out, names, said):
    with zipfile.ZipFile(tmp_path / "a.zip", "w") as archive:
        for name in names:
            archive.writestr(name, b"")
    with pytest.raises(RefusalError, match=said):
        unzip(tmp_path / "a.zip", out)


def test_half_a_download_is_told_from_a_file_that_never_was_a_zip(mill, out):
    path = zipped(mill)
    path.write_bytes(path.read_bytes()[:900])
    with pytest.raises(RefusalError, match="damaged or incomplete"):
        unzip(path, out)
    with pytest.raises(RefusalError, match="not a zip"):
        unzip(mill.folder / "story.yaml", out)


def test_any_damage_is_a_refusal_or_harmless(mill, tmp_path, size):
    path, luck, refused = zipped(mill, "mill/"), random.Random(1), 0
    sound = path.read_bytes()
    for attempt in range(size(150, 5000)):
        data = bytearray(sound)
        for _ in range(3):
            data[-luck.randrange(1, luck.choice([350, len(data)]))] = luck.randrange(256)
        path.write_bytes(data)
        (out := tmp_path / str(attempt)).mkdir()
        try:
            unzip(path, out)
        except RefusalError:
            refused += 1
        else:
            assert set(files_in(out).values()) <= {*files_in(mill.folder).values(), b""}
    assert refused
