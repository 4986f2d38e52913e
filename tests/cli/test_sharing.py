"""From an author's folder to a friend's game."""

import os
import shutil
import zipfile

import pytest

from tests.saves.mill import Mill
from tests.sharing.zips import files_in


@pytest.fixture(autouse=True)
def _in_a_folder_of_its_own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_a_pack_is_zipped_installed_listed_and_played(lanterns, mill):
    assert lanterns("pack", "mill").out.startswith("Wrote mill.zip: 5 files")
    shutil.rmtree(mill.folder)
    assert "lanterns play --adventure mill:rats" in lanterns("install", "mill.zip").out
    assert [(each["title"], each["adventures"]) for each in lanterns("packs", "--json").json] == [
        ("The Mill", ["mill:rats"])
    ]
    assert lanterns("list", "--json").json[-1] == {
        "id": "mill:rats",
        "title": "Rats",
        "rules": "quest",
        "level": 1,
    }
    assert (
        lanterns("text", "--adventure", "mill:rats", "--json").lines[0]["state"]["adventure"] == "mill:rats"
    )
    assert (
        lanterns(
            "simulate", "--fight", "mill:rat", "--games", 1, "--seed", 1, "--bot", "brawler", "--json"
        ).json["won"]
        == 1
    )
    assert "Did you mean 'mill:rats'?" in lanterns("text", "--adventure", "rats").err


def test_the_same_files_give_the_same_zip_and_strays_are_left_out(lanterns, mill, tmp_path):
    mill.write("README.md", "Mind the rat.")
    lanterns("pack", "mill", "--out", "first.zip")
    copy = shutil.copytree(mill.folder, tmp_path / "copy")
    for name in (".DS_Store", "._story.yaml", "Thumbs.db", "story.yaml~", "save.json", "cards.pdf"):
        (copy / name).write_text("stray")
    os.utime(copy / "story.yaml", (0, 0))
    (copy / "book.yaml").chmod(0o700)
    assert lanterns("pack", copy, "--json").json["left_out"] == ["cards.pdf", "save.json", "story.yaml~"]
    assert (tmp_path / "mill.zip").read_bytes() == (tmp_path / "first.zip").read_bytes()
    with zipfile.ZipFile("mill.zip") as archive:
        assert archive.namelist() == [f"mill/{name}" for name in sorted(files_in(mill.folder))]


def test_a_zip_replaces_only_an_earlier_zip_of_the_same_pack(lanterns, mill, tmp_path):
    assert [lanterns("pack", "mill").status for _ in range(2)] == [0, 0]
    (tmp_path / "mill.zip").write_text("mine")
    run = lanterns("pack", "mill")
    assert (run.status, (tmp_path / "mill.zip").read_text()) == (1, "mine")
    assert "already there" in run.err


def test_a_broken_pack_is_not_zipped(lanterns, mill, tmp_path):
    mill.edit("story.yaml", "enemy: rat", "enemy: ratt")
    run = lanterns("pack", "mill")
    assert (run.status, list(tmp_path.iterdir())) == (1, [mill.folder])
    assert "Did you mean 'rat'?" in run.err


def test_a_pack_that_works_only_where_it_lies_is_not_zipped(lanterns, mill, tmp_path):
    mill.write(
        ".kit/empty.tsx", '<tileset name="empty" tilewidth="32" tileheight="32" tilecount="0" columns="0"/>'
    )
    mill.edit("floor.tmx", " <objectgroup", ' <tileset firstgid="1" source=".kit/empty.tsx"/>\n <objectgroup')
    assert lanterns("check", "mill").status == 0
    run = lanterns("pack", "mill")
    assert (run.status, list(tmp_path.iterdir())) == (1, [mill.folder])
    assert "not once the pack is copied elsewhere" in run.err


@pytest.mark.skipif(os.name == "nt", reason="Windows cannot make such a file.")
def test_a_name_that_windows_forbids_is_a_warning_until_the_pack_is_zipped(lanterns, mill):
    mill.write("why?.yaml", "")
    checked, packed = lanterns("check", "mill"), lanterns("pack", "mill")
    assert (checked.status, packed.status) == (0, 1)
    assert "warning: Windows does not allow '?'" in checked.out
    assert "error: Windows does not allow '?'" in packed.err


def test_a_folder_may_reach_the_limit_and_over_it_is_neither_zipped_nor_installed(lanterns, mill):
    room = 500 * 2**20 - sum(path.stat().st_size for path in mill.folder.iterdir())
    with (mill.folder / "notes.txt").open("wb") as sparse:
        sparse.truncate(room)
        assert "limit" not in lanterns("check", "mill").out
        sparse.truncate(room + 1)
    for command in ("pack", "install"):
        assert "limit of 500 MB" in lanterns(command, "mill").err


def test_a_file_that_is_not_there_is_named(lanterns):
    run = lanterns("install", "nothing.zip", "--json")
    assert (run.status, run.json) == (1, {"error": "nothing.zip: No such file or directory."})


def test_a_given_folder_stands_in_for_the_installed_pack_even_a_broken_one(lanterns, mill, home):
    lanterns("install", "mill")
    (home / "packs" / "mill" / "pack.yaml").unlink()
    mill.edit("story.yaml", "title: Rats", "title: More Rats")
    run = lanterns("list", "--pack", "mill", "--json")
    assert (run.json[-1]["title"], run.err) == ("More Rats", "")
    assert "More Rats" in lanterns("text", "--pack", "mill", "--adventure", "mill:rats").out


def test_a_broken_installed_pack_is_named_and_stops_nothing_else(lanterns, mill, home, tmp_path):
    barn = Mill(tmp_path / "other")
    barn.edit("pack.yaml", "id: mill", "id: barn")
    for pack in (barn, mill):
        lanterns("install", pack.folder)
    (home / "packs" / "barn" / "decks.yaml").write_text("enemies: [")
    run = lanterns("list", "--json")
    assert (run.status, [each["id"] for each in run.json if ":" in each["id"]]) == (0, ["mill:rats"])
    assert "The pack 'barn' cannot be played" in run.err
    assert [
        lanterns("text", "--adventure", key).status for key in ("first-light", "mill:rats", "barn:rats")
    ] == [0, 0, 1]


def test_a_pack_is_removed_only_after_a_yes(lanterns, mill):
    lanterns("install", "mill")
    assert "Did you mean 'mill'?" in lanterns("uninstall", "mil").err
    lanterns("uninstall", "mill", typed=["no"])
    assert len(lanterns("packs", "--json").json) == 1
    lanterns("uninstall", "Mill", typed=["yes"])
    assert lanterns("packs", "--json").json == []
    assert "Install the pack 'mill'" in lanterns("text", "--adventure", "mill:rats").err


def test_a_save_whose_pack_has_gone_says_which_is_kept_and_opens_once_it_is_installed(lanterns, mill, home):
    left_at = lanterns(
        "text", "--pack", "mill", "--adventure", "mill:rats", "--name", "Ours", "--json", typed=["set-out"]
    ).lines[-1]
    mill.folder.rename("moved")
    before, run = files_in(home / "saves"), lanterns("text", "--name", "Ours")
    assert (run.status, files_in(home / "saves")) == (1, before)
    assert f"the pack 'mill', from {mill.folder}" in run.err
    assert "It needs the pack ‘mill’." in lanterns("saves").out
    lanterns("install", "moved")
    assert lanterns("saves", "--json").json[0]["missing_packs"] == []
    assert lanterns("text", "--name", "Ours", "--json").lines[0]["decision"] == left_at["decision"]


def test_a_save_that_holds_nothing_of_a_pack_does_without_it(lanterns, mill):
    lanterns("text", "--pack", "mill", "--adventure", "first-light", "--name", "Ours")
    shutil.rmtree(mill.folder)
    assert lanterns("text", "--name", "Ours").status == 0
