"""However an author types and saves a pack, it is the same game."""

import re

import pytest

from game.packs.library import inspect
from tests.saves.mill import Mill

ANCHORS = "  rat:\n    <<: &vermin {level: &one 1, type: beast, hp: 99}\n    name: Rat\n"

SAVED = {
    "a byte order mark": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "Windows-1252": lambda text: text.encode("windows-1252"),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
}
TYPED = {
    "a leading ---": lambda text: f"---\n{text}",
    "deeper indents": lambda text: re.sub(r"(?m)^ +", lambda indent: indent[0] * 2, text),
    "anchors and <<": lambda text: text.replace(
        "  rat:\n    name: Rat\n    level: 1\n    type: beast\n", ANCHORS
    ).replace("[2, 1, 1]", "[2, *one, *one]"),
    "other spellings": lambda text: (
        text.replace("defense", "defence")
        .replace("colour", "color")
        .replace("type: armor", "type: armour")
        .replace("[sack-armor", "[sack-armour")
    ),
    "keys in capitals": lambda text: re.sub(r"[\w-]+:", lambda key: key[0].upper(), text),
    "keys with spaces": lambda text: re.sub(r"\w+:", lambda key: key[0].replace("_", " "), text),
    "ids and keywords in capitals": lambda text: re.sub(
        r"\b(id|start|map|enemy|at|class|type|icon|skill|finish|flag|limit|attack|move|0): [\w-]+",
        lambda pair: pair[0].upper(),
        text,
    ),
    "quoted numbers": lambda text: re.sub(r"(?<=[ \[{])\d+(?=[,:\]}\n])", r'"\g<0>"', text),
    "yes for true": lambda text: text.replace("true", "Yes"),
}


@pytest.fixture
def mill(tmp_path):
    mill = Mill(tmp_path)
    mill.edit("story.yaml", "They are heavy.", "They’re heavy — café sacks.")
    armor = "  sack-armor: {name: Sack, number: 2, icon: vest, type: armor}\n"
    mill.edit("decks.yaml", "  shovel:", f"{armor}  shovel:")
    mill.edit("decks.yaml", "[shovel]", "[sack-armor, shovel]")
    return mill


def game(mill):
    library = inspect(mill.folder)
    assert library.problems == ()
    shelves = {rules: vars(shelf) for rules, shelf in library.box.shelves.items()}
    return {name: part for name, part in vars(library.box).items() if name != "boards"} | {"shelves": shelves}


@pytest.mark.parametrize("way", [*SAVED, *TYPED])
def test_a_pack_is_the_same_game_however_it_is_written(mill, way):
    clean = game(mill)
    files = {path: path.read_text(encoding="utf-8") for path in mill.folder.glob("*.yaml")}
    for path, text in files.items():
        path.write_bytes(SAVED[way](text) if way in SAVED else TYPED[way](text).encode())
    assert any(path.read_bytes() != text.encode() for path, text in files.items())
    assert game(mill) == clean


def test_other_endings_and_stray_files_change_nothing(mill):
    clean = game(mill)
    for old, new in (("pack.yaml", "Pack.yml"), ("decks.yaml", "decks.yml"), ("book.yaml", "BOOK.YAML")):
        (mill.folder / old).rename(mill.folder / new)
    for stray in (".DS_Store", "._story.yaml", "._floor.tmx", "._pack.yaml", "Thumbs.db", "story.yaml~"):
        (mill.folder / stray).write_bytes(b"\0\5\26\7")
    assert game(mill) == clean


@pytest.mark.parametrize("word", ["no", "010", "1e3", "on"])
def test_a_word_that_yaml_would_convert_stays_text_as_a_name_and_as_an_id(mill, word):
    mill.edit("decks.yaml", "  rat:\n    name: Rat", f"  {word}:\n    name: {word}")
    mill.edit("story.yaml", "enemy: rat", f"enemy: {word}")
    assert game(mill)["enemies"][f"mill:{word}"].name == word
