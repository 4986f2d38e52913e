"""The unlit model of a figure, and the verbs that build it up.

Strokes only record colour, slope and finish. Light comes once, at the end, so that a scar, the cheek
under it and the hair beside it all answer to the same lamp.
"""

import numpy as np

from game.art.figures.inflate import downhill, slope_of
from game.art.figures.recipe import FigureStroke
from game.art.raster import Field, blur, grid, mix, noise, step
from game.art.sketch.masks import Box, Mask, fill, roughened, shifted, soften
from game.art.sketch.outlines import chance, ribbon


class Relief:
    def __init__(self, backdrop: Field, scale: float) -> None:
        """`scale` is the pixels in one unit of a recipe."""
        width, height = backdrop.shape[:2]
        self.size, self.scale = (width, height), scale
        self.radiance = backdrop.copy()
        self.colour = np.zeros((width, height, 3), "f")
        self.slope = np.zeros((width, height, 2), "f")
        self.gloss, self.metal, self.shadow, self.cover = np.zeros((4, width, height), "f")
        self._named: dict[str, Mask] = {}
        self._textures = _textures(width, height, scale)

    def draw(self, stroke: FigureStroke, outline: Field, colour: Field) -> None:
        casts = stroke.verb in ("form", "hair") or stroke.cast
        margin = stroke.soft * 2.2 + stroke.ragged * 2 + (5 if casts else 0.5)
        mask = Mask.of([outline], margin * self.scale, self.size)
        box, cover = mask.box, mask.cover
        if stroke.ragged:
            cover = roughened(cover, stroke.ragged * self.scale, stroke.seed)
        if stroke.name:
            self._named[stroke.name] = Mask(box, cover)
        strength = np.full_like(cover, stroke.alpha)
        if stroke.within:
            if stroke.within not in self._named:
                raise ValueError(f"No earlier stroke is named {stroke.within!r}.")
            strength *= self._named[stroke.within].seen_from(box)
        softened = soften(cover, stroke.soft * self.scale)
        amount = softened * strength
        match stroke.verb:
            case "form":
                self._form(stroke, box, cover, amount, colour)
            case "hair":
                self._lock(stroke, box, cover, amount, colour, outline)
            case "swell":
                self._swell(stroke, box, softened, strength)
            case "stain":
                self.colour[box] = mix(self.colour[box], colour, amount * self.cover[box])
                self.gloss[box] += (stroke.gloss - self.gloss[box]) * amount
            case "shade":
                self.shadow[box] += (1 - self.shadow[box]) * amount
            case "flat":
                self._flat(box, amount, colour)
            case "mist":
                wisps = soften(roughened(softened, 1.3 * self.scale, stroke.seed), self.scale * 0.35)
                self._flat(box, np.clip(wisps * (1 + self._textures["fog"][box]), 0, 1) * strength, colour)
            case "glow":
                self.radiance[box] += amount[..., None] * colour

    def _form(self, stroke: FigureStroke, box: Box, cover: Field, amount: Field, colour: Field) -> None:
        cast = 0.7 if stroke.cast is None else stroke.cast
        drop = blur(shifted(amount, self.scale * 0.8, self.scale * 1.5), self.scale * 0.9)
        self.shadow[box] = (self.shadow[box] + (1 - self.shadow[box]) * drop * cast) * (1 - amount)

        texture = self._textures[stroke.texture][box]
        slope = slope_of(cover) * stroke.depth + downhill(texture) * self.scale * 0.25
        edge = np.clip((1 - soften(cover, self.scale * 0.24)) * 3.4, 0, 1) * stroke.ink
        paint = mix(colour * (1 + texture[..., None] * 0.22), colour**2 * 0.16, edge)
        self.colour[box] = mix(self.colour[box], paint, amount)
        self.slope[box] = mix(self.slope[box], slope, amount)
        self.radiance[box] *= 1 - amount[..., None]
        self.gloss[box] += (stroke.gloss * (1 - edge) - self.gloss[box]) * amount
        self.metal[box] += (stroke.metal - self.metal[box]) * amount
        self.cover[box] += (1 - self.cover[box]) * amount

    def _lock(
        self, stroke: FigureStroke, box: Box, cover: Field, amount: Field, colour: Field, outline: Field
    ) -> None:
        """A form that lies along whatever is under it, combed into strands."""
        random = chance(stroke.points, np.round(outline[-2] / self.scale).astype(int).tolist())
        beneath = blur(np.clip(self.slope[box], -1.5, 1.5), self.scale * 1.5)
        lock = stroke.model_copy(
            update={
                "depth": stroke.depth * 0.5,
                "ink": stroke.ink * 0.25,
                "cast": 0.35 if stroke.cast is None else stroke.cast,
            }
        )
        self._form(lock, box, cover, amount, colour * random.uniform(0.85, 1.12))
        self.slope[box] += beneath * amount[..., None] * 0.8

        one_edge, other_edge = np.split(outline, 2)
        for gain in (-0.36, 0.4):
            strands = []
            for _ in range(max(1, round(max(stroke.width) * 0.6))):
                root, tip = random.uniform(0.1, 0.9) + random.normal(0, 0.1, 2)
                share = np.linspace(root, tip, len(one_edge))
                curve = one_edge + (other_edge[::-1] - one_edge) * share[:, None]
                first, last = random.integers(len(curve) // 3, size=2)
                strands.append(ribbon(curve[first : len(curve) - last], (0, self.scale * 0.42, 0)))
            self.colour[box] *= 1 + (fill(strands, box) * amount * gain)[..., None]

    def _swell(self, stroke: FigureStroke, box: Box, height: Field, strength: Field) -> None:
        lean = downhill(height) * stroke.depth * self.scale
        self.slope[box] += lean * strength[..., None]
        if stroke.depth < 0:
            self.shadow[box] += (1 - self.shadow[box]) * height * strength * min(0.5, -stroke.depth * 0.14)
        if stroke.cast:
            drop = blur(shifted(height, self.scale * 1.5, self.scale * 1.7), self.scale * 0.3)
            self.shadow[box] += (1 - self.shadow[box]) * step(0, 0.7, drop - height) * stroke.cast * strength

    def _flat(self, box: Box, amount: Field, colour: Field) -> None:
        self.radiance[box] = mix(self.radiance[box], colour, amount)
        self.colour[box] *= 1 - amount[..., None]
        self.gloss[box] *= 1 - amount
        self.shadow[box] *= 1 - amount
        self.cover[box] *= 1 - amount


def _textures(width: int, height: int, scale: float) -> dict[str, Field]:
    x, y = grid(width, height) / scale
    weave = noise(width, height, scale * 0.4, 1, 1, 5) + noise(height, width, scale * 0.4, 2, 1, 5).T
    mottle = noise(width, height, scale * 4, 3)
    link = np.hypot((x / 2.2 + y // 1.6 / 2) % 1 - 0.5, y / 1.6 % 1 - 0.3)
    return {
        "plain": mottle * 0.2,
        "cloth": weave * 0.22 + mottle * 0.5,
        "hide": noise(width, height, scale * 1.1, 4, 2) * 0.5 + mottle * 0.9,
        "mail": 1 - np.clip(np.abs(link - 0.38) * 12, 0, 3),
        "fog": noise(width, height, scale * 6, 5) * 1.3,
    }
