"""The Villains' Benefit: tongues and touch in place of rolls, two temptations, and a way back."""

from functools import partial

import pytest

from tests.adventures.upriver import attempt, leave, monsters, visit, win_the_fight
from tests.adventures.visiting import pick, settle, wait
from tests.d20.house.five_pointers import built

PARTY = ("grusha", "vesh", "faelen", "barnaby")
FIGHT = 1
"""The Time that one takes."""
first, second = (partial(visit, key, party=PARTY) for key in ("the-villains-walk", "the-last-act"))


def use(game, card):
    def offered():
        return [each for each in game.decision.options if each.challenge and each.card == card]

    wait(game, offered, wanted=lambda option: option.kind == "spend-time")
    game.answer(offered()[0].id)
    return settle(game)


def pocket_the_takings(game):
    return settle(pick(pick(game, "Cashbox"), "Keep it"))


def test_a_gnomes_touch_finds_what_is_in_the_paint_with_no_roll():
    game = use(win_the_fight(first("pitch", d20=1)), "gnome")
    assert "knows-the-wish" in game.table.state.records


@pytest.mark.parametrize(("tongue", "time"), [(None, 3), ("bargee", 1 + 1), ("thieves-cant", 1 + 1)])
def test_the_right_language_gets_the_party_over_the_lock(tongue, time):
    game = first("lock", d20=1)
    assert leave(use(game, tongue) if tongue else game, "pond").table.state.time == time + FIGHT


def test_a_late_party_finds_polly_ducked_and_a_wolf_waiting():
    game = leave(first("lock", time=4), "pond")
    assert "polly-ducked" in game.table.state.records
    assert monsters(game)["pasteboard-wolf"] == 1


def test_the_bandits_cannot_miss_their_cue():
    assert "stage-bandit" not in monsters(attempt(first("pond", flags=["knows-the-cue"]), "cue"))


def test_keeping_the_takings_costs_a_paladin_one_scene():
    game = pocket_the_takings(win_the_fight(first("pitch")))
    assert game.table.has("grusha", "lapsed")
    assert not leave(game, "lock").table.has("grusha", "lapsed")


def test_cruelty_after_that_clears_the_bandits_and_leaves_her_forsworn():
    game = pocket_the_takings(attempt(win_the_fight(first("pitch")), "hamper"))
    settle(pick(pick(leave(game, "lock"), "village pond"), "cruel"))
    assert "stage-bandit" not in monsters(game)
    assert game.table.has("grusha", "forsworn")


def test_atonement_takes_two_times_and_two_burns_and_gives_the_money_back():
    game = win_the_fight(second("wood", records=["takings-pocketed"]))
    time, coins = game.table.state.time, game.table.state.coins
    attempt(attempt(game, "hell-mouth"), "hell-mouth")
    assert "atoned" in game.entries
    assert (game.table.state.time - time, game.entries.count("a-step-in")) == (2, 2)
    assert game.table.damage("grusha")
    assert game.table.state.coins == coins - 3000


def test_a_party_with_no_paladin_can_fetch_him_out_too():
    party = {name: built(name) for name in ("bard", "druid", "rogue", "wizard")}
    game = visit("the-last-act", "wood", party=party, records=["murderer-wronged"])
    assert "atoned" in attempt(attempt(win_the_fight(game), "hell-mouth"), "hell-mouth").entries


@pytest.mark.parametrize(("flags", "entry"), [([], "in-the-nick"), (["late"], "duckweed")])
def test_polly_is_found_as_the_clock_left_her(flags, entry):
    assert win_the_fight(first("pond", flags=flags)).entries[-1] == entry


def test_the_blameless_have_nothing_to_atone_for():
    assert "hell-mouth" not in win_the_fight(second("wood")).table.state.challenges


def test_winning_the_house_twice_gives_every_hero_advantage():
    game = attempt(attempt(second("playhouse"), "footlights"), "footlights")
    assert all(game.table.has(hero, "applauded") for hero in PARTY)


@pytest.mark.parametrize("records", [[], ["knows-the-wish"]])
def test_only_those_who_know_what_he_wants_can_let_him_win(records):
    game = win_the_fight(second("playhouse", records=records))
    assert any("just once" in each.label for each in game.decision.options) == bool(records)


def test_the_first_part_is_worth_a_level_with_nothing_optional_done():
    game = leave(leave(win_the_fight(first("pitch")), "lock"), "pond")
    assert leave(win_the_fight(game), "Baron").table.state.heroes["grusha"].xp >= 1000
