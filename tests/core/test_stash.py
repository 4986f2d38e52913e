"""What is kept between runs is never served stale or damaged."""

import os

import pytest

from game.core import stash


@pytest.fixture
def code(tmp_path, monkeypatch):
    """The only source file of a game whose process began after it was written."""
    file = tmp_path / "game" / "rules.py"
    file.parent.mkdir()
    file.write_text("HP = 4")
    monkeypatch.setattr(stash, "_CODE", file.parent)
    monkeypatch.setattr(stash, "_BEGAN", 2**63)
    monkeypatch.setattr(stash, "_code", stash._code.__wrapped__)
    stash.keep("soup", b"leeks", b"leek soup")
    return file


def test_an_entry_is_served_only_for_the_same_ingredients(code):
    assert stash.fetch("soup", b"leeks") == b"leek soup"
    assert stash.fetch("soup", b"eels") is None
    assert stash.fetch("stew", b"leeks") is None


def test_an_entry_with_any_byte_changed_cut_off_or_added_is_not_served(code, home):
    file = home / "cache" / "stash" / "soup"
    whole = file.read_bytes()
    for at in range(len(whole)):
        for damaged in (whole[:at], whole[:at] + bytes([whole[at] ^ 1]) + whole[at + 1 :], whole + b"\0"):
            file.write_bytes(damaged)
            assert stash.fetch("soup", b"leeks") is None


@pytest.mark.parametrize("name", ["rules.py", "more_rules.py"])
def test_an_entry_is_not_served_to_other_code(code, name):
    code.with_name(name).write_text("HP = 40")
    assert stash.fetch("soup", b"leeks") is None


def test_a_process_that_may_be_running_old_code_keeps_nothing(code, monkeypatch):
    monkeypatch.setattr(stash, "_BEGAN", code.stat().st_ctime_ns - 1)
    stash.keep("stew", b"eels", b"eel stew")
    assert stash.fetch("stew", b"eels") is None


def test_a_cache_that_cannot_be_written_only_serves_nothing(code, monkeypatch):
    monkeypatch.setenv("LANTERNS_HOME", str(code))
    stash.keep("soup", b"leeks", b"leek soup")
    assert stash.fetch("soup", b"leeks") is None


def test_a_folders_digest_follows_names_and_bytes_and_not_times(code):
    digests, before = [stash.digest_of(code.parent)], code.stat()
    code.write_text("HP = 5")
    os.utime(code, ns=(before.st_atime_ns, before.st_mtime_ns))
    digests.append(stash.digest_of(code.parent))
    code.rename(code.with_name("other.py")).touch()
    digests.append(stash.digest_of(code.parent))
    assert len(set(digests)) == 3
    code.with_name("other.py").rename(code).write_text("HP = 4")
    assert stash.digest_of(code.parent) == digests[0]
