"""Whole games through the real screens. Bots say what to do, and only input events do it."""

import pytest

from game.ui.screens.title import Title
from tests.ui.player import Player


def test_first_light_is_won_from_the_title_screen_with_the_mouse_alone():
    player = Player(pace="brisk", notes=True).start_a_campaign()
    for name in ("recruit:ysolde", "recruit:vesh", "option:set-out"):
        player.click(name)
    assert [hero.id for hero in player.play.view.heroes] == ["brannoc", "tamsa", "orrin", "vesh"]

    player.play_until(lambda play: play.view.sheet.route)

    assert "Victory" in player.reads()
    assert {"encounter-began", "combat-won", "rule-taught"} <= {
        line.type for line in player.play.sitting.log()
    }
    player.click("title")
    assert isinstance(player.stage.screen, Title)


def test_first_light_is_won_from_the_title_screen_with_the_keyboard_alone():
    player = Player()
    for name in ("new", "answer:Begin"):
        player.tab_and_enter(name)
    player.wait_for_the_table()
    player.play_until(lambda play: play.view.sheet.route, "brawler", work=player.tab_and_enter)
    assert "Victory" in player.reads()


def test_first_light_is_won_from_the_title_screen_with_a_gamepad_alone():
    player = Player(notes=True).plug_in()
    for name in ("new", "letters", "letter:9", "letter:14", "answer:Done", "answer:Begin"):
        player.steer_and_push(name)
    player.wait_for_the_table()
    player.play_until(lambda play: play.view.sheet.route, "brawler", work=player.steer_and_push)
    assert "Victory" in player.reads()
    assert player.play.view.sheet.name == "Jo"


@pytest.mark.parametrize("window", [(1280, 720), (1500, 1100)])
def test_whatever_a_random_player_wants_can_be_clicked(window, size):
    for seed in range(size(1, 8)):
        player = Player(window).start_a_campaign()
        player.play_until(
            lambda play: play.view.sheet.route or play.asking == "defeat", "random", seed + window[0]
        )
        assert "title" in player.spots
