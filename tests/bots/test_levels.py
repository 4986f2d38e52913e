"""The bots at every level, and in the decisions that lie between fights."""

from dataclasses import replace
from statistics import mean

import pytest

from game.bots.roster import BOTS
from game.bots.tactician.player import Tactician
from game.cli.simulation import random_party
from game.core.driver import Game
from game.packs.library import load
from game.quest.abilities import Bonus
from game.quest.rules import Quest, set_skirmish
from game.story.skirmish import fair_fight
from tests.bots.playing import moves

BOX = load().box
LEVELS = range(1, 9)


def skirmish(level, enemies, seed):
    return Game(set_skirmish(BOX, seed, level=level, enemies=enemies, party=random_party(BOX, seed, level)))


def health_left(name, level, enemies, seed):
    """The party's share of its Hit Points when the fight ends. One game says more so than by its result."""
    game, share = skirmish(level, enemies, seed), [0.0]
    table = game.table

    def watch(event):
        if event.type == "combat-won":
            share[0] = sum(map(table.health, table.hero_ids())) / sum(map(table.hp, table.hero_ids()))

    game.watch = watch
    list(moves(game, BOTS[name](seed)))
    return share[0]


@pytest.mark.parametrize("level", LEVELS)
def test_the_tactician_comes_out_of_a_fight_better_than_the_brawler(level, size):
    enemies = fair_fight(set_skirmish(BOX, 0).bestiary(), level)[: size(3, 4)]
    tactician, brawler = (
        mean(health_left(name, level, enemies, seed) for seed in range(size(1, 20)))
        for name in ("tactician", "brawler")
    )
    assert tactician > brawler


@pytest.mark.parametrize("level", LEVELS)
def test_random_play_against_every_enemy_of_a_level_ends_cleanly(level, size):
    enemies = [key for key, card in BOX.enemies.items() if card.level == level]
    for seed in range(size(2, 60)):
        game = skirmish(level, enemies, seed)
        list(moves(game, BOTS["random"](seed)))
        assert game.result in ("won", "lost")


def against_a_hound(level):
    """Skirmishes that the group sets up for itself, at the first decision."""
    table = set_skirmish(BOX, 0, level=level)
    table.state.skirmish = replace(table.state.skirmish, enemies=("bog-hound",))
    return Game(table)


def until(game, bot, kind):
    assert any(game.decision.kind == kind for _ in moves(game, bot)), f"there was no {kind} decision"
    return game


@pytest.mark.parametrize("name", BOTS)
def test_a_bot_sets_up_a_skirmish_even_with_no_enemy_in_it(name):
    game = against_a_hound(1)
    game.answer("remove bog-hound")
    assert until(game, BOTS[name](0), "turn").table.enemy_ids()


@pytest.mark.parametrize("name", BOTS)
def test_a_bot_finishes_making_a_hero(name):
    game = against_a_hound(4)
    game.answer("party")
    game.answer(f"edit {game.table.hero_ids()[0]}")
    assert game.decision.kind == "making"
    assert until(game, BOTS[name](0), "muster").table.state.making is None


@pytest.mark.parametrize("name", BOTS)
def test_after_a_victory_a_bot_climbs_and_takes_its_new_cards(name):
    game, bot = until(against_a_hound(2), BOTS["brawler"](0), "victory"), BOTS[name](0)
    before = dict(game.table.state.heroes)
    until(until(game, bot, "level"), bot, "skirmish")
    for key, hero in game.table.state.heroes.items():
        assert hero.level == 3
        assert set(hero.cards) > set(before[key].cards)


@pytest.mark.parametrize("name", BOTS)
def test_after_a_victory_at_the_last_level_a_bot_stops(name):
    game = until(against_a_hound(8), BOTS["brawler"](0), "victory")
    assert [option.kind for option in moves(game, BOTS[name](0))] == ["give-up"]
    assert game.result == "won"


def test_the_tactician_takes_a_card_that_plainly_makes_it_stronger():
    game = until(until(against_a_hound(1), BOTS["brawler"](0), "victory"), BOTS["brawler"](0), "level")
    plain, strong = (option.card for option in game.decision.options)
    blank = {"always": (), "do": (), "actions": None}
    cards = {
        plain: BOX.cards[plain].model_copy(update=blank),
        strong: BOX.cards[strong].model_copy(update=blank | {"always": (Bonus(damage=2),)}),
    }
    box = replace(BOX, cards={**BOX.cards, **cards})
    game = Game(Quest(box, game.bookmark.state), game.bookmark.answers)
    values = Tactician(0).values(game)
    assert values[f"card {strong}"] > values[f"card {plain}"]
