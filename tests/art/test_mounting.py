"""Pictures as cameras and editors save them."""

import numpy as np
import pygame as pg
import pytest
from PIL import Image, ImageCms, ImageDraw

from game.art import mounting
from game.art.palette import PAPER

RED, BLUE, WHITE = (200, 30, 30), (30, 30, 200), (255, 255, 255)
_ORIENTATION = 0x0112


def flag(size=(200, 120)):
    """Red above blue."""
    image = Image.new("RGB", size, BLUE)
    image.paste(RED, (0, 0, size[0], size[1] // 2))
    return image


def near(colour):
    return pytest.approx(colour, abs=12)


@pytest.mark.parametrize(
    ("name", "mode", "options"),
    [
        ("a.png", "RGB", {}),
        ("a.png", "RGBA", {}),
        ("a.png", "P", {}),
        ("a.jpg", "RGB", {"progressive": True}),
        ("a.jpg", "CMYK", {}),
        ("a.jpg", "RGB", {"icc_profile": ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()}),
        ("a.jpg", "RGB", {"icc_profile": b"not a profile", "exif": b"Exif\0\0mangled"}),
        ("a.webp", "RGB", {}),
        ("a.png", "RGB", {"format": "WEBP"}),
    ],
)
def test_colours_come_through(tmp_path, name, mode, options):
    flag().convert(mode, palette=Image.Palette.ADAPTIVE).save(tmp_path / name, **options)
    scene = mounting.scene(tmp_path / name)
    assert (scene.get_at((100, 20))[:3], scene.get_at((100, 100))[:3]) == (near(RED), near(BLUE))


def test_16_bit_grey_is_not_clipped_to_white(tmp_path):
    Image.fromarray(np.full((40, 40), 0x4040, np.uint16)).save(tmp_path / "a.png")
    assert mounting.scene(tmp_path / "a.png").get_at((9, 9))[:3] == (0x40, 0x40, 0x40)


@pytest.mark.parametrize("name", ["a.jpg", "a.webp", "a.png"])
def test_a_photograph_taken_on_its_side_stands_upright(tmp_path, name):
    notes = Image.Exif()
    notes[_ORIENTATION] = 6
    flag().rotate(90, expand=True).save(tmp_path / name, exif=notes)
    scene = mounting.scene(tmp_path / name)
    assert (scene.size, scene.get_at((20, 20))[:3]) == ((200, 120), near(RED))


def test_what_is_clear_in_a_scene_shows_paper(tmp_path):
    Image.new("P", (40, 40)).save(tmp_path / "a.png", transparency=0)
    assert mounting.scene(tmp_path / "a.png").get_at((9, 9)) == pg.Color(PAPER)


@pytest.mark.parametrize("size", [(1, 1), (1, 8192), (8192, 1), (16, 16), (900, 200), (3000, 2000)])
def test_any_shape_makes_a_bust_and_a_scene(tmp_path, size):
    flag(size).save(tmp_path / "a.png")
    assert mounting.bust(tmp_path / "a.png").size == (600, 720)
    width, height = mounting.scene(tmp_path / "a.png").size
    assert max(width, height) <= min(2560, 4 * min(width, height))


@pytest.mark.parametrize("backdrop", [(0, 0, 0, 0), (*WHITE, 255)])
def test_a_long_drawing_on_a_plain_backdrop_keeps_its_nose_and_its_tail(tmp_path, backdrop):
    image = Image.new("RGBA", (1000, 600), backdrop)
    pen = ImageDraw.Draw(image)
    pen.rectangle((20, 400, 100, 500), RED)
    pen.rectangle((700, 400, 780, 500), BLUE)
    image.save(tmp_path / "a.png")
    bust = mounting.bust(tmp_path / "a.png")
    # A pawn shows the middle three quarters.
    row = [bust.get_at((x, 340))[:3] for x in range(75, 525)]
    assert RED in row
    assert BLUE in row
