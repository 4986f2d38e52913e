"""The game's pictures and type as data URLs, so that a web page needs no other file."""

import io
from base64 import b64encode

import pygame as pg
import uharfbuzz as hb
from PIL import Image

from game.art import gallery
from game.art.table import emblem, fonts, pawns
from game.art.table.type import TYPEFACES, Face

_BANNER_WIDTH = 1400


def banner(scene: str | None, width: int = _BANNER_WIDTH) -> str:
    return _picture(gallery.scene(scene or "title"), width)


def portrait(picture: str, width: int) -> str:
    return _picture(gallery.figure(picture), 2 * width)


def lantern() -> str:
    return _picture(emblem.paint_lantern(96, lit=True))


def pawn(picture: str | None, width: int) -> str:
    """Twice as fine as it is shown, for sharp screens."""
    return _picture(pawns.pawn(gallery.figure(picture or "unknown"), 2 * width, "enemy"))


def font_file(face: Face) -> str:
    return str(fonts.packaged(TYPEFACES[face].package, TYPEFACES[face].file))


def font(face: Face, text: str) -> str:
    """Cut down to the letters of this text. The browser has its own for any that the face lacks."""
    whole, wanted = hb.Face(hb.Blob.from_file_path(font_file(face))), hb.SubsetInput()
    wanted.unicode_set.update(set(map(ord, text)))
    wanted.layout_feature_tag_set.update({int.from_bytes(tag) for tag in (b"tnum", b"lnum")})
    if weight := TYPEFACES[face].weight:
        wanted.pin_axis_location(whole, "wght", weight)
    return _url("font/ttf", hb.subset(whole, wanted).blob.data)


def _picture(surface: pg.Surface, widest: int | None = None) -> str:
    image, file = Image.frombytes("RGBA", surface.size, pg.image.tobytes(surface, "RGBA")), io.BytesIO()
    image.thumbnail((widest or image.width, image.height))
    image.save(file, "WEBP", quality=80)
    return _url("image/webp", file.getvalue())


def _url(kind: str, data: bytes) -> str:
    return f"data:{kind};base64,{b64encode(data).decode()}"
