"""The buttons in the table's corner."""

from functools import partial

import pygame as pg

from game.art.table.boards import ButtonKind
from game.bots.deputy import STARS, TIES
from game.core.language import tr
from game.ui.kit import widgets
from game.ui.kit.frame import Frame, Spot, box
from game.ui.screens import game_menu, table_options
from game.ui.table import counsel, gear, shortcuts
from game.ui.table.play import Play

_ROUND = 62
_EXTRA = 58


def extra_room(play: Play) -> float:
    """What they need above their usual place."""
    return _EXTRA * bool(play.option(kind="recover"))


def draw(frame: Frame, rect: pg.FRect, play: Play) -> None:
    third = (rect.width - 16) / 3
    undo, items, menu = (pg.FRect(rect.left + n * (third + 8), rect.top, third, 50) for n in range(3))
    can_undo = play.sitting.game.can_undo and not play.busy
    tip = (
        tr("Take back the last choice.")
        if can_undo
        else tr("A roll, or a page once read, cannot be taken back.")
    )
    widgets.button(
        frame, "undo", undo, tr("Undo"), play.undo if can_undo else None, tip=tip, keys=(pg.K_u, pg.K_z)
    )
    label = tr("Sheets") if play.sitting.game.table.has_sheets else tr("Items")
    widgets.button(frame, "items", items, label, gear.opener(play), keys=(pg.K_i,))
    game_menu.button(frame, menu, play)
    if play.can_put_down:
        frame.spot(Spot("put-down", pg.FRect(), play.put_down, keys=widgets.BACK, focusable=False))
    last = box(rect.width - _ROUND - 6, _ROUND, bottomleft=rect.bottomleft)
    counsel.button(frame, box(_ROUND, _ROUND, bottomright=rect.bottomright), play)
    if table_options.can_flip(play):
        table_options.coin(frame, box(_ROUND, _ROUND, topright=last.topright), play)
        last.width -= _ROUND + 6
    _way_on(frame, last, play)
    if extra_room(play):
        tip = tr("Everyone with a turn left Recovers, or passes if unhurt.")
        place, rest = (
            box(rect.width, 50, topleft=(rect.left, rect.top - _EXTRA)),
            partial(shortcuts.rest, play),
        )
        widgets.button(frame, "rest", place, tr("The rest Recover"), rest, tip=tip, keys=(pg.K_e,))


def _way_on(frame: Frame, rect: pg.FRect, play: Play) -> None:
    if play.watching:
        return
    if play.busy and not play.playback.note:
        tip = tr("Go straight to the next decision.")
        widgets.button(
            frame, "skip", rect, tr("Skip"), play.playback.skip, tip=tip, keys=(pg.K_x, pg.K_BACKSPACE)
        )
    elif play.asking in (*TIES, *STARS):
        tip = tr("Let the tactician settle such questions from now on.")
        widgets.button(frame, "always-auto", rect, tr("Always auto"), play.leave_to_the_deputy, tip=tip)
    elif play.view.combat and not play.view.page:
        end = play.option(kind="end-turn")
        spent = play.options() == [end]
        kind: ButtonKind = "primary" if spent else "plain"
        widgets.button(
            frame,
            "option:end-turn",
            rect,
            tr("End turn"),
            play.chooser(end),
            kind,
            keys=(pg.K_e,),
            default=spent,
        )
    elif passing := play.option(kind="pass-all"):
        widgets.button(
            frame, "option:pass-all", rect, tr("The rest pass"), play.chooser(passing), keys=(pg.K_e,)
        )
