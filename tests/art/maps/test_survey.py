import subprocess
import sys
from xml.etree import ElementTree

import pytest

from game.art.maps.recipes import catalogue
from game.art.maps.survey import Flame, flames, map_problems
from game.core.folders import BUILT_IN
from game.packs.tiled.reader import read_map


@pytest.mark.parametrize("path", sorted((BUILT_IN / "maps").glob("*.tmx")), ids=lambda path: path.stem)
def test_the_built_in_maps_have_no_problems(path):
    assert map_problems(read_map(path)) == []


def test_names_may_be_spelled_loosely(room):
    assert map_problems(room("Grass", props=[("Lamp post", 1, 1), ("lamp_post", 2, 2)])) == []


def test_an_unknown_material_is_reported_once_with_its_layer_and_square(room):
    map_file = room("gras")
    (problem,) = map_problems(map_file)
    assert problem.file == str(map_file.path)
    assert (
        problem.message == "There is no material 'gras' (layer 'ground', square 0, 0). Did you mean 'grass'?"
    )


def test_unknown_props_and_lights_are_reported_on_their_own_lines(room):
    map_file = room(props=[("crate", 1, 1), ("barel", 2, 2)], lights=[("lanturn", 3, 3)])
    assert [str(problem) for problem in map_problems(map_file)] == [
        f"{map_file.path}:3:1: error: There is no prop 'barel'. Did you mean 'barrel'?",
        f"{map_file.path}:4:1: error: There is no light 'lanturn'. Did you mean 'lantern'?",
    ]


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        ({"props": [("", 1, 1)]}, "This prop has no name or class."),
        ({"props": [("zzz", 1, 1)]}, "docs/painting-maps.md lists them all."),
        ({"props": [("boat", 1, 1, {"lift": "2"})]}, "'lift' must be a number from -1 to 1, not '2'."),
        ({"lights": [("fire", 1, 1, {"color": "#ff0000"})]}, "no property 'color'. Did you mean 'colour'?"),
        ({"lights": [("fire", 1, 1, {"colour": "red"})]}, "must be a colour such as #ffb060, not 'red'."),
        ({"lights": [("fire", 1, 1, {"radius": "nan"})]}, "'radius' must be a number from 0.5 to 12"),
        ({"mist": "thick"}, "'mist' must be a number from 0 to 1, not 'thick'."),
        ({"walls": "jelly"}, "'walls' must be one of stone, timber, rock,"),
        ({"sky": "noon"}, "'sky' must be one of night, day,"),
    ],
)
def test_a_mistake_is_explained(room, written, expected):
    (problem,) = map_problems(room(**written))
    assert expected in problem.message
    assert problem.severity == "error"


def test_only_a_near_miss_among_map_properties_is_a_warning(room):
    (problem,) = map_problems(room(brightnes="2", author="Ada"))
    assert problem.severity == "warning"
    assert "Did you mean 'brightness'?" in problem.message


def test_flames_are_the_lights_that_flicker(room):
    lights = [
        ("fire", 1, 2, {"radius": "2.5", "colour": "#ff112233"}),
        ("moonbeam", 2, 2),
        ("candle", 3, 2, {"strength": "0"}),
        ("lazer", 4, 2),
    ]
    assert flames(room(lights=lights)) == [Flame(1, 2, 2.5, "#112233")]


def test_a_survey_loads_no_painting_library():
    script = "import sys, game.art.maps.survey; print(sorted({'numpy', 'pygame'} & sys.modules.keys()))"
    run = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, check=True, cwd=BUILT_IN
    )
    assert run.stdout.strip() == "[]"


def test_the_tileset_has_one_tile_for_each_material():
    tileset = ElementTree.parse(BUILT_IN / "maps" / "lanterns.tsx")
    assert sorted(tile.get("value") for tile in tileset.iter("property")) == sorted(catalogue().materials)


def test_the_docs_name_every_material_prop_light_and_sky():
    page = (BUILT_IN / "docs" / "painting-maps.md").read_text(encoding="utf-8")
    known = catalogue()
    names = (*known.materials, *known.props, *known.lights, *known.skies)
    assert [name for name in names if f"`{name}`" not in page] == []


@pytest.mark.parametrize(("written", "name"), [({"material": "gras"}, "ground"), ({"mist": "thick"}, "mist")])
def test_a_problem_points_at_its_layer_or_property(room, written, name):
    (problem,) = map_problems(room(**written))
    assert problem.quote[problem.caret :].startswith(f'name="{name}"')
