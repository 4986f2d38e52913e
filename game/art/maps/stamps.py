"""An author's own tiles and images, which are drawn as they are and never lit."""

from functools import cache
from pathlib import Path

import pygame as pg

from game.art.maps.recipes import catalogue
from game.core.problems import RefusalError
from game.packs.tiled.model import MapFile, Stamp, plain_name

_LONGEST_SIDE = 8192
_CLEAR = (0, 0, 0, 0)


def stamp_sheet(map_file: MapFile, square: int) -> pg.Surface | None:
    """Every stamp, less what a material on a higher layer hides; None if the map has no stamps."""
    if not any(layer.stamps for layer in map_file.layers):
        return None
    sheet = pg.Surface((map_file.board.width * square, map_file.board.height * square), pg.SRCALPHA)
    load = cache(_load)
    for layer in map_file.layers:
        for (x, y), name in layer.materials.items():
            if plain_name(name) in catalogue().materials:
                sheet.fill(_CLEAR, pg.Rect(x * square, y * square, square, square).clip(sheet.get_rect()))
        for stamp in layer.stamps:
            _draw(sheet, stamp, load(stamp.image), square)
    return sheet


def _load(path: Path) -> pg.Surface:
    try:
        loaded = pg.image.load(path)
    except (OSError, pg.error) as error:
        raise RefusalError(f"{path}: this image cannot be read. Save it again as a PNG.") from error
    # convert_alpha() would need a display.
    image = pg.Surface(loaded.size, pg.SRCALPHA)
    image.blit(loaded)
    return image


def _draw(sheet: pg.Surface, stamp: Stamp, image: pg.Surface, square: int) -> None:
    left, top, width, height = stamp.box
    # Rounding the edges, not the size, leaves no seam between neighbours.
    box = pg.Rect(round(left * square), round(top * square), 0, 0)
    box.size = (round((left + width) * square) - box.left, round((top + height) * square) - box.top)
    crop = image.get_rect().clip(stamp.crop or image.get_rect())
    if not crop or min(box.size) <= 0:
        return
    if max(box.size) > _LONGEST_SIDE:
        raise RefusalError(
            f"{stamp.image}: this image is stretched far beyond the map. Make it smaller in Tiled."
        )
    image = image.subsurface(crop)
    if stamp.flip_diagonal:
        image = pg.transform.flip(pg.transform.rotate(image, 90), False, True)
    image = pg.transform.smoothscale(pg.transform.flip(image, stamp.flip_x, stamp.flip_y), box.size)
    if stamp.turn % 90:
        image = pg.transform.rotozoom(image, -stamp.turn, 1)
    elif stamp.turn:
        image = pg.transform.rotate(image, -stamp.turn)
    image.set_alpha(round(stamp.opacity * 255))
    sheet.blit(image, image.get_rect(center=box.center))
