"""Floods everything that lies below the water level, so that sunken things show through."""

import numpy as np

from game.art.maps.canvas import WATER_LEVEL, Canvas
from game.art.raster import Field, mix, rgb, step

_SHALLOW, _DEEP, _GLINT, _SILT = "#3f8c82", "#123c52", "#b4e4e4", "#9cd0c0"


def flood(canvas: Canvas) -> Field:
    """Returns how much of each pixel is water."""
    depth = WATER_LEVEL - canvas.height
    wet = step(-0.003, 0.006, depth)
    if not wet.any():
        return wet
    damp = step(-0.045, 0, depth)
    canvas.colour *= (1 - damp * 0.22)[..., None]

    colour = mix(canvas.colour * rgb(_SILT), rgb(_SHALLOW), 0.3 + step(0, 0.2, depth) * 0.5)
    colour = mix(colour, rgb(_DEEP), step(0.04, 0.5, canvas.blur(depth, 0.06)) * 0.92)

    swell, breeze = canvas.noise(0.16, 11, 2, stretch=3), step(-0.25, 0.45, canvas.noise(1.4, 12, 3))
    # Contours of the distance from dry land make rings around every bank, post and reed.
    offshore = canvas.blur(wet, 0.13)
    rings = np.sin(np.sqrt(np.maximum(1 - offshore, 0)) * 26 + swell * 5) * step(1, 0.85, offshore)
    waterline = step(0.95, 0.55, canvas.blur(wet, 0.014))
    glints = step(0.06, 0, np.abs(swell - 0.2)) * breeze * 0.2 + step(0, 0.6, swell) * breeze * 0.13
    glints += step(0.55, 1, rings) * (0.05 + breeze * 0.1) + waterline * 0.24
    colour = mix(colour, rgb(_GLINT), glints)

    canvas.colour = mix(canvas.colour, colour, wet)
    canvas.height += (depth + swell * 0.014 + rings * 0.0015) * wet
    canvas.gloss += (1 - canvas.gloss) * wet
    canvas.glow *= 1 - wet
    return wet
