"""Whole games of The Eel Trap and The Dry Mill."""

import os

import pytest

from game.cli.simulation import Trial, play_all
from game.cli.wanted import Wanted
from game.packs.library import load


def results(adventure, bot, games, random_party=False):
    trial = Trial(bot, Wanted(adventure=adventure), random_party)
    jobs = os.cpu_count() if games > 100 else 1
    outcomes = list(play_all(load().box, trial, range(games), jobs))
    assert [(each.seed, each.cause) for each in outcomes if each.result not in ("won", "lost")] == []
    return [each.result for each in outcomes]


@pytest.mark.parametrize("adventure", ["the-eel-trap", "the-dry-mill"])
def test_random_games_neither_crash_nor_stick(adventure, size):
    assert len(results(adventure, "random", size(3, 300), random_party=True)) == size(3, 300)


def test_a_lone_hero_of_any_build_nearly_always_wins_the_tutorial(size):
    games = size(8, 300)
    assert results("the-eel-trap", "tactician", games, random_party=True).count("won") >= games * 0.85


def test_the_tactician_wins_most_games_of_the_dry_mill_but_not_all(size):
    if not size(False, True):
        pytest.skip("takes ten minutes, and runs with --full")
    assert 180 <= results("the-dry-mill", "tactician", 300).count("won") <= 270
