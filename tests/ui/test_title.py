"""The title screen's ways back into a game."""

from tests.ui.player import Player


def resumed(player, *names):
    for name in names:
        player.click(name)
    player.wait_for_the_table()
    return player.play.view


def test_a_new_game_that_is_left_at_once_does_not_bury_the_one_under_way(seated):
    seated().click("option:set-out")
    player = Player().start_a_campaign()
    assert resumed(player, "menu", "menu:leave", "continue").map == "lamp-yard"


def test_an_older_game_can_be_picked_from_a_list(seated):
    older = seated()
    for name in ("option:set-out", "option:continue", "option:spend-time"):
        older.click(name)
    seated().click("option:set-out")
    assert resumed(Player(), "saved games", "open:First Light").time == 1
    assert resumed(Player(), "continue").time == 0
