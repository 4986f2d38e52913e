"""The outlines that each verb of a scene draws, about the stroke's own origin."""

from collections.abc import Iterator

import numpy as np

from game.art.raster import Field, spline
from game.art.scenes.recipe import SceneStroke
from game.art.scenes.turbulence import swirl
from game.art.sketch.outlines import outlines, ribbon

_BELOW_THE_PICTURE = 110


def shapes_of(stroke: SceneStroke, random: np.random.Generator) -> list[Field]:
    if stroke.verb == "tree":
        trunk = spline(stroke.points)
        return list(_limb(trunk, stroke.width or (1, 0.2), stroke.forks, stroke.droop, random))
    if stroke.verb == "land":
        skyline = _roughened(spline(stroke.points), stroke.ragged, random)
        feet = [(skyline[end, 0], _BELOW_THE_PICTURE) for end in (-1, 0)]
        return [np.vstack([skyline, feet])]
    plain = _block(stroke) if stroke.verb == "block" else outlines(stroke)
    if stroke.verb == "leaves":
        return [leaf for outline in plain for leaf in _foliage(outline, stroke.grain, random)]
    return [_roughened(np.vstack([outline, outline[:1]]), stroke.ragged, random) for outline in plain]


def points_of(written: str) -> Field:
    return np.array([point.split(",") for point in written.split()], "f")


def _block(stroke: SceneStroke) -> list[Field]:
    corners = points_of(stroke.points)
    if stroke.width:
        return [ribbon(corners[start : start + 2], stroke.width) for start in range(len(corners) - 1)]
    if stroke.half:
        return [np.vstack([corners, corners[::-1] * (-1, 1)])]
    if len(corners) == 2:
        (left, top), (right, bottom) = corners
        return [np.array([(left, top), (right, top), (right, bottom), (left, bottom)])]
    return [corners]


def _length_along(curve: Field) -> Field:
    return np.concatenate([[0], np.cumsum(np.hypot(*np.diff(curve, axis=0).T))])


def _roughened(curve: Field, reach: float, random: np.random.Generator) -> Field:
    if not reach:
        return curve
    travelled = _length_along(curve)
    stops = np.linspace(0, travelled[-1], min(1500, 8 + int(travelled[-1] / reach * 4)))
    x, y = (np.interp(stops, travelled, axis) for axis in curve.T)
    seed = int(random.integers(200))
    slips = [swirl(x / reach / 5, y / reach / 5, seed + axis * 7, 5) for axis in (0, 1)]
    return np.stack([x + slips[0] * reach, y + slips[1] * reach * 1.5], 1)


def _foliage(outline: Field, leaf: float, random: np.random.Generator) -> Iterator[Field]:
    centre = outline.mean(0)
    yield centre + (outline - centre) * 0.6
    for _ in range(min(900, int(np.prod(np.ptp(outline, axis=0)) / leaf**2 * 2.2))):
        x, y = centre + (outline[random.integers(len(outline))] - centre) * random.triangular(0.5, 0.7, 1.2)
        along = np.exp(1j * random.normal(0.3, 0.9)) * leaf * random.uniform(0.4, 0.8)
        corners = complex(x, y) + along * np.array(
            [-1, -0.3 + 0.45j, 0.4 + 0.4j, 1, 0.3 - 0.45j, -0.4 - 0.4j]
        )
        yield np.stack([corners.real, corners.imag], 1)


def _limb(
    spine: Field, widths: tuple[float, ...], forks: int, droop: float, random: np.random.Generator
) -> Iterator[Field]:
    yield ribbon(spine, widths)
    if droop and forks < 2 and random.random() < 0.6:
        yield _strand(spine[random.integers(len(spine))], droop * random.uniform(0.2, 1), random)
    if not forks:
        return
    length = _length_along(spine)[-1]
    for turn, share in enumerate((0.45, 0.62, 0.8, 0.99)):
        joint = max(1, round(share * (len(spine) - 1)))
        run, rise = spine[joint] - spine[joint - 1]
        heading = np.arctan2(rise, run) + (-1) ** (turn + forks) * random.uniform(0.4, 1.1) * (1.35 - share)
        strides = np.exp(1j * (heading + np.cumsum(random.normal(0, 0.27, 9))))
        path = np.concatenate([[0], np.cumsum(strides)]) * length * random.uniform(0.35, 0.65) / 9
        girth = float(np.interp(share, np.linspace(0, 1, len(widths)), widths)) * (0.5 + 0.45 * share)
        branch = spine[joint] + np.stack([path.real, path.imag], 1)
        yield from _limb(branch, (girth, girth * (0.4 if forks > 1 else 0.15)), forks - 1, droop, random)


def _strand(start: Field, length: float, random: np.random.Generator) -> Field:
    """Moss or a willow's whip, hanging from a twig."""
    fall = np.stack([np.cumsum(random.normal(0, length / 90, 8)), np.linspace(0, length, 8)], 1)
    return ribbon(start + fall, tuple(np.array([0.3, 1, 0.4, 0.8, 0.1]) * length / 28))
