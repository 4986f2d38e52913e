from xml.sax.saxutils import quoteattr

import pygame as pg
import pytest

from game.packs.tiled.reader import read_map

WIDTH, HEIGHT = 6, 4


def _properties(values):
    listed = "".join(
        f"<property name={quoteattr(name)} value={quoteattr(text)}/>" for name, text in values.items()
    )
    return f"<properties>{listed}</properties>"


def _points(layer, things):
    points = "".join(
        f'\n<object name="{kind}" x="{x * 10}" y="{y * 10}">{_properties(dict(*values))}<point/></object>'
        for kind, x, y, *values in things
    )
    return f'<objectgroup name="{layer}">{points}</objectgroup>'


def _ground(material):
    return (
        '<tileset firstgid="1" name="ground" tilewidth="10" tileheight="10" tilecount="1">'
        f'<tile id="0">{_properties({"material": material})}<image source="own.png"/></tile>'
        '<tile id="1"><image source="own.png"/></tile></tileset>'
    ) + _tiles("ground", [1] * WIDTH * HEIGHT)


def _tiles(name, numbers):
    data = f'<data encoding="csv">{",".join(map(str, numbers))}</data>'
    return f'<layer name="{name}" width="{WIDTH}" height="{HEIGHT}">{data}</layer>'


@pytest.fixture
def room(tmp_path):
    """Writes and reads a map of 6 x 4 squares.

    A prop or a light is (kind, x, y) and perhaps its properties. Each has a line, from line 2.
    `own_tile` puts a tile of pure magenta on the top left square.
    """
    picture = pg.Surface((10, 10))
    picture.fill("magenta")
    pg.image.save(picture, tmp_path / "own.png")

    def read(material=None, props=(), lights=(), wall=False, columns=WIDTH, own_tile=False, **properties):
        path = tmp_path / "room.tmx"
        parts = [
            f'<map width="{WIDTH}" height="{HEIGHT}" tilewidth="10" tileheight="10">',
            _properties(properties),
            _ground(material) if material else "",
            _tiles("own", [2] + [0] * (WIDTH * HEIGHT - 1)) * own_tile,
            f'<objectgroup name="spaces"><object name="a" width="{columns * 10}" height="40"/></objectgroup>',
            '<objectgroup name="walls"><object x="30"><polyline points="0,0 0,40"/></object></objectgroup>'
            * wall,
            _points("props", props),
            _points("lights", lights),
            "</map>",
        ]
        path.write_text("".join(parts), encoding="utf-8")
        return read_map(path)

    return read
