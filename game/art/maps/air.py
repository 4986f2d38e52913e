"""What hangs above the lit ground: mist, flames, halos, sparks and fireflies."""

from random import Random

import numpy as np

from game.art.maps.canvas import Canvas
from game.art.maps.recipes import Weather
from game.art.maps.settings import Light
from game.art.raster import Field, mix, noise, rgb, step

_LUMINANCE = (0.33, 0.6, 0.14)
_FLAME = ("#d8340c", "#ffa424", "#fff6cc")


def add_mist(picture: Field, canvas: Canvas, weather: Weather, wet: Field, lamplight: Field) -> Field:
    """It gathers over water and at the map's edge, keeps low, and shrinks from warm light."""
    if not weather.mist:
        return picture
    x, y = canvas.places()
    inland = np.minimum(np.minimum(x, canvas.columns - x), np.minimum(y, canvas.rows - y))
    bank = canvas.blur(wet, 0.5) * 0.55 + step(2.2, 0, inland) * 0.5 + 0.12

    # Reading the noise through a second noise draws it out into curls.
    drift = canvas.noise(1.5, 31, 3) * 1.3 * canvas.square
    rows = np.abs(y * canvas.square + drift).astype(np.int32).clip(0, canvas.size[1] - 1)
    wisps = np.take_along_axis(canvas.noise(0.7, 32, 4, stretch=3.5), rows, 1)

    density = bank * (0.14 + step(-0.1, 0.65, wisps) * 0.8) * weather.mist
    density *= (1 - canvas.blur(canvas.indoors, 0.15) * 0.8) * (1 - step(0.2, 1.1, canvas.height) * 0.75)
    glow = canvas.blur(lamplight, 0.15)
    density /= 1 + glow[..., 0] * 2
    return mix(
        picture, rgb(weather.haze) * min(weather.brightness, 1.3) + glow * 0.25, np.minimum(density, 0.6)
    )


def drain(picture: Field, weather: Weather, lamplight: Field) -> Field:
    """Greys the picture. Colour survives around the lamps."""
    if weather.saturation == 1:
        return picture
    grey = (picture @ np.array(_LUMINANCE, "f"))[..., None] * rgb(weather.ambient) ** 0.4
    return mix(picture, grey, (1 - weather.saturation) * step(0.6, 0.05, lamplight.max(-1)))


def add_source(picture: Field, canvas: Canvas, light: Light) -> None:
    """Shows the light itself, where the lighting showed only what it falls on."""
    recipe = light.recipe
    chance = Random(f"{light.x:.2f} {light.y:.2f}")
    tint = rgb(recipe.colour)
    if recipe.halo:
        _add_glow(picture, canvas, light.x, light.y, recipe.halo, tint * 0.55)
    if recipe.flame:
        _add_flame(picture, canvas, light, chance.randrange(1000))
    for _ in range(recipe.motes):
        x, y = (
            centre + chance.gauss(0, recipe.mote_spread) for centre in (light.x, light.y - recipe.flame / 2)
        )
        size = chance.uniform(0.5, 1)
        _add_glow(picture, canvas, x, y, 0.05 * size, tint * 0.7)
        _add_glow(picture, canvas, x, y, 0.012 * size, tint * 2 + 1.5)


def _add_glow(picture: Field, canvas: Canvas, x: float, y: float, size: float, tint: Field) -> None:
    if window := canvas.window(x, y, size * 5, size * 5):
        across, down = canvas.places(window)
        glow = np.exp(-np.hypot(across - x, down - y) / size)[..., None] * tint
        picture[window] += (1 - picture[window]) * np.minimum(glow, 1)


def _add_flame(picture: Field, canvas: Canvas, light: Light, seed: int) -> None:
    size = light.recipe.flame
    if (window := canvas.window(light.x, light.y, size, size * 1.3)) is None:
        return
    x, y = canvas.places(window)
    u, v = (x - light.x) / size, (y - light.y) / size
    licks = noise(v.size, u.size, size * canvas.square / 4.5, seed, 3, stretch=2.6).T
    heat = 1 - np.hypot(u * (2 - v * 0.9), v * np.where(v < 0, 1.05, 2.2)) + licks * 0.5
    rim, body, heart = map(rgb, _FLAME)
    colour = mix(mix(rim, body, step(0.15, 0.5, heat)), heart, step(0.5, 0.9, heat))
    picture[window] = mix(picture[window], colour, step(0.08, 0.3, heat))
