"""The opening through which the board is seen, and the ways to move the board behind it."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial

import pygame as pg

from game.core.language import tr
from game.ui.kit import widgets
from game.ui.kit.frame import Frame, Spot, box
from game.ui.kit.style import STRONG
from game.ui.table.ground import Ground
from game.ui.table.play import Play

_BUTTON = 42


class Viewport:
    def __init__(self) -> None:
        self._followed: tuple[object, ...] = ()

    @contextmanager
    def onto(self, frame: Frame, room: pg.FRect, play: Play, ground: Ground) -> Iterator[None]:
        """What is drawn in here is part of the board."""
        ground.lay(frame, room)
        frame.memory.rests_on("board", (ground, ground.rect))
        camera, window, pointer = ground.camera, ground.window, play.stage.controls.pointer
        near = camera.zoom > 1

        def wheel(notches: float) -> None:
            camera.zoom_by((notches > 0) - (notches < 0), pointer)

        frame.spot(Spot("map", window, focusable=False, wheel=wheel, drag=camera.drag, loose=near))
        first = len(frame.spots)
        with frame.clipped(window if near else frame.rect):
            yield
        if near:
            frame.spots[first:] = [replace(spot, within=window) for spot in frame.spots[first:]]
            self._follow(frame, play, ground, frame.spots[first:])
        frame.steady(_zoom_buttons, room, ground)

    def _follow(self, frame: Frame, play: Play, ground: Ground, spots: list[Spot]) -> None:
        """The focus, and otherwise whoever acts. Once each, so that the map can then be moved away."""
        by_id, acting = {spot.id: spot for spot in spots}, play.view.figures.get(play.acting or "")
        spot = by_id.get(frame.hot or "") if frame.by_keys else None
        if spot and self._followed[:1] != (spot.id,):
            ground.camera.bring(spot.rect)
        moment = (
            acting and (acting.id, acting.space, acting.square),
            ground.camera.zoom if frame.by_keys else None,
        )
        if self._followed[1:] != moment and (pawn := spot or by_id.get(f"figure:{play.acting}")):
            ground.camera.bring(pawn.rect)
        self._followed = (spot and spot.id, *moment)


def _zoom_buttons(frame: Frame, room: pg.FRect, ground: Ground) -> None:
    camera = ground.camera
    for number, (name, label, steps, keys) in enumerate(
        (
            ("in", "+", 1, (pg.K_EQUALS, pg.K_PLUS, pg.K_KP_PLUS)),
            ("out", "−", -1, (pg.K_MINUS, pg.K_KP_MINUS)),
        )
    ):
        place = box(
            _BUTTON,
            _BUTTON,
            bottomright=(room.right - 4, room.bottom - 4 - (1 - number) * (_BUTTON + 10)),
        )
        if ground.counted:
            # Every square counts, so they keep off the map.
            place.topright = room.right - number * (_BUTTON + 6), room.bottom + 4
        action = partial(camera.zoom_by, steps) if camera.can_zoom(steps) else None
        tip = tr("Look closer, and drag the map to move it.") if steps > 0 else tr("Stand back.")
        widgets.button(frame, f"zoom-{name}", place, "", action, tip=tip, keys=keys)
        frame.text(label, STRONG.sized(38), place.move(0, -2).center, "center", alpha=1 if action else 0.4)
