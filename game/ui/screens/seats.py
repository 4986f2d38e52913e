"""Who plays each hero: a named player, with a gamepad or without, or the tactician."""

from dataclasses import replace
from functools import partial

import pygame as pg

from game.core.decisions import Typing
from game.core.language import tr
from game.story.view import HeroView
from game.ui.kit import widgets
from game.ui.kit.column import Column
from game.ui.kit.frame import Frame, box
from game.ui.kit.style import ASIDE, CHAPTER, PRINT
from game.ui.kit.widgets import Way
from game.ui.screens import dialogs
from game.ui.table.play import Play

_NAME = Typing("text", 14)


def show(play: Play) -> None:
    def write(column: Column) -> None:
        for hero in play.view.heroes:
            column.row(84, partial(_seat, column.frame, play, hero))
            column.rule(14)
        note = tr("A gamepad that has a hero cannot play another pad’s. Anyone may answer for the group.")
        column.text(note, ASIDE, centred=True)

    more = [(tr("Forget the names"), partial(_set_players, play, {}))]
    play.stage.open(dialogs.reading(play.stage, tr("Players"), write, 1120, more=more))


def _seat(frame: Frame, play: Play, hero: HeroView, row: pg.FRect) -> None:
    options, stage = play.sitting.game.table.state.options, play.stage
    widgets.portrait(frame, hero.picture, box(68, 80, midleft=row.midleft), "arch")
    frame.text(hero.name, CHAPTER.sized(28), (row.left + 80, row.centery - 15), width=row.width - 900)
    frame.text(hero.title, PRINT, (row.left + 80, row.centery + 16), width=row.width - 900)
    handed, toggle = hero.id in options.handed_over, partial(play.hand_over, hero.id)
    ways = [
        Way("player", tr("A player"), toggle if handed else lambda: None, not handed),
        Way("tactician", tr("Tactician"), (lambda: None) if handed else toggle, handed),
    ]
    widgets.choices(frame, f"seat {hero.id}", box(340, 54, midright=(row.right - 464, row.centery)), ways)
    player, pad = dict(options.players).get(hero.id), stage.pads.seats.get(hero.id)
    place = box(220, 54, midright=(row.right - 228, row.centery))
    widgets.button(frame, f"player:{hero.id}", place, player or tr("Name…"), partial(_ask_name, play, hero))
    label, tip = (
        tr("Gamepad {number}", number=pad.number) if pad else tr("Any gamepad"),
        "" if stage.pads.connected else tr("None is connected."),
    )
    action = partial(_next_pad, play, hero.id) if stage.pads.connected else None
    widgets.button(frame, f"pad:{hero.id}", box(220, 54, midright=row.midright), label, action, tip=tip)


def _ask_name(play: Play, hero: HeroView) -> None:
    players = dict(play.sitting.game.table.state.options.players)

    def seat(name: str) -> None:
        _set_players(play, players | {hero.id: name})

    title = tr("Who Plays {hero}?", hero=hero.name)
    play.stage.open(dialogs.naming(play.stage, title, players.get(hero.id, ""), _NAME, tr("Sit down"), seat))


def _set_players(play: Play, players: dict[str, str]) -> None:
    play.set_options(replace(play.sitting.game.table.state.options, players=tuple(players.items())))


def _next_pad(play: Play, hero: str) -> None:
    """The pad that asks comes first, so that one press claims a hero."""
    pads, asking = play.stage.pads, play.stage.controls.pad
    order = sorted(pads.connected.values(), key=lambda pad: (pad is not asking, pad.number))
    later = order[order.index(pads.seats.pop(hero)) + 1 :] if hero in pads.seats else order
    if later:
        pads.seats[hero] = later[0]
