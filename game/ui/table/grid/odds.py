"""The four degrees' chances, before a roll."""

from collections.abc import Sequence
from itertools import accumulate

import pygame as pg

from game.art.palette import BRASS, GOLD, INK, SKY
from game.art.table import boards, glyphs
from game.core import words
from game.core.language import tr
from game.story.grid_view import DegreeOdds
from game.ui.kit import widgets
from game.ui.kit.frame import Frame, box, grid
from game.ui.kit.style import BODY, STRONG

COLOURS = ("#7c2220", "#b0623c", "#3f8a4c", "#d9a92f")
"""From the worst for whoever hopes, to the best."""

_SLIP = 900


def _colours(odds: DegreeOdds) -> tuple[str, ...]:
    return COLOURS[::-1] if odds.resisted else COLOURS


def bar(frame: Frame, rect: pg.FRect, odds: DegreeOdds) -> None:
    """Worst on the left. Each part has its number, if there is room."""
    chances = [band.chance for band in odds.bands]
    frame.fill(rect, INK)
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
            frame.fill(part, colour)
            frame.fill(box(part.width, part.height / 2.4, topleft=part.topleft), "#1a1a1a", pg.BLEND_RGB_ADD)
            if rect.height >= STRONG.size and frame.width(percent, STRONG) + 4 <= part.width:
                frame.text(percent, STRONG, part.center, "center", outlined=True)


def tag(frame: Frame, pawn: pg.FRect, odds: DegreeOdds, fine: float, others: Sequence[pg.FRect]) -> None:
    """The chance that it goes well, the bar in small, and any cover. It keeps off other pawns if it can."""
    style = STRONG.sized(round(STRONG.size * fine))
    heights = (pawn.top - 10 * fine, pawn.bottom + 16 * fine, pawn.top + 12 * fine)
    places = [box(52 * fine, 34 * fine, center=(pawn.centerx, y)) for y in heights]
    rect = next((each for each in places if each.scale_by(0.5).collidelist(others) < 0), places[-1])
    frame.lay(boards.plate(frame.size(rect), frame.scale, GOLD), rect)
    frame.text(words.percent(odds.hope), style, (rect.centerx, rect.top + 13 * fine), "center")
    bar(frame, box(rect.width - 8 * fine, 8 * fine, midbottom=(rect.centerx, rect.bottom - 2 * fine)), odds)
    if odds.cover:
        widgets.badge(
            frame, glyphs.shield(frame.px(28 * fine)), odds.cover, (rect.right + 9 * fine, rect.centery), fine
        )


def _legend(frame: Frame, rect: pg.FRect, odds: DegreeOdds) -> None:
    percents = words.percents([band.chance for band in odds.bands])
    # Some rule sets have no critical results.
    possible = [each for each in zip(odds.bands, _colours(odds), percents, strict=True) if each[0].chance]
    places = grid(rect, len(possible), 1, rect.size, 0)
    for (band, colour, percent), place in zip(possible, places, strict=True):
        frame.put(glyphs.pip(frame.px(20), colour=colour), place.midleft, "midleft")
        frame.text(
            f"{words.capital(band.name)} {percent}",
            BODY,
            (place.left + 24, place.centery),
            width=place.width - 24,
        )


def slip(frame: Frame, room: pg.FRect, odds: DegreeOdds) -> None:
    """All of it, for the target that is pointed at. It lies over the hand, so that the board stays clear."""
    frame.panel(room, "#17131a", BRASS)
    rect = box(min(_SLIP, room.width - 40), room.height - 20, center=room.center)
    rows = grid(rect, 4, 4, rect.size, 0)
    heading = tr("Its save: {roll}", roll=odds.heading) if odds.resisted else odds.heading
    damage = [tr("about {damage} damage", damage=odds.damage)] * bool(odds.damage)
    frame.passing(" · ".join((heading, *damage)), STRONG.sized(26).coloured(GOLD), rows[0])
    bar(frame, rows[1].inflate(0, -2), odds)
    _legend(frame, rows[2], odds)
    frame.passing(words.capital(" · ".join(odds.factors)), BODY.coloured(SKY), rows[3])
