import shutil

import pytest

from game.core.problems import BrokenFileError
from game.packs.library import BUILT_IN_MAPS, CONTENT, inspect, load
from tests.saves.mill import Mill


@pytest.fixture
def mill(tmp_path):
    return Mill(tmp_path)


def faults(mill):
    return [str(problem).removeprefix(str(mill.folder))[1:] for problem in inspect(mill.folder).problems]


def test_the_built_in_pack_is_sound_and_its_ids_are_bare():
    library = inspect()
    assert library.problems == ()
    assert library.box.campaigns["the-long-dusk"].start == "first-light"
    assert load(CONTENT) == inspect(CONTENT) == library


def test_an_authors_ids_take_the_packs_name_but_are_written_without_it(mill):
    library = load(mill.folder)
    encounter = library.box.adventures["mill:rats"].encounters["inside"]
    assert (encounter.map, encounter.combat.enemies[0].enemy) == ("mill:floor", "mill:rat")
    assert library.box.heroes["mill:wren"].items == ("mill:shovel",)
    assert library.packs == {"mill": mill.folder}
    assert "mill:rats" not in load().box.adventures


def first_enemy(library, adventure="mill:rats"):
    return library.box.adventures[adventure].encounters["inside"].combat.enemies[0].enemy


def test_a_pack_can_use_what_is_built_in_but_its_own_comes_first(mill):
    mill.edit("story.yaml", "enemy: rat", "enemy: Bog-Hound")
    assert first_enemy(load(mill.folder)) == "bog-hound"
    mill.edit("decks.yaml", "  rat:", "  bog-hound:")
    library = load(mill.folder)
    assert first_enemy(library) == "mill:bog-hound"
    assert library.box.enemies["bog-hound"].name == "Bog Hound"


def test_a_pack_can_use_an_earlier_one_by_its_full_id(mill, tmp_path):
    barn = Mill(tmp_path / "other")
    barn.edit("pack.yaml", "id: mill", "id: Barn")
    barn.edit("story.yaml", "enemy: rat", 'enemy: "mill:rat"')
    assert first_enemy(load(mill.folder, barn.folder), "barn:rats") == "mill:rat"


def test_two_packs_cannot_share_an_id(mill, tmp_path):
    with pytest.raises(BrokenFileError, match="already has the id 'mill'"):
        load(mill.folder, Mill(tmp_path / "other").folder)


def test_a_copy_of_the_built_in_pack_is_an_ordinary_pack(tmp_path):
    copy = shutil.copytree(CONTENT, tmp_path / "copy")
    shutil.copytree(BUILT_IN_MAPS, copy / "maps")
    library = inspect(copy)
    assert (library.problems, library.counts()) == ((), inspect().counts())
    assert "four-lanterns:first-light" in library.box.adventures


def test_counts_are_of_the_pack_alone(mill):
    counts = inspect(mill.folder).counts()
    assert {counts.pop(key) for key in list(counts) if key.startswith("d20_")} == {0}
    assert (counts.pop("class_cards"), counts.pop("portraits")) == (0, 0)
    assert set(counts.values()) == {1}


FAULTS = [
    ("pack.yaml", "title: The Mill\n", "", "pack.yaml:1:1", "'title' is missing."),
    ("pack.yaml", "id: mill", "id: the mill", "pack.yaml:2:5", "cannot be an id"),
    ("pack.yaml", "format: 1", "format: 2\nwings: 4", "pack.yaml:1:9", "in format 2"),
    ("decks.yaml", "hp: 5", "hp: lots", "decks.yaml:55:9", "must be a whole number, not 'lots'"),
    ("decks.yaml", "hp: 5", "hp: [5", "decks.yaml:", ""),
    ("decks.yaml", "enemies:", "enemys:", "decks.yaml:50:1", "Did you mean 'enemies'?"),
    ("decks.yaml", "name: Miller", "nome: Miller", "decks.yaml:3:5", "Did you mean 'name'?"),
    ("decks.yaml", "icon: shovel", "icon: shovell", "decks.yaml:35:43", "Did you mean 'shovel'?"),
    ("decks.yaml", "cards: []", "cards: [headlong]", "decks.yaml:47:12", "not a card of the Miller class"),
    ("decks.yaml", "records:", "records:\n  defeated: oh", "decks.yaml:66:3", "game itself keeps"),
    (
        "decks.yaml",
        "records:",
        "die: {faces: [3, 3, 3, 3, 3, 3]}\nrecords:",
        "decks.yaml:65:1",
        "already set",
    ),
    (
        "decks.yaml",
        "records:\n  warned: you were warned",
        "records: [warned]",
        "decks.yaml:65:10",
        "needs ids",
    ),
    ("story.yaml", "enemy: rat", "enemy: rta", "story.yaml:17:24", "There is no enemy called 'rta'"),
    ("story.yaml", "map: floor", "map: flor", "story.yaml:11:10", "Did you mean 'floor'?"),
    ("story.yaml", "start: door", "start: bank", "story.yaml:12:12", "no space or marker called 'bank'"),
    ("story.yaml", "challenges:", "chalenges:", "story.yaml:18:5", "Did you mean 'challenges'?"),
    ("story.yaml", "encounters:", "encountres:", "story.yaml:8:1", "Did you mean 'encounters'?"),
    ("story.yaml", "adventure:", "adventur:", "story.yaml:1:1", "Did you mean 'adventure'?"),
    ("story.yaml", "  id: rats\n", "", "story.yaml:1:1", "'id' is missing."),
    ("story.yaml", "  title: Rats", "\ttitle: Rats", "story.yaml:3:1", "tab"),
    ("book.yaml", "    title: Shifted\n", "", "book.yaml:2:3", "'title' is missing."),
    ("book.yaml", "entries:", "notes: {starz: {title: a, text: b}}\nentries:", "book.yaml:1:9", "'stars'?"),
    ("floor.tmx", '"orthogonal"', '"isometric"', "floor.tmx:2:1", "isometric"),
]


@pytest.mark.parametrize(("file", "old", "new", "place", "cause"), FAULTS, ids=range(len(FAULTS)))
def test_one_fault_gives_one_error_with_its_place_and_cause(mill, file, old, new, place, cause):
    mill.edit(file, old, new)
    [fault] = faults(mill)
    assert fault.startswith(place)
    assert cause in fault.partition(": error: ")[2]
    with pytest.raises(BrokenFileError):
        load(mill.folder)


def test_faults_in_every_kind_of_file_are_reported_together(mill):
    mill.edit("pack.yaml", "title: The Mill", "title:")
    mill.edit("decks.yaml", "hp: 5", "hp: 0")
    mill.edit("decks.yaml", "slow: 1", "slow: very")
    mill.edit("story.yaml", "enemy: rat", "enemy: cat")
    mill.edit("book.yaml", "remove_challenge: sacks", "remove_challenge: socks")
    mill.write("cellar.tmx", "<map")
    files = [fault.partition(":")[0] for fault in faults(mill)]
    assert files == ["book.yaml", "cellar.tmx", "decks.yaml", "decks.yaml", "pack.yaml", "story.yaml"]


def test_a_bad_id_is_blamed_where_it_is_given_and_not_where_it_is_used(mill):
    mill.rename("shifted", "all shifted")
    [fault] = faults(mill)
    assert fault.startswith("book.yaml:2:3: error: 'all shifted' cannot be an id.")


def test_a_broken_map_is_not_replaced_by_a_built_in_one_of_its_name(mill):
    mill.edit("story.yaml", "map: floor", "map: causeway")
    mill.write("causeway.tmx", "<map")
    assert [fault.partition(":")[0] for fault in faults(mill)] == ["causeway.tmx"]


@pytest.mark.parametrize(
    ("file", "text", "cause"),
    [
        ("more.yaml", "records: {Warned: twice}", "'Warned' is already defined in decks.yaml, line 66."),
        ("more.yaml", "items: {brace: {}}", "'brace' is already defined in decks.yaml, line 19."),
        ("more.yaml", "- a list", "made of sections"),
        ("tale.yaml", "adventure: {id: mice}", "This folder already has an adventure."),
        ("two/tale.yaml", "adventure: {id: RATS}", "Another adventure already has the id 'mill:rats'."),
        ("maps/Floor.tmj", "{}", "also called 'Floor'"),
        ("pack.yml", "format: 1", "already has pack.yaml"),
    ],
)
def test_a_file_that_clashes_is_blamed(mill, file, text, cause):
    mill.write(file, text)
    [fault] = faults(mill)
    assert fault.replace("\\", "/").startswith(f"{file}:1:")
    assert cause in fault


def test_an_adventure_is_its_folder_and_those_below_it(mill):
    (mill.folder / "book").mkdir()
    (mill.folder / "book.yaml").rename(mill.folder / "book" / "one.YML")
    assert faults(mill) == []
    (mill.folder / "tale").mkdir()
    (mill.folder / "story.yaml").rename(mill.folder / "tale" / "story.yaml")
    assert "'entries' belongs to an adventure, but no file in this folder" in faults(mill)[0]


def test_what_nothing_leads_to_is_a_warning_and_the_pack_still_loads(mill):
    mill.write("more.yaml", "entries:\n  lonely: {title: Lonely, text: Nobody reads this.}")
    assert faults(mill) == ["more.yaml:2:3: warning: Nothing leads to the entry 'lonely'."]
    assert "lonely" in load(mill.folder).box.adventures["mill:rats"].entries


def test_what_editors_and_archivers_leave_behind_is_not_read(mill):
    for name in ("._decks.yaml", "~story.yaml", "__MACOSX/decks.yaml", ".git/config.yaml", "decks.yaml.bak"):
        mill.write(name, "{{{")
    mill.write("later.yaml", "# Nothing yet.\nenemies:\n")
    assert faults(mill) == []


@pytest.mark.parametrize(("target", "noun"), [("outside/more.yaml", "file"), ("outside", "folder")])
def test_a_pack_reads_nothing_outside_itself(mill, tmp_path, target, noun):
    (tmp_path / "outside").mkdir()
    (tmp_path / "outside" / "more.yaml").write_text("records: {secret: kept}")
    try:
        (mill.folder / "link.yaml").symlink_to(tmp_path / target)
    except OSError:
        pytest.skip("this account cannot make links")
    assert faults(mill) == [f"link.yaml:1:1: error: This links to a {noun} outside the pack."]


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("nowhere", "No such folder."),
        ("mill/pack.yaml", "This is a file."),
        ("x" * 5000, "folder"),
        (".", "A pack needs it, with its 'format', 'id' and 'title'. Did you mean"),
    ],
    ids=["missing", "a file", "too long", "one folder up"],
)
def test_what_is_not_a_pack_is_one_problem(mill, tmp_path, name, cause):
    [problem] = inspect(tmp_path / name).problems
    assert cause in problem.message
