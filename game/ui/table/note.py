"""A rule, taught on a slip of paper at the moment that it is first needed."""

import pygame as pg

from game.art.table import glyphs
from game.story.events import RuleTaught
from game.ui.kit import widgets
from game.ui.kit.column import Column
from game.ui.kit.frame import Frame, box
from game.ui.kit.style import CHAPTER, PROSE
from game.ui.table.play import Play


def draw(frame: Frame, room: pg.FRect, play: Play, note: RuleTaught) -> None:
    def enough() -> None:
        play.stage.settings.notes = False
        play.stage.settings.save()
        play.playback.hurry()

    column = Column(frame, 600)
    column.text(note.title, CHAPTER.sized(30))
    column.gap(4)
    column.text(note.lesson, PROSE.sized(26))
    rect = box(column.width + 170, column.height + 126, center=room.center)
    frame.cover(0.25)
    frame.parchment(rect)
    frame.put(glyphs.lantern(frame.px(104)), (rect.left + 70, rect.top + 82))
    column.draw(rect.left + 138, rect.top + 26)
    done = box(220, 52, bottomright=(rect.right - 30, rect.bottom - 26))
    widgets.button(
        frame, "no-notes", box(260, 52, topright=(done.left - 12, done.top)), "No more notes", enough
    )
    widgets.button(
        frame, "got-it", done, "Got it", play.playback.hurry, "primary", keys=widgets.BACK, default=True
    )
