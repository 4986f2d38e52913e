"""The built-in pack, as a later run finds it in the cache."""

import pickle
from functools import partial

import pytest

from game.bots.roster import BOTS
from game.core import stash
from game.core.driver import Game
from game.packs import library
from game.rulesets import RULEBOOKS, set_table

start_again = library._built_in.__wrapped__


@pytest.fixture
def readings(tmp_path, monkeypatch):
    """A built-in pack of one file, whose text stands for all that is read from it."""
    read = []

    def add(empty, pack, built_in):
        read.append(file.read_text())
        return library.Library(pictures={read[-1]: file})

    file = tmp_path / "content" / "pack.yaml"
    file.parent.mkdir()
    file.write_text("old")
    for name in ("CONTENT", "BUILT_IN_MAPS"):
        monkeypatch.setattr(library, name, file.parent)
    monkeypatch.setattr(library, "read_pack", lambda folder: None)
    monkeypatch.setattr(library, "_add", add)
    monkeypatch.setattr(library, "_read_built_in", library._read_built_in.__wrapped__)
    monkeypatch.setattr(stash, "_BEGAN", 2**63)
    return file, read


def test_it_is_read_once_and_again_after_any_edit(readings):
    file, read = readings
    assert [*start_again().pictures, *start_again().pictures] == ["old", "old"]
    file.write_text("new")
    assert [*start_again().pictures, *start_again().pictures] == ["new", "new"]
    assert read == ["old", "new"]


def test_what_was_edited_while_it_was_being_read_is_not_kept(readings, monkeypatch):
    file, read = readings
    with monkeypatch.context() as patch:
        patch.setattr(library, "read_pack", lambda folder: file.write_text("new"))
        start_again()
    file.write_text("old")
    assert list(start_again().pictures) == ["old"]
    assert read == ["new", "old"]


def test_a_damaged_entry_is_made_again(readings, home):
    _, read = readings
    start_again()
    entry = home / "cache" / "stash" / "content"
    entry.write_bytes(entry.read_bytes().replace(b"old", b"odd"))
    assert [*start_again().pictures, *start_again().pictures] == ["old", "old"]
    assert read == ["old", "old"]


def test_every_rule_set_plays_the_same_from_the_cache(size):
    def told(table):
        game, bot, lines = Game(table), BOTS["brawler"](1), []
        while game.decision and len(lines) < size(40, 20_000):
            lines += [game.decision.prompt, *(each.text for each in game.answer(bot.choose(game).id))]
        return lines

    read = library._read_built_in().box
    kept = pickle.loads(pickle.dumps(read))
    openings = [partial(each.set_skirmish, seed=1) for each in RULEBOOKS.values()]
    openings += [partial(set_table, seed=1, campaign=key) for key in read.campaigns]
    for opening in openings:
        assert told(opening(kept)) == told(opening(read))
