"""From what was drawn to spaces, walls and markers."""

import pytest


def test_with_no_spaces_layer_each_tile_is_a_space(pack):
    board = pack.read(pack.tiles("1,2,0,0, 0,1,0,0")).board
    assert board.spaces == {"0,0": ((0, 0),), "1,0": ((1, 0),), "1,1": ((1, 1),)}


def test_a_square_belongs_to_the_space_that_holds_its_centre(pack):
    board = pack.read(pack.objects("spaces", '<object name="a" x="6" y="-30" width="20" height="44"/>')).board
    assert board.spaces == {"a": ((1, 0), (2, 0))}


def test_a_centre_on_a_shared_outline_goes_to_one_space_only(pack):
    above = '<object name="above"><polygon points="0,0 20,0 20,20"/></object>'
    below = '<object name="below"><polygon points="0,0 20,20 0,20"/></object>'
    board = pack.read(pack.objects("spaces", above, below)).board
    assert board.spaces == {"above": ((0, 0), (1, 0), (1, 1)), "below": ((0, 1),)}


def test_an_ellipse_leaves_out_the_corners_of_its_box(pack):
    pond = '<object name="pond" width="40" height="40"><ellipse/></object>'
    squares = pack.read(pack.objects("spaces", pond), height=4).board.spaces["pond"]
    assert len(squares) == 12
    assert not {(0, 0), (3, 0), (0, 3), (3, 3)} & set(squares)


def test_one_tile_is_one_square_whatever_its_pixels(pack):
    assert len(pack.read(pack.ROOM, tilewidth=20, tileheight=10).board.spaces["room"]) == 4


def test_offsets_of_nested_groups_and_layers_add_up(pack):
    layer = (
        '<objectgroup name=" SPACES" offsetx="2.5"><object name="a" width="10" height="10"/></objectgroup>'
    )
    body = f'<group offsetx="10" visible="0"><group offsetx="7.5" offsety="10">{layer}</group></group>'
    assert pack.read(body).board.spaces == {"a": ((2, 1),)}


@pytest.mark.parametrize(
    ("wall", "edges"),
    [
        ('x="11" y="9"><polyline points="0,0 18,2"/>', [((1, 1), (2, 1)), ((2, 1), (3, 1))]),
        ('x="10" rotation="90"><polyline points="0,0 10,0"/>', [((1, 0), (1, 1))]),
        ('x="9" width="2" height="10">', [((1, 0), (1, 1))]),
        ('x="10" y="10"><polyline points="0,0 0,9000"/>', [((1, 1), (1, 2))]),
        ('width="10" height="10">', [((0, 0), (0, 1)), ((0, 0), (1, 0)), ((0, 1), (1, 1)), ((1, 0), (1, 1))]),
    ],
    ids=["freehand", "turned", "thin rectangle", "running off the map", "outline"],
)
def test_walls_snap_to_the_nearest_corners(pack, wall, edges):
    assert list(pack.read(pack.ROOM + pack.objects("walls", f"<object {wall}</object>")).board.walls) == edges


def test_a_marker_with_a_size_stands_at_its_centre(pack):
    box = '<object name="box" x="0" y="0" width="30" height="10"/>'
    icon = '<object name="icon" gid="1" x="30" y="20" width="10" height="10"/>'
    board = pack.read(pack.ROOM + pack.objects("markers", box, icon)).board
    assert board.markers == {"box": (1, 0), "icon": (3, 1)}


def test_text_on_a_rule_layer_is_only_a_note(pack):
    note = '<object width="33" height="17"><text>Mend this</text></object>'
    assert pack.read(pack.ROOM + pack.objects("walls", note)).board.walls == ()


def test_a_tilesets_collision_shapes_are_not_part_of_the_map(pack):
    collision = '<tile id="0"><objectgroup name="walls"><object width="10" height="10"/></objectgroup></tile>'
    assert (
        pack.read(pack.ROOM, tileset=pack.TILESET.replace("<image", collision + "<image")).board.walls == ()
    )


def test_an_infinite_map_is_cut_to_what_is_drawn(pack):
    chunks = (
        '<chunk x="-2" y="-2" width="2" height="2">0,0,0,1</chunk>'
        '<chunk x="0" y="-2" width="2" height="2">0,0,1,0</chunk>'
    )
    marker = pack.objects("markers", '<object name="start" x="5" y="-5"><point/></object>')
    board = pack.read(pack.tiles(chunks) + marker, infinite=1, width=999).board
    assert (board.width, board.height, board.markers) == (2, 1, {"start": (1, 0)})


@pytest.mark.parametrize(
    ("layer", "objects", "words"),
    [
        ("spaces", '<object id="4" x="40" width="10" height="10"/>', "The space (id 4) has no name"),
        ("spaces", '<object name="room" x="40" width="10" height="10"/>', "same name as the space 'room'"),
        (
            "spaces",
            '<object name="b" x="30" width="20" height="10"/>',
            "overlaps the space 'room' at square 3, 0",
        ),
        ("spaces", '<object name="b" x="40" width="4" height="4"/>', "'b' holds the centre of no square"),
        ("spaces", '<object name="b"><polyline points="0,0 9,9"/></object>', "'b' is a polyline"),
        ("spaces", '<object name="b" x="nan"/>', "'b' has 'nan' in x"),
        ("walls", '<object id="7"><polyline points="0,0 20,10"/></object>', "wall (id 7) is slanted"),
        ("walls", '<object><polyline points="0,0 2,0"/></object>', "covers no edge"),
        ("walls", '<object><polyline points=""/></object>', "has no points"),
        ("walls", '<object width="20" height="20"><ellipse/></object>', "a curve"),
        ("markers", '<object name="m" x="-1" y="5"/>', "'m' is off the map, at square -1, 0"),
        ("markers", '<object name="m" x="45" y="5"/>', "'m' is off the map, at square 4, 0"),
        ("markers", '<object name="m"/><object name="m"/>', "same name as the marker 'm'"),
        ("markers", "<object/>", "The marker has no name"),
        ("wall", "", "Rename it 'walls'"),
    ],
)
def test_a_mistake_is_named(pack, layer, objects, words):
    assert words in pack.refusal(pack.ROOM + pack.objects(layer, objects), width=5)


def test_a_map_needs_a_space(pack):
    assert "no spaces" in pack.refusal(pack.objects("spaces"))


def test_all_problems_come_at_once_each_at_its_place(pack):
    body = """<imagelayer><image source="sky.png"/></imagelayer>
<objectgroup name="spaces">
  <object width="10" height="10"/>
</objectgroup><objectgroup name="walls">
    <object><polyline points="0,0 10,10"/></object>
</objectgroup>"""
    path = pack.write(body)
    places = [(problem.file, problem.line, problem.column) for problem in pack.problems(path)]
    assert places == [(str(path), 3, 13), (str(path), 5, 3), (str(path), 7, 5)]


def test_a_marker_is_not_blamed_when_its_space_could_not_be_read(pack):
    space = pack.objects("spaces", '<object name="b" x="40" template="gone.tx"/>')
    marker = pack.objects("markers", '<object name="m" x="45"/>')
    assert "The template 'gone.tx' is missing" in pack.refusal(pack.ROOM + space + marker, width=5)
