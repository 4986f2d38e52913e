"""Aiming a card with the keyboard."""

import pygame as pg
import pytest

from tests.quest.example import fight


@pytest.fixture
def player(joined):
    return joined(fight("[ranger cleric] [dummy-A] [dummy-B] [] [] [dummy-C]"))


def test_a_card_picked_by_its_number_gives_the_focus_to_a_target(player):
    player.game.choose(roll="3")
    player.press(pg.K_1)
    player.press(pg.K_RETURN)
    assert player.game.damage("dummy-A", "dummy-B") == [2, 0]


@pytest.mark.parametrize("keys", [[pg.K_TAB] * 4, [pg.K_RIGHT, pg.K_RIGHT, pg.K_DOWN, pg.K_LEFT, pg.K_LEFT]])
def test_only_targets_are_stops(player, keys):
    player.tab_and_enter("card:bow")
    stops = set()
    for key in keys:
        player.press(key)
        stops.add(player.stage.controls.hot.id)
    # The bow has range 2, and two moves would not bring the last within it.
    assert stops == {"figure:dummy-A", "figure:dummy-B"}


def test_putting_the_card_down_frees_the_focus(player):
    player.tab_and_enter("card:bow")
    player.press(pg.K_ESCAPE)
    assert player.stage.controls.hot.id == "card:bow"
