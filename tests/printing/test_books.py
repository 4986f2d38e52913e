"""The two books, as a group would read them."""

import re
from itertools import pairwise

import pytest

from game.packs.library import load
from game.printing.chapter import Chapter
from game.printing.wording import Wording

DOOR = """<objectgroup name="doors">
<object name="hatch" x="64"><polyline points="0,0 0,64"/></object></objectgroup>"""


def test_each_result_of_first_light_gives_the_number_of_its_own_entry(printed):
    books = printed("--adventure", "first-light", "--parts", "story,entries", "--plain-maps")
    story, entries = books.text("story"), books.text("entries")
    adventure, checked = load().box.adventures["first-light"], 0
    for challenge in (each for one in adventure.encounters.values() for each in one.challenges.values()):
        book, other = (entries, story) if challenge.hidden else (story, entries)
        assert challenge.text.split(".")[0] not in other
        if challenge.roll:
            results = book.partition(" ".join(challenge.text.split()))[2].partition("by successes:")[2]
            bands = re.findall(r"(\d+)[–+]?\d*: entry (\d+)", results)[: len(challenge.roll.results)]
            assert [int(low) for low, _ in bands] == sorted(challenge.roll.results)
            for low, number in bands:
                entry = adventure.entries[challenge.roll.results[int(low)]]
                assert re.search(rf"\b{number} {re.escape(f'{entry.title} {entry.text[:20]}')}", entries)
                checked += 1
    assert checked > 40
    assert not any(entry.text[:40] in story for entry in adventure.entries.values())


def test_a_reference_links_to_the_page_of_its_entry(printed, mill):
    books = printed("--pack", mill.folder, "--parts", "story,entries", "--plain-maps")
    opening, encounter = books.pages("story")
    targets = [[link["/Dest"][0] for link in page["/Annots"]] for page in (opening, encounter)]
    assert targets == [[encounter.indirect_reference], [books.pages("entries")[0].indirect_reference]]


def test_no_two_results_of_a_roll_lie_side_by_side(size):
    box = load().box
    for key in list(box.adventures)[: size(2, None)]:
        chapter = Chapter(box, key)
        assert sorted(chapter.numbers.values()) == list(range(1, len(chapter.numbers) + 1))
        for encounter in chapter.adventure.encounters.values():
            for roll in (each.roll for each in encounter.challenges.values() if each.roll):
                numbers = sorted(map(chapter.entry, set(roll.results.values())))
                assert all(later - earlier > 1 for earlier, later in pairwise(numbers))


def test_numbers_survive_new_prose_and_a_new_order(mill):
    def numbers(names, text):
        entries = "".join(f"  {name}: {{title: A, text: {text}}}\n" for name in names)
        mill.write("more.yaml", f"entries:\n{entries}")
        chapter = Chapter(load(mill.folder).box, "mill:rats")
        return [chapter.entry(name) for name in "abcdefgh"]

    before = numbers("abcdefgh", "Old.")
    assert numbers("hgfedcba", "New.") == before != sorted(before)


def test_an_encounter_tells_all_that_the_game_would_do_by_itself(printed, mill):
    mill.edit("floor.tmx", "</map>", DOOR + "</map>")
    mill.edit(
        "story.yaml",
        "      enemies: {enemy: rat, at: loft}\n",
        """      enemies: [{enemy: rat, at: loft}, {enemy: rat, at: door, count: 2, if: {recorded: warned}}]
      waves: {round: 3, enemies: {enemy: bog-hound, at: loft, if: {flagged: dusty}}}
      timers: {round: 2, warning: The sails turn, do: {damage: 7, to: party}}
      each_round: {spread: flour}
      won: {open: hatch}
    watchers:
      sneeze: {if: {flagged: dusty, at_least: 2}, do: {heal: 9}}
""",
    )
    books = printed("--pack", mill.folder, "--parts", "story,entries", "--plain-maps")
    story, entries = books.text("story"), books.text("entries")
    warned = re.search(r"Mark (record \d+) \(“you were warned”\)", story)[1]
    for line in (
        "Every door is shut.",
        "Advance Time by 1. Place a Rat at the loft.",
        f"Place 2 × Rat at the door if {warned} is marked.",
        "The combat waits for this if flag 1 is marked.",
        "As each round ends: Flour spreads to each adjacent space.",
        "When the combat is won: Open the hatch.",
        "Lock up The adventure is won.",
    ):
        assert line in story
    for moment, deed in {
        "As round 3 begins": "Place a Bog Hound at the loft if flag 1 is marked.",
        r"As round 2 ends \(“The sails turn”\)": "Deal 7 damage to each hero.",
        "as soon as flag 1 has 2 or more marks": "You heal 9 damage.",
    }.items():
        number = re.search(rf"{moment}: Read entry (\d+)", story)[1]
        assert re.search(rf"\b{number} [A-Z][\w ]+ {deed}", entries)
        assert deed not in story


@pytest.mark.parametrize(
    ("do", "steps"),
    [
        ("{flag: dusty, by: 2}", ["Add 2 marks to flag 1 (“everyone is dusty”)."]),
        ("{flag: dusty, by: -1}", ["Rub out 1 mark from flag 1 (“everyone is dusty”)."]),
        ("{take: sloe-cordial}", ["Take item 9, Sloe Cordial."]),
        ("{add_challenge: sacks}", ["Put challenge 1 in the loft."]),
        ("{heal: {per_flag: dusty}}", ["You heal 1 damage for every mark on flag 1."]),
        (
            "[{go: inside}, {heal: 1}]",
            ["Go to encounter 1 once the other steps are done.", "You heal 1 damage."],
        ),
        (
            "{if: {flagged: dusty}, then: [{heal: 1}, {finish: lost}], else: {heal: 2}}",
            [
                "If flag 1 is marked:",
                "You heal 1 damage.",
                "The adventure is lost.",
                "Otherwise, you heal 2 damage.",
            ],
        ),
        (
            "{if: {all: [{time_reached: 4}, {not: {all: [{flagged: dusty}, {has: shovel}]}}]},"
            " else: {heal: 1}}",
            ["If Time is under 4 or (flag 1 is marked and you have Shovel), you heal 1 damage."],
        ),
        (
            "{drift: flour, along: [door, loft, door]}",
            ["The flour moves to the next place on its route (the door, then the loft, then the door)."],
        ),
    ],
)
def test_effects_become_instructions(mill, do, steps):
    mill.write("more.yaml", f"entries:\n  told: {{title: A, text: B, do: {do}}}\n")
    box = load(mill.folder).box
    chapter = Chapter(box, "mill:rats")
    effects = chapter.adventure.entries["told"].do
    assert [step.text for step in Wording(box, chapter, ("inside",)).steps(effects)] == steps


def test_no_effect_of_any_entry_goes_unsaid(size):
    box = load().box
    for key in list(box.adventures)[: size(2, None)]:
        chapter = Chapter(box, key)
        for name, entry in chapter.adventure.entries.items():
            wording = Wording(box, chapter, chapter.played_in("entry", name))
            assert all(wording.steps([effect]) for effect in entry.do), name
