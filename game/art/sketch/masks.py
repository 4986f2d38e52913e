"""Outlines as coverage. A mask holds only the box around its shape, which keeps small strokes cheap."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from game.art.raster import Field, alpha_of, blur, grid, noise, polygon, svg

Box = tuple[slice, slice]


@dataclass(frozen=True)
class Mask:
    box: Box
    cover: Field

    @classmethod
    def of(cls, outlines: Sequence[Field], margin: float, canvas: tuple[int, int]) -> "Mask":
        """Fill outlines given in pixels, leaving `margin` around them for blurs and shadows."""
        points = np.vstack(outlines)
        left, top = np.clip(points.min(0) - margin - 2, 0, np.array(canvas) - 4).astype(int)
        right, bottom = np.clip(points.max(0) + margin + 2, (left + 4, top + 4), canvas).astype(int)
        box = np.s_[left:right, top:bottom]
        return cls(box, fill(outlines, box))

    def seen_from(self, box: Box) -> Field:
        """This mask's coverage over another box."""
        seen = np.zeros([span.stop - span.start for span in box], "f")
        there, here = [], []
        for mine, theirs in zip(self.box, box, strict=True):
            start = max(mine.start, theirs.start)
            stop = max(start, min(mine.stop, theirs.stop))
            here.append(slice(start - mine.start, stop - mine.start))
            there.append(slice(start - theirs.start, stop - theirs.start))
        seen[tuple(there)] = self.cover[tuple(here)]
        return seen


def fill(outlines: Sequence[Field], box: Box) -> Field:
    across, down = box
    body = "".join(polygon(outline - (across.start, down.start)) for outline in outlines)
    return alpha_of(svg(across.stop - across.start, down.stop - down.start, body))


def soften(field: Field, radius: float) -> Field:
    """A blur that also honours radii under one pixel."""
    if radius <= 0:
        return field
    softened: Field = np.clip(field + (blur(field, radius) - field) * min(radius, 1), 0, 1)
    return softened


def shifted(field: Field, right: float, down: float) -> Field:
    x, y = (
        np.clip(np.arange(length) - round(by), 0, length - 1)
        for length, by in zip(field.shape, (right, down), strict=False)
    )
    moved: Field = field[x][:, y]
    return moved


def displaced(field: Field, right: Field, down: Field) -> Field:
    """Each pixel taken from a little way off, between pixels if need be."""
    width, height = field.shape[:2]
    x, y = grid(width, height)
    x, y = np.clip(x + right, 0, width - 1.01), np.clip(y + down, 0, height - 1.01)
    column, row = x.astype(int), y.astype(int)
    across, along = x % 1, y % 1
    if field.ndim == 3:
        across, along = across[..., None], along[..., None]
    upper = field[column, row] * (1 - across) + field[column + 1, row] * across
    lower = field[column, row + 1] * (1 - across) + field[column + 1, row + 1] * across
    blended: Field = (upper + (lower - upper) * along).astype("f")
    return blended


def roughened(cover: Field, reach: float, seed: int) -> Field:
    """The same shape with its edges pushed about by up to `reach` pixels."""
    width, height = cover.shape
    right, down = (noise(width, height, reach * 4, seed + axis, 5) * reach * 2 for axis in (0, 1))
    return displaced(cover, right, down)
