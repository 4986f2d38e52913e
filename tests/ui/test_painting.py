"""Painting only what has changed, and painting ahead, leave the same picture as painting everything."""

import math
import random
from copy import copy

import pygame as pg
import pytest

from game.art import gallery
from game.art.table import boards, cache, keepsakes
from game.bots.roster import BOTS
from game.core import stash
from game.packs.library import load
from game.rulesets import set_table
from game.ui import openings
from game.ui.kit.canvas import Canvas
from game.ui.kit.frame import Frame
from game.ui.priming import Primer
from game.ui.table import book
from game.ui.table.layout import Layout
from tests.ui.player import Player


def pixels(surface):
    return pg.image.tobytes(surface, "RGB")


def test_a_canvas_matches_a_fresh_one_however_strokes_come_go_and_swap():
    chance, sprites = random.Random(1), []
    for flags in (0, pg.SRCALPHA) * 3:
        sprites.append(pg.Surface((chance.randint(5, 90), chance.randint(5, 90)), flags))
        sprites[-1].fill([chance.randrange(256) for _ in "rgba"])

    def stroke():
        sprite, clip = chance.choice(sprites), chance.choice([(0, 0, 300, 200), (40, 30, 150, 100)])
        place = chance.randint(-20, 280), chance.randint(-20, 180), *sprite.size
        return sprite, place, chance.choice([255, 120]), chance.choice([0, 0, pg.BLEND_RGB_ADD]), clip

    canvas, window, strokes = Canvas(), pg.Surface((300, 200)), [stroke() for _ in range(25)]
    for _ in range(300):
        strokes = copy(strokes)
        taken = strokes.pop(chance.randrange(25))
        strokes.insert(chance.randrange(25), chance.choice([taken, stroke(), chance.choice(strokes)]))
        canvas.paint(window, strokes)
        Canvas().paint(fresh := pg.Surface(window.size), strokes)
        assert pixels(window) == pixels(fresh)
    assert not canvas.paint(window, copy(strokes))


@pytest.mark.parametrize("adventure", ["first-light", "the-dry-mill"])
def test_what_is_laid_again_from_memory_is_what_would_have_been_drawn(adventure, size):
    player, bot, chance = Player(pace="brisk"), BOTS["brawler"](1), random.Random(1)
    stage = player.stage
    player.sit_at(openings.sit_down(stage, load(), set_table(load().box, 1, adventure=adventure)))
    while not player.play.view.combat:
        player.play.choose(bot.choose(player.game))
        player.play.playback.drop()

    def drawn():
        stage.screen(frame := stage._frame(player.surface, player.now))
        # A flourish is painted anew each time, so sprites are told apart by their places.
        return [each[1:] for each in frame.strokes], [(each.id, each.rect) for each in frame.spots]

    for _ in range(size(30, 2500)):
        if not player.play.busy and player.game.decision and chance.random() < 0.3:
            player.play.choose(bot.choose(player.game))
        elif chance.random() < 0.1:
            at = pg.Vector2(chance.choice(stage.controls.spots).rect.center) * stage._scale
            stage.handle(pg.Event(pg.MOUSEMOTION, pos=at))
        player.look(0.11)
        stage.paint_ahead(math.inf if size(False, True) else 0)
        remembered, parts = drawn(), dict(stage.memory.parts)
        stage.memory.forget()
        assert drawn() == remembered
        stage.memory.parts = parts


def test_a_still_table_is_drawn_only_twice_a_second_until_it_is_touched(seated):
    player = seated(reduced_motion=True)
    for _ in range(4):
        player.look()
    assert [player.stage.wants_a_frame(player.now + later) for later in (0.1, 0.5)] == [False, True]
    player.stage.handle(pg.Event(pg.MOUSEMOTION, pos=(1, 1)))
    assert player.stage.wants_a_frame(player.now + 0.01)


def test_a_sketch_that_runs_out_of_time_goes_on_from_where_it_was(monkeypatch):
    painted, primer = [], Primer()

    @cache.cached
    def second_long(name):
        painted.append(name)

    monkeypatch.setattr(cache.time, "perf_counter", lambda: len(painted))
    primer.plan([lambda frame: [second_long(name) for name in "abc"], lambda frame: second_long("d")])
    for so_far in ("ab", "abcd"):
        primer.work(lambda: Frame((1, 1), 0), len(painted) + 1.5)
        assert "".join(painted) == so_far


def test_painting_ahead_readies_the_adventures_scenes_and_changes_nothing_on_show(seated):
    cache.forget()
    player = seated(blind=False, reduced_motion=True)
    player.play_until(lambda play: play.view.map and play.view.page, "brawler")
    before, frame = pixels(player.surface), Frame(player.surface.size, 0)
    size = max(book.plate_sizes(frame, Layout(frame).book))
    assert gallery.has_plate(player.play.view.page.scene, size)
    assert not gallery.has_plate("beacon-lit", size)
    player.stage.screen.pieces.ground.painter.join()
    player.stage.paint_ahead(math.inf)
    assert gallery.has_plate("beacon-lit", size)
    player.stage.memory.forget()
    player.look()
    assert pixels(player.surface) == before


def test_the_title_is_the_same_from_its_keepsakes_and_they_suit_only_their_occasion(monkeypatch):
    monkeypatch.setattr(stash, "_BEGAN", 2**63)
    cache.forget()
    painted = pixels(Player(blind=False).surface)
    keepsakes.gather(keepsakes.TITLE, "small")()
    cache.forget()
    assert not keepsakes.bring_back(keepsakes.TITLE, "large")
    assert keepsakes.bring_back(keepsakes.TITLE, "small")
    monkeypatch.setattr(gallery, "scene", None)
    assert pixels(Player(blind=False).surface) == painted


def test_a_table_is_the_same_from_its_keepsakes_which_hold_nothing_of_a_packs(seated, monkeypatch):
    def picture():
        player = seated(blind=False, reduced_motion=True)
        player.look(10)
        return pixels(player.surface)

    monkeypatch.setattr(stash, "_BEGAN", 2**63)
    cache.forget()
    painted = picture()
    keepsakes.gather(keepsakes.TABLE)()
    cache.forget()
    assert keepsakes.bring_back(keepsakes.TABLE)
    assert cache.holds(boards.wood, (1280, 720))
    assert all(cache.painter_of(key).startswith("game.art.table.") for key, _ in cache.contents())
    assert picture() == painted
