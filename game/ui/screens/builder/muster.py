"""Choosing a d20 party."""

import pygame as pg

from game.core.language import tr
from game.story.sheet_view import Row, Worksheet
from game.ui.kit.column import Column
from game.ui.kit.frame import Frame, Spot, box
from game.ui.kit.pager import Pager
from game.ui.kit.style import PROSE
from game.ui.screens.party.muster import Candidate, candidate_tile
from game.ui.table.play import Play

_BLURB = 96


def pointed_at(frame: Frame, sheet: Worksheet) -> Row | None:
    key = frame.hot_one("recruit") or frame.hot_one("edit")
    return next((row for row in sheet.rows if row.id == key), None)


def draw(frame: Frame, room: pg.FRect, play: Play, sheet: Worksheet, pager: Pager, shown: Row | None) -> None:
    above = box(room.width, room.height - _BLURB - 12, topleft=room.topleft)
    across = min(3, max(2, -(-len(sheet.rows) // 2)))
    columns, rows = (4 if len(sheet.rows) == 4 else 3, 1) if frame.snug else (across, 2)
    for row, rect in pager.lay(frame, above, sheet.rows, columns, rows, 6 if frame.snug else 14):
        option = play.option(kind="drop" if row.chosen else "pick", hero=row.id)
        spot = Spot(f"recruit:{row.id}", rect, play.chooser(option), row.reason)
        candidate = Candidate(row.id, row.name, row.picture, row.tag, row.chosen)
        candidate_tile(frame, spot, play, candidate, tr("Every choice, the portrait and the name."))
    paper = box(room.width, _BLURB, bottomleft=room.bottomleft)
    frame.parchment(paper)
    column = Column(frame, paper.width - 48)
    text = (shown and shown.text) or tr("Nobody has told this one’s story yet.")
    column.text(text, PROSE.sized(22 if frame.snug else 27), centred=True)
    column.split(_BLURB)[0].draw(paper.left + 24, paper.centery - min(_BLURB, column.height) / 2)
