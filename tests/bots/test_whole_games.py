"""Properties of the engine and the content that only many whole games can show."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from game.bots.random_player import RandomPlayer
from game.bots.roster import BOTS
from game.cli.simulation import Trial, play_all
from game.cli.tally import Tally
from game.cli.wanted import Wanted
from game.core.driver import Game
from game.packs.library import load
from game.quest.rules import set_table
from tests.bots.playing import first_light, moves

TRANSCRIPT = """
import json
from game.bots.roster import BOTS
from tests.bots.playing import first_light, moves

for make in BOTS.values():
    game = first_light(7)
    for option in moves(game, make(7)):
        offered = [each.id for each in game.decision.options]
        print(json.dumps([[event.as_json() for event in game.events], offered, option.id]))
    print(game.result)
"""


class Drunkard:
    """Plays at random, but fights as the brawler does often enough to see the later encounters."""

    def __init__(self, seed):
        self.random, self.brawler, self.turn = RandomPlayer(seed), BOTS["brawler"](seed), 0

    def choose(self, game):
        self.turn += 1
        sober = game.decision.kind == "turn" and self.turn % 4
        return (self.brawler if sober else self.random).choose(game)


def tally(bot, games):
    total = Tally()
    for outcome in play_all(load().box, Trial(bot, Wanted("first-light"), random_party=True), range(games)):
        total.add(outcome)
    assert [(each.seed, each.cause) for each in total.failures] == []
    return total


def test_no_random_game_crashes_or_gets_stuck(size):
    games = size(15, 1000)
    results = tally("random", games).results
    assert results["won"] + results["lost"] == games


def test_every_decision_can_be_shown_and_has_distinct_options(size):
    places = set()
    for seed in range(size(3, 200)):
        game = first_light(seed)
        for _ in moves(game, Drunkard(seed)):
            ids = [option.id for option in game.decision.options]
            assert len(set(ids)) == len(ids), seed
            assert all(option.label for option in game.decision.options), seed
            assert all(event.text for event in game.events), seed
            assert len(game.table.view().heroes) == 4
            places.add(game.table.state.encounter)
        assert game.table.view().result == game.result
    assert places >= set(game.table.adventure.encounters)


def test_undo_restores_the_state_and_the_decision_exactly(size):
    undone = 0
    for seed in range(size(3, 200)):
        game, bot = first_light(seed), Drunkard(seed)
        past = []
        while game.decision:
            option = bot.choose(game)
            past.append((game.table.state.copy(), game.decision, option.id))
            game.answer(option.id)
            now, depth = (game.table.state.copy(), game.decision), 0
            while game.can_undo and depth < 3:
                game.undo()
                depth += 1
                assert (game.table.state, game.decision) == past[-depth][:2], seed
            for *_, answer in past[len(past) - depth :]:
                game.answer(answer)
            assert (game.table.state, game.decision) == now, seed
            undone += depth
    assert undone > 100


def test_one_seed_gives_one_game_under_any_hash_seed(size):
    transcripts = {
        subprocess.run(
            [sys.executable, "-c", TRANSCRIPT],
            cwd=Path(__file__).parents[2],
            env=os.environ | {"PYTHONHASHSEED": str(hash_seed)},
            capture_output=True,
            text=True,
            check=True,
        ).stdout
        for hash_seed in range(size(2, 8))
    }
    (transcript,) = transcripts
    assert transcript.count("adventure-began") == len(BOTS)


@pytest.mark.parametrize("name", BOTS)
def test_a_bot_musters_a_party_from_nobody(name):
    game = Game(set_table(load().box, 0, campaign="the-long-dusk"))
    for hero in game.table.hero_ids():
        game.answer(f"drop {hero}")
    for _ in moves(game, BOTS[name](0)):
        if game.table.state.phase != "muster":
            break
    assert len(game.table.hero_ids()) == 4


@pytest.mark.parametrize("name", BOTS)
def test_a_bot_stops_trading(name):
    game = first_light(0)
    game.answer("gear")
    assert any(game.table.state.encounter for _ in moves(game, BOTS[name](0)))


def test_the_brawler_wins_first_light_more_often_than_not_but_far_from_always(size):
    games = size(40, 300)
    assert 0.5 <= tally("brawler", games).results["won"] / games <= 0.85


def test_the_tactician_wins_first_light_with_any_class(size):
    games = size(3, 300)
    total = tally("tactician", games)
    won = total.results["won"]
    assert won / games >= 0.9
    for name, games_with in total.games_with.items():
        if games_with < games:
            without = (won - total.wins_with[name]) / (games - games_with)
            assert abs(total.wins_with[name] / games_with - without) <= 0.1, name
    for route in size(["pim-free"], ["pim-free", "brazier-roars", "name-wakes"]):
        assert total.entries[f"first-light/{route}"] / games >= 0.05, route
