"""A table that rolls its own dice, and one that wants an easier or a harder game."""

import pytest

from game.core.answers import NotAnOptionError
from game.story.state import TableOptions
from tests.quest.example import explore, fight


def with_options(game, **options):
    game.amend(lambda state: setattr(state, "options", TableOptions(**options)))
    return game


@pytest.fixture
def asked():
    return with_options(fight("[fighter goblin-A]"), real_dice="heroes").choose("play sword goblin-A")


@pytest.mark.parametrize("typed", ["2 1 star skull", "=2,1,*,x", "21*X", "  2, 1, Star, SKULL "])
def test_the_faces_that_are_typed_are_the_roll(asked, typed):
    assert (asked.decision.kind, asked.decision.who, asked.decision.typing.longest) == ("dice", "fighter", 4)
    asked.answer(typed)
    assert asked.happened("dice-rolled")[0].faces == ("2", "1", "star", "skull")
    assert asked.damage("goblin-A") == 2


@pytest.mark.parametrize(
    ("typed", "cause"),
    [("1 1 1", "has 4 dice, not 3"), ("1 1 1 1 1", "not 5"), ("1 2 3 4", "A die shows"), ("", "not 0")],
)
def test_faces_that_cannot_be_the_roll_are_refused_and_the_question_stands(asked, typed, cause):
    with pytest.raises(NotAnOptionError, match=cause):
        asked.answer(typed)
    assert asked.decision.kind == "dice"


def test_the_game_rolls_if_asked_to(asked):
    assert asked.choose("roll").dice_rolled == [4]


@pytest.mark.parametrize(("whose", "kind"), [("heroes", "turn"), ("all", "dice")])
def test_an_enemys_dice_are_asked_for_only_if_the_table_rolls_them_all(whose, kind):
    assert with_options(fight("[fighter goblin-A]"), real_dice=whose).choose("end-turn").decision.kind == kind


def test_a_reroll_asks_only_for_the_dice_that_are_thrown_again():
    game = fight("[fighter goblin-A]", trick="stars: {do: {reroll: blanks}}")
    with_options(game, real_dice="heroes").choose("play sword goblin-A").answer("1 star skull skull")
    game.choose("star trick")
    assert game.decision.typing.longest == 2
    game.answer("1 1")
    assert game.damage("goblin-A") == 2


def test_a_skill_roll_is_asked_for_too():
    game = explore("[fighter]", "challenges: {wall: {roll: {skill: athletics, results: {0: fall, 5: top}}}}")
    with_options(game, real_dice="heroes").choose("spend-time", "attempt wall fighter").answer("3 2 x x")
    assert game.entries_read == ["top"]


@pytest.mark.parametrize(
    ("difficulty", "hero", "enemy"),
    [("gentle", 5, [2, 1, 0]), ("rulebook", 4, [4, 3, 2]), ("grim", 4, [5, 4, 3])],
)
def test_difficulty_changes_the_dice_of_attacks_and_their_odds(difficulty, hero, enemy):
    game = with_options(fight("[fighter goblin-A]"), difficulty=difficulty)
    assert game.odds("play sword goblin-A").dice == hero
    assert game.choose("play sword goblin-A", "end-turn").dice_rolled == [hero, *enemy]
