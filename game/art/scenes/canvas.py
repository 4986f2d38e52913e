"""The picture so far. It is 100 units high, and its colours may pass 1 where something shines."""

from dataclasses import dataclass

import numpy as np

from game.art.raster import Field
from game.art.scenes.recipe import SceneRecipe, SceneStroke
from game.art.sketch.masks import Box
from game.art.sketch.parts import Mark

EVERYWHERE: Box = (slice(None), slice(None))


@dataclass(frozen=True)
class Lamp:
    x: float
    y: float
    depth: float
    reach: float
    colour: Field
    halo: float


class Canvas:
    def __init__(self, recipe: SceneRecipe, zoom: float) -> None:
        self.recipe = recipe
        width, height = (round(side * zoom) for side in recipe.size)
        self.size = (width, height)
        self.scale = height / 100
        self.picture = np.zeros((width, height, 3), "f")
        self.lamps: list[Lamp] = []
        self._palette = Mark(SceneStroke.model_construct(verb="", points=""), (), recipe.colours)

    def colour(self, written: str) -> Field:
        return self._palette.colour(written)

    def units(self, box: Box = EVERYWHERE) -> tuple[Field, Field]:
        """The x of each column and the y of each row, shaped to broadcast together."""
        x, y = (np.arange(side, dtype="f")[span] for side, span in zip(self.size, box, strict=True))
        return x[:, None] / self.scale, y[None, :] / self.scale

    def around(self, x: float, y: float, reach: float) -> Box:
        left, top, right, bottom = (
            max(0, round(edge * self.scale)) for edge in (x - reach, y - reach, x + reach, y + reach)
        )
        return np.s_[left:right, top:bottom]

    def lay(self, box: Box, colour: Field, cover: Field) -> None:
        self.picture[box] += (colour - self.picture[box]) * cover[..., None]

    def sunglow(self, box: Box = EVERYWHERE) -> Field:
        """The light that the air scatters near the sun. Sky and haze share it, and so belong together."""
        sun = self.recipe.sun
        x, y = self.units(box)
        nearness = 1 / (1 + ((x - sun.at[0]) ** 2 + (y - sun.at[1]) ** 2 * 1.6) / sun.reach**2)
        glow: Field = nearness[..., None] * self.colour(sun.paint) * sun.glow
        return glow
