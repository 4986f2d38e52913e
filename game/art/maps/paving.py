"""Floors of separate pieces: flagstones, cobbles, tiles, planks, chequers and broken rock."""

from dataclasses import dataclass
from itertools import product

import numpy as np

from game.art.maps.canvas import Canvas, Window
from game.art.maps.grain import textured
from game.art.maps.recipes import Material, Paving
from game.art.maps.solids import inside_box, shoulder
from game.art.maps.terrain import Terrain
from game.art.raster import Field, mix, rgb, step

_MOSS = "#46602f"
_TOP = 0.02
_LUCK = np.random.default_rng(1).random((8, 128, 128), np.float32)


@dataclass(frozen=True, slots=True)
class _Pieces:
    """For each pixel, the piece that it belongs to."""

    column: Field
    row: Field
    x: Field
    y: Field
    inside: Field

    def luck(self, draw: int) -> Field:
        return _luck(draw, self.column, self.row)


def lay_paving(canvas: Canvas, terrain: Terrain, material: Material, squares: Field) -> Field:
    """Returns how much of each pixel is paved."""
    paving = material.paving
    assert paving is not None
    window = _window_around(canvas, squares)
    x, y = canvas.places(window)
    if paving.paint.grain == "stone":
        # No mason cuts a straight line.
        wobble = min(paving.stone) * 0.035
        x, y = (place + canvas.noise(0.3, seed)[window] * wobble for place, seed in ((x, 5), (y, 6)))
    x, y = np.broadcast_arrays(x, y)
    pieces = {"courses": _courses, "cells": _cells, "chequers": _chequers}[paving.pattern](paving, x, y)
    inside = pieces.inside - paving.joint
    face = canvas.edge(inside)

    if paving.ragged:
        i, j = (
            np.clip((place * canvas.square).astype(int), 0, limit - 1)
            for place, limit in zip((pieces.x, pieces.y), canvas.size, strict=True)
        )
        nearness = terrain.seeped(squares)
        kept = (nearness[i, j] > 0.25 + pieces.luck(2) * 0.42) & (pieces.luck(7) > 0.02)
        alpha = kept * np.maximum(face, step(0.6, 0.9, nearness[window]) * 0.8)
        canvas.height += step(0.2, 0.7, nearness) * material.rise
        bed = canvas.height[window] * 0.3 + material.rise * 0.7
    else:
        alpha = terrain.exact(squares)[window]
        bed = np.full_like(alpha, material.rise)

    colour, bumps = _faces(paving, pieces, x, y)
    colour *= (0.3 + face * (0.55 + 0.15 * step(0, paving.bevel * 2, inside)))[..., None]
    colour *= (1.08 + canvas.noise(1.1, 7)[window] * 0.22)[..., None]
    if paving.border:
        inward = canvas.blur(terrain.exact(squares), 0.2)[window]
        colour *= (0.6 + step(0.86, 0.88, inward) * 0.4)[..., None]
        stripes = step(0.03, 0.015, np.minimum(np.abs(inward - 0.66) / 2, np.abs(inward - 0.87) * 1.5))
        colour = mix(colour, rgb(paving.border), stripes * 0.8)
    if paving.moss:
        tufts = canvas.noise(0.06, 8, 2)[window]
        damp = canvas.noise(1.2, 9, 5)[window] + step(0.09, 0, inside) * 0.4 + tufts * 0.25 + paving.moss
        colour = mix(colour, rgb(_MOSS) * (0.9 + tufts * 0.6)[..., None], step(0.75, 1.15, damp) * 0.85)
    lean = (x - pieces.x) * (pieces.luck(5) - 0.5) + (y - pieces.y) * (pieces.luck(6) - 0.5)
    height = bed + _TOP + (lean * 2 * paving.tilt + bumps) * face - shoulder(inside, paving.bevel)
    canvas.lay(window, alpha, colour, np.maximum(height, bed - _TOP), paving.paint.gloss)

    paved = canvas.blank()
    paved[window] = alpha
    return paved


def _faces(paving: Paving, pieces: _Pieces, x: Field, y: Field) -> tuple[Field, Field]:
    paint = paving.paint
    colours = np.array([rgb(colour) for colour in paint.colours])
    if paving.pattern == "chequers":
        colour = colours[(pieces.column + pieces.row) % len(colours)]
    else:
        colour = colours[(pieces.luck(3) * len(colours)).astype(int)]
    colour *= (1 + (pieces.luck(4) * 2 - 1) * paint.vary)[..., None]
    return textured(paint, colour, x + pieces.luck(5) * 6, y + pieces.luck(6) * 6)


def _window_around(canvas: Canvas, squares: Field) -> Window:
    across, down = (
        slice(max(0, used[0] - 1) * canvas.square, min(limit, used[-1] + 2) * canvas.square)
        for used, limit in zip(
            (np.flatnonzero(squares.any(axis)) for axis in (1, 0)), squares.shape, strict=True
        )
    )
    return across, down


def _luck(draw: int, column: Field | int, row: Field) -> Field:
    """A number from 0 to 1 that is always the same for one piece."""
    # Masks and one flat index are quicker than remainders and two indices.
    drawn: Field = _LUCK[draw].take(np.bitwise_and(column, 127) * 128 + np.bitwise_and(row, 127))
    return drawn


def _courses(paving: Paving, x: Field, y: Field) -> _Pieces:
    """Rows of pieces of uneven length."""
    length, width = paving.stone
    row = np.floor(y / width).astype(np.int32)
    shift = _luck(0, 0, row)

    def start_of(column: Field) -> Field:
        start: Field = (column.astype("f") + _luck(1, column, row) * 0.55 - shift) * length
        return start

    column = np.floor(x / length + shift).astype(np.int32)
    column -= x < start_of(column)
    left, right = start_of(column), start_of(column + 1)
    halves = 1 + (_luck(0, column + 1, row) < paving.split).astype("f")
    part_row = np.floor(y / width * halves)
    centre_x, centre_y = (left + right) / 2, (part_row + 0.5) * width / halves
    inside = inside_box(x - centre_x, y - centre_y, (right - left) / 2, width / halves / 2, paving.corner)
    return _Pieces(column, (part_row * 2 / halves).astype(np.int32), centre_x, centre_y, inside)


def _chequers(paving: Paving, x: Field, y: Field) -> _Pieces:
    """Diamonds, so that nobody takes them for the map's squares."""
    length, width = paving.stone
    u, v = x / length + y / width, x / length - y / width
    column, row = np.floor(u), np.floor(v)
    inside = inside_box(u - column - 0.5, v - row - 0.5, 0.5, 0.5, paving.corner) * min(paving.stone) * 0.7
    centre_x, centre_y = (column + row + 1) * length / 2, (column - row) * width / 2
    return _Pieces(column.astype(np.int32), row.astype(np.int32), centre_x, centre_y, inside)


def _cells(paving: Paving, x: Field, y: Field) -> _Pieces:
    """Each pixel belongs to the nearest of a staggered, shaken lattice of centres."""
    length, width = paving.stone

    def centre_of(column: Field, row: Field) -> tuple[Field, Field]:
        across = (column + row % 2 / 2).astype("f") + _luck(0, column, row) * 0.6
        return across * length, (row.astype("f") + 0.2 + _luck(1, column, row) * 0.6) * width

    home_column, home_row = np.floor(x / length).astype(np.int32), np.floor(y / width).astype(np.int32)
    column, row = home_column, home_row
    first = second = third = np.full_like(x, 99)
    for across, down in product((-1, 0, 1), repeat=2):
        centre_x, centre_y = centre_of(home_column + across, home_row + down)
        distance = np.hypot(x - centre_x, y - centre_y)
        nearest = distance < first
        column, row = np.where(nearest, home_column + across, column), np.where(nearest, home_row + down, row)
        third = np.minimum(third, np.maximum(second, distance))
        second = np.minimum(second, np.maximum(first, distance))
        first = np.minimum(first, distance)
    # Where two joints meet, the third centre is nearly as close as the second: that rounds the corner.
    rounding = np.maximum(paving.corner - (third - second) / 2, 0) ** 2 / (4 * paving.corner)
    return _Pieces(column, row, *centre_of(column, row), (second - first) / 2 - rounding)
