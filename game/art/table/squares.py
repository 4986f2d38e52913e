"""What is laid over a map: regions, hatching, paths and darkness. `side` is a square's, in pixels."""

from itertools import pairwise

import pygame as pg

from game.art.palette import CREAM, INK
from game.art.raster import Colour, svg, tone
from game.art.table.cache import cached
from game.board.grid import Square

Squares = frozenset[Square]

_NIGHT = (6, 8, 24)
_SOFTNESS = 3


def corner(squares: Squares) -> Square:
    """Where the top left of a sprite of these squares lies."""
    return min(x for x, _ in squares), min(y for _, y in squares)


def _canvas(squares: Squares, side: int) -> tuple[pg.Surface, dict[Square, pg.Rect]]:
    left, top = corner(squares)
    rects = {(x, y): pg.Rect((x - left) * side, (y - top) * side, side, side) for x, y in squares}
    size = max(rect.right for rect in rects.values()), max(rect.bottom for rect in rects.values())
    return pg.Surface(size, pg.SRCALPHA), rects


@cached
def region(squares: Squares, side: int, colour: Colour, fill: int, edge: int = 230) -> pg.Surface:
    """A wash with a line round it. `fill` and `edge` are opacities out of 255."""
    (image, rects), rgb, stroke = _canvas(squares, side), tone(colour, 1), max(2, side // 22)
    for rect in rects.values():
        image.fill((*rgb, fill), rect)
    for (x, y), rect in rects.items() if edge else ():
        for dx, dy in ((0, -1), (1, 0), (0, 1), (-1, 0)):
            if (x + dx, y + dy) not in squares:
                image.fill((*rgb, edge), rect.clip(rect.move(dx * (side - stroke), dy * (side - stroke))))
    return image


@cached
def hatched(squares: Squares, side: int, colour: Colour, opacity: float) -> pg.Surface:
    image, rects = _canvas(squares, side)
    slants = "".join(f"M{side * (n / 4 - 1.25)} {side * 1.25}l{side * 1.5} {-side * 1.5}" for n in range(9))
    style = f'stroke="rgb{tone(colour, 1)}" stroke-width="{side / 20}" opacity="{opacity}"'
    tile = svg(side, side, f'<path d="{slants}" {style}/>')
    for rect in rects.values():
        image.blit(tile, rect)
    return image


@cached
def path(way: tuple[Square, ...], risks: Squares, side: int, colour: Colour, risky: Colour) -> pg.Surface:
    """A line from centre to centre, which changes colour as it leaves a risky square."""
    image, rects = _canvas(frozenset(way), side)
    drawing = ""
    for inked, breadth in ((True, side * 0.17), (False, side * 0.09)):
        for start, end in pairwise(way):
            paint = tone(INK if inked else risky if start in risks else colour, 1)
            (x, y), (to_x, to_y) = rects[start].center, rects[end].center
            style = f'stroke="rgb{paint}" stroke-width="{breadth}" stroke-linecap="round"'
            drawing += f'<path d="M{x} {y}L{to_x} {to_y}" {style}/>'
        (x, y), paint = rects[way[-1]].center, tone(INK if inked else colour, 1)
        drawing += f'<circle cx="{x}" cy="{y}" r="{side * 0.1 + breadth / 2}" fill="rgb{paint}"/>'
    return svg(*image.size, drawing)


@cached
def gloom(size: tuple[int, int], side: int, dim: Squares, dark: Squares, depth: int) -> pg.Surface:
    """Over a whole map of `size` squares. Its edges are soft, but stay near enough to count squares by."""
    coarse = pg.Surface((size[0] * _SOFTNESS, size[1] * _SOFTNESS), pg.SRCALPHA)
    coarse.fill((*_NIGHT, 0))
    for squares, opacity in ((dim, 92), (dark, depth)):
        for x, y in squares:
            coarse.fill((*_NIGHT, opacity), (x * _SOFTNESS, y * _SOFTNESS, _SOFTNESS, _SOFTNESS))
    fine = pg.transform.box_blur(pg.transform.scale_by(coarse, 4), 3)
    return pg.transform.smoothscale(fine, (size[0] * side, size[1] * side))


@cached
def wedge(side: int, facing: tuple[int, int], colour: Colour) -> pg.Surface:
    """An arc round a figure's front half, and an arrowhead, centred on the figure's square."""
    whole, angle = round(side * 1.9), pg.Vector2(1, 0).angle_to(facing)
    turned = f'transform="translate({whole / 2} {whole / 2}) rotate({angle}) scale({side / 100})"'
    arc = f'<path d="M0 -56Q60 -56 60 0Q60 56 0 56Q46 44 46 0Q46 -44 0 -56Z" fill="rgb{tone(colour, 1)}"/>'
    # Pale, so that it stands out from a pawn's frame and bar, which have the arc's colour.
    head = f'<path d="M58 -22L86 0L58 22L63 0Z" fill="{CREAM}"/>'
    style = f'stroke="{INK}" stroke-width="4" stroke-linejoin="round"'
    return svg(whole, whole, f"<g {turned} {style}>{arc}{head}</g>")
