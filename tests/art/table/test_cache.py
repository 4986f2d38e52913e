import pygame as pg

from game.art.table.boards import plate
from game.art.table.cache import Store, forget


def test_a_sprite_is_kept_until_it_is_forgotten():
    first = plate((80, 30), 1)
    assert plate((80, 30), 1) is first
    forget()
    assert plate((80, 30), 1) is not first


def test_a_full_store_drops_what_was_used_longest_ago():
    painted = []

    @Store(budget=100_000).cached
    def forty_kilobytes(name):
        painted.append(name)
        return pg.Surface((100, 100), pg.SRCALPHA)

    for name in "abacab":
        forty_kilobytes(name)
    assert painted == ["a", "b", "c", "b"]


def test_a_picture_that_many_sprites_are_cut_from_is_weighed_once():
    picture, painted = pg.Surface((100, 100), pg.SRCALPHA), []

    @Store(budget=50_000).cached
    def cut(whole, name):
        painted.append(name)

    for name in "abcabc":
        cut(picture, name)
    assert painted == ["a", "b", "c"]
