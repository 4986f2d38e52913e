"""Painting with arrays. A field is float32, indexed [x, y] or [x, y, channel], mostly in 0..1."""

import io
from collections.abc import Iterable, Sequence

import pygame as pg

from game.art.arrays import Field as Field
from game.art.arrays import np

Colour = str | tuple[int, int, int]


def _unit(levels: Field | Sequence[int]) -> Field:
    """From 0 to 1 in place of 0 to 255."""
    field: Field = np.asarray(levels, "f") / 255
    return field


def rgb(colour: Colour) -> Field:
    return _unit(tuple(pg.Color(colour))[:3])


def tone(colour: Colour, gain: float) -> tuple[int, int, int]:
    red, green, blue, _ = (min(255, max(0, int(channel * gain))) for channel in pg.Color(colour))
    return red, green, blue


def mix(under: Field, over: Field, amount: Field) -> Field:
    under, over = (by_channel(colour, amount.ndim) for colour in (under, over))
    mixed: Field = under + (over - under) * amount
    return mixed.transpose(*range(1, mixed.ndim), 0)


def by_channel(colour: Field, dimensions: int = 2) -> Field:
    """Channels first. numpy is several times slower when its innermost loop is over three of them."""
    spread = colour.reshape((1,) * (dimensions + 1 - colour.ndim) + colour.shape)
    return np.ascontiguousarray(spread.transpose(-1, *range(dimensions)))


def length(x: Field, y: Field) -> Field:
    """As np.hypot, without its slow care for overflow."""
    root: Field = np.sqrt(x * x + y * y)
    return root


def step(low: float, high: float, field: Field) -> Field:
    """A smooth ramp from 0 at `low` to 1 at `high`."""
    ramp = np.clip((field - low) / (high - low), 0, 1)
    eased: Field = ramp * ramp * (3 - 2 * ramp)
    return eased


def grid(width: int, height: int) -> Field:
    """The x and the y of every pixel."""
    return np.indices((width, height), "f")


def blur(field: Field, radius: float) -> Field:
    """Two box passes each way, so that the cost does not depend on the radius."""
    reach = max(1, round(radius))
    for _ in range(4):
        padded = field.take(np.arange(-reach - 1, len(field) + reach), 0, mode="clip")
        sums = np.cumsum(padded, 0, dtype="f")
        field = ((sums[2 * reach + 1 :] - sums[: -2 * reach - 1]) / (2 * reach + 1)).swapaxes(0, 1)
    return field


def noise(
    width: int, height: int, scale: float, seed: int = 0, octaves: int = 4, stretch: float = 1
) -> Field:
    """Fractal value noise around zero. `stretch` draws it out along x, as in wood grain."""
    generator = np.random.default_rng(seed)
    total = np.zeros((width, height), "f")
    for octave in range(octaves):
        cell = max(1, scale / 2**octave)
        x, y = np.arange(width, dtype="f") / (cell * stretch), np.arange(height, dtype="f") / cell
        i, j = x.astype(int), y.astype(int)
        knots = generator.random((i[-1] + 2, j[-1] + 2), np.float32) - 0.5
        rows = knots[:, j] + (knots[:, j + 1] - knots[:, j]) * step(0, 1, y % 1)
        total += (rows[i] + (rows[i + 1] - rows[i]) * step(0, 1, x % 1)[:, None]) * 0.6**octave
    return total


def surface(colour: Field, alpha: Field | None = None) -> pg.Surface:
    width, height = (colour if alpha is None else alpha).shape[:2]
    image = pg.Surface((width, height), pg.SRCALPHA)
    levels = np.broadcast_to(_levels(colour), (width, height, 3))
    for channel, pixels in enumerate(pg.surfarray.pixels3d(image).T):
        pixels[:] = levels[..., channel].T
    pg.surfarray.pixels_alpha(image)[:] = 255 if alpha is None else _levels(alpha)
    return image


def _levels(field: Field) -> Field:
    levels: Field = (field.clip(0, 1) * 255).astype(np.uint8)
    return levels


def colour_of(image: pg.Surface) -> Field:
    return _unit(pg.surfarray.array3d(image))


def alpha_of(image: pg.Surface) -> Field:
    return _unit(pg.surfarray.array_alpha(image))


def svg(width: int, height: int, body: str) -> pg.Surface:
    """pygame's loader silently skips clip paths, masks, filters, text, <use> and patterns."""
    source = f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}">{body}</svg>'
    return pg.image.load(io.BytesIO(source.encode()), "shape.svg")


def polygon(points: Iterable[Sequence[float]] | Field, style: str = "") -> str:
    corners = " ".join(f"{x:.1f},{y:.1f}" for x, y in points)
    return f'<polygon points="{corners}" {style}/>'


def spline(points: str, closed: bool = False) -> Field:
    """A smooth curve through 'x,y x,y! ...', where ! marks a sharp corner."""
    written = points.split()
    knots = np.array([point.rstrip("!").split(",") for point in written], "f")
    ends = np.vstack([knots[-1], knots, knots[0]] if closed else [knots[0], knots, knots[-1]])
    pull = (ends[2:] - ends[:-2]) / 6 * np.array([["!" not in point] for point in written], "f")
    t = np.linspace(0, 1, 8, endpoint=False)[:, None]
    pieces = []
    for a in range(len(knots) - (not closed)):
        b = (a + 1) % len(knots)
        pieces.append(
            (1 - t) ** 3 * knots[a]
            + 3 * t * (1 - t) ** 2 * (knots[a] + pull[a])
            + 3 * t * t * (1 - t) * (knots[b] - pull[b])
            + t**3 * knots[b]
        )
    return np.vstack(pieces if closed else [*pieces, knots[-1:]])
