"""Which key or button works what, shown to whoever is not using the mouse."""

import pygame as pg
from pygame.typing import Point

from game.art.palette import CREAM, GOLD, INK
from game.art.table import boards
from game.art.table import type as lettering
from game.art.table.cache import cached
from game.ui.kit.frame import Frame, Spot
from game.ui.kit.pads import Pad
from game.ui.kit.style import SMALLEST

_CAP = 28
_NAMES = {
    pg.K_RETURN: "Enter",
    pg.K_ESCAPE: "Esc",
    pg.K_BACKSPACE: "Backspace",
    pg.K_MINUS: "−",
    pg.K_EQUALS: "+",
}
_SHAPES: dict[str, list[list[Point]]] = {
    "square": [[(-1, -1), (1, -1), (1, 1), (-1, 1), (-1, -1)]],
    "triangle": [[(0, -1.2), (1.15, 0.85), (-1.15, 0.85), (0, -1.2)]],
    "cross": [[(-1, -1), (1, 1)], [(1, -1), (-1, 1)]],
    "circle": [[pg.Vector2(1.15, 0).rotate(20 * step) for step in range(19)]],
}


def legend(key: int, pad: Pad | None) -> str | None:
    if pad:
        return pad.legend(key)
    return _NAMES.get(key) or (chr(key).upper() if pg.K_0 <= key <= pg.K_z else None)


def draw(frame: Frame, focus: Spot | None, pad: Pad | None) -> None:
    """A later spot takes a key from an earlier one, so each key is shown once."""
    taken: set[int] = set()
    for spot in reversed(frame.spots):
        # On a pad, B is the way back that a thumb expects.
        keys = sorted(spot.keys, key=lambda key: key != pg.K_BACKSPACE) if pad else spot.keys
        legends = (legend(key, pad) for key in keys if key not in taken)
        if spot.action and spot.rect and spot.focusable and (shown := next(filter(None, legends), None)):
            _put(frame, shown, spot.rect.topleft + pg.Vector2(10, -3), CREAM)
        taken.update(spot.keys)
    if focus and focus.action and focus.focusable and (shown := legend(pg.K_RETURN, pad)):
        _put(frame, shown, focus.rect.bottomright + pg.Vector2(-8, 6), GOLD)


def _put(frame: Frame, shown: str, at: pg.Vector2, colour: str) -> None:
    sprite = cap(shown, frame.scale, colour)
    place = sprite.get_frect(center=at * frame.scale).clamp(pg.FRect((0, 0), frame.pixels))
    frame.put(sprite, pg.Vector2(place.center) / frame.scale)


@cached
def cap(shown: str, scale: float, colour: str = CREAM) -> pg.Surface:
    side = round(_CAP * scale)
    if shown in _SHAPES:
        fine = pg.Surface((4 * side, 4 * side), pg.SRCALPHA)
        for stroke in _SHAPES[shown]:
            points = [pg.Vector2(point) * side * 0.85 + pg.Vector2(2 * side) for point in stroke]
            pg.draw.lines(fine, colour, False, points, side // 3)
        face = pg.transform.smoothscale(fine, (side, side))
    else:
        face = lettering.words(shown, "bold", round(SMALLEST * scale), colour)
    width = side if shown in _SHAPES else max(side, face.width + round(12 * scale))
    image = boards.panel((width, side), scale, INK, colour).copy()
    image.blit(face, face.get_rect(center=image.get_rect().center))
    return image
