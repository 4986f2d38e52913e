import pytest

from game.core.problems import RefusalError
from tests.quest.example import explore, fight


def test_undo_takes_back_moves_and_cards_exactly():
    game = fight("[fighter] [~lava] [dummy-A]", holding={"fighter": "potion"})
    before = game.state.copy(), game.decision
    game.choose("move b1", "play potion")
    game.undo()
    game.undo()
    assert (game.state, game.decision) == before


def test_undo_reaches_back_over_an_enemy_turn_with_no_dice_in_it():
    game = fight("[fighter] [] [] [] [goblin-A]").choose("end-turn")
    game.undo()
    assert (game.space("goblin-A"), game.state.combat.round) == ("e1", 1)


def test_a_roll_cannot_be_undone():
    game = fight("[fighter] [dummy-A]").choose("move b1", "play sword dummy-A")
    with pytest.raises(RefusalError, match="Nothing to undo"):
        game.undo()


def test_the_spending_of_a_star_can_be_undone_and_the_roll_stays():
    game = fight("[fighter dummy-A]", trick="stars: {do: {add_damage: 1}}")
    game.choose("play sword dummy-A", "star trick", roll="3 star").undo()
    assert (game.table.roll.faces[:2], game.can_undo) == (["3", "star"], False)
    assert game.choose("no-stars").damage("dummy-A") == 2


@pytest.mark.parametrize(
    "secret", ["read: more", "take: axe", "record: oath", "flag: known", "add_challenge: door", "go: next"]
)
def test_a_choice_that_shows_hidden_text_cannot_be_undone(secret):
    book = f"""
    challenges: {{sign: {{free: true, read: fork}}, door: {{hidden: true, read: more}}}}
    entries: {{fork: {{choices: [{{label: Look, do: {{{secret}}}}}, {{label: Leave}}]}}}}
    """
    game = explore("[fighter]", book).choose("attempt sign fighter", "choose leave")
    game.undo()
    assert not game.choose("choose look").can_undo
