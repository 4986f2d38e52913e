import itertools

import numpy as np
import pygame as pg
import pytest

from game.art import gallery
from game.art.figures.painter import FigurePainter
from game.art.figures.recipe import FigureRecipe, FigureStroke
from game.art.sketch.parts import Parts, read_named
from game.core.folders import ASSETS

RECIPES = ASSETS / "recipes" / "figures"
BALL = '{form: "0,48 ~ 20,20", paint: "#c02020", name: ball}'


@pytest.fixture
def paint(tmp_path):
    """Paints a head on blue, with one pixel to a unit. The result is indexed [x + 50, y]."""

    def painted(head, parts="{}", pose="{}"):
        (tmp_path / "parts").mkdir(exist_ok=True)
        (tmp_path / "parts" / "parts.yaml").write_text(parts)
        (tmp_path / "one.yaml").write_text(f'one: {{backdrop: "#2020c0", pose: {pose}, head: [{head}]}}')
        return pg.surfarray.array3d(FigurePainter(tmp_path).paint("one", 1 / 6)).astype(int)

    return painted


def hue(pixel):
    return ("red", "green", "blue")[pixel.argmax()]


def test_a_form_is_rounded_and_lit_from_the_upper_left(paint):
    picture = paint(BALL)
    assert [hue(picture[50, y]) for y in (24, 48, 74)] == ["blue", "red", "blue"]
    assert picture[40, 38].sum() > 1.3 * picture[60, 58].sum()


def test_a_recipe_always_gives_the_same_picture(paint):
    hair = '{hair: "0,20 -20,70", to: "0,20 20,70", count: 5, wild: 3, width: [5, 0], paint: "#c08040"}'
    assert np.array_equal(paint(hair), paint(hair))


def test_within_keeps_a_stroke_inside_a_named_shape(paint):
    picture = paint(BALL + ', {flat: "-45,48 45,48", width: 8, paint: "#00ff00", within: ball}')
    assert [hue(picture[x, 48]) for x in (15, 50, 85)] == ["blue", "green", "blue"]


def test_a_part_is_placed_mirrored_and_recoloured(paint):
    picture = paint(
        '{use: spot, at: [25, 48], both: true, colours: {dye: "#00ff00"}}',
        parts='spot: [{flat: "0,0 ~ 5,5", paint: dye*0.8}]',
    )
    assert [hue(picture[x, 48]) for x in (25, 50, 75)] == ["green", "blue", "green"]


def test_what_stands_out_of_a_face_swings_further_when_it_turns(paint):
    def middle(lift):
        picture = paint(f'{{flat: "0,48 ~ 3,3", paint: "#00ff00", lift: {lift}}}', pose="{turn: 30}")
        return np.flatnonzero(picture[:, 48].argmax(1) == 1).mean()

    assert 50 < middle(0) < middle(20) - 8


@pytest.mark.parametrize(
    ("stroke", "complaint"),
    [
        ("{use: wig}", "no part called 'wig'"),
        ('{form: "0,0 ~ 5,5", paint: puce}', "no colour called 'puce'"),
        ('{form: "0,0 ~ 5,5", within: face}', "No earlier stroke is named 'face'"),
        ('{form: "0,0 ~ 5,5", glos: 1}', "glos"),
        ('{from: "0,0 ~ 5,5"}', "exactly one of"),
    ],
)
def test_a_mistake_in_a_recipe_is_named(paint, stroke, complaint):
    with pytest.raises(ValueError, match=complaint):
        paint(stroke)


def test_two_files_cannot_define_one_name(tmp_path):
    for name in "ab":
        (tmp_path / f"{name}.yaml").write_text("twin: {}")
    with pytest.raises(ValueError, match="'twin' a second time"):
        FigurePainter(tmp_path)


def test_every_built_in_recipe_is_valid_and_has_a_picture():
    recipes, parts = read_named(RECIPES), Parts(read_named(RECIPES / "parts"))
    assert tuple(sorted(recipes)) == gallery.figure_ids()
    for name, written in recipes.items():
        recipe = FigureRecipe.model_validate(written)
        for steps, _ in recipe.layers():
            for mark in parts.unfold(steps, FigureStroke, recipe.colours):
                mark.colour(mark.stroke.paint)
        assert gallery.figure(name).size == (600, 720)


def test_no_two_faces_look_alike_on_a_pawn():
    face = pg.Rect(np.multiply(gallery.FACE, (600, 720, 600, 720)).tolist())
    pawns = {
        name: pg.surfarray.array3d(pg.transform.smoothscale(gallery.figure(name).subsurface(face), (60, 60)))
        for name in gallery.figure_ids()
    }
    for one, other in itertools.combinations(pawns, 2):
        assert np.abs(pawns[one].astype(int) - pawns[other]).mean() > 25, (one, other)
