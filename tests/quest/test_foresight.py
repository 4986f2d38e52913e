"""What an enemy would do if its turn came now."""

import pytest

from game.quest import foresight
from tests.quest.example import fight


def intent(game, enemy="goblin-A"):
    return foresight.intent(game.table, enemy).text(game.table.view().figures)


@pytest.mark.parametrize(
    ("drawing", "text"),
    [
        ("[fighter goblin-A]", "Attack Fighter ×3."),
        ("[fighter] [] [goblin-A]", "Move to the a1, then attack Fighter."),
        ("[fighter] [] [] [] [goblin-A]", "Move to the b1."),
        ("[fighter rogue] [goblin-A]", "Move to the a1, then attack Fighter or Rogue ×2."),
        ("[fighter rogue cleric goblin-A]", "Attack a hero of your choice ×3."),
        ("[fighter] [~water] [goblin-A]", "Move to the a1."),
    ],
)
def test_it_goes_by_the_action_list(drawing, text):
    assert intent(fight(drawing)) == text


def test_an_ability_is_named_and_a_once_only_line_comes_once():
    howl = "actions: [{use: Howl, once: turn, do: {damage: 1, to: party}}, {attack: any}]"
    assert intent(fight("[fighter goblin-A]", goblin=howl)) == "Use Howl, then attack Fighter ×2."


def test_lost_actions_count():
    game = fight("[fighter goblin-A]", trick="{actions: 1, do: {lose_actions: 2, to: enemies}}")
    assert intent(game.choose("play trick")) == "Attack Fighter."


def test_an_enemy_with_no_possible_line_does_nothing():
    assert intent(fight("[fighter] [dummy-A]"), "dummy-A") == "Do nothing."


def test_asking_changes_nothing_and_it_is_what_then_happens():
    game = fight("[fighter] [goblin-A]", seed=4, first="fighter")
    while game.decision.kind != "turn":
        game.choose(game.options[-1])
    before, heard = game.state.copy(), len(game.log)
    foreseen = foresight.intent(game.table, "goblin-A")
    assert (game.state, len(game.log)) == (before, heard)
    attacks = len(game.targets_of("goblin-A"))
    game.choose("end-turn")
    assert game.targets_of("goblin-A")[attacks:] == [
        s.subjects[0] for s in foreseen.steps if s.kind == "attack"
    ]


def test_a_status_that_goes_off_is_not_taken_for_a_deed():
    game = fight("[fighter goblin-A]", trick="{actions: 1, do: {status: burning, to: enemies}}")
    assert intent(game.choose("play trick")) == "Attack Fighter ×3."
