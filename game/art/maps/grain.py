"""Surface textures, looked up by place so that they turn with whatever they cover."""

from functools import cache

import numpy as np

from game.art.maps.recipes import Grain, Paint
from game.art.raster import Field, grid, mix, noise, rgb, step

_SIDE = 512
_TEXELS_PER_SQUARE = 170
_BUMP = 0.014


def textured(paint: Paint, colour: Field, u: Field, v: Field) -> tuple[Field, Field]:
    """The colour with its grain and stains, and the bumps that the grain adds to the height."""
    texels = tuple((along * _TEXELS_PER_SQUARE).astype(np.int32) % (2 * _SIDE) for along in (u, v))
    grain = _swatch(paint.grain)[texels]
    colour = colour * (1 + grain)[..., None]
    if paint.stain:
        colour = mix(colour, rgb(paint.stain) * (1 + 2 * grain)[..., None], _stains()[texels])
    return colour, grain * _BUMP


@cache
def _swatch(grain: Grain) -> Field:
    match grain:
        case "wood":
            figure = noise(_SIDE, _SIDE, 18, 1, 3, stretch=9)
            swatch = (
                np.sin(figure * 24) * 0.07 + noise(_SIDE, _SIDE, 3, 2, 2, stretch=16) * 0.2 + figure * 0.14
            )
        case "stone":
            flakes = noise(_SIDE, _SIDE, 52, 3, 5)
            pits = step(0.36, 0.6, noise(_SIDE, _SIDE, 4, 4, 2))
            swatch = flakes * 0.13 + step(0.1, 0.16, flakes) * 0.06 - pits * 0.12
            swatch += noise(_SIDE, _SIDE, 6, 5, 3) * 0.09
        case "cloth":
            x, y = grid(_SIDE, _SIDE)
            swatch = np.sin(x * 1.3) * np.sin(y * 1.3) * 0.08 + noise(_SIDE, _SIDE, 30, 6) * 0.2
        case "veined":
            clouds = noise(_SIDE, _SIDE, 90, 9, 5, stretch=1.8)
            swatch = clouds * 0.1 - step(0.03, 0, np.abs(clouds)) * 0.13
        case "plain":
            swatch = noise(_SIDE, _SIDE, 20, 7) * 0.08
    return _mirrored(swatch)


@cache
def _stains() -> Field:
    return _mirrored(step(0.08, 0.42, noise(_SIDE, _SIDE, 44, 8, 5)) * 0.75)


def _mirrored(swatch: Field) -> Field:
    """So that it repeats without a seam."""
    return np.pad(swatch, (0, _SIDE), "symmetric")
