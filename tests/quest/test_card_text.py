"""How a card's conditions are worded."""

from game.quest import card_text
from tests.quest.example import fight


def printed(wording, trick):
    table = fight("[fighter dummy-A]", trick=trick).table
    return wording(table.box.cards["trick"], table.voice())


def test_a_trigger_joins_a_denied_condition_to_its_moment():
    trick = "triggers: {when: turn-ends, if: {not: {has_moved: you}}, do: {heal: 2}}"
    text = "When your turn ends and you have not moved this turn, you heal 2 damage."
    assert printed(card_text.rules, trick) == text


def test_the_gist_of_an_if_is_what_it_does_when_it_holds():
    trick = "{actions: 1, do: {if: {at_half: you}, then: {heal: 3}, else: {move: 1}}}"
    assert printed(card_text.gist, trick) == "Heal 3"
