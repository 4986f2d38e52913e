"""Fog, cloud and smoke: soft shapes broken up by turbulence, and shaded by their own thickness."""

import numpy as np

from game.art.raster import Field, blur, mix, step
from game.art.scenes.canvas import Canvas
from game.art.scenes.lighting import lamplight
from game.art.scenes.recipe import Fog, SceneStroke
from game.art.scenes.turbulence import swirl
from game.art.sketch.masks import Mask, shifted
from game.art.sketch.outlines import outlines


def paint_fog(canvas: Canvas, fog: Fog) -> None:
    shapes = [outlines(SceneStroke.model_validate({"shape": points}))[0] for points in fog.fog]
    softness = fog.soft * canvas.scale
    mask = Mask.of([shape * canvas.scale for shape in shapes], softness * 2, canvas.size)
    body = blur(mask.cover, softness)
    x, y = canvas.units(mask.box)
    across, down = x / (fog.grain * fog.stretch), (y - x * fog.slant) / fog.grain
    curl = swirl(across * 1.3, down, fog.seed + 9, 2) * 0.3
    lumps = swirl(across + curl, down + curl, fog.seed, 5, creased=True)
    thickness = body + lumps * fog.billow * step(0, 0.35, body) * 0.7
    # Only the fringe is torn, so that nothing shows through the heart of a bank.
    cover = step(0.25, 0.25 + fog.edge, thickness + step(0.85, 1, body) * fog.billow * 0.35) * fog.alpha

    bright = canvas.colour(fog.paint)
    shade = canvas.colour(fog.shade) if fog.shade else bright * 0.75
    sunlit = _sunlit(canvas, fog, thickness, float(x.mean()), float(y.mean()))
    glow = canvas.sunglow(mask.box) * 0.8 + lamplight(canvas, mask.box, fog.depth) * 0.45
    canvas.lay(mask.box, mix(shade, bright, sunlit) + glow * (0.5 + 0.5 * sunlit[..., None]), cover)


def _sunlit(canvas: Canvas, fog: Fog, thickness: Field, x: float, y: float) -> Field:
    """Fog is bright where it thins towards the sun."""
    sun_x, sun_y = canvas.recipe.sun.at
    towards = np.array([(sun_x - x) / fog.stretch, sun_y - y]) + 0.01
    stride = towards / np.hypot(*towards) * fog.grain * canvas.scale
    thinning = np.zeros_like(thickness)
    for share in (0.06, 0.16, 0.4):
        thinning += thickness - shifted(
            blur(thickness, fog.grain * canvas.scale * share / 3), *-stride * share
        )
    return step(-1.1, 1, thinning * fog.relief)
