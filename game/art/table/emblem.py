"""The lantern that is the game's emblem, drawn in a square of 100."""

import pygame as pg

from game.art.arrays import np
from game.art.raster import Field, blur, mix, rgb, step, surface
from game.art.table.finish import blank, relief
from game.art.table.shapes import drawn, from_centre

OUTLINE = "#24140a"
GLASS = '<path d="M23 36H77L69 83H31Z"/>'
FLAME = '<path d="M51 47C50 55 58 60 57.5 69C57 79 43 79 42.5 69C42 61 47 55 51 47Z"/>'
FLAME_HEART = '<path d="M50 60C52 65 54 68 53.5 72C53 77 47 77 46.5 72C46 68 49 64 50 60Z"/>'
# From back to front. Each is lit and outlined on its own, so that they read as separate castings.
METALWORK = (
    '<circle cx="50" cy="10" r="6.4" fill="none" stroke="black" stroke-width="2.8"/>',
    '<path d="M44 77H56L58 83H42Z"/>',
    '<path fill-rule="evenodd" d="M21 36H79L71 83H29Z'
    "M39.5 81H60.5L63 52Q61 44 50 39.5Q39 44 37 52Z"
    'M32.5 81H37L34.3 51Q33 44 28.5 41Q26.5 44 26.7 48ZM67.5 81H63L65.7 51Q67 44 71.5 41Q73.5 44 73.3 48Z"/>',
    '<path d="M35 86H65Q66 92 75 94V98H25V94Q34 92 35 86Z"/>',
    '<rect x="26" y="81.5" width="48" height="5.5" rx="2.5"/>',
    '<path fill-rule="evenodd" d="M42 19H58Q63 30 79 34H21Q37 30 42 19Z'
    'M50 22.5L52.6 27L50 31.5L47.4 27ZM42 26L43 29.5L39.5 31.5L39 29ZM58 26L57 29.5L60.5 31.5L61 29Z"/>',
    '<rect x="40" y="15.5" width="20" height="4.6" rx="2.3"/>',
    '<path d="M15 29Q18 33 24 33H76Q82 33 85 29Q85 38 78 38H22Q15 38 15 29Z"/>',
)
BEHIND_VENTS = '<path d="M45 21H55L66 33H34Z"/>'


def paint_lantern(side: int, lit: bool) -> pg.Surface:
    x, y = (axis / side for axis in from_centre((side, side)))
    image = blank((side, side))
    image.blit(surface(_pane(side, x, y, lit), drawn(GLASS + BEHIND_VENTS, side)))

    # A bright band left of the middle makes the flat parts look round.
    sheen = 0.62 + 0.55 * np.exp(-(((x + 0.07) / 0.14) ** 2)) + 0.2 * np.exp(-(((x - 0.25) / 0.07) ** 2))
    metal = rgb("#d8a04a" if lit else "#84745e") * sheen[..., None]
    bevel = max(1, side / 130)
    for part in METALWORK:
        mask = drawn(part, side)
        bounds = surface(rgb(OUTLINE), mask).get_bounding_rect().inflate(6 * bevel, 6 * bevel)
        bounds = bounds.clip(image.get_rect())
        near = slice(bounds.left, bounds.right), slice(bounds.top, bounds.bottom)
        if bounds:
            soft = blur(mask[near], bevel)
            image.blit(surface(rgb(OUTLINE), step(0, 0.3, soft)), bounds)
            image.blit(surface(relief(soft * bevel * 3, metal[near], 0.8), mask[near]), bounds)
    return image


def _pane(side: int, x: Field, y: Field, lit: bool) -> Field:
    warmth = np.exp(-((np.hypot(x, (y - 0.16) * 0.7) / 0.18) ** 2))
    if not lit:
        return mix(rgb("#0e121c"), rgb("#2c384c"), warmth)
    glass = mix(rgb("#c4500e"), rgb("#ffc444"), warmth)
    flame = mix(glass, rgb("#fff0b0"), drawn(FLAME, side))
    return mix(flame, rgb("#ffffff"), drawn(FLAME_HEART, side))
