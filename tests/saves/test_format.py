import json

import pytest

from game.core.problems import RefusalError
from game.saves import format as save_format
from tests.saves.mill import play_to


def rewrite(path, **changes):
    """As another version of the game might have written it."""
    written = json.loads(path.read_bytes()) | changes
    del written["checksum"]
    path.write_text(json.dumps({**written, "checksum": save_format.fingerprint(written)}))


def test_a_newer_format_is_refused_and_not_mistaken_for_damage(mill, path):
    play_to(mill.start(path), "turn")
    path.write_text(newer := '{"format": 99, "chapters": []}')
    with pytest.raises(RefusalError, match=r"newer Four Lanterns, in format 99.*update the game"):
        mill.resume(path)
    assert path.read_text() == newer


def test_an_older_format_goes_through_each_migration_in_turn(mill, path, monkeypatch):
    mill.start(path)
    monkeypatch.setattr(save_format, "FORMAT", 3)
    for number in (1, 2):
        monkeypatch.setitem(
            save_format.MIGRATIONS, number, lambda old, n=number: old | {"rules": f"{old['rules']} {n}"}
        )
    assert save_format.decode(path.read_bytes(), path).rules == "quest 1 2"


def test_every_older_format_has_a_migration():
    assert list(save_format.MIGRATIONS) == list(range(1, save_format.FORMAT))


def test_a_save_survives_other_line_ends_and_a_byte_order_mark(mill, path):
    decision = play_to(mill.start(path), "turn").game.decision
    path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n"))
    resumed = mill.resume(path)
    assert (resumed.game.decision, resumed.notices) == (decision, [])


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"rules": "chess"}, "the 'chess' rules"),
        ({"state": {"adventure": "mill:rats"}}, "cannot make sense of its 'luck'"),
        ({"answers": [1]}, "not a Four Lanterns save"),
        ({"format": 0}, "not a Four Lanterns save"),
    ],
)
def test_a_whole_file_that_makes_no_sense_is_refused(mill, path, changes, cause):
    mill.start(path)
    rewrite(path, **changes)
    with pytest.raises(RefusalError, match=cause):
        mill.resume(path)
