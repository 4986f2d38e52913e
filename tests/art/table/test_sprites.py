import numpy as np
import pygame as pg
import pytest

from game.art.table import boards, book, cards, dial, dice, glyphs, light, pawns
from game.packs.art_names import icon_letters

PICTURE = pg.Surface((60, 72))
PICTURE.fill("orange")

RECTANGLES = {
    "wood": lambda size, _: boards.wood(size),
    "panel": boards.panel,
    "button": lambda size, scale: boards.button(size, scale, "primary", "hover"),
    "parchment": boards.parchment,
    "felt": boards.felt,
    "bar": lambda size, _: boards.bar(size, 0.5, "red"),
    "plate": boards.plate,
    "book": book.book,
    "torn": lambda size, _: book.torn(PICTURE, size),
    "card art": lambda size, _: cards.card_art("fire", "red", size),
    "card blank": lambda size, scale: cards.card_blank(size, scale, "red", 30, 60),
    "square portrait": lambda size, scale: pawns.portrait(PICTURE, size, scale),
    "arch portrait": lambda size, scale: pawns.portrait(PICTURE, size, scale, "arch", 1.5),
    "point portrait": lambda size, scale: pawns.portrait(PICTURE, size, scale, "point"),
    "round portrait": lambda size, scale: pawns.portrait(PICTURE, size, scale, "round"),
    "brackets": lambda size, scale: pawns.brackets(size, scale, "white"),
    "vignette": lambda size, _: light.vignette(size),
    "fog": lambda size, _: light.fog(size, 1),
}
SQUARES = {
    "icon": lambda size: glyphs.icon("fire", size),
    "flat icon": lambda size: glyphs.flat_icon("fire", size, "red"),
    "star": glyphs.star,
    "skull": glyphs.skull,
    "pip": glyphs.pip,
    "heart": glyphs.heart,
    "shield": glyphs.shield,
    "lantern": glyphs.lantern,
    "cube": lambda size: dice.cube(size, "white"),
    "letter": lambda size: pawns.letter("AA", size),
    "ground token": lambda size: pawns.ground_token("fire", "red", size),
    "dial": lambda size: dial.dial(size, 17, (4, 99)),
    "pointer": lambda size: dial.dial_pointer(size, 2.5),
}


def alpha(image):
    return pg.surfarray.array_alpha(image).astype(int)


def same(first, second):
    return pg.image.tobytes(first, "RGBA") == pg.image.tobytes(second, "RGBA")


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("name", RECTANGLES)
@pytest.mark.parametrize(("area", "scale"), [((1, 1), 1), ((9, 40), 2), ((141, 97), 0.667), ((400, 300), 2)])
def test_a_rectangle_is_the_size_asked_for(name, area, scale):
    image = RECTANGLES[name](area, scale)
    assert image.size == area
    # The table top hides all that is under it, and is quicker to copy than to blend.
    assert bool(image.get_flags() & pg.SRCALPHA) == (name != "wood")


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("name", SQUARES)
@pytest.mark.parametrize("side", [1, 15, 88])
def test_an_emblem_is_the_square_asked_for(name, side):
    image = SQUARES[name](side)
    assert image.size == (side, side)
    assert side == 1 or alpha(image).any()


def test_every_named_icon_has_a_glyph():
    assert "broadsword" in icon_letters()
    assert [name for name in icon_letters() if not alpha(glyphs.flat_icon(name, 12, "red")).any()] == []


def test_a_panel_is_solid_with_round_corners():
    cover = alpha(boards.panel((300, 200), 1))
    assert cover[0, 0] == cover[-1, -1] == 0
    assert cover[10:-10, :].min() == 255


def test_a_spent_pip_is_hollow():
    assert alpha(glyphs.pip(28))[14, 14] > 250
    assert alpha(glyphs.pip(28, spent=True))[14, 14] == 0


def test_heroes_and_enemies_differ_in_outline():
    hero, enemy = (pawns.pawn(PICTURE, 80, side) for side in ("hero", "enemy"))
    assert hero.size == enemy.size == (80, 104)
    assert (abs(alpha(hero) - alpha(enemy)) > 128).sum() > 100


def test_a_deadline_changes_the_outline_of_the_dial():
    assert (alpha(dial.dial(220, 3, (9,))) - alpha(dial.dial(220, 3)) > 128).sum() > 20


def test_a_bar_is_empty_or_full_only_at_the_ends():
    under, empty, sliver, nearly, full, over = (
        boards.bar((100, 20), share, "red") for share in (-1, 0, 0.001, 0.999, 1, 2)
    )
    assert same(under, empty)
    assert not same(empty, sliver)
    assert not same(nearly, full)
    assert same(full, over)


@pytest.mark.parametrize("face", ["1", "2", "3", "7", "star", "skull"])
def test_a_tumble_settles_on_its_face(face):
    assert same(dice.tumbling(face, 40, 1, angle=10), dice.die(face, 40, 10))
    assert not same(dice.tumbling(face, 40, 0.5), dice.die(face, 40))


def test_a_tumble_reuses_its_frames():
    assert dice.tumbling("2", 40, 0.5) is dice.tumbling("2", 40, 0.501)


def test_the_pages_lie_on_paper():
    image = book.book((900, 600), 1)
    left, right = book.pages((900, 600), 1)
    assert left.size == right.size
    assert left.right < 450 < right.left
    for page in left, right:
        assert pg.surfarray.array_red(image.subsurface(page)).min() > 130


def test_a_halo_surrounds_its_sprite_evenly():
    shadow = alpha(light.halo(boards.panel((300, 200), 1), 12))
    assert shadow.shape == (348, 248)
    assert shadow[174, 124] == pytest.approx(0.8 * 255, abs=6)
    assert abs(shadow - shadow[::-1, ::-1]).max() < 16
    assert shadow[0].max() == 0


def test_a_glow_adds_nothing_at_its_edge():
    added = pg.surfarray.array3d(light.glow(150, "white"))
    assert added[150, 150].min() > 240
    assert added[[0, -1]].max() == 0


def test_fog_tiles_without_a_seam():
    wisps = alpha(light.fog((900, 300), 4))
    assert abs(wisps[0] - wisps[-1]).max() <= abs(np.diff(wisps, axis=0)).max() + 1
