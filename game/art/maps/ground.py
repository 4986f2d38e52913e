"""Soils, the hollows that hold water, and whatever grows or lies on them."""

from random import Random
from zlib import crc32

import numpy as np

from game.art.maps.canvas import WATER_LEVEL, Canvas
from game.art.maps.frame import Frame
from game.art.maps.paving import lay_paving
from game.art.maps.pits import sink_pit
from game.art.maps.props import draw_parts
from game.art.maps.recipes import catalogue
from game.art.maps.terrain import Terrain
from game.art.raster import Field, mix, rgb, step

_BLEND_SHARPNESS = 11
_MOST_STREWN = 12_000
"""A huge map is thinned to this many tufts and pebbles, to bound the time it takes."""


def lay_ground(canvas: Canvas, terrain: Terrain) -> dict[str, Field]:
    """Returns how much of each pixel every material has."""
    materials = catalogue().materials
    shares = _soil_shares(canvas, terrain)
    _lay_soils(canvas, shares)
    for name, squares in terrain.pavings.items():
        paved = lay_paving(canvas, terrain, materials[name], squares)
        for share in shares.values():
            share *= 1 - paved
        shares[name] = paved
        if materials[name].indoors:
            canvas.indoors += terrain.exact(squares)
    _dig_hollows(canvas, terrain)
    unpaved = 1 - sum((shares[name] for name in terrain.pavings), canvas.blank())
    for name, squares in terrain.pits.items():
        sunk = sink_pit(canvas, materials[name], terrain.seeped(squares), unpaved)
        for share in shares.values():
            share *= 1 - sunk
    canvas.floor[:] = canvas.height
    return shares


def strew(canvas: Canvas, shares: dict[str, Field]) -> None:
    known = catalogue()
    wanted = [
        (name, prop, density * float(share.sum()) / canvas.square**2)
        for name, share in shares.items()
        for prop, density in known.materials[name].strewn.items()
    ]
    thinning = min(1, _MOST_STREWN / max(1, sum(count for *_, count in wanted)))
    for name, prop, _ in wanted:
        chance = Random(f"{name} {prop}")
        density = known.materials[name].strewn[prop] * thinning
        for _ in range(round(density * canvas.columns * canvas.rows)):
            x, y = chance.uniform(0, canvas.columns), chance.uniform(0, canvas.rows)
            pixel = canvas.pixel(x, y)
            floor = float(canvas.floor[pixel])
            if chance.random() < shares[name][pixel] and floor > WATER_LEVEL - 0.07:
                scale = chance.uniform(0.7, 1.25)
                frame = Frame(complex(x, y), base=floor).scaled(scale, scale)
                draw_parts(canvas, known.props[prop].parts, frame, chance)


def _soil_shares(canvas: Canvas, terrain: Terrain) -> dict[str, Field]:
    """Soils compete for each pixel, with noise to favour now one and now another."""
    bids = {}
    for name, squares in terrain.soils.items():
        nearness = terrain.seeped(squares)
        luck = canvas.noise(0.7, crc32(name.encode()), 5) * 0.5
        bids[name] = nearness * np.exp((nearness + luck) * _BLEND_SHARPNESS)
    painted = terrain.exact(sum(terrain.soils.values(), terrain.none()))
    scale = painted / (sum(bids.values(), canvas.blank()) + 1e-9)
    return {name: bid * scale for name, bid in bids.items()}


def _lay_soils(canvas: Canvas, shares: dict[str, Field]) -> None:
    patches, lumps, grit = canvas.noise(1.3, 1, 5), canvas.noise(0.6, 2, 4), canvas.noise(0.07, 3, 3)
    for name, share in shares.items():
        soil = catalogue().materials[name]
        dark, light = map(rgb, soil.colours)
        canvas.colour += mix(dark, light, step(-0.55, 0.55, patches + lumps * 0.4)) * share[..., None]
        canvas.height += (soil.rise + lumps * soil.relief + grit * 0.012 * (1 - soil.gloss)) * share
        canvas.gloss += soil.gloss * share
    canvas.colour *= (1 + grit * 0.18)[..., None]


def _dig_hollows(canvas: Canvas, terrain: Terrain) -> None:
    if not terrain.waters:
        return
    materials = catalogue().materials
    nearness = terrain.seeped(sum(terrain.waters.values(), terrain.none()))
    depths = sum(
        (squares * materials[name].depth for name, squares in terrain.waters.items()), terrain.none()
    )
    depth = terrain.seeped(depths) / np.maximum(nearness, 0.01)
    shore = nearness + canvas.noise(0.8, 4) * 0.3 * step(0, 0.2, nearness)
    canvas.height -= step(0.1, 0.55, shore) * 0.07 + step(0.35, 1.05, shore) * depth
