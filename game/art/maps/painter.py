"""Paints a map from its Tiled data alone."""

import math
from collections.abc import Callable

import pygame as pg

from game.art.maps.air import add_mist, add_source, drain
from game.art.maps.canvas import Canvas
from game.art.maps.ground import lay_ground, strew
from game.art.maps.lighting import Lighting
from game.art.maps.props import draw_prop
from game.art.maps.settings import lights_of, wall_prop_of, weather_of
from game.art.maps.stamps import stamp_sheet
from game.art.maps.terrain import Terrain
from game.art.maps.walls import build_walls
from game.art.maps.water import flood
from game.art.raster import alpha_of, colour_of, mix, surface
from game.packs.tiled.model import MapFile

MOST_PIXELS = 5_000_000
LONGEST_SIDE = 8192


def paint_map(
    map_file: MapFile, square: int = 160, progress: Callable[[float], None] | None = None
) -> pg.Surface:
    """The picture, with no grid and no lines between spaces, at up to `square` pixels to a square.

    The same map always gives the same picture. It needs no display and shares nothing that changes,
    so any thread may call it. `progress` is told how much is done, rising to 1.
    """
    report = progress or (lambda _: None)
    board = map_file.board
    canvas = Canvas(board.width, board.height, capped_square(board.width, board.height, square))
    weather, lights = weather_of(map_file), lights_of(map_file)
    stamps = stamp_sheet(map_file, canvas.square)
    report(0.02)

    shares = lay_ground(canvas, Terrain(map_file, canvas))
    report(0.25)
    strew(canvas, shares)
    del shares
    report(0.4)

    # From here on, what is drawn stands in front of the stamps.
    canvas.cover = canvas.blank()
    for done, prop in enumerate(map_file.props, 1):
        draw_prop(canvas, prop)
        report(0.4 + 0.15 * done / len(map_file.props))
    walls = build_walls(canvas, board.walls, wall_prop_of(map_file))
    wet = flood(canvas)
    report(0.65)

    lighting = Lighting(canvas, walls)
    picture = lighting.lit(weather, lights)
    report(0.9)
    picture = drain(picture, weather, lighting.lamplight)
    picture = add_mist(picture, canvas, weather, wet, lighting.lamplight)
    if stamps is not None:
        picture = mix(picture, colour_of(stamps), alpha_of(stamps) * (1 - canvas.cover))
    for light in lights:
        add_source(picture, canvas, light)
    image = surface(picture)
    report(1.0)
    return image


def capped_square(columns: int, rows: int, wanted: int) -> int:
    """The pixels to a square that keep a map of this size within bounds of memory and time."""
    return max(
        1, min(wanted, math.isqrt(MOST_PIXELS // (columns * rows)), LONGEST_SIDE // max(columns, rows))
    )
