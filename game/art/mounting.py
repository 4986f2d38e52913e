"""Makes an author's picture, of any shape, fit where ours go. A figure with none gets an emblem."""

from pathlib import Path
from zlib import crc32

import numpy as np
import pygame as pg
from PIL import Image, ImageFilter, ImageOps

from game.art.palette import INK, PAPER
from game.art.raster import grid, noise, rgb, surface
from game.art.table.finish import put
from game.art.table.glyphs import icon
from game.art.table.light import halo
from game.packs.images import read_image

BUST = (600, 720)
# What a pawn's frame leaves in sight, and its middle.
_IN_SIGHT, _MIDDLE = (396, 470), (300, 340)
_LONGEST_SCENE = 2560
# Width over height. Beyond these, too much of a figure would be lost by cropping it.
_CROPPABLE = (0.45, 2.2)
_SCENIC = (0.25, 4)
_GROUNDS = (
    *("#b8402f", "#c9762a", "#b09a38", "#6f9a35", "#2f8f62", "#2a8f9a"),
    *("#3a6fc0", "#5f52b8", "#9348a8", "#b83f78", "#8a6a4a", "#66788c"),
)
# Levels of 255 within which a pixel is still the backdrop's colour, as after JPEG's blurring.
_SAME_COLOUR = 20
_PIXEL_ART = 96


def emblem(icon_name: str, name: str) -> pg.Surface:
    return _on_a_ground(icon(icon_name, 370, "#f6e6c4"), name)


def bust(path: Path) -> pg.Surface:
    """A cut-out, or a drawing on a plain backdrop, is shown whole. Anything else fills the frame."""
    image = read_image(path, 1440)
    if np.mean(np.asarray(image.getchannel("A")) < 128) > 0.02:
        return _cut_out(image, path.stem)
    image = _on_paper(image)
    if found := _backdrop(image):
        colour, outline = found
        subject = _within(image.crop(outline), _IN_SIGHT)
        return _surface(_laid_on(Image.new("RGB", BUST, colour), subject))
    if _CROPPABLE[0] <= image.width / image.height <= _CROPPABLE[1]:
        # A tall picture has its face near the top.
        return _surface(ImageOps.fit(image, BUST, _filter(image), centering=(0.5, 0.15)))
    blurred = image.resize(BUST).filter(ImageFilter.GaussianBlur(40)).point(lambda level: level * 0.6)
    return _surface(_laid_on(blurred, _within(image, (540, 620))))


def scene(path: Path) -> pg.Surface:
    """It keeps its shape, since a campaign's stops are placed on it."""
    image = _on_paper(read_image(path, _LONGEST_SCENE))
    width, height = image.size
    size = min(width, int(height * _SCENIC[1])), min(height, int(width / _SCENIC[0]))
    return _surface(ImageOps.fit(image, size))


def _cut_out(image: Image.Image, name: str) -> pg.Surface:
    solid = np.asarray(image.getchannel("A")) > 16
    image = image.crop(Image.fromarray(solid).getbbox())
    if solid[-1].sum() > image.width / 2 and image.height > image.width * 0.8:
        # Shoulders that were cut off by the picture's foot would hang in the air.
        subject = ImageOps.contain(image, (BUST[0], BUST[1] - 70), _filter(image))
        return _on_a_ground(_surface(subject), name, BUST[1] - subject.height / 2)
    return _on_a_ground(_surface(_within(image, _IN_SIGHT)), name)


def _backdrop(image: Image.Image) -> tuple[tuple[int, ...], tuple[int, int, int, int]] | None:
    """The one colour that lies all round the subject, and the subject's box."""
    pixels = np.asarray(image, np.int16)
    edge = np.concatenate([pixels[0], pixels[-1], pixels[:, 0], pixels[:, -1]])
    colour = np.median(edge, axis=0).astype(np.int16)
    # A gradient or a vignette would show as a seam round the subject.
    if np.mean(abs(edge - colour).max(axis=1) <= _SAME_COLOUR // 4) < 0.98:
        return None
    outline = Image.fromarray(abs(pixels - colour).max(axis=2) > _SAME_COLOUR // 2).getbbox()
    return (tuple(colour.tolist()), outline) if outline else None


def _filter(image: Image.Image) -> Image.Resampling:
    return Image.Resampling.NEAREST if max(image.size) <= _PIXEL_ART else Image.Resampling.LANCZOS


def _within(image: Image.Image, room: tuple[int, int]) -> Image.Image:
    scale = min(room[0] / image.width, room[1] / image.height)
    return image.resize(
        (max(1, round(image.width * scale)), max(1, round(image.height * scale))), _filter(image)
    )


def _laid_on(ground: Image.Image, subject: Image.Image) -> Image.Image:
    ground.paste(subject, (_MIDDLE[0] - subject.width // 2, _MIDDLE[1] - subject.height // 2))
    return ground


def _on_paper(image: Image.Image) -> Image.Image:
    return Image.alpha_composite(Image.new("RGBA", image.size, PAPER), image).convert("RGB")


def _on_a_ground(subject: pg.Surface, name: str, down: float = _MIDDLE[1]) -> pg.Surface:
    """Lit from behind, as our own figures are, in a colour that its name picks."""
    seed = crc32(name.encode(errors="replace"))
    x, y = grid(*BUST)
    light = np.exp(-((np.hypot(x - _MIDDLE[0], y - _MIDDLE[1] + 20) / 300) ** 2))
    brushwork = noise(*BUST, 90, seed) * 0.3 + noise(*BUST, 7, seed, 2, stretch=3) * 0.16
    glow = (0.24 + light * 0.95) * (1 + brushwork)
    ground = surface(rgb(_GROUNDS[seed % len(_GROUNDS)]) * glow[..., None] + (light**3 * 0.16)[..., None])
    put(ground, halo(subject, 12, INK, 0.7), _MIDDLE[0] + 6, down + 12)
    put(ground, halo(subject, 3, INK, 1.4), _MIDDLE[0], down)
    put(ground, subject, _MIDDLE[0], down)
    return ground


def _surface(image: Image.Image) -> pg.Surface:
    return pg.image.frombytes(image.convert("RGBA").tobytes(), image.size, "RGBA")
