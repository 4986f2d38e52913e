from typing import get_args

import numpy as np
import pygame as pg
import pytest
import yaml

from game.art.gallery import scene
from game.art.scenes.painter import ScenePainter, paint_scene, scene_recipe_ids
from game.art.scenes.recipe import Texture

NIGHT = {"sky": {0: "#203040"}}
WALL = {"block": "20,20 80,60", "paint": "#808080"}
LAMP = {"lamp": "30,40 ~ 10,10", "paint": "#ff8000", "halo": 0}


def recipe(*layers):
    """A scene of 100 x 100 pixels, so that a unit is a pixel."""
    sun = {"at": [50, 0], "paint": "#404040", "glow": 0}
    return {
        "size": [100, 100],
        "sun": sun,
        "ambient": "#606060",
        "air": "#0000ff",
        "layers": [NIGHT, *layers],
    }


def pixels(image):
    return pg.surfarray.array3d(image).astype(int)


@pytest.fixture
def painter(tmp_path):
    def make(written, **parts):
        (tmp_path / "parts").mkdir(exist_ok=True)
        (tmp_path / "parts" / "parts.yaml").write_text(yaml.safe_dump(parts, sort_keys=False))
        (tmp_path / "scenes.yaml").write_text(yaml.safe_dump({"test": written}, sort_keys=False))
        return ScenePainter(tmp_path)

    return make


@pytest.fixture
def paint(painter):
    return lambda *layers: pixels(painter(recipe(*layers)).paint("test"))


def test_a_draft_looks_like_the_baked_picture(size):
    for scene_id in size(["hush"], scene_recipe_ids()):
        images = (paint_scene(scene_id, zoom=0.1), scene(scene_id))
        draft, baked = (pixels(pg.transform.smoothscale(image, (16, 9))) for image in images)
        assert abs(draft - baked).mean() < 6, scene_id


def test_the_title_leaves_its_left_side_dark_for_the_menu():
    title = pixels(scene("title")).mean(-1)
    assert title.shape == (2560, 1440)
    assert np.percentile(title[:1024], 95) < 80 < np.percentile(title[1024:], 95)


def test_a_scene_is_painted_the_same_every_time(paint):
    tree = {"tree": "50,90 50,40", "width": [4, 1], "droop": 5}
    layers = ({"draw": [tree, {"leaves": "50,30 ~ 20,10"}]}, {"fog": ["50,80 ~ 40,10"], "paint": "#ffffff"})
    assert np.array_equal(paint(*layers), paint(*layers))


def test_a_lamp_lights_what_is_near_it_in_place_and_in_depth(paint):
    def glow(depth):
        wall = {"draw": [WALL], "depth": depth}
        return (paint(wall, {"draw": [LAMP]}) - paint(wall))[..., 0]

    assert glow(0)[30, 40] > 60
    assert glow(0)[75, 40] < 5
    assert glow(100).max() == 0


def test_water_mirrors_a_layer_and_hides_what_is_below_its_waterline(paint):
    mast = [
        {"block": "40,35 60,48", "paint": "#ff0000", "glow": 1},
        {"block": "40,62 60,95", "paint": "#00ff00", "glow": 1},
    ]
    picture = paint({"water": 50, "paint": "#000000", "ripple": 0}, {"draw": mast, "waterline": "0,60"})
    assert picture[50, 79, 0] > 120
    assert picture[50, 66, 0] < 60
    assert picture[50, 62:, 1].max() < 80


def test_haze_and_mist_fade_a_layer_into_the_air(paint):
    clear, hazy, misty = (paint({"draw": [WALL], **air}) for air in ({}, {"haze": 0.8}, {"mist": [35, 50]}))
    assert hazy[50, 24, 2] > clear[50, 24, 2] + 100
    assert misty[50, 57, 2] > misty[50, 24, 2] + 100


def test_fog_hides_what_is_behind_it(paint):
    fog = {"fog": ["50,40 ~ 45,35"], "paint": "#ffffff"}
    assert abs(paint({"draw": [WALL]}, fog) - paint(fog))[35:65, 30:50].mean() < 3


def test_a_cut_shows_the_layer_behind(paint):
    holed = paint({"draw": [{**WALL, "glow": 1}, {"cut": "50,40 ~ 10,10"}]})
    assert abs(holed[50, 40] - paint()[50, 40]).max() < 8
    assert holed[30, 40, 0] > 100


def test_ink_outlines_solid_strokes_and_spares_washes(painter):
    def paint(stroke, ink):
        written = {**recipe({"draw": [stroke], "ink": ink, "rim": 0}), "colours": {"ink": "#ff0000"}}
        return pixels(painter(written).paint("test"))

    gained = (paint(WALL, 2) - paint(WALL, 0))[..., 0]
    assert gained[18, 25:55].mean() > 25
    assert abs(gained[30:70, 30:50]).mean() < 2
    wash = {**WALL, "alpha": 0.9}
    assert abs(paint(wash, 2) - paint(wash, 0)).mean() < 0.5


def test_parchment_browns_the_edges_more_than_the_middle(paint):
    white = {"sky": {0: "#c0c0c0"}}
    lost = paint(white) - paint(white, {"parchment": "#ff8000"})
    assert abs(lost[..., 0]).mean() < 3
    assert lost[30:70, :2, 2].mean() > lost[30:70, 30:45, 2].mean() + 40


def test_the_valley_map_leaves_bare_ground_for_each_name():
    valley = pixels(scene("valley")).mean(-1)
    assert valley.shape == (1840, 1000)
    across = (9, 21, 33, 33, 45, 57, 57, 69, 69, 81, 81, 92)
    down = (58, 48, 26, 76, 50, 24, 78, 76, 26, 24, 78, 52)
    for x, y in zip(across, down, strict=True):
        strip = valley[round(x * 18.4) - 60 : round(x * 18.4) + 60]
        landmark, ground = strip[:, y * 10 - 120 : y * 10 - 20], strip[:, y * 10 : y * 10 + 50]
        assert ground.std() < 10 < landmark.std(), (x, y)


def test_each_texture_has_its_own_look(paint):
    looks = {paint({"draw": [{**WALL, "texture": texture}]}).tobytes() for texture in get_args(Texture)}
    assert len(looks) == len(get_args(Texture))


def test_what_lies_outside_the_picture_changes_nothing(paint):
    outside = [
        {"moon": [300, -50]},
        {"fog": ["300,300 ~ 9,9"], "paint": "#ffffff"},
        {"draw": [{**WALL, "at": [-500, 0]}, {**LAMP, "at": [0, 900]}]},
    ]
    assert np.array_equal(paint(*outside), paint())


def test_a_fingerprint_follows_the_recipe_and_only_the_parts_it_uses(painter):
    def fingerprint(haze=0, brick=WALL, spare=WALL):
        written = recipe({"draw": [{"use": "house"}], "haze": haze})
        return painter(written, house=[{"use": "brick"}], brick=[brick], spare=[spare]).fingerprint("test")

    assert fingerprint(spare=LAMP) == fingerprint()
    assert len({fingerprint(), fingerprint(brick=LAMP), fingerprint(haze=0.5)}) == 3


def test_a_fingerprint_ignores_comments_and_line_endings(painter, tmp_path):
    before = painter(recipe({"draw": [WALL]})).fingerprint("test")
    path = tmp_path / "scenes.yaml"
    path.write_bytes(b"# A note.\r\n" + path.read_text().replace("\n", "\r\n").encode())
    assert ScenePainter(tmp_path).fingerprint("test") == before


@pytest.mark.parametrize(
    ("layer", "complaint"),
    [
        ({"rain": 1}, "'rain'.*does not match"),
        ({"draw": [], "hase": 1}, "hase"),
        ({"draw": [{"use": "castle"}]}, "no part called 'castle'"),
        ({"draw": [{**WALL, "paint": "puce"}]}, "no colour called 'puce'"),
        ({"draw": [WALL], "waterline": "0,50"}, "needs a water layer"),
    ],
)
def test_a_mistake_in_a_recipe_is_named(paint, layer, complaint):
    with pytest.raises(ValueError, match=complaint):
        paint(layer)


def test_an_unknown_scene_is_named():
    with pytest.raises(KeyError, match="nowhere"):
        paint_scene("nowhere")
