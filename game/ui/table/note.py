"""A rule, taught on a slip of paper at the moment that it is first needed."""

from game.art.table import glyphs
from game.story.events import RuleTaught
from game.ui.kit import widgets
from game.ui.kit.column import Column
from game.ui.kit.frame import Frame, box
from game.ui.kit.style import CHAPTER, PRINT
from game.ui.table.layout import Layout
from game.ui.table.play import Play

_PAD, _BUTTON = 24, 52


def draw(frame: Frame, layout: Layout, play: Play, note: RuleTaught) -> None:
    def enough() -> None:
        play.stage.settings.notes = False
        play.stage.settings.save()
        play.playback.hurry()

    # It lies over the board, but beside anything that is being read.
    aside = bool(play.view.page or play.challenge)
    column = Column(frame, (layout.side.width if aside else 760) - 2 * _PAD)
    column.bullet(glyphs.lantern(frame.px(48)), note.title, CHAPTER.sized(28), 48)
    column.gap(12)
    column.text(note.lesson, PRINT.sized(25 if aside else 27))
    top = layout.side.midtop if aside else (layout.board.centerx, layout.board.top + 20)
    rect = box(
        column.width + 2 * _PAD, column.height + 2 * _PAD + (_BUTTON + 10) * (1 + aside) + 4, midtop=top
    )
    frame.cover(0.15)
    frame.parchment(rect)
    column.draw(rect.left + _PAD, rect.top + _PAD)
    done = box(column.width if aside else 250, _BUTTON, bottomright=(rect.right - _PAD, rect.bottom - _PAD))
    stop = done.move(0, -_BUTTON - 10) if aside else done.move(-262, 0)
    widgets.button(frame, "no-notes", stop, "No more notes", enough)
    widgets.button(
        frame, "got-it", done, "Got it", play.playback.hurry, "primary", keys=widgets.BACK, default=True
    )
