import errno
import os
import shutil
from pathlib import Path

import pytest

from game.core.problems import RefusalError
from game.saves.format import LARGEST
from game.saves.storage import SaveFile
from tests.saves.mill import play_to, refuse

DAMAGE = {
    "emptied": lambda data: b"",
    "cut short": lambda data: data[: len(data) // 2],
    "zeroed": lambda data: bytes(len(data)),
    "not text": lambda data: b"\xff\xfe\xfa" + data,
    "one digit changed": lambda data: data.replace(b'"time": 1', b'"time": 2'),
    "other JSON": lambda data: b"[1, 2]",
    "nested without end": lambda data: b"[" * 100_000,
    "too large": lambda data: data + b" " * LARGEST,
}


class Killed(BaseException):
    pass


def beside(path, suffix):
    return Path(f"{path}.{suffix}")


def test_the_three_saves_before_the_last_are_kept(mill, path):
    sitting, saves = mill.start(path), []
    for _ in range(5):
        saves.insert(0, path.read_bytes())
        sitting.answer(sitting.game.decision.options[0].id)
    assert [beside(path, f"backup-{age}").read_bytes() for age in (1, 2, 3)] == saves[:3]
    assert len(list(path.parent.iterdir())) == len(("save", "journal", "lock", 1, 2, 3))


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_save_is_kept_and_the_game_goes_on_from_its_backup(mill, path, damage):
    sitting = play_to(mill.start(path), "turn")
    decision, log = sitting.game.decision, sitting.log()
    sitting.answer("play mill:brace")
    path.write_bytes(damaged := DAMAGE[damage](path.read_bytes()))
    resumed = mill.resume(path)
    assert (resumed.game.decision, resumed.log()) == (decision, log)
    assert f"kept as {beside(path, 'damaged-1')}" in resumed.notices[0]
    assert beside(path, "damaged-1").read_bytes() == damaged
    assert mill.resume(path).notices == []


def test_a_save_may_be_16_mb_and_no_more(mill, path):
    mill.start(path)
    path.write_bytes(full := path.read_bytes().ljust(16 * 2**20))
    assert mill.resume(path).notices == []
    path.write_bytes(full + b" ")
    with pytest.raises(RefusalError, match="over 16 MB, the limit for a save"):
        mill.resume(path)


def test_a_damaged_backup_is_passed_over_and_each_damaged_save_is_kept(mill, path):
    sitting = play_to(mill.start(path), "turn")
    decision = sitting.game.decision
    sitting.answer("play mill:brace")
    sitting.answer("move loft")
    beside(path, "backup-1").write_bytes(b"{")
    for damaged in (b"first", b"second"):
        path.write_bytes(damaged)
        assert mill.resume(path).game.decision == decision
    assert [beside(path, f"damaged-{number}").read_bytes() for number in (1, 2)] == [b"first", b"second"]


def test_a_file_that_is_not_a_save_is_refused_and_left_alone(mill, tmp_path):
    (notes := tmp_path / "notes.txt").write_text("Buy oil.")
    with pytest.raises(RefusalError, match=r"not a Four Lanterns save\. It has no good backup"):
        mill.resume(notes)
    assert notes.read_text() == "Buy oil."
    assert list(tmp_path.glob("notes.txt.*")) == []


def test_a_folder_or_a_missing_file_is_refused(mill, tmp_path):
    with pytest.raises(RefusalError, match="is not a file"):
        mill.resume(tmp_path)
    with pytest.raises(RefusalError, match="cannot be read"):
        mill.resume(tmp_path / "nothing.json")


def test_a_new_game_never_falls_back_on_an_older_one_of_the_same_name(mill, path):
    play_to(mill.start(path), "turn")
    path.unlink()
    mill.start(path)
    path.write_bytes(b"")
    with pytest.raises(RefusalError, match="no good backup"):
        mill.resume(path)


@pytest.mark.parametrize("steps", range(6))
def test_a_kill_at_any_step_of_saving_leaves_the_old_game_or_the_new(mill, path, monkeypatch, steps):
    sitting = play_to(mill.start(path), "turn")
    sitting.answer("play mill:brace")
    before, taken = (sitting.game.decision, sitting.log()), []

    def fatal(step):
        def take(*arguments):
            if len(taken) < steps:
                taken.append(step)
                return step(*arguments)
            raise Killed

        return take

    with monkeypatch.context() as patch:
        for owner, name in ((os, "fsync"), (Path, "replace"), (shutil, "copyfile")):
            patch.setattr(owner, name, fatal(getattr(owner, name)))
        # A killed program clears nothing up.
        patch.setattr(Path, "unlink", lambda *arguments, **keywords: None)
        try:
            sitting.answer("move loft")
        except Killed:
            expected = before
        else:
            expected = sitting.game.decision, sitting.log()
    assert (expected == before) == (steps < 5)
    resumed = mill.resume(path)
    assert (resumed.game.decision, resumed.log(), resumed.notices) == (*expected, [])
    resumed.answer("end-turn")
    assert mill.resume(path).log() == resumed.log()


@pytest.mark.parametrize(
    ("owner", "name", "code"), [(os, "fsync", errno.ENOSPC), (Path, "open", errno.EROFS)]
)
def test_play_goes_on_when_the_disk_refuses_and_is_saved_when_it_relents(
    mill, path, monkeypatch, owner, name, code
):
    sitting, saved = mill.start(path), path.read_bytes()
    with monkeypatch.context() as patch:
        refuse(patch, owner, name, code)
        play_to(sitting, "turn")
    [notice] = sitting.notices
    assert os.strerror(code) in notice
    assert (sitting.saved, path.read_bytes(), beside(path, "new").exists()) == (False, saved, False)
    sitting.answer("move loft")
    resumed = mill.resume(path)
    assert (sitting.saved, resumed.game.decision) == (True, sitting.game.decision)
    assert resumed.log() == sitting.log()


def test_a_damaged_save_that_cannot_be_copied_aside_is_not_overwritten(mill, path, monkeypatch):
    play_to(mill.start(path), "turn")
    path.write_bytes(b"torn")
    refuse(monkeypatch, shutil, "copyfile", errno.ENOSPC)
    mill.resume(path).answer("continue")
    assert path.read_bytes() == b"torn"


def test_reading_changes_nothing_on_disk(mill, path):
    play_to(mill.start(path), "turn")
    path.write_bytes(b"torn")
    files = {file: file.read_bytes() for file in path.parent.iterdir()}
    assert SaveFile(path).read().name == "Rats"
    assert {file: file.read_bytes() for file in path.parent.iterdir()} == files
