"""The four degrees' chances, before a roll."""

from itertools import accumulate

import pygame as pg

from game.art.palette import BRASS, CREAM, GOLD, INK, SKY
from game.art.table import boards, glyphs
from game.core import words
from game.core.language import tr
from game.story.grid_view import DegreeOdds
from game.ui.kit import widgets
from game.ui.kit.column import Column
from game.ui.kit.frame import MARGIN, Frame, box
from game.ui.kit.style import BODY, QUIET, STRONG

COLOURS = ("#7c2220", "#b0623c", "#3f8a4c", "#d9a92f")
"""From the worst for whoever hopes, to the best."""

_SLIP = 380


def _colours(odds: DegreeOdds) -> tuple[str, ...]:
    return COLOURS[::-1] if odds.resisted else COLOURS


def bar(frame: Frame, rect: pg.FRect, odds: DegreeOdds) -> None:
    """Worst on the left. Each part has its number, if there is room."""
    chances = [band.chance for band in odds.bands]
    frame.surface.fill(INK, frame.real(rect))
    inner = rect.inflate(-3, -3)
    for chance, end, colour, percent in zip(
        chances, accumulate(chances), _colours(odds), words.percents(chances), strict=True
    ):
        if chance:
            part = pg.FRect(
                inner.left + inner.width * (end - chance),
                inner.top,
                max(1, inner.width * chance - 1.5),
                inner.height,
            )
            frame.surface.fill(colour, frame.real(part))
            frame.surface.fill(
                (26, 26, 26),
                frame.real(box(part.width, part.height / 2.4, topleft=part.topleft)),
                pg.BLEND_RGB_ADD,
            )
            if rect.height >= STRONG.size and frame.width(percent, STRONG) + 4 <= part.width:
                frame.text(percent, STRONG, part.center, "center", outlined=True)


def tag(frame: Frame, pawn: pg.FRect, odds: DegreeOdds, fine: float) -> None:
    """Over a target: the chance that it goes well, the bar in small, and any cover."""
    style = STRONG.sized(round(STRONG.size * fine))
    rect = box(52 * fine, 34 * fine, center=(pawn.centerx, pawn.top - 10 * fine))
    frame.lay(boards.plate(frame.size(rect), frame.scale, GOLD), rect)
    frame.text(words.percent(odds.hope), style, (rect.centerx, rect.top + 13 * fine), "center")
    bar(frame, box(rect.width - 8 * fine, 8 * fine, midbottom=(rect.centerx, rect.bottom - 2 * fine)), odds)
    if odds.cover:
        widgets.badge(
            frame, glyphs.shield(frame.px(28 * fine)), odds.cover, (rect.right + 9 * fine, rect.centery), fine
        )


def legend(frame: Frame, odds: DegreeOdds, places: range, rect: pg.FRect) -> None:
    percents, left = words.percents([band.chance for band in odds.bands]), rect.left
    for place in places:
        frame.put(glyphs.pip(frame.px(18), colour=_colours(odds)[place]), (left, rect.centery), "midleft")
        text = f"{words.capital(odds.bands[place].name)} {percents[place]}"
        frame.text(text, BODY, (left + 22, rect.centery), width=rect.width / len(places) - 22)
        left += rect.width / len(places)


def slip(frame: Frame, beside: pg.FRect, title: str, odds: DegreeOdds) -> None:
    """All of it, beside the target that is pointed at."""
    wide = max(frame.width(f"{band.name} 100%", BODY) for band in odds.bands) * 2 + 50
    column = Column(frame, max(_SLIP, wide))
    column.text(title, STRONG.coloured(GOLD))
    column.text(
        tr("Its save: {roll}", roll=odds.heading) if odds.resisted else odds.heading, STRONG.coloured(CREAM)
    )
    column.row(36, lambda rect: bar(frame, rect.inflate(0, -8), odds))
    column.row(BODY.leading, lambda rect: legend(frame, odds, range(2, 4), rect))
    column.row(BODY.leading, lambda rect: legend(frame, odds, range(2), rect))
    column.text(words.capital(" · ".join(odds.factors)), BODY.coloured(SKY))
    column.text(tr("About {damage} damage", damage=odds.damage) * bool(odds.damage), QUIET)
    rect = box(column.width + 32, column.height + 22, midbottom=(beside.centerx, beside.top - 44))
    if rect.top < MARGIN + 70:
        rect.top = beside.bottom + 40
    rect.clamp_ip(frame.rect.inflate(-2 * MARGIN, -2 * MARGIN))
    frame.lay(boards.plate(frame.size(rect), frame.scale, BRASS), rect)
    column.draw(rect.left + 16, rect.top + 11)
