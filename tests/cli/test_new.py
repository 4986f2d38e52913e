import errno
import shlex
from pathlib import Path

import pytest

from game.d20.roster import RULES
from game.packs.files import read_pack
from game.packs.new_pack import Name


def contents(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def test_a_new_pack_has_one_of_everything_and_no_problems(lanterns, tmp_path):
    assert lanterns("new", tmp_path / "deep" / "eels").status == 0
    report = lanterns("check", tmp_path / "deep" / "eels", "--json").json
    assert report["problems"] == []
    assert [report["counts"][kind] for kind in ("adventures", "enemies", "items", "maps")] == [1, 1, 1, 1]


@pytest.mark.parametrize("bot", ["brawler", "tactician"])
def test_the_bots_can_win_it(lanterns, tmp_path, size, bot):
    lanterns("new", tmp_path / "eels")
    games = size(2, 50)
    adventure = ("--pack", tmp_path / "eels", "--adventure", "eels:pie")
    result = lanterns("simulate", *adventure, "--bot", bot, "--games", games, "--seed", 1, "--json").json
    assert result["won"] >= 0.8 * games
    assert result["won"] + result["lost"] == games


def test_the_map_finds_its_tileset_beside_it(lanterns, tmp_path):
    lanterns("new", tmp_path / "eels")
    maps = tmp_path / "eels" / "maps"
    assert 'source="lanterns.tsx"' in (maps / "bakehouse.tmx").read_text(encoding="utf-8")
    assert 'source="lanterns.png"' in (maps / "lanterns.tsx").read_text(encoding="utf-8")
    assert (maps / "lanterns.png").read_bytes().startswith(b"\x89PNG")


@pytest.mark.parametrize(
    ("folder", "key", "title"),
    [
        ("eel-pie", "eel-pie", "Eel Pie"),
        ("Maud’s Half-Day", "mauds-half-day", "Maud’s Half-Day"),
        ("cafe\u0301_noir", "café-noir", "Café Noir"),
        ("Тёмный лес", "тёмный-лес", "Тёмный лес"),
        ("霧の谷", "霧の谷", "霧の谷"),
        ("कहानी", "कहन", "कहानी"),
        ("İz", "iz", "İz"),
        ("null", "null", "Null"),
        ("007", "007", "007"),
        ("Act 2 #1 {$id}", "act-2-1-id", "Act 2 #1 {$id}"),
        ("🎲", "my-pack", "🎲"),
        ("---", "my-pack", "My Pack"),
        ("a" * 39 + " b", "a" * 39, "A" + "a" * 38 + " B"),
    ],
)
def test_the_folder_gives_the_id_and_title(lanterns, tmp_path, folder, key, title):
    assert f"“{title}”" in lanterns("new", tmp_path / folder).out
    pack = read_pack(tmp_path / folder)
    assert (pack.id, pack.problems) == (key, [])
    assert f'title: "{title}"' in (tmp_path / folder / "pack.yaml").read_text(encoding="utf-8")


def test_a_name_that_is_not_text_is_left_out():
    assert Name.of("caf\udce9\nnoir") == Name("caf-noir", "Caf Noir")


@pytest.mark.parametrize("folder", ["Maud's $5 pack", "-x"])
def test_the_commands_that_it_prints_can_be_pasted(lanterns, tmp_path, monkeypatch, folder):
    monkeypatch.chdir(tmp_path)
    printed = lanterns("new", "--", folder).out.splitlines()
    commands = {line.split()[1]: shlex.split(line)[1:] for line in printed if line.startswith("  lanterns ")}
    assert lanterns(*commands["check"]).status == 0
    assert lanterns(*commands["simulate"], "--bot", "brawler", "--games", 1).status == 0


def test_the_current_folder_will_do_if_it_looks_empty(lanterns, tmp_path, monkeypatch):
    (tmp_path / "eels" / ".git").mkdir(parents=True)
    (tmp_path / "eels" / "Thumbs.db").touch()
    monkeypatch.chdir(tmp_path / "eels")
    assert "Its id is eels." in lanterns("new", ".").out


@pytest.mark.parametrize(("given", "cause"), [("", "already holds notes.txt"), ("notes.txt", "is a file")])
def test_it_replaces_nothing(lanterns, tmp_path, given, cause):
    (tmp_path / "notes.txt").write_text("mine")
    before = contents(tmp_path)
    run = lanterns("new", tmp_path / given)
    assert (run.status, contents(tmp_path)) == (1, before)
    assert cause in run.err


def test_a_full_disk_leaves_no_half_pack(lanterns, tmp_path, monkeypatch):
    opened = Path.open

    def open_until_full(path, mode="r", *others, **keywords):
        if mode == "xb" and path.name == "pack.yaml":
            raise OSError(errno.ENOSPC, "No space left on device", str(path))
        return opened(path, mode, *others, **keywords)

    monkeypatch.setattr(Path, "open", open_until_full)
    run = lanterns("new", tmp_path / "deep" / "eels")
    assert (run.status, contents(tmp_path)) == (1, {})
    assert "No space left" in run.err


def test_schemas_can_be_added_to_any_pack_but_to_no_other_folder(lanterns, mill, tmp_path):
    assert lanterns("schemas", mill.folder).status == 0
    assert {path.name for path in (mill.folder / "schemas").iterdir()} == {
        "content.schema.json",
        *(f"{rules}.schema.json" for rules in RULES),
        "pack.schema.json",
    }
    assert (lanterns("schemas", tmp_path).status, (tmp_path / "schemas").exists()) == (1, False)


def test_a_word_can_be_looked_up_by_its_section_or_its_own_name(lanterns):
    assert lanterns("vocabulary", "enemies").out == lanterns("vocabulary", "Enemy").out
    assert lanterns("vocabulary", "attack").out.count("### `attack`") == 2
