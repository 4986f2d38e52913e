"""Leaving a table, or closing the window, which asks first if the disk has refused the game."""

from functools import partial

from game.core.language import tr
from game.saves import in_play
from game.ui.kit.frame import Action
from game.ui.screens import dialogs
from game.ui.screens.title import Title
from game.ui.stage import Stage


def for_the_title(stage: Stage) -> None:
    def show() -> None:
        stage.show(Title(stage))

    _ask(stage, show) if in_play.would_be_lost() else show()


def mind_the_closing(stage: Stage) -> None:
    """After a frame's input."""
    if not stage.running and in_play.would_be_lost():
        stage.running = True
        _ask(stage, stage.quit)


def _ask(stage: Stage, then: Action) -> None:
    text = tr("This game still cannot be saved. If you leave now, all play since its last save is lost.")
    stage.open(dialogs.warning(stage, tr("Not Saved"), text, tr("Leave anyway"), partial(_leave, then)))


def _leave(then: Action) -> None:
    in_play.leave()
    then()
