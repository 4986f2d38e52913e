"""The game's pictures as files that a PDF can hold. Equal files are stored in it only once."""

import io
from functools import lru_cache

import pygame as pg
from PIL import Image

from game.art import gallery
from game.art.table.finish import cropped
from game.art.table.pawns import FACE_HEIGHT
from game.printing.marks import INCH, Area, Picture

PIXELS_A_POINT = 250 / INCH
_QUALITY = 84


def pixels(length: float) -> int:
    return max(1, round(length * PIXELS_A_POINT))


def jpeg(surface: pg.Surface) -> bytes:
    file = io.BytesIO()
    Image.frombytes("RGB", surface.size, pg.image.tobytes(surface, "RGB")).save(
        file, "JPEG", quality=_QUALITY
    )
    return file.getvalue()


def sprite(surface: pg.Surface, x: float, y: float, side: float) -> Picture:
    """Centred on a point, `side` along its longer side, and clear where it is clear."""
    width, height = (length * side / max(surface.size) for length in surface.size)
    return Picture(_png(surface), Area(x - width / 2, y - height / 2, width, height))


def figure(picture: str | None, area: Area, zoom: float = 1) -> Picture:
    size = pixels(area.width), pixels(area.height)
    return Picture(_bust(gallery.figure(picture or "unknown"), size, zoom), area)


def scene(name: str, area: Area) -> Picture:
    """Scenes are soft, and lose nothing at a lower resolution."""
    size = pixels(area.width * 0.7), pixels(area.height * 0.7)
    return Picture(jpeg(cropped(gallery.scene(name), size)), area)


@lru_cache(maxsize=64)
def _bust(surface: pg.Surface, size: tuple[int, int], zoom: float) -> bytes:
    return jpeg(cropped(surface, size, zoom, FACE_HEIGHT))


@lru_cache(maxsize=128)
def _png(surface: pg.Surface) -> bytes:
    file = io.BytesIO()
    pg.image.save(surface, file, "png")
    return file.getvalue()
