"""Grown heroes against the later enemies. Whatever a random player wants can be done on the screen."""

import random
from functools import partial

import pygame as pg
import pytest

from game.packs.library import load
from game.quest.rules import set_skirmish
from game.saves.sitting import Sitting
from game.ui.screens.adventure import AdventureScreen
from tests.ui.player import Player

PARTIES = (("brannoc", "ysolde", "tamsa", "orrin"), ("vesh", "ilume", "orrin", "brannoc"))


def seat(level, seed, enemies=3):
    library, luck = load(), random.Random(seed)
    peers = sorted(key for key, card in library.box.enemies.items() if abs(card.level - level) <= 1)
    table = set_skirmish(
        library.box, seed, level=level, enemies=luck.choices(peers, k=enemies), party=PARTIES[seed % 2]
    )
    player = Player()
    return player.sit_at(
        AdventureScreen(player.stage, library, lambda w: Sitting.start(table, None, watch=w))
    )


def whim(decision, luck):
    """Any sort of option is as likely as another, or trading would crowd out the cards."""
    sorts = {}
    for option in decision.options:
        sorts.setdefault(option.card if option.kind == "play" else option.kind, []).append(option)
    return luck.choice(luck.choice(list(sorts.values())))


@pytest.mark.parametrize("level", [4, 8])
def test_a_random_player_fights_by_clicks_alone(level, size):
    for seed in range(level // 8, level // 8 + size(1, 4)):
        player, luck = seat(level, seed), random.Random(seed)
        for _ in range(size(30, 1000)):
            if (decision := player.play.decision) is None or decision.kind in ("victory", "defeat"):
                break
            if decision.kind not in ("turn", "read", "gear"):
                assert any(decision.prompt in line for line in unpointed(player).reads())
            player.choose(whim(decision, luck))
        assert "card-used" in {line.type for line in player.play.sitting.log()}


def unpointed(player):
    player.stage.handle(pg.Event(pg.WINDOWLEAVE))
    return player


def test_the_arrows_reach_every_card_of_a_level_8_hand():
    player = seat(8, 1)
    player.play_until(lambda play: play.asking == "turn", "random")
    hand = {f"card:{card.id}" for card in player.play.hero.cards}
    assert len(hand) >= 20

    press = partial(pg.Event, pg.KEYDOWN, mod=0)
    reached, ways = set(), [()]
    for way in ways:
        player.point(min(hand))
        for key in way:
            player.stage.handle(press(key=key))
        if (hot := player.stage.controls.hot.id) in hand - reached:
            reached.add(hot)
            ways += [(*way, key) for key in (pg.K_LEFT, pg.K_RIGHT, pg.K_UP, pg.K_DOWN)]
    assert reached == hand
