import pytest

from game.art.maps.recipes import catalogue
from game.art.maps.survey import map_problems
from game.board.describe import describe
from game.board.terrain import Terrain
from game.core.folders import BUILT_IN
from game.d20.geometry.paths import distances
from game.packs.tiled.painted_terrain import BULKY, CLUTTER, DECKS, MATERIALS, TRUNKS
from game.packs.tiled.reader import read_map

TILESET = (
    '<tileset firstgid="1" name="floor" tilewidth="10" tileheight="10"><image source="floor.png"/>'
    '<tile id="0"><properties><property name="material" value="{}"/></properties></tile>'
    '<tile id="1"><properties><property name="material" value="road"/></properties></tile></tileset>'
)
WATER = TILESET.format("water")


def point(kind, x, y):
    return f'<object name="{kind}" x="{x * 10 + 5}" y="{y * 10 + 5}"><point/></object>'


def patch(attributes, **properties):
    """A shape over square 0, 0."""
    listed = "".join(f'<property name="{name}" value="{value}"/>' for name, value in properties.items())
    return f'<object id="7" {attributes} width="10" height="10"><properties>{listed}</properties></object>'


def kinds(map_file):
    return {square: terrain.kind for square, terrain in map_file.board.terrain.items()}


@pytest.mark.parametrize(
    ("material", "terrain"),
    [
        ("Shallows", Terrain("difficult")),
        ("water", Terrain("water")),
        ("chasm", Terrain("pit", dc=15, feet=10)),
        ("grass", None),
    ],
)
def test_a_material_gives_terrain(pack, material, terrain):
    board = pack.read(pack.tiles("1,2,2,2,2,2,2,2"), tileset=TILESET.format(material)).board
    assert board.terrain.get((0, 0)) == terrain


def test_the_top_material_decides(pack):
    layers = pack.tiles("1,1,0,0,0,0,0,0") + pack.tiles("2,0,0,0,0,0,0,0")
    assert kinds(pack.read(layers, tileset=WATER)) == {(1, 0): "water"}


def test_a_jetty_is_dry_and_rubble_does_not_fill_deep_water(pack):
    props = pack.objects("props", '<object name="jetty" width="30" height="10"/>', point("rubble", 3, 0))
    assert kinds(pack.read(pack.tiles("1,1,1,1,2,2,2,2") + props, tileset=WATER)) == {(3, 0): "water"}


def test_props_are_obstacles_difficult_or_nothing(pack):
    props = pack.objects("props", point("Tree", 0, 0), point("rubble", 2, 0), point("rug", 3, 1))
    assert kinds(pack.read(pack.ROOM + props)) == {(0, 0): "obstacle", (2, 0): "difficult"}


def test_a_stretched_and_turned_prop_blocks_the_squares_under_it(pack):
    props = pack.objects("props", '<object name="tomb" x="20" width="20" height="10" rotation="90"/>')
    assert kinds(pack.read(pack.ROOM + props)) == {(1, 0): "obstacle", (1, 1): "obstacle"}


def test_only_the_terrain_layer_makes_a_markers_square_an_obstacle(pack):
    body = (
        pack.ROOM + pack.objects("props", point("crate", 0, 0)) + pack.objects("markers", point("loot", 0, 0))
    )
    assert kinds(pack.read(body)) == {}
    assert kinds(pack.read(body + pack.objects("terrain", patch('name="obstacle"')))) == {(0, 0): "obstacle"}


@pytest.mark.parametrize(
    ("shape", "terrain"),
    [
        (patch('name="Steep"'), Terrain("steep", dc=15, feet=10)),
        (patch('name="plank" type="narrow"', feet=30), Terrain("narrow", dc=15, feet=30)),
        (patch('name="pit" class="water"', DC=13), Terrain("water", dc=13)),
        (patch('name="open"'), None),
        (patch('name="open"') + patch('name="difficult"'), Terrain("difficult")),
    ],
)
def test_the_terrain_layer_overrules_the_paint(pack, shape, terrain):
    board = pack.read(pack.tiles("1,1,2,2,2,2,2,2") + pack.objects("Terrain", shape), tileset=WATER).board
    assert (board.terrain.get((0, 0)), board.terrain[1, 0]) == (terrain, Terrain("water"))


def test_the_terrain_layer_changes_neither_the_picture_nor_the_spaces(pack):
    plain, marked = pack.read(pack.ROOM), pack.read(pack.ROOM + pack.objects("terrain", patch('name="pit"')))
    assert (marked.layers, marked.props, map_problems(marked)) == ((), (), [])
    assert describe(marked.board) == describe(plain.board)


@pytest.mark.parametrize("name", ["terrain", "terrains"])
def test_a_tile_layer_called_terrain_is_still_painted(pack, name):
    (layer,) = pack.read(pack.tiles("1,2,2,2,2,2,2,2").replace("floor", name), tileset=WATER).layers
    assert layer.materials[0, 0] == "water"


@pytest.mark.parametrize(
    ("shape", "words"),
    [
        (patch('name="dificult"'), "no kind of terrain 'dificult'. Did you mean 'difficult'?"),
        (patch(""), "The terrain (id 7) has no class or name."),
        (patch('name="pit"', dc="hard"), "The dc of the terrain 'pit' (id 7) is 'hard'."),
        (patch('name="pit"', feet="-5"), "whole number from 0 to 1000"),
        (patch('name="pit"', feet="7.5"), "whole number from 0 to 1000"),
        (patch('name="pit"', dc="61"), "whole number from 0 to 60"),
        (patch('name="pit"', feat="5"), "no property 'feat'. Did you mean 'feet'?"),
        (patch('name="pit" x="90"'), "holds the centre of no square"),
        (point("pit", 0, 0), "is a point"),
    ],
)
def test_bad_terrain_is_refused_with_its_place(pack, shape, words):
    path = pack.write(pack.ROOM + pack.objects("terrain", shape))
    (problem,) = pack.problems(path)
    assert (problem.file, problem.line) == (str(path), 4)
    assert words in problem.message


def test_a_misspelt_terrain_layer_is_refused(pack):
    assert "Rename it 'terrain'" in pack.refusal(pack.ROOM + pack.objects("terain", patch('name="pit"')))


def test_lights_on_the_map_are_lamps(pack):
    lights = pack.objects("lights", point("fire", 2, 1), point("lantern", 9, 9))
    assert pack.read(pack.ROOM + lights).board.lamps == ((2, 1),)


def test_the_tables_agree_with_the_recipes_and_the_manual():
    recipes, sizes = catalogue(), DECKS | CLUTTER | BULKY
    assert {name: tuple(recipes.props[name].size) for name in sizes} == sizes
    assert set(TRUNKS) <= set(recipes.props)
    assert set(MATERIALS) <= set(recipes.materials)
    manual = (BUILT_IN / "docs" / "maps.md").read_text(encoding="utf-8")
    assert [name for name in (*MATERIALS, *sizes, *TRUNKS) if f"`{name}`" not in manual] == []


@pytest.mark.parametrize("path", sorted((BUILT_IN / "maps").glob("*.tmx")), ids=lambda path: path.stem)
def test_no_obstacle_cuts_a_built_in_maps_markers_off_from_each_other(path):
    board = read_map(path).board
    markers = list(board.markers.values())
    start = (markers[0],)
    with_obstacles, without = distances(board, start), distances(board.furnished({}, ()), start)
    assert [square for square in markers if square in without and square not in with_obstacles] == []
