import numpy as np
import pygame as pg
import pytest

from game.art.maps.painter import LONGEST_SIDE, MOST_PIXELS, capped_square, paint_map
from game.art.maps.recipes import catalogue
from game.art.maps.settings import WALL_STYLES

SQUARE = 16


def painted(map_file):
    return pg.surfarray.array3d(paint_map(map_file, SQUARE)).astype(int)


def near(picture, x, y, reach=0.5):
    across, down = (slice(round((at - reach) * SQUARE), round((at + reach) * SQUARE)) for at in (x, y))
    return picture[across, down]


def test_a_map_is_painted_the_same_every_time(room):
    map_file = room("grass", props=[("tree", 2, 2)], lights=[("fire", 4, 2)], wall=True, mist="0.5")
    first = painted(map_file)
    assert first.shape == (6 * SQUARE, 4 * SQUARE, 3)
    assert np.array_equal(first, painted(map_file))


def test_progress_rises_to_one(room):
    reports = []
    paint_map(room("grass", props=[("barrel", 1, 1), ("crate", 2, 2)]), SQUARE, reports.append)
    assert reports == sorted(reports)
    assert reports[0] < 0.1
    assert reports[-1] == 1


def test_a_map_of_only_spaces_gets_a_floor_and_the_rest_stays_dark(room):
    picture = painted(room(columns=4))
    floor, outside = near(picture, 2, 2, 1.5), near(picture, 5.5, 2)
    assert floor.mean() > 40
    assert floor.mean(-1).std() > 4
    assert outside.mean() < 10


def test_every_material_has_its_own_look(room):
    looks = {painted(room(material)).tobytes() for material in catalogue().materials}
    assert len(looks) == len(catalogue().materials)


def test_a_wall_is_darker_than_the_floor(room):
    on_line = np.s_[3 * SQUARE - 1 : 3 * SQUARE + 1]
    assert painted(room("earth", wall=True))[on_line].mean() < painted(room("earth"))[on_line].mean() * 0.8


def test_every_style_of_wall_is_dark_and_has_its_own_look(room):
    on_line = np.s_[3 * SQUARE - 1 : 3 * SQUARE + 1]
    floor = painted(room("earth", sky="day"))[on_line].mean()
    walls = [painted(room("earth", wall=True, walls=style, sky="day"))[on_line] for style in WALL_STYLES]
    assert max(wall.mean() for wall in walls) < floor * 0.8
    assert len({wall.tobytes() for wall in walls}) == len(WALL_STYLES)


def test_every_sky_has_its_own_look_and_leaves_the_ground_readable(room):
    pictures = [painted(room("cobbles", sky=sky)) for sky in catalogue().skies]
    assert len({picture.tobytes() for picture in pictures}) == len(pictures)
    assert all(50 < picture.mean() < 170 for picture in pictures)


def test_an_authors_weather_overrules_the_sky(room):
    dimmed = painted(room("earth", sky="day", brightness="0.3"))
    assert dimmed.mean() < painted(room("earth", sky="day")).mean() / 2


def test_a_maps_sound_does_not_change_its_picture(room):
    assert np.array_equal(painted(room("earth", ambience="river")), painted(room("earth")))


def test_a_drained_map_keeps_its_colour_only_near_a_light(room):
    picture = painted(room("carpet", lights=[("candle", 1, 2)], ambient="#ffffff", saturation="0"))
    assert np.ptp(near(picture, 5, 2), axis=-1).max() <= 1
    assert np.ptp(near(picture, 1, 2), axis=-1).mean() > 50


@pytest.mark.parametrize("melt", ["lava", "wax"])
def test_molten_ground_shines_in_the_dark(room, melt):
    red, _, blue = painted(room(melt, brightness="0")).mean((0, 1))
    assert red > 120 > blue


def test_a_chasm_is_dark_by_day_but_a_bridge_over_it_is_not(room):
    assert painted(room("chasm", sky="day")).mean() < 20
    assert near(painted(room("chasm", sky="day", props=[("bridge", 3, 2)])), 3, 2).mean() > 70


def test_every_prop_shows(room):
    bare = painted(room("tiles"))
    unseen = [
        kind
        for kind in catalogue().props
        if np.array_equal(bare, painted(room("tiles", props=[(kind, 3, 2)])))
    ]
    assert unseen == []


def test_a_prop_changes_only_its_own_corner(room):
    change = abs(painted(room("grass", props=[("crate", 1, 1)])) - painted(room("grass")))
    assert near(change, 1, 1, 0.25).mean() > 15
    assert change[4 * SQUARE :].max() <= 1


@pytest.mark.parametrize("kind", catalogue().lights)
def test_every_light_brightens_the_ground(room, kind):
    gain = painted(room("earth", lights=[(kind, 3, 2)])) - painted(room("earth"))
    assert near(gain, 3, 2, 1).mean() > 2


def test_a_light_takes_the_authors_colour(room):
    picture = painted(room("earth", lights=[("glow", 3, 2, {"colour": "#ff0000ff"})]))
    red, _, blue = near(picture - painted(room("earth")), 3, 2).mean((0, 1))
    assert blue > red + 20


def test_a_wall_stops_lamplight(room):
    def light_beyond(wall):
        lit = painted(room("earth", lights=[("lantern", 2.2, 2)], wall=wall))
        return near(lit - painted(room("earth", wall=wall)), 3.9, 2, 0.4).mean()

    assert light_beyond(wall=True) < light_beyond(wall=False) / 3


@pytest.mark.parametrize("weather", [{"brightness": "2"}, {"mist": "1"}, {"ambient": "#ffffff"}])
def test_weather_lightens_the_whole_map(room, weather):
    assert painted(room("mud", **weather)).mean() > painted(room("mud")).mean() + 3


def test_an_authors_own_tile_is_drawn_unlit(room):
    picture = painted(room("grass", own_tile=True, brightness="0.2"))
    assert abs(near(picture, 0.5, 0.5, 0.4) - (255, 0, 255)).max() <= 3


def test_mistakes_are_left_out_of_the_picture(room):
    lights = [("lazer", 3, 2), ("fire", 4, 2, {"radius": "wide"})]
    mistaken = room("custard", props=[("dragon", 2, 2)], lights=lights, mist="thick")
    assert np.array_equal(painted(mistaken), painted(room(lights=[("fire", 4, 2)])))


def test_only_a_large_map_is_painted_with_smaller_squares():
    assert capped_square(15, 9, 160) == 160
    assert 0.9 * MOST_PIXELS < (200 * capped_square(200, 200, 160)) ** 2 <= MOST_PIXELS
    assert 200 * capped_square(200, 1, 160) <= LONGEST_SIDE
