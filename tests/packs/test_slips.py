"""What beginners get wrong: each slip is one problem, in its place, in words that need no Python."""

import random
import re

import pytest

from game.packs.library import inspect
from tests.saves.mill import Mill

DECKS, STORY, BOOK, PACK = "decks.yaml", "story.yaml", "book.yaml", "pack.yaml"
HEAVY, DEFENSE, WON = "They are heavy.", " {weapon: 3, spell: 3}", "{finish: won}"
JARGON = re.compile(r"mapping|scalar|sequence|pydantic|dict|tuple|None|Input should|\bstr\b|\bint\b")


@pytest.fixture
def mill(tmp_path):
    return Mill(tmp_path)


def pointed_at(problem):
    return problem.quote[problem.caret :]


SLIPS = [
    (DECKS, "hp: 5", "HP: lots", "lots", "'HP' must be a whole number"),
    (DECKS, "defense: {weapon: 3", "Defence: {Weapon: x", "x,", "'Weapon' must be a whole number"),
    (DECKS, "hp: 5", "health: 5", "health", "Did you mean 'hp'?"),
    (DECKS, "hp: 5", "ph: 5", "ph", "Did you mean 'hp'?"),
    (DECKS, "hp: 5", "hp: 5\n    speed: 3", "speed", "You can add: picture, flavour,"),
    (DECKS, "hp: 5", "hp:5", ":5", "Put a colon and a space after 'hp'."),
    (DECKS, "hp: 5", "hp = 5", " = 5", "Put a colon and a space after 'hp'."),
    (DECKS, "    hp: 5", "     hp: 5", "hp", "indented further than the one above"),
    (DECKS, "    hp: 5", "   hp: 5", "hp", "does not line up"),
    (DECKS, "    hp: 5", "  hp: 5", "hp", "indented less than those around it"),
    (DECKS, "    defense: {", "defense: {", "defense", "indented less than those around it"),
    (DECKS, "heroes:", "  heroes:", "heroes", "a section of its own"),
    (DECKS, "\nitems:", "\n\titems:", " items", "indented with a tab"),
    (STORY, "      sacks:", "        sacks:", "name", "'name' is where an id belongs"),
    (DECKS, "    hp: 5", "\thp: 5", " hp", "indented with a tab"),
    (DECKS, "hp: 5", "hp: 5\n    hp: 6", "hp: 6", "'hp' is already given on line 55"),
    (DECKS, "hp: 5", "hp: 5\n    HP: 6", "HP: 6", "'hp' is given twice"),
    (DECKS, "tokens:", "enemies:\n  cat: {}\ntokens:", "enemies", "Move what is under this one up"),
    (DECKS, "  rat:", "  rat", "", "Put a colon after 'rat'."),
    (DECKS, "  rat:\n", "", "name: Rat", "'name' is where an id belongs"),
    (DECKS, "  rat:", "  - rat:", "- rat", "with no dashes"),
    (DECKS, "enemies:", "monsters:", "monsters", "Did you mean 'enemies'?"),
    (DECKS, DEFENSE, " 3", "3", "needs keys under it: weapon and spell"),
    (DECKS, DEFENSE, " {weapon:3, spell: 3}", "weapon:3", "Put a colon and a space after 'weapon'."),
    (DECKS, DEFENSE, " {weapon: 3 spell: 3}", ": 3}", "put a comma before that key"),
    (DECKS, DEFENSE, "\n      weapon: 3\n    spell: 3", "spell", "'spell' belongs to 'defense'"),
    (DECKS, "hp: 5\n    defense: {", "defense: {hp: 5, ", "hp", "Line it up with 'defense'"),
    (DECKS, " {dice: [2, 1, 1], damage: 1}", "\n    dice: [2, 1, 1]", "dice", "further than 'attack'"),
    (DECKS, "[8, 6, 4]", "8, 6, 4", "8", "Did you mean [8, 6, 4]?"),
    (DECKS, "- attack: any", "-attack: any", "-attack", "Put a space after this dash."),
    (DECKS, "- attack: any", "- attack", "attack", "Did you mean {attack: ...}?"),
    (DECKS, '"#8d7f6a"', "#8d7f6a", "#8d7f6a", 'put this colour in quotes: "#8d7f6a"'),
    (DECKS, '"#ffffff"', "#ffffff", "#ffffff", "starts a comment"),
    (STORY, "map: floor", "map: maps/floor.tmx", "maps", "no folder and no ending"),
    (STORY, "map: floor", "map: floor\n    besde: {map: beacon, x: 4}", "besde", "Did you mean 'beside'?"),
    (STORY, HEAVY, "Maud says: lift", ": lift", "This colon is read as the end of a key"),
    (STORY, HEAVY, "They are\nvery heavy.", "very", "indent it further"),
    (STORY, HEAVY, "Sack #3 is\n          heavy.", "#3", "cuts the text short"),
    (BOOK, "Nothing is behind them.", "#1 is empty.", "#1", "cuts the text short"),
    (STORY, "    goal:", "    // To do\n    goal:", "//", "start it with #"),
    (STORY, "label: Lock up", "label: Lock up, and go", "and go", "put that text in quotes"),
    (STORY, "skill: athletics", "skill: strength", "strength", "Choose from: acrobatics,"),
    (STORY, WON, "{heal: 1, place_token: flour, at: loft}", "place_token", "a dash before each"),
    (STORY, WON, "{finish: won, if: {flagged: dusty}}", "if", "goes under its 'then'"),
    (STORY, WON, "go inside", "go inside", "Did you mean {go: inside}?"),
    (STORY, f"do: {WON}", "finish: won", "finish", "It goes under 'do'."),
    (
        STORY,
        "{label: Lock up, do: {finish: won}}",
        f"label: A\n        do: {WON}\n        label: B\n        do: {WON}",
        "label: B",
        "put a dash before it",
    ),
    (STORY, "flags:\n  dusty", "  flags:\n    dusty", "flags", "a section of its own"),
    (STORY, "{record: warned}", "{record: fed}", "fed", "add it under 'records:'"),
    (STORY, "  title: Rats", "\ttitle: Rats", " title", "indented with a tab"),
    (BOOK, "  ", "\t", " shifted", "like 3 more below it"),
    (PACK, "The Mill", "The Mill: a tale", ": a tale", "This colon"),
]


@pytest.mark.parametrize(("file", "old", "new", "place", "cause"), SLIPS, ids=range(len(SLIPS)))
def test_a_slip_is_one_error_with_the_caret_on_it(mill, file, old, new, place, cause):
    mill.edit(file, old, new)
    [problem] = inspect(mill.folder).problems
    assert (problem.file, problem.severity) == (str(mill.folder / file), "error")
    assert pointed_at(problem).startswith(place)
    assert cause in problem.message
    assert not JARGON.search(problem.message)


def test_an_unknown_key_hides_no_fault_beside_it_or_under_it(mill):
    mill.edit(DECKS, "name: Rat\n    level: 1\n    type: beast", "nmae: Rat\n    level: one\n    wings: 2")
    mill.edit(DECKS, "- attack: any", "- atack: anny")
    mill.edit(STORY, "challenges:", "chalenges:")
    mill.edit(STORY, "skill: athletics", "skill: atletics")
    found = [re.match(r"\w+", pointed_at(problem))[0] for problem in inspect(mill.folder).problems]
    assert found == ["rat", "nmae", "one", "wings", "atack", "anny", "chalenges", "atletics"]


def test_a_slip_of_yaml_hides_no_fault_in_another_definition(mill):
    mill.edit(DECKS, "text: Carries sacks.", "text: Carries: sacks.")
    mill.edit(DECKS, "    actions: 1", "\tactions: 1")
    mill.edit(DECKS, "name: Wallop", "name: Wallop\n    name: Thump")
    mill.edit(DECKS, "hp: 5", "hp: lots")
    mill.edit(STORY, "enemy: rat", "enemy: cat")
    found = [pointed_at(problem)[:6] for problem in inspect(mill.folder).problems]
    assert found == [": sack", " actio", "name: ", "lots", "cat, a"]


def test_what_repeats_an_unreadable_definition_is_not_blamed(mill):
    mill.edit(DECKS, "  rat:\n    name: Rat", "  rat: &rat\n    name: Rat: big")
    mill.edit(DECKS, "\ntokens:", "  cat: {<<: *rat, name: Cat}\ntokens:")
    mill.edit(STORY, "enemy: rat", "enemy: cat")
    assert [pointed_at(problem) for problem in inspect(mill.folder).problems] == [": big"]


@pytest.mark.parametrize(
    "text",
    ["Sack #3 is heavy.", "Lift. #3 first.", "Try the # key here.", "Ask #maud", "Lift sack\n          #3."],
)
def test_a_hash_that_cuts_a_sentence_short_is_a_warning(mill, text):
    mill.edit(STORY, HEAVY, text)
    [problem] = inspect(mill.folder).problems
    assert (problem.severity, pointed_at(problem)[0]) == ("warning", "#")
    assert "cuts the text short" in problem.message


@pytest.mark.parametrize(
    "text",
    ["Heavy. # to do", "Heavy. #todo", "Heavy sacks  # 3 of them", "Heavy sacks # say more", '"Sack #3"'],
)
def test_a_comment_on_purpose_is_let_be(mill, text):
    mill.edit(STORY, HEAVY, text)
    mill.edit(DECKS, "hp: 5", "hp: 5 #tough")
    assert inspect(mill.folder).problems == ()


@pytest.mark.parametrize(("name", "severity"), [("more.yaml", "warning"), (PACK, "error")])
def test_the_ending_that_notepad_adds_is_named(mill, name, severity):
    (mill.folder / name).unlink(missing_ok=True)
    mill.write(f"{name}.txt", "")
    [problem] = inspect(mill.folder).problems
    assert problem.severity == severity
    assert ".txt" in problem.message


def test_a_mistyped_pack_gives_plain_problems_and_no_crash(mill, size):
    rng = random.Random(1)
    typos = [*"\t\n :-,[]{}#&*'\"x", "", "  ", " #1", "\n  "]
    for _ in range(size(60, 2000)):
        name = rng.choice([DECKS, STORY, BOOK, PACK])
        sound = (mill.folder / name).read_text(encoding="utf-8")
        at = rng.randrange(len(sound))
        mill.write(name, sound[:at] + rng.choice(typos) + sound[at + 1 :])
        problems = inspect(mill.folder).problems
        assert all(each.quote or each.line == 1 for each in problems)
        assert not any(JARGON.search(each.message) for each in problems)
        mill.write(name, sound)
