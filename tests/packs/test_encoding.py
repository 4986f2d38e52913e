import os
import time
import unicodedata

import pytest

from game.core.problems import BrokenFileError
from game.packs.encoding import MAX_BYTES, read_text

CLEAN = "inn:\n  name: Café Noël\n  rooms: [1, 2]\n  text: |\n    It’s wet — and cold.\n"

SAVED_AS = {
    **{name: CLEAN.encode(name) for name in ("utf-8", "utf-8-sig", "windows-1252")},
    **{
        f"{name}{' with a mark' if mark else ''}": (mark + CLEAN).encode(name)
        for name in ("utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be")
        for mark in ("", "\ufeff")
    },
    "CRLF": CLEAN.replace("\n", "\r\n").encode(),
    "CRLF converted twice": CLEAN.replace("\n", "\r\r\n").encode(),
    "CR": CLEAN.replace("\n", "\r").encode(),
    "no final newline": CLEAN.rstrip().encode(),
    "trailing spaces": CLEAN.replace("\n", " \t\xa0\n").encode(),
    "Ctrl-Z": CLEAN.encode() + b"\x1a",
    "non-breaking indentation": CLEAN.replace("  ", "\xa0\xa0").encode(),
    "non-breaking separators": CLEAN.replace(": ", ":\xa0").replace(", ", ",\xa0").encode(),
    "decomposed accents": unicodedata.normalize("NFD", CLEAN).encode(),
    "invisible marks": CLEAN.replace("name", "\ufeffna\u200bme\u202e").encode(),
    "a line separator": CLEAN.replace("and cold", "and\u2028cold").encode(),
}


@pytest.fixture
def read(tmp_path):
    def read(data):
        path = tmp_path / "inn.yaml"
        path.write_bytes(data)
        return read_text(path)

    return read


@pytest.mark.parametrize("form", SAVED_AS)
def test_a_file_reads_the_same_however_it_was_saved(read, form):
    assert read(SAVED_AS[form]) == CLEAN


def test_a_non_breaking_space_between_words_is_kept(read):
    assert read("price: 10\xa0gold".encode()) == "price: 10\xa0gold\n"


def test_accents_are_composed_all_along_a_long_line(read):
    assert read(("cafe\u0301, " * 999 + "end").encode()) == "café, " * 999 + "end\n"


def test_a_tower_of_accents_does_not_stall_the_reader(read):
    start = time.process_time()
    assert read(("e" + "\u0301\u0316" * 100_000).encode()).startswith("é")
    assert time.process_time() - start < 5


def test_windows_text_may_look_like_utf_8_in_places(read):
    assert read("text: “CAFÉ’S”".encode("windows-1252")) == "text: “CAFÉ’S”\n"


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ("a: é\r\nb: ".encode() + "éèà".encode("windows-1252"), ":2:4: .*not valid UTF-8"),
        ("a: волк\nb: ".encode() + b"\xd0", ":2:4: .*not valid UTF-8"),
        ("a: bc".encode("utf-16")[:-1], ":1:5: .*not valid UTF-16"),
        (b"a: \x81", ":1:4: .*not valid Windows-1252"),
        (b"a: b\nc: \x1b[2J", r":2:4: .*control character here \(U\+001B\)"),
        ("a: \x9b2J".encode(), r":1:4: .*U\+009B"),
        (b"a: b\x1a\nc: d", r":1:5: .*U\+001A"),
        (b"{\\rtf1 a: b}", "Save it as plain text"),
    ],
)
def test_what_is_not_sound_text_is_refused_at_its_place(read, data, message):
    with pytest.raises(BrokenFileError, match=message):
        read(data)


def test_a_file_may_reach_the_size_limit_but_not_pass_it(read):
    assert len(read(b"a" * (MAX_BYTES - 1) + b"\n")) == 4 * 2**20
    with pytest.raises(BrokenFileError, match="limit of 4 MB"):
        read(b"a" * (MAX_BYTES + 1))


@pytest.mark.parametrize(
    ("name", "message"), [("absent.yaml", "does not exist"), (".", "is a folder"), ("a" * 999, "file")]
)
def test_an_unreadable_file_is_refused(tmp_path, name, message):
    with pytest.raises(BrokenFileError, match=f":1:1: error: This .*{message}"):
        read_text(tmp_path / name)


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_a_pipe_is_refused_without_waiting(tmp_path):
    os.mkfifo(tmp_path / "pipe.yaml")
    with pytest.raises(BrokenFileError, match="not an ordinary file"):
        read_text(tmp_path / "pipe.yaml")
