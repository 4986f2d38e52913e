"""The Long Dusk: a dark that punishes being alone, a foe in three shapes, and the choice of what to burn."""

from functools import partial

import pytest

from tests.adventures.visiting import offers, pick, visit, wait

TRUSTED = {"promises-kept": 2, "told-flame": 1}


arrive = partial(visit, "long-dusk", enemies={"phases": ()})


def test_the_dark_hurts_only_a_hero_with_neither_friend_nor_lamp():
    game = arrive("street")
    state, heroes = game.table.state, game.table.hero_ids()
    state.spaces.update(zip(heroes, ["valley-road", "valley-road", "back-lane", "bakehouse"], strict=True))
    state.tokens = (("back-lane", "lamplight"),)
    state.statuses = tuple(each for each in state.statuses if each.stat != "shield")
    wait(game, lambda: game.table.combat.round == 2)
    assert [state.damage.get(hero, 0) for hero in heroes] == [0, 0, 0, 3]


def test_four_lanterns_from_four_hands_end_the_last_fight():
    game = arrive("stones")
    state, heroes = game.table.state, game.table.hero_ids()
    state.damage[next(iter(state.enemies))] = 80
    state.spaces.update(zip(heroes, ["heron-stone", "otter-stone", "hare-stone", "owl-stone"], strict=True))
    for _ in heroes:
        assert state.combat is not None
        pick(game, "Set Your Lantern")
    wait(game, lambda: game.decision.kind == "explore")
    assert state.flags["lanterns-set"] == 4
    assert state.combat is None


@pytest.mark.parametrize(
    ("records", "offered"),
    [
        ({}, False),
        ({"promises-kept": 3}, False),
        ({"promises-kept": 1, "found-the-book": 1, "told-flame": 1}, False),
        ({"promises-kept": 2, "found-the-book": 1}, True),
        ({"promises-kept": 2, "heard-of-telling": 1}, True),
        (TRUSTED, True),
    ],
)
def test_the_telling_needs_two_promises_kept_and_the_knowledge_of_it(records, offered):
    game = pick(arrive("heron", records=records), "Go up to the brazier")
    wait(game, lambda: offers(game, "Burn the oil"))
    assert bool(offers(game, "tell it something")) == offered


@pytest.mark.parametrize(
    ("choice", "ending"),
    [("Burn the oil", "ending-relit"), ("Burn nothing", "ending-dark"), ("tell it something", "ending-told")],
)
def test_each_choice_records_its_own_ending_and_no_other(choice, ending):
    game = pick(pick(arrive("heron", records=TRUSTED), "Go up to the brazier"), choice)
    wait(game, lambda: game.decision is None)
    assert [record for record in game.table.state.records if record.startswith("ending-")] == [ending]
