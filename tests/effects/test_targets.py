"""Whom an effect touches, and by how much."""

import pytest

from game.effects.amounts import Amount
from game.effects.context import Context
from game.effects.targets import Target
from tests.quest.example import explore, fight, term

FIELD = "[ranger cleric dummy-A] [rogue dummy-B] [dummy-C] [dummy-D]"


@pytest.mark.parametrize(
    ("you", "target", "found"),
    [
        ("ranger", "you", "ranger"),
        ("ranger", "target", "dummy-B"),
        ("ranger", "attacker", "dummy-D"),
        ("ranger", "party", "ranger cleric rogue"),
        ("ranger", "enemies", "dummy-A dummy-B dummy-C dummy-D"),
        ("ranger", "{each: hero, range: 0}", "ranger cleric"),
        ("ranger", "{each: ally}", "cleric rogue"),
        ("ranger", "{one: enemy, range: 1}", "dummy-A dummy-B"),
        ("ranger", "{one: enemy, range: weapon}", "dummy-A dummy-B dummy-C"),
        ("rogue", "{one: enemy, range: weapon, farther: 1}", "dummy-A dummy-B dummy-C"),
        ("ranger", "{each: enemy, range: 1, around: target}", "dummy-A dummy-C"),
        ("ranger", "{one: space, range: 1}", "a1 b1"),
        ("dummy-A", "{each: ally, range: 1}", "dummy-B"),
        ("dummy-A", "{each: hero}", "ranger rogue"),
        (None, "you", "ranger cleric rogue"),
    ],
)
def test_a_target_finds_the_figures_that_it_describes(you, target, found):
    table = fight(FIELD, damage={"cleric": 10}).table
    context = Context(table, you, "dummy-B", attacker="dummy-D")
    assert term(Target, target).candidates(context) == found.split()


@pytest.mark.parametrize(
    ("tokens", "found", "wording"),
    [
        ("water", "dummy-B", "each enemy standing in water"),
        ("[fire, lava]", "dummy-C dummy-D", "each enemy standing in fire or lava"),
    ],
)
def test_a_target_can_be_narrowed_to_those_standing_in_a_token(tokens, found, wording):
    table = fight("[ranger dummy-A] [dummy-B ~water] [dummy-C ~fire] [dummy-D ~lava]").table
    target = term(Target, f"{{each: enemy, standing_in: {tokens}}}")
    assert target.candidates(Context(table, "ranger")) == found.split()
    assert target.words(table.voice()) == wording


def test_outside_combat_everyone_is_in_range():
    table = explore("[fighter rogue] [] []").table
    table.put("rogue", "c1")
    assert term(Target, "{one: ally, range: 0}").candidates(Context(table, "fighter")) == ["rogue"]


@pytest.mark.parametrize(("level", "amount"), [(1, 2), (4, 2), (5, 4), (8, 4)])
def test_an_amount_by_level_holds_from_each_level_on(level, amount):
    table = explore("[fighter]", level=level).table
    assert term(Amount, "by_level: {1: 2, 5: 4}").of(Context(table)) == amount


def test_an_amount_by_successes_counts_the_roll_that_led_to_the_entry_rounding_down():
    book = """
    challenges: {spring: {roll: {skill: nature, results: {0: drink}}}}
    entries: {drink: {do: {heal: {per_successes: 2}}}}
    """
    game = explore("[fighter]", book, damage={"fighter": 9})
    assert game.choose("spend-time", "attempt spring fighter", roll="3 2").damage("fighter") == 9 - 2
