"""The marks of a brush, to keep smooth gradients from looking computed."""

import numpy as np
import pygame as pg

from game.art.raster import Field, blur, noise


def dabs(width: int, height: int, length: float, heading: float, seed: int = 0) -> Field:
    """Overlapping dabs of random strength around zero, leaning about `heading` degrees."""
    random = np.random.default_rng(seed)
    lean = np.radians(heading) + noise(width, height, length * 7, seed, 2) * 1.8
    sheet = pg.Surface((width, height))
    sheet.fill((128, 128, 128))
    for _ in range(int(width * height / length**2 * 9)):
        x, y, strength = random.integers((width, height, 256))
        along = np.exp(1j * (lean[x, y] + random.normal(0, 0.15))) * length * random.uniform(0.3, 0.9)
        corners = [
            complex(x, y) + along * corner for corner in (-1 - 0.1j, -0.8 + 0.3j, 1 + 0.2j, 0.7 - 0.3j)
        ]
        pg.draw.polygon(sheet, (int(strength),) * 3, [(corner.real, corner.imag) for corner in corners])
    marks: Field = blur(pg.surfarray.array_red(sheet).astype("f") / 255 - 0.5, 1)
    return marks
