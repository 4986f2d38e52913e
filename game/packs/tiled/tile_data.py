"""Unpacks a tile layer's numbers, in every format that Tiled offers, without trusting their size."""

import base64
import struct
import sys
import zlib
from dataclasses import dataclass
from importlib import import_module

from game.core.problems import BrokenFileError
from game.packs.tiled.document import SAVE_AGAIN, Allowance, Node

GID_BITS = 0x0FFF_FFFF
"""A tile's number across the map's tilesets. The bits above it say how it is flipped."""
FLIP_BITS = 0xE000_0000
_USE_CSV = "In Tiled's Map Properties, set Tile Layer Format to CSV and save again."


@dataclass(frozen=True, slots=True)
class Block:
    """A rectangle of tiles, row by row: a whole layer, or one chunk of an infinite one."""

    left: int
    top: int
    width: int
    gids: list[int]


def read_blocks(layer: Node, cells: Allowance) -> list[Block]:
    data = layer.find("data")
    if data is None or not (data.children or data.text.strip()):
        return []
    if chunks := data.all("chunk"):
        return [_read_block(layer, data, chunk, chunk, cells) for chunk in chunks]
    return [_read_block(layer, data, layer, data, cells)]


def _read_block(layer: Node, data: Node, area: Node, holder: Node, cells: Allowance) -> Block:
    width, height = area.whole("width", least=1), area.whole("height", least=1)
    count = width * height
    cells.spend(count, layer)
    try:
        gids = _unpack(layer, data, holder, count)
    except (ValueError, struct.error, zlib.error):
        raise holder.error(f"The tiles of the {layer} are damaged. {SAVE_AGAIN}") from None
    if len(gids) != count:
        amount = "more" if len(gids) > count else "fewer"
        raise holder.error(f"The {layer} holds {amount} tiles than its {width} × {height}. {SAVE_AGAIN}")
    return Block(int(area.number("x")), int(area.number("y")), width, [tidy_gid(gid) for gid in gids])


def tidy_gid(gid: int) -> int:
    """Tiled leaves stray flags on empty cells, and on tiles that were once on a hexagonal map."""
    return gid & (GID_BITS | FLIP_BITS) if gid & GID_BITS else 0


def _unpack(layer: Node, data: Node, holder: Node, count: int) -> list[int]:
    """Stops soon after `count` tiles, however many the data would make."""
    match data.get("encoding"):
        case "":
            return [tile.whole("gid", 0) for tile in holder.all("tile")]
        case "csv":
            return [int(gid) for gid in holder.text.replace(",", " ").split(maxsplit=count + 1)[: count + 1]]
        case "base64":
            raw = _decompress(layer, data, base64.b64decode(holder.text), most=4 * (count + 1))
            return [gid for (gid,) in struct.iter_unpack("<I", raw)]
    raise _unknown_format(layer, data, data.get("encoding"))


def _decompress(layer: Node, data: Node, packed: bytes, most: int) -> bytes:
    match data.get("compression"):
        case "":
            return packed[:most]
        case "zlib" | "gzip":
            # The extra 32 accepts either header.
            return zlib.decompressobj(zlib.MAX_WBITS + 32).decompress(packed, most)
        case "zstd":
            return _decompress_zstd(packed, most)
    raise _unknown_format(layer, data, data.get("compression"))


def _decompress_zstd(packed: bytes, most: int) -> bytes:
    zstd = import_module("compression.zstd" if sys.version_info >= (3, 14) else "backports.zstd")
    try:
        return bytes(zstd.ZstdDecompressor().decompress(packed, most))
    except zstd.ZstdError as error:
        raise ValueError from error


def _unknown_format(layer: Node, data: Node, name: str) -> BrokenFileError:
    return data.error(f"The {layer} is stored as '{name}', which cannot be read. {_USE_CSV}")
