"""One click walks a hero several spaces."""

from tests.quest.example import fight


def moves(player):
    return {name.removeprefix("space:") for name in player.spots if name.startswith("space:")}


def test_a_click_on_a_far_space_pays_for_each_move(joined):
    player = joined(fight("[fighter] [] [] [] [dummy-A]"))
    assert moves(player) == {"b1", "c1", "d1"}
    player.click("space:c1")
    assert (player.game.space("fighter"), player.game.actions) == ("c1", 1)
    assert moves(player) == {"b1", "d1"}


def test_the_cheapest_way_is_taken(joined):
    player = joined(fight("[fighter] [~water] [dummy-A]\n[] [] []"))
    assert player.spots["space:b2"].caption == "Move to the b2, by the a2: 2 actions."
    player.click("space:b2")
    assert (player.game.space("fighter"), player.game.actions) == ("b2", 1)


def test_a_walk_can_end_in_a_hazard_but_never_crosses_one(joined):
    player = joined(fight("[fighter] [] [~fire] [dummy-A]"))
    assert moves(player) == {"b1", "c1"}
    assert player.spots["space:c1"].caption.endswith("In it: Fire.")


def test_a_walk_stops_when_anything_else_happens(joined):
    player = joined(fight("[fighter] [] [] [dummy-A]"))
    # The way was clear when it was offered.
    player.game.state.tokens = (("b1", "lava"),)
    player.click("space:c1")
    assert (player.game.space("fighter"), player.game.damage("fighter")) == ("b1", 2)


def test_no_walk_is_offered_while_a_card_is_aimed(joined):
    player = joined(fight("[fighter dummy-A] [] []"))
    player.click("card:sword")
    assert moves(player) == set()
