import pytest
from PIL import Image

from game.core.problems import BrokenFileError
from game.packs.tiled.reader import read_map


class Pack:
    """A folder to write small maps in. Squares are 10 pixels, and the map's body starts on line 3."""

    TILESET = (
        '<tileset firstgid="1" name="floor" tilewidth="10" tileheight="10">'
        '<image source="floor.png"/></tileset>'
    )
    ROOM = '<objectgroup name="spaces"><object name="room" width="40" height="20"/></objectgroup>'

    def __init__(self, folder):
        self.folder = folder
        folder.mkdir()
        self.image("floor.png", 20, 10)

    def image(self, name, width, height):
        Image.new("1", (width, height)).save(self.folder / name)

    def file(self, name, content):
        path = self.folder / name
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    def write(self, body, tileset=TILESET, **attributes):
        attributes = {"width": 4, "height": 2, "tilewidth": 10, "tileheight": 10} | attributes
        head = " ".join(f'{name}="{value}"' for name, value in attributes.items())
        return self.file("map.tmx", f"<map {head}>\n{tileset}\n{body}\n</map>")

    def read(self, body, **options):
        return read_map(self.write(body, **options), [self.folder])

    def problems(self, path):
        with pytest.raises(BrokenFileError) as refusal:
            read_map(path, [self.folder])
        return refusal.value.problems

    def refusal(self, body, **options):
        """The message of the map's only problem."""
        (problem,) = self.problems(self.write(body, **options))
        return problem.message

    @staticmethod
    def objects(layer, *objects):
        return "\n".join([f'<objectgroup name="{layer}">', *objects, "</objectgroup>"])

    @staticmethod
    def tiles(data, form='encoding="csv"'):
        return f'<layer name="floor" width="4" height="2"><data {form}>{data}</data></layer>'


@pytest.fixture
def pack(tmp_path):
    return Pack(tmp_path.resolve() / "pack")
