"""Builds a prop on the canvas from its recipe."""

import cmath
import math
from collections.abc import Iterable
from random import Random

from game.art.maps.canvas import Canvas
from game.art.maps.foliage import draw_leaves
from game.art.maps.frame import Frame
from game.art.maps.recipes import Part, catalogue
from game.art.maps.settings import pose_of
from game.art.maps.solids import draw_solid
from game.packs.tiled.model import Prop, plain_name

_SCALES = (0.02, 20.0)


def draw_prop(canvas: Canvas, prop: Prop) -> None:
    """A point takes the recipe's own size, and a rectangle stretches it. An unknown kind is skipped."""
    recipe = catalogue().props.get(plain_name(prop.kind))
    if recipe is None:
        return
    across, down = (
        min(max(wanted / natural, _SCALES[0]), _SCALES[1]) if wanted else 1
        for wanted, natural in zip((prop.width, prop.height), recipe.size, strict=True)
    )
    pose = pose_of(prop)
    ground = max(0.0, float(canvas.floor[canvas.pixel(prop.x, prop.y)]))
    frame = Frame(complex(prop.x, prop.y), base=ground + pose.lift)
    frame = frame.turned(prop.turn).scaled(across, down).sloped(pose.tilt)
    # Seeded by its place, so that moving one prop leaves all the others as they were.
    draw_parts(canvas, recipe.parts, frame, Random(f"{prop.x:.2f} {prop.y:.2f}"))


def draw_parts(canvas: Canvas, parts: Iterable[Part], frame: Frame, chance: Random) -> None:
    for part in parts:
        for index in range(part.count):
            placed = _frame_of_copy(part, index, frame, chance)
            if part.shape == "leaves":
                draw_leaves(canvas, part, placed, chance)
            elif part.shape:
                draw_solid(canvas, part, placed, chance)
            else:
                inner = catalogue().props[part.use].parts if part.use else part.parts
                placed = placed.moved(0, 0, part.z).turned(part.turn).sloped(part.slope)
                draw_parts(canvas, inner, placed, chance)


def _frame_of_copy(part: Part, index: int, frame: Frame, chance: Random) -> Frame:
    strewn = cmath.rect(math.sqrt(chance.random()), chance.uniform(0, math.tau))
    along = index - (part.count - 1) / 2
    frame = frame.turned(part.around * index / part.count).moved(
        part.at[0] + part.step[0] * along + part.spread[0] * strewn.real,
        part.at[1] + part.step[1] * along + part.spread[1] * strewn.imag,
    )
    if part.shape != "leaves":
        frame = frame.turned(chance.uniform(-part.stray, part.stray))
    # Squared, so that most copies are small and a few are large.
    scale = part.scale[0] + (part.scale[1] - part.scale[0]) * chance.random() ** 2
    return frame.scaled(scale, scale)
