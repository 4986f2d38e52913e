import pytest

from game.effects.context import Context
from game.effects.effect import If
from game.quest.verbs import VOCABULARY
from tests.quest.example import fight, term

YES, NO = "{time_reached: 1}", "{time_reached: 9}"

# One that holds, one that does not, and the words of the first.
CASES = [
    ("{is_open: gate}", "{is_open: hatch}", "the gate is open"),
    ("{vanished: d1}", "{vanished: c1}", "the d1 has vanished"),
    ("{recorded: oath}", "{recorded: oath, at_least: 2}", "the campaign sheet says “oath”"),
    ("{flagged: alarm, at_least: 2}", "{flagged: alarm, at_least: 3}", "“alarm” has reached 2"),
    ("{flagged: alarm, at_most: 2}", "{flagged: alarm, at_most: 1}", "“alarm” is at most 2"),
    ("{flagged: bell, at_most: 0}", "{flagged: bell, at_least: 1, at_most: 3}", "“bell” is 0"),
    ("{recorded: vow, at_most: 0}", "{recorded: oath, at_most: 0}", "the campaign sheet does not say “vow”"),
    ("{token: fire, at: a1}", "{token: fire, at: b1}", "the fire is at the a1"),
    ("{token: fire, at_most: 1}", "{token: fire, at_least: 2}", "the fire covers at most 1 space"),
    (
        "{there_is: {each: enemy, not_at: b1}, at_most: 0}",
        "{there_is: {who: party, not_at: b1}, at_most: 0}",
        "there is no enemy away from the b1",
    ),
    ("{there_is: {who: party, at: b1}}", "{there_is: {who: enemies, at: a1}}", "there is a hero at the b1"),
    ("{is_at: [a1, b1]}", "{is_at: a1, who: target}", "you are at the a1 or the b1"),
    ("{time_reached: 4}", "{time_reached: 5}", "Time has reached 4"),
    ("{round_reached: 1}", "{round_reached: 2}", "it is round 1 or later"),
    ("{has: sword}", "{has: longsword}", "you have Sword"),
    ("{party_has: step-in}", "{party_has: mend}", "any hero has Step In"),
    ("{is_class: plain}", "{is_class: fighter}", "you are a plain"),
    ("{ancestry_or_background: human}", "{ancestry_or_background: dwarf}", "you are a human"),
    ("{ancestry_or_background: farmhand}", "{ancestry_or_background: quarrier}", "you are a farmhand"),
    ("{skilled: athletics}", "{skilled: perception}", "you are skilled in Athletics"),
    ("{damaged: you, at_least: 2}", "{damaged: you, at_least: 3}", "you have 2 or more damage"),
    (
        "{there_is: {one: enemy, range: 1}}",
        "{there_is: {one: ally, range: 0}}",
        "there is an enemy in range 1",
    ),
    ("{target_is: beast}", "{target_is: hollow}", "the target is beast"),
    (
        "{there_is: {one: hero}, at_least: 2}",
        "{there_is: {one: hero}, at_least: 3}",
        "there are 2 or more heroes",
    ),
    ("{at_half: {one: ally}}", "{at_half: you}", "an ally is at half Hit Points or less"),
    ("{has_acted: you}", "{has_acted: target}", "you have acted this round"),
    ("{has_moved: you}", "{has_moved: target}", "you have moved this turn"),
    ("{stands_in: fire}", "{stands_in: fire, who: target}", "you are in a space with fire"),
    ("{has_status: thorny}", "{has_status: burning}", "you are Thorny"),
    (
        "{distance: target, at_least: 1}",
        "{distance: target, at_most: 0}",
        "the target is 1 or more spaces away",
    ),
    ("{attack_number: 1}", "{attack_number: 2}", "this is your first attack of the turn"),
    ("{not: {has_acted: target}}", "{not: {has_acted: you}}", "the target has not acted this round"),
    (f"{{not: {NO}}}", f"{{not: {YES}}}", "it is not so that Time has reached 9"),
    (f"{{all: [{YES}, {{has: sword}}]}}", f"{{all: [{YES}, {NO}]}}", "Time has reached 1 and you have Sword"),
    (f"{{any: [{NO}, {YES}]}}", f"{{any: [{NO}, {NO}]}}", "Time has reached 9 or Time has reached 1"),
]


@pytest.fixture
def table():
    setup = "[{record: oath}, {flag: alarm, by: 2}, {status: thorny}, {open: gate}, {vanish: d1}]"
    book = f"encounter: {{setup: {setup}}}"
    drawing = "[rogue ~fire] [fighter brannoc dummy-A] !gate [] !hatch []"
    return (
        fight(drawing, book, time=3, first="fighter", damage={"fighter": 2, "rogue": 10})
        .choose("move a1")
        .table
    )


def condition(text):
    return term(If, f"if: {text}").condition


def word(case):
    return case[0][1:].partition(":")[0]


@pytest.mark.parametrize(("true", "false", "words"), CASES, ids=map(word, CASES))
def test_a_condition_holds_when_its_words_are_true(table, true, false, words):
    context = Context(table, "fighter", "dummy-A")
    assert condition(true).holds(context)
    assert not condition(false).holds(context)
    assert condition(true).words(table.voice()) == words


def test_every_condition_has_a_case_here():
    assert set(map(word, CASES)) == set(VOCABULARY["condition"])


def test_with_no_you_any_hero_will_do(table):
    assert condition("{is_class: fighter}").holds(Context(table))
    assert not condition("{is_class: wizard}").holds(Context(table))
