"""The menu of a game in progress."""

from functools import partial

import pygame as pg

from game.core.language import tr
from game.saves.rerun import reels
from game.story.compendium import compile_for
from game.ui.kit import widgets
from game.ui.kit.frame import Action, Frame, Spot
from game.ui.screens import campaign_sheet, dialogs, leaving, seats, table_options
from game.ui.screens.compendium import CompendiumBook
from game.ui.screens.settings_sheet import SettingsSheet
from game.ui.table import chronicle
from game.ui.table.play import Play


def button(frame: Frame, rect: pg.FRect, play: Play) -> None:
    """What the menu opens has a key of its own as well."""
    widgets.button(frame, "menu", rect, tr("Menu"), partial(_open, play), keys=(pg.K_ESCAPE,))
    for name, key, show in (
        ("sheet-key", pg.K_s, campaign_sheet.show),
        ("compendium-key", pg.K_b, open_compendium),
    ):
        frame.spot(Spot(name, pg.FRect(), partial(show, play), keys=(key,), focusable=False))


def open_compendium(play: Play) -> None:
    play.stage.open(CompendiumBook(play.stage, compile_for(play.sitting.game.table)))


def _open(play: Play) -> None:
    stage = play.stage
    rows: list[tuple[str, str, Action]] = [
        ("sheet", tr("Campaign sheet"), partial(campaign_sheet.show, play)),
        ("compendium", tr("Compendium"), partial(open_compendium, play)),
        ("chronicle", tr("Chronicle"), partial(chronicle.open_in_full, play)),
        *[("watch", tr("Watch an adventure again"), partial(_list_reels, play))]
        * bool(reels(play.sitting.history())),
        ("players", tr("Players"), partial(seats.show, play)),
        ("options", tr("Table options"), partial(table_options.show, play)),
        ("settings", tr("Settings"), lambda: stage.open(SettingsSheet(stage))),
        ("leave", tr("Leave the table"), partial(leaving.for_the_title, stage)),
    ]
    note = (
        tr("The game is saved after every choice.")
        if play.sitting.saved
        else tr("This game is not being saved.")
    )
    stage.open(dialogs.menu(stage, tr("Menu"), lambda: rows, note))


def _list_reels(play: Play) -> None:
    assert play.watch_again
    finished = enumerate(reels(play.sitting.history()), 1)
    rows = [(f"reel {number}", reel.title, partial(play.watch_again, reel)) for number, reel in finished]
    play.stage.open(dialogs.menu(play.stage, tr("Watch Again"), lambda: rows))
