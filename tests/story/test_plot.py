"""Timers, watchers and counts."""

import pytest
from pydantic import ValidationError

from game.effects.effect import If
from game.story.fight import Fight
from tests.quest.example import explore, fight, term

ALONE = "[fighter dummy-A]"
RING = "{actions: 1, time: true, do: {flag: alarm}}"


def rounds(game, count):
    return game.choose(*["end-turn"] * count)


def countdown(game):
    return [timer.text for timer in game.table.view().combat.timers]


def test_a_timer_runs_once_as_its_round_ends():
    game = fight(ALONE, "combat: {timers: {round: 2, do: {damage: 3}}}")
    assert [rounds(game, 1).damage("fighter") for _ in range(3)] == [0, 3, 3]


def test_a_warning_counts_down_and_a_timer_without_one_is_a_secret():
    timers = "[{round: 3, warning: The roof falls, do: {flag: a}}, {round: 2, do: {flag: b}}]"
    game = fight(ALONE, f"combat: {{timers: {timers}}}")
    assert countdown(game) == ["In 3 rounds: The roof falls"]
    assert countdown(rounds(game, 2)) == ["After this round: The roof falls"]
    assert countdown(rounds(game, 1)) == []


def test_an_averted_timer_is_neither_shown_nor_run():
    timer = "{round: 1, warning: Boom, if: {flagged: alarm, at_most: 0}, do: {damage: 3}}"
    game = fight(ALONE, f"combat: {{timers: {timer}}}", trick=RING)
    assert countdown(game.choose("play trick")) == []
    assert rounds(game, 1).damage("fighter") == 0


def test_a_round_ends_with_its_own_effects_then_watchers_then_timers_and_only_then_the_next_begins():
    book = """
    combat: {each_round: [{flag: tide}, {read: lap}], timers: {round: 1, do: {read: bell}}}
    encounter: {watchers: {wet: {if: {flagged: tide}, do: {read: wet}}}}
    """
    game = rounds(fight(ALONE, book), 1).choose("continue", "continue")
    assert (game.entries_read, game.state.combat.round) == (["lap", "wet", "bell"], 1)
    assert rounds(game.choose("continue"), 1).state.flags == {"tide": 2}


def test_an_enemy_that_a_timer_brings_waits_for_the_next_round():
    game = fight(ALONE, "combat: {timers: {round: 1, do: {spawn: {enemy: goblin, at: a1}}}}")
    assert rounds(game, 1).turns_taken == ["fighter", "dummy-A", "fighter"]


def test_a_timer_is_played_to_its_end_even_if_it_fells_the_last_enemy():
    book = "combat: {timers: {round: 1, do: [{damage: 99, to: enemies}, {flag: told}]}}"
    game = rounds(fight(ALONE, book), 1)
    assert (game.state.phase, game.state.flags) == ("explore", {"told": 1})


def test_a_combat_does_not_wait_for_a_timer():
    game = fight("[fighter rat-A]", "combat: {timers: {round: 1, do: {damage: 3}}}")
    assert (game.choose("play sword rat-A", roll="3").state.phase, game.damage("fighter")) == ("explore", 0)


def test_with_a_last_round_killing_does_not_end_a_combat_but_that_round_does():
    game = fight("[fighter rat-A]", "combat: {goal: Hold., last_round: 2, won: {flag: after}}")
    assert countdown(game.choose("play sword rat-A", roll="3")) == ["In 2 rounds: The combat ends"]
    assert rounds(game, 1).state.phase == "combat"
    assert (rounds(game, 1).state.phase, game.state.flags) == ("explore", {"after": 1})
    assert game.happened("combat-won")[0].text == "The combat is over."


def test_the_last_round_has_its_timer_and_then_sends_the_enemies_away():
    book = "combat: {goal: Hold., last_round: 1, timers: {round: 1, warning: Weir, do: {damage: 2}}}"
    game = fight(ALONE, book)
    assert countdown(game) == ["After this round: Weir"]
    assert (rounds(game, 1).damage("fighter"), game.state.enemies) == (2, {})


def test_a_timer_that_fells_the_party_in_the_last_round_loses_the_adventure():
    book = "combat: {goal: Hold., last_round: 1, timers: {round: 1, do: {damage: 10}}}"
    assert rounds(fight(ALONE, book), 1).result == "lost"


def test_a_watcher_runs_in_the_middle_of_a_turn_and_only_once():
    book = "encounter: {watchers: {roused: {if: {flagged: alarm, at_least: 2}, do: {damage: 1}}}}"
    game = fight(ALONE, book, trick=RING)
    assert [game.choose("play trick").damage("fighter") for _ in range(3)] == [0, 1, 1]
    assert [event.text for event in game.happened("watcher-sprang")] == ["“alarm” has reached 2."]


def test_a_watcher_runs_outside_combat_and_again_on_another_visit():
    book = """
    encounter:
      watchers: {seen: {if: {time_reached: 1}, text: "Who goes there?", do: {flag: seen}}}
      exits: {label: Again, do: {go: here}}
    """
    game = explore("[fighter]", book, time=1)
    assert game.choose("leave again", "continue").state.flags == {"seen": 2}
    assert game.happened("watcher-sprang")[0].text == "Who goes there?"


def test_a_watcher_does_not_look_before_the_enemies_are_placed_and_comes_before_a_victory():
    spawn = "{spawn: {enemy: goblin, at: a1}}"
    book = f"encounter: {{watchers: {{more: {{if: {{there_is: enemies, at_most: 0}}, do: {spawn}}}}}}}"
    game = fight("[fighter rat-A]", book)
    assert list(game.state.enemies) == ["rat-A"]
    assert list(game.choose("play sword rat-A", roll="3").state.enemies) == ["goblin-B"]


def test_what_a_watcher_gives_away_cannot_be_undone():
    book = "encounter: {watchers: {trap: {if: {is_at: c1}, do: {damage: 1}}}}"
    game = fight("[fighter dummy-A] [] []", book)
    assert game.choose("move b1").can_undo
    assert not game.choose("move c1").can_undo


@pytest.mark.parametrize(
    ("effects", "count"),
    [
        ("{flag: jars, by: {per: party, times: 2}}", 4),
        ("[{flag: carts, by: 3}, {flag: jars, by: {per_flag: carts, plus: 1}}]", 4),
        ("[{record: oath, by: 5}, {flag: jars, by: {per_record: oath, every: 2}}]", 2),
        ("[{flag: jars, by: 4}, {flag: jars, by: -1}]", 3),
        ("[{flag: jars, by: 4}, {flag: jars, becomes: 1}]", 1),
        ("{flag: jars, becomes: 9}", 6),
    ],
)
def test_a_track_moves_by_amounts_and_is_shown(effects, count):
    book = f"flags: {{jars: {{text: jars, of: 6}}}}\nencounter: {{tracks: jars, setup: {effects}}}"
    view = explore("[fighter rogue]", book).table.view()
    assert [track.text for track in view.tracks] == [f"Jars: {count} of 6"]


@pytest.mark.parametrize(
    ("model", "text", "cause"),
    [
        (Fight, "{goal: Win.}", "needs 'enemies'"),
        (Fight, "{last_round: 3}", "needs a 'goal'"),
        (Fight, "{goal: Hold., last_round: 3, timers: {round: 4, do: {heal: 1}}}", "Round 4 never comes"),
        (Fight, "{goal: Hold., last_round: 3, waves: {round: 5, enemies: []}}", "Round 5 never comes"),
        (If, "{if: {flagged: a, at_least: 3, at_most: 2}}", "could never hold"),
        (If, "{if: {flagged: a}, then: {flag: a, by: 1, becomes: 2}}", "either changes 'by'"),
        (If, "{if: {flagged: a}, then: {drift: fire, along: [a1, b1, a1, c1]}}", "leaves 'a1' twice"),
        (If, "{if: {flagged: a}, then: {drift: fire, along: a1}}", "two or more places"),
        (If, "{if: {flagged: a}, then: {dismiss: enemies}}", "use 'rout'"),
        (If, "{if: {there_is: {who: you, at: a1}}}", "can be narrowed down"),
    ],
)
def test_misuse_is_explained(model, text, cause):
    with pytest.raises(ValidationError, match=cause):
        term(model, text)
