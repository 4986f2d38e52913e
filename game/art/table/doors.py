"""A door seen from above: banded oak leaves between two stone posts."""

import pygame as pg

from game.art.raster import svg
from game.art.table.cache import cached

# In hundredths of a square.
_POST = 11
_HALF_THICKNESS = 12
_WIDEST_SWING = 84
_LONGEST_LEAF = 62
"""An open leaf folds back to this, so that a wide gate does not sweep the room."""
_MARGIN = 110
_INK = 'stroke="#120b08" stroke-width="3" stroke-linejoin="round"'
_PLANKS = ("#a86c38", "#8a5229", "#9a6030")


@cached
def door(length: int, side: int, swing: float, upright: bool, backward: bool) -> pg.Surface:
    """Centred on its doorway, which is `length` squares of `side` pixels. `swing` is 0 shut and 1 open.

    It opens down or to the right, unless `backward`.
    """
    span = length * 100
    leaves = min(length, 2)
    shut_leaf = (span - 2 * _POST + 4) / leaves
    leaf = _leaf(shut_leaf + (min(shut_leaf, _LONGEST_LEAF) - shut_leaf) * swing)
    half = f'<g transform="translate({_POST - 2} 0) rotate({swing * _WIDEST_SWING})">{leaf}</g>{_post()}'
    other = half if leaves == 2 else _post()
    body = f'{_sill(span)}{half}<g transform="translate({span} 0) scale(-1 1)">{other}</g>'
    width, height = (round(each * side / 100) for each in (span + 2 * _MARGIN, 2 * _MARGIN))
    placed = f'<g transform="scale({side / 50}) translate({_MARGIN} {_MARGIN})">{body}</g>'
    image = pg.transform.smoothscale(svg(2 * width, 2 * height, placed), (width, height))
    image = pg.transform.flip(image, False, backward)
    return pg.transform.rotate(image, 90) if upright else image


def _sill(span: int) -> str:
    joints = "".join(
        f'<path d="M{x} -11V11" stroke="#3a3630" stroke-width="2"/>' for x in range(50, span, 50)
    )
    return (
        f'<rect y="-11" width="{span}" height="22" fill="#8d8472" stroke="#2a2622" stroke-width="2"/>{joints}'
    )


def _leaf(length: float) -> str:
    """From its hinge, along x."""
    top, thick = -_HALF_THICKNESS, 2 * _HALF_THICKNESS
    parts = [
        f'<rect x="{-spread}" y="{top - spread}" width="{length + spread}" height="{thick + 2 * spread}" '
        f'rx="{spread}" opacity="0.16"/>'
        for spread in (4, 8, 12)
    ]
    for number, colour in enumerate(_PLANKS):
        y = top + number * thick / len(_PLANKS)
        parts.append(
            f'<rect y="{y}" width="{length}" height="8" fill="{colour}" stroke="#4a2812"/>'
            f'<path d="M2 {y + 2}H{length - 2}" stroke="#f0bd7c" stroke-width="1.2" opacity="0.55"/>'
            f'<path d="M4 {y + 5}q{length / 4} -2 {length / 2} 0t{length / 2 - 8} 0" fill="none" '
            'stroke="#5e3418" stroke-width="0.9" opacity="0.6"/>'
        )
    for x in range(9, int(length) - 18, 34):
        parts.append(f'<rect x="{x}" y="{top}" width="7" height="{thick}" fill="#30323a"/>')
        parts += [f'<circle cx="{x + 3.5}" cy="{y}" r="1.6" fill="#c4c8d0"/>' for y in (-8, 0, 8)]
    for y in (top - 2, -top + 2):
        ring = f'<circle cx="{length - 12}" cy="{y}" r="4.5" fill="none" '
        parts.append(
            f'{ring}stroke="#120b08" stroke-width="4.4"/>{ring}stroke="#f0c866" stroke-width="2.2"/>'
        )
    parts.append(f'<rect y="{top}" width="{length}" height="{thick}" rx="2" fill="none" {_INK}/>')
    parts.append(
        f'<rect x="{length - 8}" y="-7" width="8" height="14" rx="2" fill="#e0b454" stroke="#120b08"/>'
    )
    return "".join(parts)


def _post() -> str:
    return (
        f'<rect x="{-_POST}" y="-19" width="{2 * _POST}" height="38" rx="4" fill="#34343f" {_INK}/>'
        f'<rect x="{5 - _POST}" y="-14" width="{2 * _POST - 10}" height="28" rx="3" fill="#62626f"/>'
        '<circle r="4" fill="#d8ac50" stroke="#120b08" stroke-width="2"/>'
    )
