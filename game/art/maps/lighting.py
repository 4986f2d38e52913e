"""Lights the canvas once: the moon from the upper left, then each lamp with its own shadows."""

import math
from collections.abc import Sequence

import numpy as np

from game.art.maps.canvas import Canvas, Window, resized
from game.art.maps.frame import Frame
from game.art.maps.recipes import Weather
from game.art.maps.settings import Light
from game.art.raster import Field, blur, mix, rgb, step

_SHADOW_CELLS = 32
"""Shadows are soft, so they are traced at about this many cells to a square."""
_MOON = (-0.48, -0.56, 0.68)
_MOON_SHADOW = 0.3
"""How far a shadow falls, in x and in y, for each square of height."""
_INDOOR_SKY = (0.62, 0.58, 0.6)
_EXPOSURE = 1.55


class Lighting:
    def __init__(self, canvas: Canvas, walls: Field) -> None:
        self._canvas = canvas
        self._walls = walls
        self._stride = max(1, canvas.square // _SHADOW_CELLS)
        slopes = np.gradient(np.pad(canvas.height, 1, "edge") * canvas.square)
        # A cliff one pixel wide would sparkle, so steepness is capped.
        across, down = (np.tanh(slope[1:-1, 1:-1] * -0.7) * 1.5 for slope in slopes)
        up = 1 / np.sqrt(1 + across * across + down * down)
        self._normal = (across * up, down * up, up)
        self._shine = np.zeros_like(canvas.colour)
        self.lamplight = canvas.radiance.copy()

    def lit(self, weather: Weather, lights: Sequence[Light]) -> Field:
        canvas = self._canvas
        sky = self._sky(weather)
        for light in lights:
            if window := canvas.window(light.x, light.y, light.recipe.radius, light.recipe.radius):
                (self._add_panes if light.recipe.panes else self._add_lamp)(light, window)
        # Warm light added to blue would make grey, so the eye is left to favour the lamp.
        sky /= (1 + self.lamplight[..., 0] * 0.55)[..., None]
        light_falling = (sky + self.lamplight) * self._openness()[..., None]
        energy = canvas.colour * (light_falling + canvas.glow[..., None] * 2)
        energy += self._shine * canvas.gloss[..., None]
        colour = 1 - np.exp(-energy * _EXPOSURE)
        graded: Field = colour * 0.7 + step(0, 1, colour) * 0.34
        return graded

    def _sky(self, weather: Weather) -> Field:
        canvas = self._canvas
        clear = self._moon_clearance()
        facing = np.maximum(self._facing(np.s_[:, :], _MOON), 0) / _MOON[2]
        clouds = 1 + canvas.noise(3.5, 21, 2) * 0.3
        tint = rgb(weather.ambient) * weather.brightness
        self._shine += (self._highlight(np.s_[:, :], _MOON) * clear * 0.3)[..., None] * tint
        # Shade is lit by the sky alone, so it is a deeper blue than what the moon reaches.
        fill = (self._normal[2] * 0.2 + 0.16)[..., None] * tint * rgb(weather.ambient) ** 0.5
        sky = fill + (facing * clear * clouds * 0.62)[..., None] * tint
        return mix(
            sky, sky * np.array(_INDOOR_SKY, "f"), canvas.blur(canvas.indoors, 0.1) * (1 - self._walls)
        )

    def _moon_clearance(self) -> Field:
        canvas = self._canvas
        stride = max(1, self._stride // 2)
        height = canvas.height[::stride, ::stride]
        shade = np.zeros_like(height)
        for cells in range(1, min(round(0.6 * canvas.square / stride), *height.shape)):
            climb = cells * stride / canvas.square / _MOON_SHADOW
            behind = shade[cells:, cells:]
            np.maximum(behind, height[:-cells, :-cells] - climb - height[cells:, cells:], out=behind)
        return 1 - resized(blur(step(0, 0.12, shade), 1), canvas.size) * 0.9

    def _openness(self) -> Field:
        """Less light reaches a place that is lower than what surrounds it."""
        canvas = self._canvas
        hemmed_in = sum(
            np.clip(canvas.blur(canvas.height, radius) - canvas.height, 0, limit) * weight
            for radius, limit, weight in ((0.025, 0.08, 4.5), (0.13, 0.4, 1.3))
        )
        openness: Field = np.exp(-hemmed_in)
        return openness

    def _add_lamp(self, light: Light, window: Window) -> None:
        recipe = light.recipe
        x, y = self._canvas.places(window)
        across, down = light.x - x, light.y - y
        up = np.maximum(recipe.height - self._canvas.height[window], 0.25)
        reach = np.hypot(across, down)
        distance = np.hypot(reach, up)
        toward = (across / distance, down / distance, up / distance)
        share = reach / recipe.radius
        power = recipe.strength * step(1, 0.45, share) / (1 + share * share * 11)
        power *= self._lamp_clearance(light, window)
        facing = np.clip(0.5 + self._facing(window, toward) * 0.8, 0.1, None)
        # The edge of a pool of firelight is redder than its heart.
        tint = mix(rgb(recipe.colour) ** 1.35, rgb(recipe.colour), step(0.6, 0, share))
        self.lamplight[window] += (power * facing)[..., None] * tint
        self._shine[window] += (power * self._highlight(window, toward) * 0.45)[..., None] * tint

    def _lamp_clearance(self, light: Light, window: Window) -> Field:
        """Walks from each cell to the lamp. A prop gives a partial shadow, and a wall a full one."""
        canvas, stride = self._canvas, self._stride
        height, walls = (field[window][::stride, ::stride] for field in (canvas.height, self._walls))
        lamp = [
            (at * canvas.square - span.start) / stride
            for at, span in zip((light.x, light.y), window, strict=True)
        ]
        blocked, walled = np.zeros_like(height), np.zeros_like(height)
        for share in np.linspace(0, 1, math.ceil(light.recipe.radius * 14), endpoint=False, dtype="f")[1:]:
            cells = np.ix_(
                *(
                    np.clip(np.arange(count) * (1 - share) + target * share + 0.5, 0, count - 1).astype(int)
                    for count, target in zip(height.shape, lamp, strict=True)
                )
            )
            np.maximum(
                blocked, height[cells] - height * (1 - share) - light.recipe.height * share, out=blocked
            )
            np.maximum(walled, walls[cells], out=walled)
        clear = (1 - step(0.01, 0.12, blocked) * 0.72) * (1 - walled)
        return resized(blur(clear, 1), canvas.height[window].shape)

    def _add_panes(self, light: Light, window: Window) -> None:
        """The shape of a pointed window with diamond leading, thrown slantwise across the floor."""
        canvas, radius = self._canvas, light.recipe.radius
        frame = Frame(complex(light.x, light.y)).turned(light.turn - 28).scaled(radius, radius)
        u, v = frame.local(*canvas.places(window))
        v = v + canvas.height[window] * 0.25
        arch = 0.27 - np.abs(u) - np.maximum(v - 0.15, 0) ** 2 * 1.2
        lead = np.minimum(*(np.abs((u * way * 9 + v * 6) % 1 - 0.5) for way in (1, -1)))
        glass = step(0, 0.02, np.minimum(arch, v + 0.55)) * step(0.008, 0.025, np.abs(u))
        glass *= 0.25 + step(0.03, 0.13, lead) * 0.75
        beam = (glass * 0.8 + canvas.blur(glass, 0.2) * 0.6) * (1 - self._walls[window])
        self.lamplight[window] += (beam * light.recipe.strength)[..., None] * rgb(light.recipe.colour)

    def _facing(self, window: Window, toward: Sequence[Field | float]) -> Field:
        across, down, up = (axis[window] for axis in self._normal)
        facing: Field = across * toward[0] + down * toward[1] + up * toward[2]
        return facing

    def _highlight(self, window: Window, toward: Sequence[Field | float]) -> Field:
        """The glint seen from straight above."""
        halfway = (self._facing(window, toward) + self._normal[2][window]) / (2 + 2 * toward[2]) ** 0.5
        glint: Field = np.exp((halfway - 1) * 45)
        return glint
