"""The sky, the moon and shafts of light."""

import numpy as np

from game.art.raster import step
from game.art.scenes.canvas import Canvas
from game.art.scenes.recipe import Moon, Rays, Sky
from game.art.scenes.turbulence import swirl
from game.art.sketch.outlines import chance


def paint_sky(canvas: Canvas, sky: Sky) -> None:
    x, y = canvas.units()
    heights = sorted(sky.sky)
    colours = np.array([canvas.colour(sky.sky[height]) for height in heights])
    # Uneven bands look like weather, where even ones look like a gradient.
    level = y + swirl(x / 60, y / 9, octaves=3) * 7
    canvas.picture[:] = np.stack([np.interp(level, heights, channel) for channel in colours.T], -1)
    canvas.picture += canvas.sunglow()
    for across, down, size in chance("stars").random((sky.stars, 3)):
        _star(canvas, across * float(x.max()), down * heights[-1] * 0.8, size**4)


def paint_moon(canvas: Canvas, moon: Moon) -> None:
    box = canvas.around(*moon.moon, moon.radius * 1.1)
    x, y = ((axis - centre) / moon.radius for axis, centre in zip(canvas.units(box), moon.moon, strict=True))
    disc = step(1, 1 - 1.5 / (moon.radius * canvas.scale), np.hypot(x, y))
    if moon.phase:
        disc *= 0.07 + 0.93 * step(0.92, 1.08, np.hypot(x + moon.phase, y + moon.phase / 2))
    seas = step(-0.1, 0.3, swirl(x * 2.2, y * 2.2, 5, 5))
    canvas.lay(box, canvas.colour(moon.paint) * (1.06 - 0.17 * seas[..., None]), disc)


def paint_rays(canvas: Canvas, rays: Rays) -> None:
    x, y = (axis - centre for axis, centre in zip(canvas.units(), rays.rays, strict=True))
    distance = np.hypot(x, y) + 0.01
    shafts = step(-0.25, 0.6, swirl(x / distance * 4, y / distance * 4, rays.seed, 3))
    light = shafts * np.exp(-distance / rays.reach) * step(0, rays.reach / 5, distance) * rays.strength
    canvas.picture += light[..., None] * canvas.colour(rays.paint)


def _star(canvas: Canvas, across: float, down: float, size: float) -> None:
    box = canvas.around(across, down, 1)
    x, y = canvas.units(box)
    point = np.exp(-((x - across) ** 2 + (y - down) ** 2) / (0.08 + 0.1 * size) ** 2)
    darkness = step(0.5, 0.1, canvas.picture[box].mean(-1))
    canvas.picture[box] += (point * darkness * (0.3 + 0.7 * size))[..., None]
