"""Whatever goes wrong, what was installed is still there and whole."""

import errno
import os
from pathlib import Path

import pytest

from game.core.problems import RefusalError
from game.packs import installed
from game.packs.library import load
from game.sharing import labels
from game.sharing.installing import install, remove
from tests.saves.mill import Mill
from tests.sharing.zips import files_in, zipped


def hp_of_the_rat():
    return labels.open_pack("mill").box.enemies["mill:rat"].hp


@pytest.fixture
def update(mill):
    """The mill is installed with a rat of 5 hit points, and this zip has one of 9."""
    install(zipped(mill))
    mill.edit("decks.yaml", "hp: 5", "hp: 9")
    return zipped(mill)


@pytest.mark.parametrize("dropped", ["mill", "mill/pack.yaml", "."])
def test_a_folder_is_installed_as_a_copy_without_its_strays(tmp_path, home, dropped):
    mill = Mill(tmp_path / "unzipped")
    sound = files_in(mill.folder)
    mill.write("sketch.psd", "")
    assert install(tmp_path / "unzipped" / dropped).folder == home / "packs" / "mill"
    assert files_in(home / "packs") == {f"mill/{name}": data for name, data in sound.items()}


def test_an_update_leaves_no_old_file_behind_and_can_be_taken_back(mill):
    mill.write("old.txt", "")
    install(mill.folder)
    (mill.folder / "old.txt").unlink()
    mill.edit("decks.yaml", "hp: 5", "hp: 9")
    arrival = install(zipped(mill))
    assert (files_in(arrival.folder), hp_of_the_rat()) == (files_in(mill.folder), 9)
    install(arrival.replaced)
    assert hp_of_the_rat() == 5


def test_a_broken_update_changes_nothing_and_is_blamed_by_its_place_in_the_zip(mill, update, home):
    before = files_in(home)
    mill.edit("story.yaml", "enemy: rat", "enemy: ratt")
    with pytest.raises(RefusalError) as refusal:
        install(zipped(mill))
    assert str(refusal.value).startswith(f"{update / 'story.yaml'}:17:")
    assert files_in(home) == before


class KilledError(BaseException):
    pass


@pytest.mark.parametrize("failure", [KilledError(), OSError(errno.ENOSPC, "No space left on device")])
@pytest.mark.parametrize(("step", "hp"), [(0, 5), (1, 5), (2, 9)])
def test_an_update_that_stops_at_any_step_leaves_one_whole_pack(update, monkeypatch, failure, step, hp):
    rename, steps = Path.rename, iter(range(9))

    def failing(path, to):
        if next(steps) == step:
            raise failure
        return rename(path, to)

    with monkeypatch.context() as patched:
        patched.setattr(Path, "rename", failing)
        try:
            install(update)
        except (KilledError, RefusalError):
            assert hp == 5 or isinstance(failure, KilledError)
    assert (list(installed.folders()), hp_of_the_rat()) == (["mill"], hp)
    remove("mill")
    assert installed.folders() == {}


def test_what_a_killed_install_left_is_cleared_away_a_day_later(mill, home):
    old, running = home / "packs" / ".scratch-old", home / "packs" / ".scratch-running"
    for folder in (old, running):
        folder.mkdir(parents=True)
    os.utime(old, (0, 0))
    install(mill.folder)
    assert (old.exists(), running.exists()) == (False, True)


def test_removing_a_pack_leaves_none_of_it(update, home):
    install(update)
    remove("mill")
    assert files_in(home / "packs") == {}


def test_removing_a_pack_that_was_linked_in_leaves_the_authors_folder(mill, home):
    (home / "packs").mkdir(parents=True)
    (home / "packs" / "mill").symlink_to(mill.folder)
    remove("mill")
    assert (installed.folders(), len(files_in(mill.folder))) == ({}, 5)


@pytest.mark.parametrize("written", ["..", "../up", "con", "mill.", "m" * 61])
def test_an_id_that_cannot_name_a_folder_is_refused(mill, home, written):
    mill.edit("pack.yaml", "id: mill", f"id: {written}")
    with pytest.raises(RefusalError, match=r"pack\.yaml:"):
        install(zipped(mill))
    assert [name for name in files_in(home) if not name.startswith("cache/")] == []


def test_a_pack_that_builds_on_another_asks_for_it_and_then_finds_it(mill, tmp_path):
    barn = Mill(tmp_path / "other")
    barn.edit("pack.yaml", "id: mill", "id: barn")
    barn.edit("story.yaml", "enemy: rat", "enemy: mill:rat")
    with pytest.raises(RefusalError, match="'mill:rat' needs the pack 'mill'"):
        install(barn.folder)
    install(mill.folder)
    install(barn.folder)
    assert list(labels.open_pack("barn").packs) == ["mill", "barn"]
    assert load(barn.folder, mill.folder).packs == {"mill": mill.folder, "barn": barn.folder}


def test_a_folder_that_was_copied_in_by_hand_is_read_when_the_packs_are_surveyed(home):
    Mill(home / "packs")
    Mill(home).folder.rename(home / "packs" / "mill-main")
    assert [label.title for label in labels.remembered()] == ["mill", "mill-main"]
    good, misnamed = labels.survey()
    assert (good.title, good.holds) == ("The Mill", "1 adventure, 1 class, 1 enemy, 1 item and 1 map")
    assert "its folder must be called that too" in misnamed.fault
    assert labels.remembered() == [good, misnamed]


@pytest.mark.parametrize("text", ["", "[]", '{"format": 1, "packs": [3]}', '{"format": 2}'])
def test_a_damaged_list_of_labels_costs_only_the_titles(mill, home, text):
    install(mill.folder)
    (home / "cache" / "packs.json").write_text(text)
    assert labels.remembered() == [labels.Label("mill", "mill")]
