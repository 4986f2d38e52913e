"""One lighting rig for every figure: a warm key, a cold rim, and a lantern somewhere below."""

import numpy as np

from game.art.figures.relief import Relief
from game.art.raster import Field, blur, grid, mix, noise, step
from game.art.sketch.masks import displaced, shifted

_KEY = np.array([1.0, 0.93, 0.78], "f")
_AMBIENT = np.array([0.3, 0.3, 0.39], "f")
_LANTERN = np.array([0.42, 0.22, 0.08], "f")


def backdrop(colour: Field, brush: Field) -> Field:
    """A scumbled ground, brightest behind the head so that the silhouette reads on a pawn."""
    width, height = brush.shape
    x, y = grid(width, height)
    clouds = noise(width, height, width / 4, int(colour.sum() * 255))
    distance = np.hypot(x / width - 0.54, y / height - 0.38) + clouds * 0.16 + brush * 0.12
    ground = mix(colour, colour**1.4 * 0.3 + 0.02, step(0.25, 0.78, distance))
    return mix(ground, colour**0.75 * 1.2, step(0.44, 0.1, distance))


def light(relief: Relief, rim: Field, brush: Field) -> Field:
    scale, colour = relief.scale, np.maximum(relief.colour, 0)
    # Reading the slope from a dab away breaks smooth shading into brush marks.
    slope = displaced(relief.slope, brush * scale * 0.25, brush * scale * -0.25)
    normal = np.dstack([slope, np.ones(relief.size, "f")])
    normal /= np.linalg.norm(normal, axis=2, keepdims=True)
    x, y = grid(*relief.size) / scale
    open_air = 1 - relief.shadow

    facing = _toward(normal, -0.58, -0.44, 0.68) + brush * 0.05
    key = (0.36 * step(0.02, 0.46, facing) + 0.64 * step(0.05, 1.05, facing)) * open_air
    key *= 1 - 0.5 * step(25, 85, np.hypot(x - 42, y - 44))
    ambient = (0.62 + 0.38 * open_air) * (0.8 + 0.25 * normal[..., 2])
    bounce = step(0.35, 1, _toward(normal, 0.4, 0.8, 0.4)) * (0.3 + 0.7 * open_air)
    lit = colour * (
        key[..., None] * _KEY * 0.86 + ambient[..., None] * _AMBIENT + bounce[..., None] * _LANTERN
    )
    # Colour is richest where light turns to shadow.
    lit += (colour - colour.min(2, keepdims=True)) * (colour * (key * (1 - key) * 0.6 + 0.1)[..., None])

    lit = mix(lit, colour * _reflection(normal, brush, open_air), relief.metal)
    glint = _toward(normal, -0.33, -0.32, 0.89) + brush * 0.02
    shine = (step(0.8, 1, glint) * 0.2 + step(0.965, 0.995, glint) * 0.5) * relief.gloss * open_air
    lit += shine[..., None] * _KEY * (0.5 + colour)

    edge = relief.cover * (1 - blur(shifted(relief.cover, -scale * 1.1, scale * 0.4), scale * 0.4))
    grazing = step(0.55, 0.9, _toward(normal, 0.95, -0.25, -0.05) + brush * 0.1) * open_air
    grazing *= step(1, 0.8, blur(relief.cover, scale * 5))
    lit += (edge * 0.75 + grazing * 0.5)[..., None] * rim * np.sqrt(colour.mean(2, keepdims=True))

    picture = lit + relief.radiance * (1 - relief.shadow * (1 - relief.cover) * 0.4)[..., None]
    bloom = blur(np.clip(picture - 0.85, 0, 1), scale * 2) * 0.5
    finished: Field = (picture + bloom) * (1 + brush * 0.035 - 0.35 * step(92, 124, y))[..., None]
    return finished


def _toward(normal: Field, right: float, down: float, out: float) -> Field:
    facing: Field = normal @ np.array([right, down, out], "f")
    return facing


def _reflection(normal: Field, brush: Field, open_air: Field) -> Field:
    """What polished metal sees: a bright sky, a dark horizon and a warm floor."""
    upward = _toward(normal, -0.45, -0.85, 0.1) + brush * 0.12
    sky = step(-0.05, 0.2, upward) * 0.4 + step(0.35, 0.7, upward) * 0.65
    floor = step(-0.25, -0.7, upward)
    seen: Field = (
        0.24 + (sky * open_air)[..., None] * np.array([1, 0.98, 0.94], "f") + floor[..., None] * _LANTERN
    )
    return seen
