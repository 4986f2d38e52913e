"""From what was drawn to materials, stamps and props."""

import pytest

from game.packs.tiled.model import Prop, Stamp

FLIP_X, FLIP_Y, FLIP_DIAGONAL, TURN_HEXAGON = (1 << bit for bit in (31, 30, 29, 28))


def stamps(read):
    return [stamp for layer in read.layers for stamp in layer.stamps]


def test_tiles_with_a_material_are_painted_and_others_are_stamped(pack):
    grass = '<tile id="0"><properties><property name="material" value="grass"/></properties></tile><image'
    tiles = pack.tiles(f"1,{1 | FLIP_X},0,0, 0,0,0,2")
    (layer,) = pack.read(tiles, tileset=pack.TILESET.replace("<image", grass)).layers
    assert layer.materials == {(0, 0): "grass", (1, 0): "grass"}
    assert layer.stamps == (Stamp(pack.folder / "floor.png", (10, 0, 10, 10), (3, 1, 1, 1)),)


def test_layers_keep_the_order_of_the_file_and_hidden_ones_are_left_out(pack):
    def picture(name):
        return f'<imagelayer name="{name}"><image source="floor.png"/></imagelayer>'

    hidden = f'<group visible="0">{picture("sketch")}</group><imagelayer name="empty"/>'
    read = pack.read(picture("under") + pack.tiles("1,0,0,0, 0,0,0,0") + hidden + picture("over"))
    assert [layer.name for layer in read.layers] == ["under", "floor", "over"]


def test_an_image_layer_takes_the_offset_and_opacity_of_its_group(pack):
    layer = '<imagelayer offsety="2.5" opacity="0.5"><image source="floor.png"/></imagelayer>'
    read = pack.read(f'{pack.ROOM}<group offsetx="10" opacity="0.5">{layer}</group>')
    assert stamps(read) == [Stamp(pack.folder / "floor.png", None, (1, 0.25, 2, 1), opacity=0.25)]


def test_margin_and_spacing_are_skipped(pack):
    pack.image("floor.png", 26, 26)
    tileset = pack.TILESET.replace("name=", 'margin="2" spacing="2" name=')
    assert stamps(pack.read(pack.tiles("4,0,0,0, 0,0,0,0"), tileset=tileset))[0].crop == (14, 14, 10, 10)


def test_a_large_tile_of_a_collection_stands_on_its_square_and_keeps_its_flips(pack):
    pack.image("tree.png", 10, 20)
    tileset = '<tileset firstgid="5"><tile id="2"><image source="tree.png"/></tile></tileset>'
    tiles = pack.tiles(f"0,0,0,0, {7 | FLIP_Y | TURN_HEXAGON},0,{7 | FLIP_DIAGONAL},0")
    tree = pack.folder / "tree.png"
    assert stamps(pack.read(tiles, tileset=tileset)) == [
        Stamp(tree, (0, 0, 10, 20), (0, 0, 1, 2), flip_y=True),
        Stamp(tree, (0, 0, 10, 20), (2, 1, 2, 1), flip_diagonal=True),
    ]


@pytest.mark.parametrize(
    ("alignment", "turn", "box"),
    [
        ("unspecified", 0, (2, 0, 2, 1)),
        ("unspecified", 90, (1.5, 1.5, 2, 1)),
        ("center", 90, (1, 0.5, 2, 1)),
        ("topright", 0, (0, 1, 2, 1)),
    ],
)
def test_a_tile_object_is_turned_about_its_anchor(pack, alignment, turn, box):
    tileset = pack.TILESET.replace("name=", f'objectalignment="{alignment}" name=')
    rug = f'<object gid="1" x="20" y="10" width="20" height="10" rotation="{turn}"/>'
    (stamp,) = stamps(pack.read(pack.ROOM + pack.objects("rugs", rug), tileset=tileset))
    assert (stamp.box, stamp.turn) == (pytest.approx(box), turn)


def test_a_template_may_bring_a_tile_from_a_tileset_of_its_own(pack):
    pack.image("rugs.png", 30, 10)
    pack.file(
        "parts/rugs.tsj", '{"type": "tileset", "tilewidth": 10, "tileheight": 10, "image": "../rugs.png"}'
    )
    pack.file(
        "parts/rug.tx", '<template><tileset firstgid="1" source="rugs.tsj"/><object gid="3"/></template>'
    )
    read = pack.read(pack.ROOM + pack.objects("rugs", '<object template="parts/rug.tx" y="10"/>'))
    assert stamps(read) == [Stamp(pack.folder / "rugs.png", (20, 0, 10, 10), (0, 0, 1, 1))]


def test_an_object_overrides_its_template(pack):
    pack.file(
        "table.tj",
        """{"type": "template", "object": {"type": "table", "width": 20, "height": 20, "properties": [
            {"name": "wood", "value": "oak"}, {"name": "legs", "value": 4}]}}""",
    )
    pine = '<properties><property name="wood" value="pine"/></properties>'
    read = pack.read(
        pack.ROOM + pack.objects("Props", f'<object template="table.tj" height="10">{pine}</object>')
    )
    assert read.props == (Prop("table", 1, 0.5, 2, 1, 0, {"wood": "pine", "legs": "4"}, line=4, column=1),)


def test_a_props_kind_is_its_class_or_else_its_name(pack):
    objects = '<object name="a" class="well"/><object name="b" type="cart"/><object name="torch"/>'
    read = pack.read(pack.ROOM + pack.objects("lights", objects, '<object name="hidden" visible="0"/>'))
    assert [light.kind for light in read.lights] == ["well", "cart", "torch"]


def test_properties_may_have_any_name_and_any_type(pack):
    properties = """<properties>
        <property name="width" type="int" value="3"/>
        <property name="story">Two\nlines</property>
        <property name="lock" type="class"><properties><property name="dc" value="2"/></properties></property>
        <property name="keys" type="list"><item value="iron"/><item value="gold"/></property>
    </properties>"""
    assert pack.read(properties + pack.ROOM).properties == {
        "width": "3",
        "story": "Two\nlines",
        "lock.dc": "2",
        "keys.0": "iron",
        "keys.1": "gold",
    }
