"""A rule, taught on a slip of paper at the moment that it is first needed."""

import pygame as pg

from game.art.table import glyphs
from game.core.language import tr
from game.story.events import RuleTaught
from game.ui.kit import widgets
from game.ui.kit.column import Column
from game.ui.kit.frame import Frame, box
from game.ui.kit.style import CHAPTER, PRINT
from game.ui.table.layout import Layout
from game.ui.table.play import Play

_PAD, _BUTTON = 24, 52
# Where on the board a note may lie, the best first.
_SHARES_ACROSS, _SHARES_DOWN = (0.5, 0.25, 0.75, 0, 1), (0, 1, 0.5)


def draw(frame: Frame, layout: Layout, play: Play, note: RuleTaught) -> None:
    def enough() -> None:
        play.stage.settings.notes = False
        play.stage.settings.save()
        play.playback.hurry()

    # It lies over the board, but beside anything that is being read.
    aside = bool(play.view.page or play.challenge) and not frame.snug
    column = Column(frame, (layout.side.width if aside else 600) - 2 * _PAD)
    column.bullet(glyphs.lantern(frame.px(48)), note.title, CHAPTER.sized(28), 48)
    column.gap(12)
    column.text(note.lesson, PRINT.sized(25 if aside else 26))
    height = column.height + 2 * _PAD + (_BUTTON + 10) * (1 + aside) + 4
    rect = box(column.width + 2 * _PAD, height, midtop=layout.side.midtop)
    if not aside:
        rect = _clearest(frame, rect, layout.board.inflate(-20, -20), play).clamp(frame.page())
    frame.cover(0.15)
    frame.parchment(rect)
    column.draw(rect.left + _PAD, rect.top + _PAD)
    done = box(column.width if aside else 250, _BUTTON, bottomright=(rect.right - _PAD, rect.bottom - _PAD))
    stop = done.move(0, -_BUTTON - 10) if aside else done.move(-262, 0)
    widgets.button(frame, "no-notes", stop, tr("No more notes"), enough)
    widgets.button(
        frame, "got-it", done, tr("Got it"), play.playback.hurry, "primary", keys=widgets.BACK, default=True
    )


def _clearest(frame: Frame, slip: pg.FRect, room: pg.FRect, play: Play) -> pg.FRect:
    """The place in the room that hides the least. Notes are most often about an enemy."""
    enemies = {f"figure:{enemy.id}" for enemy in play.view.enemies}
    pieces = [spot for spot in frame.spots if spot.id.startswith(("figure:", "challenge:"))]

    def hidden(place: pg.FRect) -> int:
        return sum(10 if spot.id in enemies else 1 for spot in pieces if place.colliderect(spot.rect))

    spare = pg.Vector2(room.size) - slip.size
    places = (
        slip.move_to(topleft=(room.left + spare.x * across, room.top + spare.y * down))
        for down in _SHARES_DOWN
        for across in _SHARES_ACROSS
    )
    return min(places, key=hidden)
