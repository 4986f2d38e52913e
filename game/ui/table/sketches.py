"""What a game at the table will soon show, to be painted ahead."""

from collections.abc import Iterator
from concurrent.futures import Future
from dataclasses import replace
from functools import partial

import pygame as pg

from game.art import gallery
from game.art.table import boards
from game.art.table.cache import NotYetError
from game.story.view import HeroView
from game.ui.errands import Errands
from game.ui.kit.frame import Frame
from game.ui.priming import Sketch
from game.ui.table import book, gauges, strip, tray
from game.ui.table.layout import Layout
from game.ui.table.pieces import Pieces
from game.ui.table.play import Play


def of(play: Play, pieces: Pieces | None) -> Iterator[Sketch]:
    """Whatever is likely to be wanted soonest comes first."""
    view, adventure = play.view, play.sitting.game.table.adventure
    yield lambda frame: boards.wood(frame.pixels)
    yield lambda frame: book.sketch(frame, Layout(frame).book)
    if pieces:
        yield partial(_board, play, pieces)
        yield lambda frame: tray.sketch(frame, Layout(frame).strip, with_dice=not view.grid)
        yield from (partial(_hand, play, hero) for hero in view.heroes)
    yield lambda frame: book.sketch(frame, Layout(frame, gauges=True).book)
    scenes = [adventure.outline.scene]
    scenes += [encounter.scene for encounter in adventure.encounters.values()]
    scenes += [entry.scene for entry in adventure.entries.values()]
    yield from (_Plate(play.stage.errands, scene) for scene in dict.fromkeys(scenes) if scene)


def _board(play: Play, pieces: Pieces, frame: Frame) -> None:
    """While the book lies open over it."""
    if play.view.page:
        if not pieces.ground.is_painted:
            raise NotYetError
        pieces.ground.draw(frame, Layout(frame, gauges.are_shown(play.view)).board)
        pieces.place(play.stage.now)
        pieces.draw(frame, None, None)


def _hand(play: Play, hero: HeroView, frame: Frame) -> None:
    view = play.view
    if hero.id in view.figures:
        combat = view.combat and replace(view.combat, figure=hero.id)
        turn = replace(view, combat=combat, waiting=(hero.id,), page=None, roll=None)
        strip.draw(frame, Layout(frame), play.as_if(turn))


class _Plate:
    """A scene takes longer to read than a frame may last, so that is left to the other thread."""

    def __init__(self, errands: Errands, scene: str) -> None:
        self._errands, self._scene = errands, scene
        self._reading: Future[pg.Surface] | None = None

    def __call__(self, frame: Frame) -> None:
        sizes = book.plate_sizes(frame, Layout(frame).book)
        if all(gallery.has_plate(self._scene, size) for size in sizes):
            return
        self._reading = self._reading or self._errands.run(partial(gallery.scene, self._scene))
        if not self._reading.done():
            raise NotYetError
        for size in sizes:
            gallery.plate(self._scene, size)
