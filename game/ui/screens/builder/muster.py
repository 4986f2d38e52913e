"""Choosing a d20 party."""

import pygame as pg

from game.art.palette import WINE
from game.art.table import glyphs
from game.core.language import tr
from game.story.sheet_view import Row, Worksheet
from game.ui.kit.column import Column
from game.ui.kit.frame import Frame, Spot, box
from game.ui.kit.pager import Pager
from game.ui.kit.style import ASIDE, BOLD_PRINT, PROSE
from game.ui.screens.party.muster import Candidate, candidate_tile
from game.ui.table.play import Play

_BLURB, _TILES = 96, 420
_ACROSS = 4
_TOLD = 5
"""The features that make a life story: after the ancestry, and before the feats."""


def pointed_at(frame: Frame, sheet: Worksheet) -> Row | None:
    key = frame.hot_one("recruit") or frame.hot_one("edit")
    return next((row for row in sheet.rows if row.id == key), None)


def draw(frame: Frame, room: pg.FRect, play: Play, sheet: Worksheet, pager: Pager, shown: Row) -> None:
    above = box(room.width, room.height - _BLURB - 12 if frame.snug else _TILES, topleft=room.topleft)
    for row, rect in pager.lay(frame, above, sheet.rows, _ACROSS, 1, 6 if frame.snug else 12):
        option = play.option(kind="drop" if row.chosen else "pick", hero=row.id)
        spot = Spot(f"recruit:{row.id}", rect, play.chooser(option), row.reason)
        candidate = Candidate(row.id, row.name, row.picture, row.tag, row.chosen)
        candidate_tile(frame, spot, play, candidate, tr("Every choice, the portrait and the name."))
    paper = box(room.width, room.bottom - above.bottom - 12, bottomleft=room.bottomleft)
    frame.parchment(paper)
    column, features = Column(frame, paper.width - 64), sheet.previews[shown.id].features
    told = [each for each in features if each.flavour]
    if frame.snug:
        column.text(shown.text or "".join(each.flavour for each in told[-1:]), PROSE.sized(22), centred=True)
    else:
        column.text(shown.text or shown.name, PROSE.sized(27), centred=True)
        column.rule(26)
        for each in told[1:_TOLD]:
            column.bullet(glyphs.flat_icon(each.icon, frame.px(28), WINE), each.name, BOLD_PRINT, 42)
            column.text(each.flavour, ASIDE.sized(22), 42)
            column.gap(6)
    fitting = column.split(paper.height - 8)[0]
    fitting.draw(paper.left + 32, paper.centery - fitting.height / 2)
