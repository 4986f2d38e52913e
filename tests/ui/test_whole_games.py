"""Whole games through the real screens. Bots say what to do, and only input events do it."""

from itertools import product

import pytest

from game.ui.screens.title import Title
from tests.ui.player import Player


@pytest.fixture
def ending(size):
    """When to stop, and what is then on the screen. The quick tests stop in the first fight."""
    fighting = lambda play: play.asking == "turn" and play.view.combat.round > 1  # noqa: E731
    return size((fighting, "Combat, round 2"), (lambda play: play.view.sheet.route, "Victory"))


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


def test_first_light_is_played_from_the_title_screen_with_the_keyboard_alone(ending):
    player = Player()
    for name in ("new", "answer:Begin"):
        player.tab_and_enter(name)
    player.wait_for_the_table()
    player.play_until(ending[0], "brawler", work=player.tab_and_enter)
    assert ending[1] in player.reads()


def test_first_light_is_played_from_the_title_screen_with_a_gamepad_alone(ending):
    player = Player(notes=True).plug_in()
    for name in ("new", "letters", "letter:9", "letter:14", "answer:Done", "answer:Begin"):
        player.steer_and_push(name)
    player.wait_for_the_table()
    player.play_until(ending[0], "brawler", work=player.steer_and_push)
    assert ending[1] in player.reads()
    assert player.play.view.sheet.name == "Jo"


def test_whatever_a_random_player_wants_can_be_clicked(size):
    for window, seed in size([((1500, 1100), 0)], product([(1280, 720), (1500, 1100)], range(8))):
        player = Player(window).start_a_campaign()
        player.play_until(
            lambda play: play.view.sheet.route or play.asking == "defeat", "random", seed + window[0]
        )
        assert "title" in player.spots
