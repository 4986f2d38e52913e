"""Still water, and the reflections of what stands in it."""

import numpy as np

from game.art.raster import Field, blur, step
from game.art.scenes.canvas import Canvas
from game.art.scenes.recipe import Water
from game.art.scenes.turbulence import swirl
from game.art.sketch.masks import displaced


class Pool:
    """Water from a level shore down to the foot of the picture."""

    def __init__(self, canvas: Canvas, water: Water) -> None:
        self._canvas = canvas
        self._tint = canvas.colour(water.paint)
        self._shore = water.water
        self._box = np.s_[:, min(max(0, round(water.water * canvas.scale)), canvas.size[1] - 2) :]
        x, y = canvas.units(self._box)
        self._nearness = np.maximum(y - water.water, 0) / max(100 - water.water, 1)
        # Ripples crowd together towards the far shore.
        distance = 1 / (self._nearness + 0.3)
        self._waves = swirl((x - x.mean()) * distance / 16, distance * 48, 3, 3) * water.ripple

    def fill(self) -> None:
        canvas = self._canvas
        mirrored = self._mirrored(canvas.picture, np.array([[self._shore]], "f"))
        glints = 1.08 + 0.3 * step(0.2, 0.5, self._waves) - 0.15 * step(0, -0.5, self._waves)
        canvas.picture[self._box] = self._tinted(mirrored) * glints[..., None]

    def reflect(self, colour: Field, cover: Field, waterline: Field) -> None:
        """Mirror a layer about its own waterline, which has a height for every column."""
        mirrored = self._mirrored(np.dstack([colour * cover[..., None], cover]), waterline)
        _, y = self._canvas.units(self._box)
        seen = mirrored[..., 3] * (y > waterline - 0.3)
        plain = mirrored[..., :3] / np.maximum(mirrored[..., 3:], 0.001)
        self._canvas.lay(self._box, self._tinted(plain * 0.85), seen * 0.92)

    def _mirrored(self, field: Field, waterline: Field) -> Field:
        scale = self._canvas.scale
        _, y = self._canvas.units()
        below = np.maximum(y - waterline, 0)
        waves = np.zeros(self._canvas.size, "f")
        waves[self._box] = self._waves * (0.5 + self._nearness)
        waves *= np.minimum(0.25 + below / 9, 1.6) * scale
        mirrored = displaced(field, waves * 1.5, waves * 2.2 - 2 * below * scale)
        return blur(mirrored[self._box], scale * 0.1)

    def _tinted(self, colour: Field) -> Field:
        """Looking down into water shows more of its own colour, and less of the sky."""
        tinted: Field = colour + (self._tint - colour) * (0.08 + 0.36 * self._nearness)[..., None]
        return tinted
