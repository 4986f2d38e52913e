"""The log: its last few lines beside the board, and all of it on a sheet."""

import re
import webbrowser
from collections.abc import Sequence
from functools import partial

import pygame as pg

from game.art.palette import CREAM, GOLD, MUTED, WINE
from game.core.language import tr
from game.core.problems import RefusalError
from game.d20 import events as d20
from game.quest import events as quest
from game.saves.sitting import LogLine
from game.story import combat_events
from game.story import events as story
from game.ui.kit.column import Column
from game.ui.kit.frame import Frame, Spot
from game.ui.kit.style import ASIDE, BODY, BOLD_PRINT, CHAPTER, HEADING, PRINT, PROSE
from game.ui.screens import dialogs
from game.ui.table import tray
from game.ui.table.play import Play

_PAGES = (story.AdventureBegan.type, story.EncounterBegan.type, story.EntryRead.type, story.PassageRead.type)
_TURNING_POINTS = (
    combat_events.RoundBegan.type,
    combat_events.TurnBegan.type,
    combat_events.CombatBegan.type,
    story.TimePassed.type,
)
# The table itself shows these, and the short log has little room.
_SHOWN_ELSEWHERE = (
    combat_events.TurnBegan.type,
    combat_events.LineTaken.type,
    quest.DiceRolled.type,
    combat_events.CombatBegan.type,
    story.RuleTaught.type,
    story.ChallengeRemoved.type,
)
_LEAF = 150
_WORKING = re.compile(r" \([^()]*[+−]\d+\)")


def _seen(play: Play) -> Sequence[LogLine]:
    log = play.sitting.log()
    return log[: len(log) - play.playback.unseen]


def _brief(line: LogLine) -> str:
    """What makes up a check's bonus and its DC is left to the whole chronicle."""
    text = line.text.partition("\n")[0]
    return _WORKING.sub("", text) if line.type == d20.CheckRolled.type else text


def draw(frame: Frame, rect: pg.FRect, play: Play) -> None:
    spot = Spot("chronicle", rect, lambda: open_in_full(play), keys=(pg.K_l,), focusable=bool(rect))
    hot = frame.spot(spot)
    if not rect:
        return
    frame.panel(rect, edge=CREAM if hot else "#6c5636")
    frame.text(
        tr("Read it all") if hot else tr("Chronicle"), HEADING, (rect.centerx, rect.top + 26), "center"
    )
    frame.rule(rect.left + 14, rect.top + 48, rect.width - 28)
    blocks: list[Column] = []
    height = 0.0
    seen = _seen(play)
    # A die that is still rolling must not be given away.
    for line in reversed(seen[:-1] if play.view.grid and tray.tumble(frame, play) < 1 else seen):
        if line.type in _SHOWN_ELSEWHERE:
            continue
        column = Column(frame, rect.width - 28)
        colour = GOLD if line.type in (*_PAGES, *_TURNING_POINTS) else MUTED if blocks else CREAM
        column.text(_brief(line), BODY.coloured(colour))
        height += column.height + 8
        if height > rect.height - 62:
            break
        blocks.append(column)
    y = rect.top + 60
    for column in reversed(blocks):
        column.draw(rect.left + 14, y)
        y += column.height + 8


def open_in_full(play: Play, leaves_back: int = 0) -> None:
    """A leaf at a time, since setting a whole campaign in type would take seconds."""
    whole = _seen(play)
    end = len(whole) - leaves_back * _LEAF

    def turn(leaves: int) -> None:
        play.stage.close()
        open_in_full(play, leaves_back + leaves)

    def write(column: Column) -> None:
        for line in whole[max(0, end - _LEAF) : end]:
            if line.type in _PAGES:
                title, _, text = line.text.partition("\n")
                column.gap(14)
                column.text(title, CHAPTER.sized(28))
                column.text(text, PROSE.sized(25))
                column.gap(8)
            elif line.type in _TURNING_POINTS:
                column.gap(8)
                column.text(line.text, BOLD_PRINT.coloured(WINE))
            else:
                column.text(line.text, ASIDE if line.type == story.RuleTaught.type else PRINT, indent=20)

    more = [
        (tr("Earlier"), partial(turn, 1) if end > _LEAF else None),
        (tr("Later"), partial(turn, -1) if leaves_back else None),
        (tr("Save as a web page"), partial(_export, play)),
    ]
    play.stage.open(dialogs.reading(play.stage, tr("The Chronicle"), write, 1000, at_end=True, more=more))


def _export(play: Play) -> None:
    def write() -> None:
        from game.printing.chronicle import export

        stage.close()
        try:
            path = export(play.sitting)
        except RefusalError as refusal:
            stage.open(dialogs.message(stage, tr("It could not be saved"), str(refusal)))
        else:
            show = partial(webbrowser.open, path.absolute().as_uri())
            stage.open(dialogs.question(stage, tr("The Chronicle Is Saved"), str(path), tr("Open it"), show))

    stage = play.stage
    stage.open(dialogs.busy(stage, tr("Writing it out…"), write))
