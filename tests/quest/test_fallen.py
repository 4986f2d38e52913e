"""What a combat does each time that an enemy is felled."""

from tests.quest.example import fight

BOOK = "combat: {fallen: {enemy: rat, do: {flag: grudge}}}"


def strike(game, enemy):
    return game.choose(f"play sword {enemy}", roll="3 3")


def test_each_fall_counts_even_the_one_that_wins_the_combat():
    game = strike(fight("[fighter rat-A rat-B]", BOOK), "rat-A")
    assert game.state.flags["grudge"] == 1
    assert strike(game, "rat-B").state.flags["grudge"] == 2


def test_the_fall_of_another_enemy_does_not_count():
    game = strike(fight("[fighter rat-A goblin-B]", BOOK, goblin="{hp: 1}"), "goblin-B")
    assert list(game.state.enemies) == ["rat-A"]
    assert "grudge" not in game.state.flags


def test_a_routed_enemy_has_not_fallen():
    game = fight("[fighter rat-A goblin-B]", BOOK, trick="{actions: 1, do: {rout: enemies, kind: rat}}")
    assert list(game.choose("play trick").state.enemies) == ["goblin-B"]
    assert "grudge" not in game.state.flags
