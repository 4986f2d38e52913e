"""The unlit picture: a colour and a height for every pixel. Places and heights are in squares."""

import math

import numpy as np

from game.art.raster import Field, blur, noise, step

Window = tuple[slice, slice]

WATER_LEVEL = -0.05


class Canvas:
    def __init__(self, columns: int, rows: int, square: int) -> None:
        self.columns, self.rows, self.square = columns, rows, square
        self.size = (columns * square, rows * square)
        self.colour = np.zeros((*self.size, 3), "f")
        self.height = self.blank()
        self.gloss = self.blank()
        self.glow = self.blank()
        """How much of its own colour a pixel shows with no light on it."""
        self.floor = self.blank()
        """The height of the bare ground, which hides whatever is sunk into it."""
        self.cover = self.blank()
        """How much of a pixel has been laid over."""
        self.indoors = self.blank()
        self.radiance = np.zeros_like(self.colour)
        """The light that molten ground throws on its surroundings."""

    def blank(self) -> Field:
        return np.zeros(self.size, "f")

    def window(self, x: float, y: float, reach_x: float, reach_y: float) -> Window | None:
        """The pixels within reach of a place; None if they are all off the canvas."""
        across, down = (
            slice(
                max(0, math.floor((centre - reach) * self.square) - 1),
                min(limit, math.ceil((centre + reach) * self.square) + 1),
            )
            for centre, reach, limit in ((x, reach_x, self.size[0]), (y, reach_y, self.size[1]))
        )
        return (across, down) if across.start < across.stop and down.start < down.stop else None

    def places(self, window: Window | None = None) -> tuple[Field, Field]:
        """The x of each pixel as a column and the y as a row, which broadcast together."""
        across, down = window or (slice(0, self.size[0]), slice(0, self.size[1]))
        x, y = ((np.arange(span.start, span.stop, dtype="f") + 0.5) / self.square for span in (across, down))
        return x[:, None], y[None, :]

    def pixel(self, x: float, y: float) -> tuple[int, int]:
        """The nearest pixel on the canvas."""
        return (
            min(max(int(x * self.square), 0), self.size[0] - 1),
            min(max(int(y * self.square), 0), self.size[1] - 1),
        )

    def noise(self, scale: float, seed: int, octaves: int = 4, stretch: float = 1) -> Field:
        return noise(*self.size, scale * self.square, seed, octaves, stretch)

    def blur(self, field: Field, radius: float) -> Field:
        return blur(field, radius * self.square)

    def edge(self, inside: Field) -> Field:
        """A smooth-edged mask, from each pixel's distance inside a shape."""
        return step(-0.7, 0.7, inside * self.square)

    def lay(
        self, window: Window, alpha: Field, colour: Field, height: Field, gloss: float = 0, glow: float = 0
    ) -> None:
        self.colour[window] += (colour - self.colour[window]) * alpha[..., None]
        for layer, value in (self.height, height), (self.gloss, gloss), (self.glow, glow), (self.cover, 1):
            layer[window] += (value - layer[window]) * alpha


def resized(field: Field, size: tuple[int, int]) -> Field:
    """Stretched smoothly, for fields that are worked out at a low resolution."""
    for length in size:
        last = len(field) - 1
        places = np.clip((np.arange(length, dtype="f") + 0.5) * len(field) / length - 0.5, 0, last)
        before = places.astype(int)
        share = (places % 1).reshape(-1, *[1] * (field.ndim - 1))
        field = (field[before] * (1 - share) + field[np.minimum(before + 1, last)] * share).swapaxes(0, 1)
    return np.ascontiguousarray(field)
