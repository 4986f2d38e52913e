"""The saved games, side by side: to go on with, to borrow a party from, or to delete."""

from collections.abc import Callable
from functools import partial

import pygame as pg

from game.art.palette import WINE
from game.core import language
from game.core.language import later, tr
from game.core.problems import RefusalError
from game.saves import slots
from game.sharing import resuming
from game.ui import openings
from game.ui.kit import widgets
from game.ui.kit.column import Column, Scroll
from game.ui.kit.frame import Action, Frame, box
from game.ui.kit.style import ASIDE, CHAPTER, PRINT, PROSE
from game.ui.screens import dialogs
from game.ui.stage import Layer, Stage

_PARTY = 4
_ENDED = {"won": later("Won"), "lost": later("Lost")}

Enter = Callable[[Callable[[], Layer]], None]


def go_on_with(stage: Stage, enter: Enter, game: slots.Header) -> None:
    """A damaged game's backup is offered first."""
    play = partial(enter, partial(openings.saved_game, stage, game))
    if not game.damage:
        play()
        return

    def write(column: Column) -> None:
        column.text(resuming.offer(game), PRINT.sized(26))
        column.gap(14)
        column.text(
            tr("“{game}” can go on from there. The damaged file will be kept.", game=game.name), PROSE
        )

    more = [(tr("Use the backup"), play)]
    stage.open(dialogs.reading(stage, tr("A Damaged Save"), write, 900, more=more, close=tr("Not yet")))


class SavedGames:
    def __init__(self, stage: Stage, enter: Enter, changed: Action) -> None:
        self._stage, self._enter, self._changed = stage, enter, changed
        self._games, self._unreadable = slots.survey()
        self._lacking = {game.path: resuming.missing(game) for game in self._games}
        self._scroll = Scroll()
        for game in self._games:
            resuming.bring_portraits(game)

    def __call__(self, frame: Frame) -> None:
        column = dialogs.column_for(frame, 1500)
        for game in self._games:
            column.row(112, partial(self._row, frame, game))
            column.rule(20)
        for file in self._unreadable:
            column.row(56, partial(self._unreadable_row, frame, file))
            column.gap(6)
            column.text(file.cause, PRINT.sized(25).coloured(WINE))
            column.rule(20)
        if not (self._games or self._unreadable):
            column.text(tr("There are none."), PROSE, centred=True)
        dialogs.sheet(frame, tr("Saved Games"), column, self._scroll, [(tr("Close"), self._stage.close)])

    def _row(self, frame: Frame, game: slots.Header, row: pg.FRect) -> None:
        pictures = game.pictures[: 1 if frame.snug else _PARTY]
        for number, picture in enumerate(pictures):
            widgets.portrait(
                frame, picture, box(84, 100, midleft=(row.left + 88 * number, row.centery)), "arch"
            )
        left = row.left + 20 + 88 * (1 if frame.snug else _PARTY)
        room = row.right - left - 528
        where = " · ".join(
            filter(
                None,
                (
                    game.adventure,
                    tr("level {level}", level=game.level),
                    tr(_ENDED[game.result]) if game.result in _ENDED else game.place,
                ),
            )
        )
        frame.text(game.name, CHAPTER.sized(32), (left, row.top + 24), width=room)
        style = PRINT.sized(25)
        if lacking := self._lacking[game.path]:
            where, style = (
                tr("It {lacking}. Install that to go on.", lacking=resuming.needs(lacking)),
                style.coloured(WINE),
            )
        elif game.damage:
            where, style = tr("Its save is damaged. This is its newest good backup."), style.coloured(WINE)
        frame.text(where, style, (left, row.top + 60), width=room)
        frame.text(
            f"{game.saved:%d %b %Y, %H:%M} · {language.listed(game.party)}",
            ASIDE,
            (left, row.top + 92),
            width=room,
        )
        stage = self._stage
        play = partial(go_on_with, stage, self._enter, game)
        borrow = partial(self._enter, partial(openings.skirmish, stage, game))
        first, second, third = (box(164, 56, midright=(row.right - 172 * n, row.centery)) for n in (2, 1, 0))
        label = tr("Restore") if game.damage else tr("Look") if game.result else tr("Play")
        widgets.button(frame, f"open:{game.name}", first, label, play, "primary")
        tip = tr("Try a copy of this party in a skirmish. This game is left as it is.")
        widgets.button(
            frame,
            f"borrow:{game.name}",
            second,
            tr("Skirmish"),
            borrow if len(game.party) == _PARTY else None,
            tip=tip,
        )
        widgets.button(frame, f"delete:{game.name}", third, tr("Delete"), partial(self._ask, game))

    def _unreadable_row(self, frame: Frame, file: slots.Unreadable, row: pg.FRect) -> None:
        frame.text(file.name, CHAPTER.sized(28), row.midleft, width=row.width - 184)
        place = box(164, 56, midright=row.midright)
        widgets.button(frame, f"delete:{file.name}", place, tr("Delete"), partial(self._ask, file))

    def _ask(self, game: slots.Header | slots.Unreadable) -> None:
        text = tr("“{game}” and its backups will be gone for good.", game=game.name)
        self._stage.open(
            dialogs.warning(
                self._stage, tr("Delete This Game?"), text, tr("Delete"), partial(self._delete, game)
            )
        )

    def _delete(self, game: slots.Header | slots.Unreadable) -> None:
        try:
            slots.delete(game.path)
        except RefusalError as refusal:
            self._stage.open(dialogs.message(self._stage, tr("It is still there"), str(refusal)))
        self._games, self._unreadable = slots.survey()
        self._changed()
