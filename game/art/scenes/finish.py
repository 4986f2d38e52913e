"""The last passes over a scene: bloom, a soft limit on brightness, and the marks of a brush."""

import numpy as np
import pygame as pg

from game.art.raster import Field, blur, mix, step
from game.art.scenes.canvas import Canvas
from game.art.scenes.turbulence import swirl
from game.art.sketch.outlines import chance

_SHOULDER = 0.72
_DAB = np.array([-1 - 0.1j, -0.7 + 0.26j, 0.6 + 0.3j, 1.1 + 0.05j, 0.7 - 0.24j, -0.5 - 0.3j])


def finished(canvas: Canvas) -> Field:
    picture = canvas.picture
    glare = np.maximum(picture - 0.85, 0)
    picture = picture + blur(glare, canvas.scale * 0.6) * 0.5 + blur(glare, canvas.scale * 3) * 0.6
    x, y = canvas.units()
    corners = step(0.25, 0.8, np.hypot(x / x.max() - 0.5, y / 100 - 0.5)) * canvas.recipe.vignette
    # Corners cool as they darken, since plain black would muddy them.
    picture = _limited(picture * (1 - corners[..., None] * np.array([1, 0.95, 0.8], "f")))
    for length, tolerance in ((2.6, 0.035), (1.1, 0.05)):
        picture = _brushed(picture, canvas, length, tolerance)
    tooth: Field = picture * (1 + swirl(x * 2.2, y * 3.4, octaves=2) * 0.035)[..., None]
    return tooth


def _limited(picture: Field) -> Field:
    """Ease towards white, so that a flame keeps its colour at the edge."""
    room = 1 - _SHOULDER
    limited: Field = np.minimum(picture, _SHOULDER) + room * np.tanh(
        np.maximum(picture - _SHOULDER, 0) / room
    )
    return limited


def _brushed(picture: Field, canvas: Canvas, length: float, tolerance: float) -> Field:
    """Repaint in flat dabs that follow the contours, except where a dab would lose a detail."""
    random = chance("dabs", length)
    width, height = canvas.size
    count = int(width * height / (length * canvas.scale) ** 2 * 2.4)
    x, y = (random.random((2, count)) * [[width], [height]]).astype(int)
    across, down = np.gradient(blur(picture.mean(-1), length * canvas.scale / 2))
    # Where the picture is flat, the brush falls back to a level stroke.
    contour = down[x, y] - 1j * across[x, y]
    heading = np.angle(contour**2 + (0.002 / canvas.scale) ** 2) / 2 + random.normal(0, 0.16, count)
    along = np.exp(1j * heading) * length * canvas.scale * random.uniform(0.6, 1.4, count)
    corners = (x + 1j * y)[:, None] + along[:, None] * _DAB
    loads = picture[x, y] * (1 + random.normal(0, 0.012, (count, 1)) + random.normal(0, 0.006, (count, 3)))

    sheet = pg.surfarray.make_surface((np.clip(picture, 0, 1) * 255).astype(np.uint8))
    colours = (np.clip(loads, 0, 1) * 255).round().astype(int).tolist()
    for colour, dab in zip(colours, np.dstack([corners.real, corners.imag]).tolist(), strict=True):
        pg.draw.polygon(sheet, colour, dab)
    dabbed = pg.surfarray.array3d(sheet).astype("f") / 255
    error = np.abs(dabbed - picture).max(-1)
    return mix(picture, dabbed, step(tolerance * 2, tolerance / 2, error) * 0.75)
