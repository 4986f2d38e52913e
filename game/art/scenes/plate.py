"""One layer's strokes before they are lit: paint, tilt, glow and cover for every pixel."""

from collections.abc import Sequence

import numpy as np

from game.art.raster import Field, blur, mix, step
from game.art.scenes.canvas import Canvas
from game.art.scenes.recipe import SceneStroke
from game.art.scenes.shapes import shapes_of
from game.art.scenes.textures import TEXTURES
from game.art.scenes.turbulence import swirl
from game.art.sketch.masks import Box, Mask, shifted, soften
from game.art.sketch.outlines import chance, place
from game.art.sketch.parts import Mark
from game.art.sketch.steps import Placement

_PAINT, _TILT, _GLOW, _COVER = np.s_[..., 0:3], np.s_[..., 3:5], np.s_[..., 5:8], np.s_[..., 8]
_AXES = np.array([(0, 0), (1, 0), (0, 1)], "f")


class Plate:
    def __init__(self, canvas: Canvas, ink: float) -> None:
        self._canvas = canvas
        self._ink = ink * canvas.scale
        # Every channel is multiplied by the cover, so that soft edges blend correctly.
        self._channels = np.zeros((*canvas.size, 9), "f")

    @property
    def cover(self) -> Field:
        return self._channels[_COVER]

    def surface(self, box: Box) -> tuple[Field, Field, Field]:
        """The paint, the tilt and the glow."""
        plain = self._channels[box] / np.maximum(self.cover[box], 0.001)[..., None]
        return plain[_PAINT], plain[_TILT], plain[_GLOW]

    def draw(self, mark: Mark[SceneStroke], placements: Sequence[Placement]) -> None:
        stroke, canvas = mark.stroke, self._canvas
        origin, *axes = place(_AXES, placements)
        frame = np.array(axes) - origin
        scale = float(np.sqrt(abs(np.linalg.det(frame)))) * canvas.scale
        random = chance(stroke.points, stroke.seed, [round(float(axis) * 10) for axis in origin])
        shapes = [(shape @ frame + origin) * canvas.scale for shape in shapes_of(stroke, random)]
        margin = (stroke.soft * 2 + stroke.cast * 3 + stroke.round) * scale + self._ink * 3
        mask = Mask.of(shapes, margin, canvas.size)
        if not mask.cover.any():
            return
        cover = soften(mask.cover, stroke.soft * scale) * stroke.alpha
        under = self._channels[mask.box]
        if stroke.verb == "cut":
            under *= 1 - cover[..., None]
        elif stroke.verb == "stain":
            under[_PAINT] = mix(under[_PAINT], mark.colour(stroke.paint) * under[_COVER][..., None], cover)
        else:
            if stroke.cast:
                shadow = blur(shifted(cover, 0, stroke.cast * scale), stroke.cast * scale * 0.7)
                under[_PAINT] *= 1 - 0.7 * shadow[..., None]
            if self._ink and stroke.alpha == 1 and not stroke.soft:
                self._outline(mask, mark.colour("ink"))
            x, y = (axis - float(at) for axis, at in zip(canvas.units(mask.box), origin, strict=True))
            (xx, xy), (yx, yy) = np.linalg.inv(frame).tolist()
            over = _surface(mark, mask.cover, x * xx + y * yx, x * xy + y * yy, scale)
            # A tilted or mirrored part takes its faces with it.
            over[_TILT] = over[_TILT] @ (frame / np.hypot(*frame.T)[:, None])
            if stroke.round:
                over[_TILT] += _bulge(mask.cover, stroke.round * scale)
            under += (over - under) * cover[..., None]

    def _outline(self, mask: Mask, ink: Field) -> None:
        """Lay ink a little wider than a shape. The line swells and thins, as a pen's does."""
        x, y = self._canvas.units(mask.box)
        line = step(0.02, 0.3, soften(mask.cover, self._ink)) * (0.78 + swirl(x, y, octaves=1) * 0.4)
        inked = np.zeros(9, "f")
        inked[_PAINT], inked[_COVER] = ink, 1
        under = self._channels[mask.box]
        under += (inked - under) * np.minimum(line, 1)[..., None]


def _surface(mark: Mark[SceneStroke], cover: Field, x: Field, y: Field, scale: float) -> Field:
    """The channels of one stroke. `x` and `y` are in the stroke's own units."""
    stroke = mark.stroke
    paint = mark.colour(stroke.paint)
    if stroke.foot:
        heights = y[cover > 0]
        paint = mix(paint, mark.colour(stroke.foot), step(heights.min(), heights.max() + 0.01, y))
    if stroke.moss:
        paint = mix(paint, mark.colour(stroke.moss), step(0, 0.3, swirl(x / 6, y / 6, stroke.seed, 6)) * 0.85)
    turned = np.zeros_like(x)
    if stroke.barrel:
        half_width = np.maximum(cover.sum(0) / scale / 2, 0.01)
        middle = (x * cover).sum(0) / np.maximum(cover.sum(0), 0.01)
        turned = np.clip((x - middle) / half_width, -1, 1) * 0.92
        x, y = np.arcsin(turned) * half_width, y - turned**2 * half_width * 0.14
    if stroke.horizon is not None:
        distance = (100 - stroke.horizon) / np.maximum(y - stroke.horizon, 0.5)
        x, y = (x - x.mean()) * distance, distance * (100 - stroke.horizon) * -2.4
    gain, right, down = TEXTURES[stroke.texture](x / stroke.grain, (y - x * stroke.slant) / stroke.grain)

    channels = np.zeros((*cover.shape, 9), "f")
    channels[_GLOW if stroke.glow else _PAINT] = paint * gain[..., None] * (stroke.glow or 1)
    channels[_TILT] = np.dstack([right + turned + stroke.facing[0], down + stroke.facing[1]])
    channels[_COVER] = 1
    return channels


def _bulge(cover: Field, radius: float) -> Field:
    bulge: Field = np.dstack(tuple(np.gradient(blur(cover, radius)))) * -2.2 * max(1, round(radius))
    return bulge
