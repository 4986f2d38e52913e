"""A layer of solid things: drawn, lit, hazed by distance, and mirrored in any water."""

from collections.abc import Iterator, Sequence

import numpy as np

from game.art.raster import Field, mix, step
from game.art.scenes.canvas import Canvas, Lamp
from game.art.scenes.lighting import add_halo, lit
from game.art.scenes.plate import Plate
from game.art.scenes.recipe import Drawing, SceneStroke
from game.art.scenes.shapes import points_of
from game.art.scenes.turbulence import swirl
from game.art.scenes.water import Pool
from game.art.sketch.masks import Box
from game.art.sketch.outlines import copies, outlines, place
from game.art.sketch.parts import Mark, Parts
from game.art.sketch.steps import Placement


def lamps_in(canvas: Canvas, layer: Drawing, parts: Parts) -> Iterator[Lamp]:
    for mark, placements in _placed(canvas, layer, parts):
        if mark.stroke.verb == "lamp":
            pool = place(outlines(mark.stroke)[0], placements)
            x, y = pool.mean(0).tolist()
            colour = mark.colour(mark.stroke.paint) * mark.stroke.strength
            yield Lamp(x, y, layer.depth, float(np.ptp(pool, axis=0).mean()) / 2, colour, mark.stroke.halo)


def paint_drawing(canvas: Canvas, layer: Drawing, parts: Parts, pool: Pool | None) -> None:
    plate = Plate(canvas, layer.ink)
    for mark, placements in _placed(canvas, layer, parts):
        if mark.stroke.verb != "lamp":
            plate.draw(mark, placements)
    if box := _box_around(plate.cover, round(canvas.scale)):
        colour, cover = np.zeros_like(canvas.picture), plate.cover.copy()
        colour[box] = _seen(canvas, layer, plate, box)
        if layer.waterline:
            if pool is None:
                raise ValueError("A layer with a waterline needs a water layer behind it.")
            x, y = canvas.units()
            waterline = np.interp(x, *points_of(layer.waterline).T).astype("f")
            cover *= step(0.2, -0.2, y - waterline + swirl(x / 3, x * 0, octaves=2) * 0.5)
            pool.reflect(colour, cover, waterline)
        canvas.lay(box, colour[box], cover[box])
    for lamp in lamps_in(canvas, layer, parts):
        add_halo(canvas, lamp)


def _placed(
    canvas: Canvas, layer: Drawing, parts: Parts
) -> Iterator[tuple[Mark[SceneStroke], Sequence[Placement]]]:
    for mark in parts.unfold(layer.draw, SceneStroke, canvas.recipe.colours):
        for copy in copies(mark.stroke):
            yield mark, (copy, *mark.placements)


def _box_around(cover: Field, margin: int) -> Box | None:
    columns, rows = (np.flatnonzero(cover.any(axis)) for axis in (1, 0))
    if not len(columns):
        return None
    across, down = (slice(max(0, run[0] - margin - 1), run[-1] + margin + 2) for run in (columns, rows))
    return across, down


def _seen(canvas: Canvas, layer: Drawing, plate: Plate, box: Box) -> Field:
    paint, tilt, glow = plate.surface(box)
    colour = lit(canvas, layer, box, paint, tilt, plate.cover[box])
    x, y = canvas.units(box)
    haze = np.full(colour.shape[:2], layer.haze, "f")
    if layer.mist:
        clear, lost = layer.mist
        haze += (1 - haze) * step(clear, lost, y + swirl(x / 22, y / 5, round(clear)) * (lost - clear) * 0.4)
    air = canvas.colour(layer.air or canvas.recipe.air) + canvas.sunglow(box) * 0.8
    # A flame carries through haze better than a wall does.
    seen: Field = mix(colour, air, haze) + glow * (1 - haze[..., None] * 0.6)
    return seen
