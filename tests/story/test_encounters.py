"""Encounters, their exits, and the entries of the book."""

import pytest
from pydantic import ValidationError

from tests.quest.example import Example, explore

SIGN = "challenges: {sign: {free: true, read: first}}\n"


def test_an_encounter_is_read_in_full_with_how_it_ends_before_anything_is_done():
    game = Example("[fighter rat-A]", "combat: {goal: Kill the rat.}", fighting=True).choose("set-out")
    page = game.table.view().page
    assert (page.text, page.goal) == ("You arrive.", "Kill the rat. Then: Move on.")
    assert (game.options, game.state.time) == (["continue"], 0)


def test_an_encounter_may_forbid_spending_time():
    game = explore("[fighter]", "encounter: {spend_time: false}")
    assert (game.options, game.why_not("spend-time")) == (["leave onward"], "There is no Time to spend here.")


def test_the_party_moves_on_together_and_not_in_the_middle_of_a_time():
    game = explore("[fighter rogue] []", "encounters: {next: {start: b1}}").choose(
        "spend-time", "pass fighter"
    )
    assert "leave onward" not in game.options
    game.choose("pass rogue", "leave onward")
    assert game.state.spaces == {"fighter": "b1", "rogue": "b1"}


def test_damage_and_time_are_carried_into_the_next_encounter():
    game = explore("[fighter]", damage={"fighter": 4}, time=6).choose("leave onward")
    assert (game.damage("fighter"), game.state.time) == (4, 6)


def test_an_exit_may_open_later():
    book = """
    encounter:
      exits: [{label: Road, do: {go: next}}, {label: Ferry, if: {time_reached: 1}, do: {go: next}}]
    """
    game = explore("[fighter]", book)
    assert "leave ferry" not in game.options
    assert "leave ferry" in game.choose("spend-time", "pass-all").options


def test_an_encounter_must_have_a_way_on_that_is_always_open():
    with pytest.raises(ValidationError, match="a party at Time 15 is trapped"):
        Example("[fighter]", "encounter: {exits: {label: Door, if: {flagged: key}, do: {go: next}}}")


def test_an_entry_offers_the_choices_that_are_open_and_does_the_one_that_is_picked():
    entries = """entries:
      first:
        choices:
          - {label: Pay, do: {flag: paid}}
          - {label: Run away, do: {flag: ran}}
          - {label: Zap, if: {has: zap}}
    """
    game = explore("[fighter]", SIGN + entries).choose("attempt sign fighter")
    assert (game.decision.who, game.options) == ("fighter", ["choose pay", "choose run-away"])
    assert game.choose("choose run-away").state.flags == {"ran": 1}


def test_an_entry_is_followed_to_its_end_before_the_next_is_begun():
    entries = "entries: {first: {do: [{read: second}, {read: fourth}]}, second: {do: {read: third}}}"
    game = explore("[fighter]", SIGN + entries).choose("attempt sign fighter", *["continue"] * 4)
    assert game.entries_read == ["first", "second", "third", "fourth"]


def test_a_page_lists_what_came_of_it():
    game = explore("[fighter]", SIGN + "entries: {first: {do: [{damage: 2}, {advance_time: 1}]}}")
    assert game.choose("attempt sign fighter").table.view().page.outcomes == (
        "Fighter takes 2 damage.",
        "Time is now 1.",
    )


def test_turns_that_are_left_are_lost_when_an_entry_leads_the_party_on():
    game = explore(
        "[fighter rogue]", "{challenges: {boat: {read: off-we-go}}, entries: {off-we-go: {do: {go: next}}}}"
    )
    game.choose("spend-time", "attempt boat fighter", "continue", "continue")
    assert game.options == ["spend-time", "leave home"]
