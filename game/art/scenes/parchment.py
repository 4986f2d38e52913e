"""Ageing a picture into an old map: faded colour, stains, folds and browned edges."""

import numpy as np

from game.art.raster import mix, step
from game.art.scenes.canvas import Canvas
from game.art.scenes.recipe import Parchment
from game.art.scenes.turbulence import swirl

_PANELS = (4, 2)


def paint_parchment(canvas: Canvas, parchment: Parchment) -> None:
    x, y = canvas.units()
    width = canvas.size[0] / canvas.scale
    inset = np.minimum(np.minimum(x, width - x), np.minimum(y, 100 - y))
    browning = step(7, -2, inset + swirl(x / 5, y / 5, 3, 4) * 4) * 0.8
    browning += step(0, 0.6, swirl(x / 17, y / 17, 1, 6)) * 0.22 + swirl(x * 1.5, y * 1.5, 2, 2) * 0.12
    for along, side, panels in zip((x, y), (width, 100), _PANELS, strict=True):
        for fold in range(1, panels):
            beyond = along - side * fold / panels
            browning += np.exp(-np.abs(beyond) / 0.15) * 0.2 + np.exp(-np.abs(beyond - 1) / 1.5) * 0.07
    faded = canvas.picture + (canvas.picture.mean(-1, keepdims=True) - canvas.picture) * parchment.fade
    canvas.picture[:] = mix(faded, faded * canvas.colour(parchment.parchment), browning + 0.15)
