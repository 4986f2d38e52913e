from game.bots.brawler import Brawler
from tests.bots.playing import first_light, moves, rest_of_turn, turn_of


def test_it_walks_to_the_nearest_enemy_and_attacks(scene):
    game = turn_of(scene([("eel-hut", {}), ("mudflat", {})]), "brannoc")
    assert rest_of_turn(game, Brawler(0)) == [
        "move near-causeway",
        "move mudflat",
        "play longsword test:foe1-B",
    ]


def test_it_stops_walking_once_its_weapon_reaches(scene):
    game = turn_of(scene([("far-causeway", {})]), "ysolde")
    assert rest_of_turn(game, Brawler(0)) == ["move near-causeway", *["play yew-longbow test:foe0-A"] * 2]


def test_it_shoots_the_nearer_of_two_enemies(scene):
    game = turn_of(scene([("bridge", {"hp": 1}), ("shallows", {})]), "ysolde")
    assert Brawler(0).choose(game).figure == "test:foe1-B"


def test_it_recovers_only_while_someone_is_under_half(scene):
    at_half, under_half = scene(damage={"brannoc": 6}), scene(damage={"brannoc": 7})
    assert [option.kind for option in moves(at_half, Brawler(0))] == ["leave"]
    assert [option.kind for option in moves(under_half, Brawler(0))] == [
        "spend-time",
        "recover",
        "pass-all",
        "leave",
    ]


def test_it_spends_every_star_and_skips_all_that_is_optional():
    stars = reactions = 0
    for seed in range(3):
        game = first_light(seed)
        for option in moves(game, Brawler(seed)):
            assert option.kind not in ("attempt", "aid", "gear", "react")
            if option.kind == "play":
                assert game.table.box.cards[option.card].kind == "weapon"
            if game.decision.kind == "stars":
                assert option.kind == "star"
            stars += game.decision.kind == "stars"
            reactions += game.decision.kind == "react"
    assert stars
    assert reactions
