"""What a token does to the ground of its space: fire, water, debris, lava or a deck, from above."""

from collections.abc import Callable

import numpy as np
import pygame as pg

from game.art.raster import Colour, Field, blur, grid, mix, noise, rgb, step, surface
from game.art.table.cache import cached
from game.art.table.finish import relief
from game.board.board import Square

FRAMES = 3
"""Moving things are painted so many times, to be faded into one another."""
# Pixels to a square, at most. It is scaled up from there, so that a large window does not wait.
_FINEST = 64

Painter = Callable[["_Patch", int], pg.Surface]


class _Patch:
    """The squares of a space. Lengths are in squares."""

    def __init__(self, squares: tuple[Square, ...], side: int) -> None:
        left, top = min(x for x, _ in squares), min(y for _, y in squares)
        self.squares = [(x - left, y - top) for x, y in squares]
        self.side, self.seed = side, left * 31 + top
        held = np.zeros(np.max(self.squares, axis=0) + 1, "f")
        held[tuple(np.transpose(self.squares))] = 1
        mask = np.kron(held, np.ones((side, side), "f"))
        self.size: tuple[int, int] = mask.shape[0], mask.shape[1]
        self.x, self.y = grid(*self.size) / side
        inward = blur(np.pad(mask, side), side * 0.3)[side:-side, side:-side]
        self.depth: Field = inward * mask + self.noise(0.8, 1) * 0.34 * step(1.05, 0.8, inward) * mask
        """Under 0.7 at its ragged edge, and 1 well inside."""

    def noise(self, scale: float, seed: int, octaves: int = 3) -> Field:
        return noise(*self.size, scale * self.side, self.seed + seed, octaves)

    def scatter(self, each: int) -> Field:
        """So many points in each square, from the top down."""
        jitter = np.random.default_rng(self.seed).uniform(0.12, 0.88, (len(self.squares) * each, 2))
        points = np.repeat(self.squares, each, axis=0) + jitter
        ordered: Field = points[np.argsort(points[:, 1])]
        return ordered

    def near(self, x: float, y: float, reach: float) -> tuple[slice, slice]:
        across, down = (
            slice(max(0, int((at - reach) * self.side)), int((at + reach) * self.side)) for at in (x, y)
        )
        return across, down

    def cracks(self, each: int) -> Field:
        """The distance to the nearest border between cells of uneven size."""
        x, y = self.x + self.noise(0.5, 2) * 0.2, self.y + self.noise(0.5, 3) * 0.2
        first, second = np.full((2, *self.size), 9, "f")
        for across, down in self.scatter(each):
            part = self.near(across, down, 1.3)
            distance = np.hypot(x[part] - across, y[part] - down)
            second[part] = np.minimum(second[part], np.maximum(first[part], distance))
            first[part] = np.minimum(first[part], distance)
        gap: Field = second - first
        return gap


def _heat(level: Field) -> Field:
    stops = np.array([rgb(each) for each in ("#4a0c06", "#c42a0c", "#ff7a18", "#ffc83c", "#fff4c0")])
    return np.stack([np.interp(level, np.linspace(0, 1, 5), channel) for channel in stops.T], -1)


def _fire(patch: _Patch, frame: int) -> pg.Surface:
    scorched = step(0.62, 0.85, patch.depth)
    embers = step(0.2, 0.5, patch.noise(0.14, 4, 2) + patch.noise(0.7, 5 + frame) * 0.4)
    flames = np.zeros(patch.size, "f")
    sway, grain = patch.noise(0.28, 10 + frame, 2), patch.noise(0.12, 20 + frame, 2)
    luck = np.random.default_rng(patch.seed + frame)
    for number, (x, y) in enumerate(patch.scatter(2)):
        height = min(y + 0.1, (0.42 + 0.16 * (number % 4)) * luck.uniform(0.85, 1.2))
        part = patch.near(x, y, 1)
        up = np.clip((y + 0.1 - patch.y[part]) / height, 0, 1)
        across = np.abs(patch.x[part] - x + sway[part] * 0.42 * up) / height
        girth = np.sqrt(up) * (1 - up) ** 1.5
        flames[part] = np.maximum(flames[part], (girth - across) * 2.9 * (1.15 - up * 0.5))
    body, glow = step(0, 0.14, flames), np.clip(blur(flames, patch.side * 0.14) * 4, 0, 1)
    ground = mix(rgb("#140a08"), _heat(embers * 0.35 + glow * 0.3), np.maximum(embers * 0.8, glow))
    colour = mix(ground, _heat(0.24 + flames * (0.7 + grain * 0.7)), body)
    return surface(colour, np.maximum(scorched * (0.58 + 0.25 * glow), body * 0.96))


def _water(patch: _Patch, frame: int) -> pg.Surface:
    swell = patch.noise(0.55, 4, 2) + patch.noise(0.4, 10 + frame, 2) * 0.3
    colour = mix(rgb("#4aa6bc"), rgb("#123e6c"), step(0.7, 1.15, patch.depth + patch.noise(1.4, 5) * 0.4))
    colour = relief(swell * patch.side * 0.16, colour, 0.5)
    glints = step(0.035, 0, np.abs(swell)) * step(-0.25, 0.3, patch.noise(0.6, 20 + frame))
    foam = step(0.77, 0.71, patch.depth + patch.noise(0.12, 30 + frame) * 0.07)
    light = np.maximum(glints * 0.6, foam * 0.75)
    return surface(mix(colour, rgb("#dcf6ff"), light), step(0.67, 0.7, patch.depth) * (0.76 + 0.2 * light))


def _lava(patch: _Patch, frame: int) -> pg.Surface:
    gap = patch.cracks(3) - np.clip(patch.noise(1.3, 4), -0.04, 1) * 0.55
    molten = step(0.12, 0.05, gap) * step(0.72, 0.82, patch.depth)
    crust = relief(
        (step(0.05, 0.22, gap) * 0.07 + patch.noise(0.12, 5) * 0.035) * patch.side, rgb("#33211f"), 0.15
    )
    crust = mix(crust, rgb("#b02c0c"), np.clip(blur(molten, patch.side * 0.05), 0, 1) * 0.9)
    heat = 0.36 + step(0.1, -0.1, gap) * 0.36 + patch.noise(0.45, 10 + frame) * 0.42
    return surface(mix(crust, _heat(heat), molten), step(0.64, 0.68, patch.depth) * 0.97)


def _debris(patch: _Patch, frame: int) -> pg.Surface:
    luck = np.random.default_rng(patch.seed)
    height, colour = np.zeros(patch.size, "f"), np.zeros((*patch.size, 3), "f")
    for number, (x, y) in enumerate(patch.scatter(9)):
        part, plank = patch.near(x, y, 0.5), number % 13 == 5
        across, down = patch.x[part] - x, patch.y[part] - y
        size, turn = 0.035 + 0.16 * luck.random() ** 2.5, luck.uniform(0, 7)
        # A piece is what lies inside all of its faces.
        reaches = (0.36, 0.06) * 2 if plank else size * luck.uniform(0.7, 1.2, 6)
        bearings = turn + np.linspace(0, 2 * np.pi, len(reaches), endpoint=False)
        faces = [
            reach - across * np.cos(bearing) - down * np.sin(bearing)
            for reach, bearing in zip(
                reaches, bearings + luck.uniform(-0.3, 0.3, len(reaches)) * (not plank), strict=True
            )
        ]
        piece = np.minimum(np.min(faces, axis=0), 0.025 if plank else size * 0.45)
        tint = rgb("#8a5c34" if plank else "#a09684") * luck.uniform(0.7, 1.1)
        colour[part][piece > height[part]] = tint
        height[part] = np.maximum(height[part], piece)
    solid = step(0, 0.014, height) * step(0.5, 0.56, patch.depth)
    drop = max(1, patch.side // 22)
    shadow = np.clip(np.roll(blur(solid, drop), (drop, drop), (0, 1)) * 1.6, 0, 1)
    grit = patch.noise(0.08, 4, 2)
    dust = step(0.62, 0.95, patch.depth) * (0.42 + grit * 0.3)
    stones = relief(height * patch.side * 1.2, colour * (1 + grit * 0.3)[..., None], 0.12)
    ground = mix(rgb("#75684f"), rgb("#0e0a08"), shadow)
    return surface(mix(ground, stones, solid), np.maximum(solid, np.maximum(dust, shadow * 0.8)))


def _deck(patch: _Patch, frame: int) -> pg.Surface:
    """A flat boat, a little askew, with a rail round it and a post at each corner."""
    width, depth = (length / patch.side for length in patch.size)
    x, y = patch.x - width / 2, patch.y - depth / 2
    along, across = x + y * 0.05, y - x * 0.05
    to_end, to_side = width / 2 - 0.2 - np.abs(along), min(depth / 2 - 0.3, 1.15) - np.abs(across)
    inside = np.minimum(to_end, to_side)
    plank, within = np.divmod(across / 0.23, 1)
    grain = noise(*patch.size, 0.05 * patch.side, 4, 2, stretch=12)
    boards = step(0, 0.14, np.minimum(within, 1 - within))
    rail = step(0.17, 0.12, inside)
    posts = step(0.16, 0.11, np.hypot(to_end - 0.08, to_side - 0.08))
    tone = (0.92 + np.sin(plank * 12.9) * 0.1 + grain * 0.35) * (0.5 + boards * 0.5)
    wood = mix(rgb("#a87c48") * tone[..., None], rgb("#64401f"), np.maximum(rail, posts))
    solid = np.maximum(step(0, 0.03, inside), posts) * step(0.2, 0.3, patch.depth)
    height = (np.maximum(boards * 0.012, rail * 0.05) + posts * 0.05) * solid
    shadow = np.clip(blur(solid, patch.side * 0.07) * 1.3, 0, 0.7)
    return surface(
        mix(rgb("#06141c"), relief(height * patch.side, wood, 0.15), solid), np.maximum(solid, shadow)
    )


_PAINTERS: dict[str, Painter] = {
    "fire": _fire,
    **dict.fromkeys(("water", "floodwater"), _water),
    "debris": _debris,
    "lava": _lava,
    **dict.fromkeys(("ferry", "punt", "raft"), _deck),
}


def frames(token: str) -> int:
    return FRAMES if token in ("fire", "water", "floodwater", "lava") else 1


@cached
def spill(token: str, colour: Colour, squares: tuple[Square, ...], side: int, frame: int = 0) -> pg.Surface:
    """It covers the squares' bounding box. A token that has no painter of its own is a haze of its colour."""
    patch = _Patch(squares, min(side, _FINEST))
    if token in _PAINTERS:
        image = _PAINTERS[token](patch, frame)
    else:
        wisps = patch.noise(0.7, 4)
        image = surface(
            rgb(colour) * (1 + wisps)[..., None], step(0.6, 0.9, patch.depth) * (0.5 + wisps * 0.5)
        )
    return pg.transform.smoothscale(image, [length // patch.side * side for length in patch.size])
