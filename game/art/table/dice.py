"""Dice at rest and in the air. `size` is the edge of the cube, whose centre is the sprite's centre."""

import numpy as np
import pygame as pg

from game.art.palette import SEPIA, WINE
from game.art.raster import Colour, Field, mix, polygon, rgb, step, surface, svg, tone
from game.art.table import solid
from game.art.table.cache import cached
from game.art.table.finish import blank, pixels, put
from game.art.table.glyphs import skull, star
from game.art.table.type import words

IVORY = "#f2e7cc"
GROUNDS = {"star": "#f4c458", "skull": "#3c343e"}
SIDES = ("1", "star", "2", "skull", "3", "1")
TUMBLE_FRAMES = 36
# We look from a little in front, so that a die at rest shows its thickness.
VIEW = solid.turn(0, 14)
# A frame of a tumble is gone too soon to need more pixels along an edge than this.
TUMBLE_DETAIL = 96
# Dice of many sizes are reduced from one tracing, whose edge is a multiple of this.
EDGE_STEP = 88
# On smaller dice, a 1 over its dot would read as an exclamation mark.
SMALLEST_DOTTED = 44
# For each axis of the cube, the two axes that run across and down its sides.
SIDE_AXES = np.array([(2, 1), (0, 2), (0, 1)])
# Half the sides are seen from behind those axes, and would otherwise show their digits reversed.
MIRRORED = np.array([1, -1, 1, -1, -1, 1], "f")


@cached
def die(face: str, size: int, angle: float = 0) -> pg.Surface:
    """A die showing a digit, "star" or "skull", turned anticlockwise by `angle` degrees."""
    edge = -(-2 * size // EDGE_STEP) * EDGE_STEP
    traced = _at_rest(face, edge, angle, size >= SMALLEST_DOTTED)
    return _reduced(traced, edge, size, VIEW @ solid.turn(2, -angle))


def tumbling(face: str, size: int, phase: float, angle: float = 0) -> pg.Surface:
    """A die rolling to the right, slowing until at phase 1 it is `die(face, size, angle)`."""
    frame = round(max(0, phase) * TUMBLE_FRAMES)
    return die(face, size, angle) if frame >= TUMBLE_FRAMES else _tumble_frame(face, size, frame, angle)


@cached
def cube(size: int, colour: Colour) -> pg.Surface:
    """A die not yet thrown, inked so that it reads on paper as well as on a panel."""
    top, left, right, middle = (50, 4), (8, 26), (92, 26), (50, 48)
    foot, left_foot, right_foot = (50, 96), (8, 74), (92, 74)
    sides = (
        ((top, right, middle, left), 1.1),
        ((left, middle, foot, left_foot), 0.88),
        ((right, middle, foot, right_foot), 0.64),
    )
    drawing = "".join(polygon(corners, f'fill="rgb{tone(colour, gain)}"') for corners, gain in sides)
    drawing += (
        '<path d="M10 27L50 48L90 27M50 48V94" fill="none" stroke="white" opacity=".45" stroke-width="3"/>'
    )
    ink = f'fill="none" stroke="{SEPIA}" stroke-width="5.5" stroke-linejoin="round"'
    drawing += polygon((top, right, right_foot, foot, left_foot, left), ink)
    return svg(size, size, f'<g transform="scale({size / 100})">{drawing}</g>')


@cached
def _tumble_frame(face: str, size: int, frame: int, angle: float) -> pg.Surface:
    phase = frame / TUMBLE_FRAMES
    to_go = (1 - phase) ** 1.7
    roll = solid.turn(1, -560 * to_go) @ solid.turn(0, 250 * to_go**1.3)
    rotation = VIEW @ solid.turn(2, 70 * to_go - angle) @ roll
    settled = float(step(0.72, 0.97, np.array(phase)))
    edge = max(size, min(size * 2, TUMBLE_DETAIL))
    return _reduced(_trace(face, rotation, edge, settled, size >= SMALLEST_DOTTED), edge, size, rotation)


@cached
def _at_rest(face: str, edge: int, angle: float, dotted: bool) -> pg.Surface:
    return _trace(face, VIEW @ solid.turn(2, -angle), edge, 1, dotted)


def _reduced(traced: pg.Surface, edge: int, size: int, rotation: Field) -> pg.Surface:
    extent = solid.extent(rotation, size)
    whole = blank((2 * round(extent[0] * edge / size / 2), 2 * round(extent[1] * edge / size / 2)))
    place = traced.get_rect(center=whole.get_rect().center)
    # The unseen colour goes on to the rim, and the tracing is copied and not blended.
    whole.fill(traced.get_at((0, 0)))
    whole.fill(0, place)
    whole.blit(traced, place, special_flags=pg.BLEND_RGBA_MAX)
    return pg.transform.smoothscale(whole, extent)


def _trace(face: str, rotation: Field, edge: int, settled: float, dotted: bool) -> pg.Surface:
    """A cube `edge` pixels across.

    As a die settles, all of it takes the colour of its top, so that the result reads at a glance.
    """
    hits = solid.trace(rotation, edge, solid.extent(rotation, edge))

    each = np.arange(hits.points.shape[1])
    axis = abs(hits.points).argmax(axis=0)
    side = axis * 2 + (hits.points[axis, each] > 0)
    across, down = hits.points[SIDE_AXES[axis].T, each]
    across = across * MIRRORED[side]
    column, row = (np.clip((place + 1) / 2 * edge, 0, edge - 1).astype(int) for place in (across, down))

    others = list(SIDES)
    others.remove(face if face in others else "1")
    sides = (_side(name, edge, dotted) for name in (*others, face))
    pictures = np.stack([pg.surfarray.pixels3d(picture) for picture in sides])
    inlay = step(0.92, 0.88, np.sqrt(np.hypot(across * across, down * down))) * np.where(
        side == len(others), 1, 1 - settled
    )
    body = rgb(IVORY) + (rgb(GROUNDS.get(face, IVORY)) - rgb(IVORY)) * settled
    colours = mix(body, pictures[side, column, row] / np.float32(255), inlay)

    # Unseen pixels are a dark shade of the body, which inks the edge when the picture is reduced.
    canvas = np.full((*hits.seen.shape, 3), body * 0.3, "f")
    canvas[hits.seen] = solid.shade(colours, hits.normals)
    return surface(canvas, hits.seen)


@cached
def _side(face: str, edge: int, dotted: bool) -> pg.Surface:
    image = blank((edge, edge))
    image.fill(GROUNDS.get(face, IVORY))
    middle = edge / 2
    if face == "star":
        put(image, star(pixels(edge * 0.76), "#5c2c0c"), middle, middle - edge * 0.02)
    elif face == "skull":
        put(image, skull(pixels(edge * 0.66)), middle, middle)
    else:
        dots = int(face) if dotted and face in {"1", "2", "3", "4"} else 0
        em, level = (0.64, 0.4) if dots else (0.84, 0.5)
        put(image, words(face, "bold", pixels(edge * em), SEPIA), middle, edge * level)
        for dot in range(dots):
            pg.draw.aacircle(
                image, WINE, (middle + (dot - (dots - 1) / 2) * edge * 0.17, edge * 0.79), edge * 0.06
            )
    return image
