"""Doors, spaces that vanish, and the combats that they might have made endless."""

import pytest

from tests.quest.example import explore, fight


def trick(effects):
    return f"{{actions: 1, do: {effects}}}"


def test_a_shut_door_stops_moves_sight_and_enemies_until_it_is_opened():
    game = fight("[fighter] !gate [] [goblin-A]", trick=trick("{open: gate}"))
    assert "move b1" not in game.options
    assert game.table.board.range("a1", "c1") is None
    assert game.next_turn_of("fighter").space("goblin-A") == "c1"
    game.choose("play trick")
    assert game.happened("door-moved")[0].text == "The gate opens."
    assert "move b1" in game.options
    assert game.table.board.range("a1", "c1") == 2
    assert game.next_turn_of("fighter").space("goblin-A") == "a1"


def test_an_enemy_goes_round_a_shut_door():
    game = fight("[fighter] !gate [goblin-A]\n[] []", first="enemies")
    assert [event.space for event in game.happened("moved")] == ["b2", "a2", "a1"]


def test_an_encounter_says_which_doors_start_open_and_the_next_starts_afresh():
    book = "encounter: {open_doors: gate, setup: {vanish: c1}, exits: {label: Onward, do: {go: next}}}"
    game = explore("[fighter] !gate [] !hatch []", book)
    assert (game.table.view().doors, game.table.view().vanished) == ({"gate": True, "hatch": False}, ("c1",))
    game.choose("leave onward")
    assert (game.table.view().doors, game.table.view().vanished) == ({"gate": False, "hatch": False}, ())


def test_undo_shuts_a_door_and_brings_back_a_space():
    game = fight("[fighter dummy-A] !gate [] []", trick=trick("[{open: gate}, {vanish: c1}]"))
    assert game.choose("play trick").table.board.adjacent("b1") == ("a1",)
    game.undo()
    assert game.table.board.adjacent("b1") == ("c1",)


def test_a_vanishing_space_loses_its_figures_tokens_and_challenges():
    book = "challenges: {lever: {at: b1, actions: 1, read: clunk}, bell: {at: a1, actions: 1, read: clunk}}"
    game = fight("[fighter] | [rogue dummy-A ~debris] [~water]", book, trick=trick("{vanish: b1}"))
    game.choose("play trick")
    assert (game.space("rogue"), game.space("dummy-A")) == ("c1", "c1")
    assert (game.state.tokens, game.state.challenges) == ((("c1", "water"),), ("bell",))
    assert game.happened("moved")[0].text == "Rogue is thrown to the c1."


def test_with_no_way_out_figures_go_to_the_nearest_space_through_the_wall():
    game = fight("[dummy-A] [] | [fighter]", trick=trick("{vanish: c1}")).choose("play trick")
    assert game.space("fighter") == "b1"


def test_those_who_are_thrown_enter_their_new_space():
    book = "tokens: {spikes: {on_entering: {damage: 2}}}"
    game = fight("[fighter] [dummy-A ~spikes]", book, trick=trick("{vanish: a1}"))
    assert game.choose("play trick").damage("fighter") == 2


def test_the_last_space_never_vanishes():
    game = fight("[fighter] [dummy-A]", trick=trick("[{vanish: a1}, {vanish: b1}]")).choose("play trick")
    assert list(game.table.board.spaces) == ["b1"]


def test_nothing_is_put_in_a_vanished_space_and_arrivals_come_beside_it():
    book = "challenges: {lever: {at: c1, actions: 1, read: clunk, hidden: true}}"
    effects = (
        "[{vanish: c1}, {place_token: fire, at: c1}, {add_challenge: lever}, {spawn: {enemy: rat, at: c1}}]"
    )
    game = fight("[fighter dummy-A] [] []", book, trick=trick(effects)).choose("play trick")
    assert (game.state.tokens, game.state.challenges, game.space("rat-B")) == ((), (), "b1")


@pytest.mark.parametrize(
    ("drawing", "book"),
    [
        ("[fighter] | [goblin-A]", ""),
        ("[fighter] !gate [goblin-A]", ""),
        ("[fighter] # [goblin-A]", ""),
        ("[fighter] [] [goblin-A]", "combat: {setup: {vanish: b1}}"),
        ("[fighter] [~chasm] [goblin-A]", "tokens: {chasm: {slow: 3}}"),
    ],
)
def test_enemies_that_nobody_can_get_at_withdraw_after_two_whole_rounds(drawing, book):
    game = fight(drawing, book).choose("end-turn")
    assert game.state.combat.round == 2
    game.choose("end-turn")
    assert [event.rounds_left for event in game.happened("stood-off")] == [2, 1, 0]
    assert [event.defeated for event in game.happened("enemy-left")] == [False]
    assert game.state.phase == "explore"


def test_enemies_behind_a_door_wait_while_another_can_be_fought():
    game = fight("[fighter dummy-A] !gate [goblin-B]").choose(*["end-turn"] * 4)
    assert (game.state.combat.round, len(game.state.enemies)) == (5, 2)


def test_enemies_behind_a_door_wait_for_a_wave():
    book = "combat: {waves: {round: 4, enemies: {enemy: dummy, at: b1}}}"
    game = fight("[fighter] !gate [goblin-A]", book).choose(*["end-turn"] * 4)
    assert (game.state.combat.round, len(game.state.enemies)) == (5, 2)
    assert game.choose("end-turn").state.phase == "explore"


@pytest.mark.parametrize("more", ["timers: {round: 4, do: {open: gate}}", "goal: Hold., last_round: 6"])
def test_enemies_behind_a_door_wait_for_a_timer_or_the_last_round(more):
    game = fight("[fighter] !gate [dummy-A]", f"combat: {{{more}}}").choose(*["end-turn"] * 4)
    assert (game.state.combat.round, game.happened("stood-off")) == (5, [])


def test_nobody_is_at_a_vanished_place_and_a_drifting_token_passes_it_by():
    effects = "[{vanish: b1}, {damage: 1, to: {who: party, at: b1}}, {drift: water, along: [a1, b1, c1]}]"
    game = fight("[fighter dummy-A ~water] [] []", trick=trick(effects)).choose("play trick")
    assert (game.damage("fighter"), game.state.tokens) == (0, (("c1", "water"),))


def test_an_enemy_that_can_be_shot_across_a_chasm_stays():
    book = "{tokens: {chasm: {slow: 3}}, items: {sling: {always: {range: 2}}}}"
    game = fight("[fighter] [~chasm] [goblin-A]", book, holding={"fighter": "sling"})
    assert game.choose(*["end-turn"] * 4).state.combat.round == 5


def test_a_door_that_opens_for_a_moment_starts_the_count_again():
    either = "{if: {is_open: gate}, then: {shut: gate}, else: {open: gate}}"
    game = fight("[fighter] !gate [dummy-A]", trick=trick(either))
    game.choose("end-turn", "play trick", "play trick", "end-turn")
    assert [event.rounds_left for event in game.happened("stood-off")] == [2, 1, 2]
