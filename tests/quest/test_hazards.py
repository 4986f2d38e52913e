"""Tokens that spread and drift."""

from tests.quest.example import Example, explore, fight

FERRY = "tokens: {ferry: {}}\n"


def each_round(drawing, effect, book=""):
    return fight(drawing, f"{FERRY}{book}combat: {{goal: Last., last_round: 9, each_round: {effect}}}")


def lying(game, token):
    return sorted(game.table.spaces_with(token))


def test_fire_spreads_one_space_a_round_but_not_through_walls_or_into_water():
    game = each_round("[fighter] | [~fire] [] [] [~water] []", "{spread: fire}")
    seen = [lying(game.choose("end-turn"), "fire") for _ in range(3)]
    assert seen == [["b1", "c1"], ["b1", "c1", "d1"], ["b1", "c1", "d1"]]


def test_a_flood_puts_out_fire_and_stays_within_its_places():
    game = each_round("[fighter] [~water] [~fire]", "{spread: water, within: c1}").choose("end-turn")
    assert (lying(game, "water"), lying(game, "fire")) == (["b1", "c1"], [])


def test_the_dice_choose_where_a_token_spreads_and_that_cannot_be_undone():
    book, fires = "combat: {goal: Last., last_round: 9, each_round: {spread: fire, count: 1}}", set()
    for seed in range(8):
        game = Example("[fighter] [~fire] []", book, fighting=True, seed=seed)
        fires.add(tuple(lying(game.choose("set-out", "continue", "end-turn"), "fire")))
        assert not game.can_undo
    assert fires == {("a1", "b1"), ("b1", "c1")}


def test_a_ferry_carries_whoever_is_aboard_and_stops_at_the_end_of_its_route():
    game = each_round("[fighter ~ferry] [rogue] []", "{drift: ferry, along: [a1, c1], carrying: true}")
    game.choose(*["end-turn"] * 4)
    assert (lying(game, "ferry"), game.space("fighter"), game.space("rogue")) == (["c1"], "c1", "b1")


def test_tokens_on_a_ring_go_round_together_and_leave_figures_behind():
    game = each_round("[fighter] [~ferry] [~ferry]", "{drift: ferry, along: [a1, b1, c1, a1]}")
    assert lying(game.choose("end-turn"), "ferry") == ["a1", "c1"]
    assert (lying(game.choose("end-turn"), "ferry"), game.space("fighter")) == (["a1", "b1"], "a1")


def test_fire_that_drifts_into_water_goes_out():
    game = each_round("[fighter] [~fire] [~water]", "{drift: fire, along: [b1, c1]}")
    assert game.choose("end-turn").state.tokens == (("c1", "water"),)


def test_a_challenge_rides_with_its_token():
    book = "challenges: {pole: {actions: 1, read: shove, rides: ferry}}\n"
    game = each_round("[fighter ~ferry] []", "{drift: ferry, along: [a1, b1]}", book)
    assert "attempt pole fighter" in game.options
    assert game.choose("end-turn").why_not("pole") == "Fighter must be at the b1."
    assert game.table.view().challenges[0].space == "b1"
    assert "attempt pole fighter" in game.choose("move b1").options


def test_a_figure_is_sent_to_a_place_past_walls_and_meets_what_lies_there():
    game = explore("[fighter rogue] | [~lava]", "encounter: {setup: {send: b1, to: party}}")
    assert (game.space("fighter"), game.damage("fighter", "rogue")) == ("b1", [2, 2])


def test_steps_toward_a_place_ignore_slow_ground_and_stop_there():
    game = each_round("[fighter] [~water] [] []", "{send: c1, by: 5, to: party}")
    assert game.choose("end-turn").space("fighter") == "c1"
