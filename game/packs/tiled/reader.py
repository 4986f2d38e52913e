"""Reads a Tiled map: file -> elements -> flat layers -> drawing -> board and scenery."""

from collections.abc import Sequence
from difflib import get_close_matches
from pathlib import Path

from game.core.problems import BrokenFileError
from game.packs.tiled import scenery
from game.packs.tiled.adapter import draw
from game.packs.tiled.document import Problems
from game.packs.tiled.drawing import DrawnLayer
from game.packs.tiled.model import MapFile
from game.packs.tiled.normalise import FlatMap, check_size, normalise
from game.packs.tiled.painted_terrain import painted_terrain, square_of
from game.packs.tiled.rule_layers import RULE_LAYERS, build_board, first_centre_from, shapes_on
from game.packs.tiled.sources import Sources
from game.packs.tiled.terrain_layer import TERRAIN_LAYER, read_terrain


def read_map(path: Path, roots: Sequence[Path] | None = None) -> MapFile:
    """Raises BrokenFileError with every problem found. Given `roots`, it reads no file outside them."""
    sources = Sources(roots)
    try:
        return _read(path, sources)
    except BrokenFileError as error:
        raise BrokenFileError(*map(sources.quoted, error.problems)) from None


def _read(path: Path, sources: Sources) -> MapFile:
    problems = Problems()
    flat = normalise(sources.map(path), sources, problems)
    _check_layer_names(flat, problems)
    layers = draw(flat, problems)
    if flat.size:
        width, height = flat.size
    else:
        left, top, width, height = _extent(layers)
        layers = [layer.moved(-left, -top) for layer in layers]
    with problems.noted():
        check_size(flat.node, width, height)
        board = build_board(flat.node, width, height, layers, problems)
        paint = scenery.paint_layers(flat, layers, width, height)
        props, lights = scenery.props(layers), scenery.lights(layers)
        painted = painted_terrain(paint, props, set(board.markers.values()), (width, height))
        terrain = read_terrain(painted, layers, width, height, problems)
    problems.raise_any()
    return MapFile(
        path=path,
        board=board.furnished(terrain, map(square_of, lights)),
        layers=paint,
        props=props,
        lights=lights,
        properties=flat.node.properties(),
        sources=sources.paths,
        lines=sources.lines[str(path)],
        warnings=tuple(sorted(map(sources.quoted, sources.warnings))),
    )


def _extent(layers: list[DrawnLayer]) -> tuple[int, int, int, int]:
    """Left, top, width and height of an infinite map: the box around its tiles and spaces."""
    corners = [(x + far, y + far) for layer in layers for x, y in layer.tiles() for far in (0, 1)]
    for space in shapes_on(layers, "spaces"):
        corners += [(first_centre_from(x), first_centre_from(y)) for x, y in space.outline]
    xs, ys = zip(*corners or [(0, 0)], strict=True)
    return min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)


def _check_layer_names(flat: FlatMap, problems: Problems) -> None:
    """A layer called `wall` would be ignored, and the map would quietly have no walls."""
    roles = {layer.role for layer in flat.layers}
    absent = [role for role in RULE_LAYERS if role not in roles]
    for layer in flat.layers:
        # A tile layer may well be called `terrains`, and only paints.
        optional = [TERRAIN_LAYER] if layer.node.tag == "objectgroup" and TERRAIN_LAYER not in roles else []
        if meant := get_close_matches(layer.role, absent + optional, n=1, cutoff=0.85):
            remedy = f"Rename it '{meant[0]}', or to something less like it."
            problems.add(layer.node.error(f"The {layer.node} would be ignored. {remedy}"))
