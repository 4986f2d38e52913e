"""Somebody sits on the keyboard, the mouse and two gamepads."""

import random
import webbrowser

import pygame as pg
import pytest

from game.ui import voice
from tests.ui.player import Player

KEYS = [
    *(pg.K_RETURN, pg.K_TAB, pg.K_LEFT, pg.K_RIGHT, pg.K_UP, pg.K_DOWN) * 4,
    *(pg.K_SPACE, pg.K_ESCAPE, pg.K_BACKSPACE, pg.K_PAGEUP, pg.K_PAGEDOWN, pg.K_MINUS, pg.K_EQUALS, pg.K_F11),
    *map(ord, "123456789etiuzlsbchxp"),
]


def events(player, chance):
    """Most clicks are at something, or the storm would never get far."""
    spots = [spot for spot in player.stage.controls.spots if spot.action and spot.rect]
    pos = chance.randrange(1280), chance.randrange(720)
    if spots and chance.random() < 0.8:
        pos = pg.Vector2(chance.choice(spots).rect.center) * player.stage._scale + player.stage._area.topleft
    pad, button = chance.randrange(3), chance.choice([1, 1, 1, 1, 2, 3])
    press = {"instance_id": pad, "button": chance.randrange(15)}
    return chance.choice(
        [
            *[[pg.Event(kind, pos=pos, button=button) for kind in (pg.MOUSEBUTTONDOWN, pg.MOUSEBUTTONUP)]]
            * 5,
            *[[pg.Event(pg.KEYDOWN, key=chance.choice(KEYS), mod=chance.choice([0, 0, 0, pg.KMOD_SHIFT]))]]
            * 5,
            *[[pg.Event(kind, **press) for kind in (pg.CONTROLLERBUTTONDOWN, pg.CONTROLLERBUTTONUP)]] * 2,
            [pg.Event(chance.choice([pg.MOUSEBUTTONDOWN, pg.MOUSEBUTTONUP]), pos=pos, button=button)],
            [pg.Event(pg.MOUSEMOTION, pos=pos)],
            [pg.Event(pg.MOUSEWHEEL, y=chance.randint(-2, 2))],
            [pg.Event(pg.TEXTINPUT, text=chance.choice(["a", " ", "{0}", "名", "\u202e", "%s"]))],
            [
                pg.Event(pg.CONTROLLERAXISMOTION, instance_id=pad, axis=axis, value=value)
                for axis in [chance.randrange(6)]
                for value in (chance.randint(-32768, 32767), 0)
            ],
        ]
    )


def has_a_way_on(player):
    """Something can be worked, or the table is at work and soon will be done."""
    for _ in range(8):
        if any(spot.action for spot in player.stage.controls.spots):
            return True
        player.look()
    return False


@pytest.mark.parametrize("seed", range(5))
def test_no_storm_of_input_crashes_the_game_or_leaves_it_with_no_way_on(seed, size, monkeypatch):
    monkeypatch.setattr(webbrowser, "open", lambda url: True)
    monkeypatch.setattr(voice, "find_spec", lambda name: None)
    player, chance, sent, answers = (
        Player().plug_in(0).plug_in(1).start_a_campaign(),
        random.Random(seed),
        0,
        set(),
    )
    while sent < size(200, 10_000):
        for event in events(player, chance):
            sent += 1
            if player.stage.handle(event):
                player.look(0.1)
        if chance.random() < 0.25:
            player.look(0.3)
        assert has_a_way_on(player), sent
        if play := getattr(player.stage.screen, "play", None):
            assert play.sitting.game.decision or play.sitting.game.result
            answers.add(len(play.sitting.history()))
    assert len(answers) > size(0, 50), "The storm never reached the game."
