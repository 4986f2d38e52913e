"""Turning a stroke's points into closed outlines, and putting copies of them in place."""

import zlib
from collections.abc import Iterable, Iterator

import numpy as np

from game.art.raster import Field, spline
from game.art.sketch.steps import Placement, Stroke


def chance(*keys: object) -> np.random.Generator:
    """Seeded by what is drawn and not by its turn, so that a new stroke disturbs no other."""
    return np.random.default_rng(zlib.crc32(repr(keys).encode()))


def outlines(stroke: Stroke) -> list[Field]:
    """The stroke's shape about its own origin: an oval, a ribbon, a fan of ribbons or a closed curve."""
    if "~" in stroke.points:
        centre, radii = (np.array(pair.split(","), "f") for pair in stroke.points.split("~"))
        angles = np.linspace(0, 2 * np.pi, 64, endpoint=False)
        oval = centre + radii * np.stack([np.cos(angles), np.sin(angles)], 1)
        return [ribbon(np.vstack([oval, oval[:2]]), stroke.width) if stroke.width else oval]
    if stroke.to:
        return [ribbon(curve, stroke.width) for curve in _fan(stroke)]
    if stroke.width:
        return [ribbon(spline(stroke.points), stroke.width)]
    return [spline(_mirrored(stroke.points) if stroke.half else stroke.points, closed=True)]


def ribbon(curve: Field, widths: tuple[float, ...]) -> Field:
    """One edge out and the other edge back, so the two halves of the outline face each other."""
    heading = np.gradient(curve, axis=0)
    across = heading[:, ::-1] * (1, -1) / (np.hypot(*heading.T)[:, None] + 1e-6)
    width = np.interp(np.linspace(0, 1, len(curve)), np.linspace(0, 1, len(widths)), widths)
    reach = across * width[:, None] / 2
    return np.vstack([curve + reach, (curve - reach)[::-1]])


def copies(placement: Placement) -> Iterator[Placement]:
    """One plain placement for each copy that `along`, `over` and `both` ask for."""
    random = chance(placement.along, placement.over, placement.seed)
    size = np.broadcast_to(placement.size, 2)
    for side in (1, -1) if placement.both else (1,):
        for progress, (x, y), heading in _stations(placement, random):
            gain = (1 + (placement.grow - 1) * progress) * (1 + placement.vary * random.uniform(-1, 1))
            tilt = placement.tilt + heading * placement.follow + placement.sway * random.uniform(-1, 1)
            yield Placement.model_construct(
                at=((x + placement.at[0]) * side, y + placement.at[1]),
                size=(size[0] * gain * side, size[1] * gain),
                tilt=tilt * side,
                lift=placement.lift,
            )


def place(outline: Field, placements: Iterable[Placement]) -> Field:
    for placement in placements:
        cosine, sine = np.cos(np.radians(placement.tilt)), np.sin(np.radians(placement.tilt))
        outline = (outline * placement.size) @ np.array([[cosine, sine], [-sine, cosine]]) + placement.at
    return outline


def _mirrored(points: str) -> str:
    inner = points.split()[-2:0:-1]
    return " ".join([points, *(f"-{point}".removeprefix("--") for point in inner)])


def _fan(stroke: Stroke) -> Iterator[Field]:
    first, last = spline(stroke.points), spline(stroke.to)
    random = chance(stroke.points, stroke.seed)
    looseness = np.linspace(0, 1, len(first))[:, None] ** 2
    for share in random.permutation(np.linspace(0, 1, stroke.count)):
        yield first + (last - first) * share + looseness * random.normal(0, stroke.wild, 2)


def _stations(placement: Placement, random: np.random.Generator) -> Iterator[tuple[float, Field, float]]:
    """How far through the run each copy is, its position, and the heading there in degrees."""
    shares = np.linspace(0, 1, placement.copies)
    if placement.along:
        curve = spline(placement.along)
        steps = np.gradient(curve, axis=0)
        travelled = np.concatenate([[0], np.cumsum(np.hypot(*np.diff(curve, axis=0).T))])
        # Uneven things are unevenly spaced too.
        slips = placement.vary * random.uniform(-2, 2, placement.copies) / placement.copies
        for share, slip in zip(shares, slips, strict=True):
            x, y, run, rise = (
                np.interp((share + slip) * travelled[-1], travelled, values)
                for values in (*curve.T, *steps.T)
            )
            yield share, np.array([x, y]), float(np.degrees(np.arctan2(rise, run)))
    elif placement.over:
        centre, radii = (np.array(pair.split(","), "f") for pair in placement.over.split("~"))
        spots = np.sqrt(random.random(placement.copies)) * np.exp(2j * np.pi * random.random(len(shares)))
        for share, spot in zip(shares, sorted(spots, key=np.imag), strict=True):
            yield share, centre + radii * (spot.real, spot.imag), 0
    else:
        yield 0, np.zeros(2), 0
