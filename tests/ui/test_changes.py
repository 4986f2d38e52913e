"""Doors, fog and tiles on the table."""

from types import SimpleNamespace

import pygame as pg

from game.board.board import Board
from game.board.tiles import Tile
from game.ui.table import ground
from tests.quest.example import fight


def test_a_door_and_a_vanished_space_are_shown_as_they_change(joined):
    trick = "{actions: 1, do: [{open: gate}, {vanish: a1}]}"
    player = joined(fight("[fighter] [dummy-A] !gate []", trick=trick))
    assert {"door:gate", "ground:a1"} <= set(player.spots)
    player.choose(player.game.decision.option("play trick"))
    player.look(2)
    assert "fog:a1" in player.spots
    assert not {"door:gate", "ground:a1"} & set(player.spots)


def test_each_tile_is_painted_at_its_offset(monkeypatch):
    def picture(map_file, progress):
        image = pg.Surface((8, 8))
        image.fill(map_file.colour)
        return image

    monkeypatch.setattr(ground, "flames", lambda map_file: ())
    monkeypatch.setattr(ground.gallery, "map_picture", picture)
    board = Board(1, 1, {"room": [(0, 0)]})
    maps = {colour: SimpleNamespace(board=board, props=(), colour=colour) for colour in ("red", "blue")}
    laid = ground.Ground(maps, [Tile("red", 0, 1, "red"), Tile("blue", 1, 0, "blue")])
    laid.painter.join()
    small = pg.transform.scale(laid._picture, (8, 8))
    assert [small.get_at(at) for at in ((2, 6), (6, 2))] == [pg.Color("red"), pg.Color("blue")]
