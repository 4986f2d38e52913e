"""Content that would never come to a decision is refused, and the game stays where it was."""

import pytest

from game.core.problems import RefusalError
from tests.quest.example import fight


def refused(game, option_id, message):
    before = game.state.copy(), game.decision
    with pytest.raises(RefusalError, match=message):
        game.answer(option_id)
    assert (game.state, game.decision) == before


def test_a_thousand_effects_in_a_row_are_played_and_no_more():
    def counting_to(count):
        return fight("[fighter] [goblin-A]", trick=f"{{actions: 1, do: [{'{record: step}, ' * count}]}}")

    assert counting_to(1000).choose("play trick").state.records == {"step": 1000}
    refused(counting_to(1001), "play trick", "over 1,000 effects in a row")


def test_an_enemy_that_never_runs_out_of_actions():
    game = fight("[fighter] [goblin-A]", goblin="actions: {use: Frenzy, do: {gain_actions: 1}}")
    refused(game, "end-turn", "'Frenzy' made over 1,000 effects in a row")
    assert game.choose("move b1").actions == 2


def test_two_tokens_that_throw_a_hero_back_and_forth():
    game = fight("[fighter ~ice] [~ice] | [dummy-A]", "tokens: {ice: {on_entering: {push: 1}}}")
    refused(game, "move b1", "without end|1,000 effects in a row")


def test_heroes_who_are_never_awake_for_their_own_turns():
    lull = """
    specials:
      name: Lull
      triggers:
        when: turn-starts
        who: {one: hero}
        if: {round_reached: 2}
        do: [{heal: 1, to: party}, {damage: 10}]
    """
    game = fight("[fighter rogue dummy-B] | [goblin-A]", goblin=lull)
    refused(game.choose("end-turn"), "end-turn", "'Lull' made over 1,000 effects in a row")


def test_an_endless_chain_met_while_an_order_is_tried_out_leaves_the_game_whole():
    game = fight(
        "[fighter goblin-A ~ice] [~ice]",
        "tokens: {ice: {on_entering: {push: 1}}}",
        goblin="skulls: {name: Shove, do: {push: 1}}",
    )
    refused(game.choose(roll="3 skull"), "end-turn", "without end|1,000 effects in a row")
    assert not game.table.on_trial


def test_an_enemy_that_cannot_reach_anyone_only_lets_the_rounds_go_by():
    game = fight("[fighter dummy-B] | [goblin-A] []")
    assert game.choose(*["end-turn"] * 20).state.combat.round == 21
