"""What a table keeps for speed must follow its state, however that is changed."""

from game.quest import bonuses
from tests.quest.example import fight

SHOT = bonuses.Occasion(attack="weapon")


def test_the_ground_counts_only_while_a_figure_stands_on_it():
    table = fight("[fighter] [~debris] | [dummy-A]").table
    cover = []
    for space in ("a1", "b1", "a1"):
        table.put("fighter", space)
        cover.append(bonuses.total(table, "fighter", "defense", SHOT))
    assert cover == [0, 1, 0]


def test_a_state_that_is_put_back_brings_its_own_bonuses():
    table = fight("[fighter ~debris] [dummy-A]").table
    before = table.state.copy()
    table.state.tokens = ()
    assert bonuses.total(table, "fighter", "defense", SHOT) == 0
    table.state = before
    assert bonuses.total(table, "fighter", "defense", SHOT) == 1


def test_the_kits_are_not_sorted_again_for_a_change_that_leaves_them_in_play():
    game = fight("[fighter] [] | [dummy-A]")
    lineup = game.table.lineup()
    assert game.choose("move b1").table.lineup() is lineup
