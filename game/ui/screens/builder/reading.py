"""The character sheets, opened in play."""

from functools import partial

import pygame as pg

from game.art.palette import WINE
from game.art.table import glyphs
from game.core.language import tr
from game.story.sheet_view import CharacterSheet
from game.ui.kit import widgets
from game.ui.kit.column import Column, Scroll
from game.ui.kit.frame import Action, Frame, box
from game.ui.kit.style import ASIDE, BOLD_PRINT, CHAPTER, PRINT
from game.ui.screens.builder import paper
from game.ui.table.play import Play

_BAR = 60


def opener(play: Play, hero: str | None = None) -> Action | None:
    """None where heroes have cards and no sheet."""
    key = hero or (play.hero.id if play.hero else next((each.id for each in play.view.heroes), None))
    if not (key and play.sitting.game.table.has_sheets):
        return None
    return lambda: play.stage.open(Reading(play, key))


class Reading:
    def __init__(self, play: Play, hero: str) -> None:
        self._play = play
        self._turn_to(hero)

    def _turn_to(self, hero: str) -> None:
        self._sheet = self._play.sitting.game.table.sheet_view(hero)
        self._scrolls = Scroll(), Scroll()

    def __call__(self, frame: Frame) -> None:
        play, sheet, whole = self._play, self._sheet, frame.page()
        room = box(min(whole.width, 1600), min(whole.height, 980), center=whole.center)
        above = box(room.width, room.height - _BAR - 14, topleft=room.topleft)
        left = box(680 if frame.snug else 880, above.height, topleft=above.topleft)
        paper.draw(frame, left, sheet, self._scrolls[0])
        right = box(above.width - left.width - 16, above.height, topright=above.topright)
        frame.parchment(right)
        self._scrolls[1].show(_in_full(frame, right.width - 76, sheet), right.inflate(-76, -36).move(-10, 0))
        ways = [
            widgets.Way(hero.id, hero.name, partial(self._turn_to, hero.id), hero.id == sheet.id)
            for hero in play.view.heroes
        ]
        widgets.choices(
            frame,
            "sheet",
            box(min(room.width - 270, 220 * len(ways)), _BAR, bottomleft=room.bottomleft),
            ways,
        )
        close = box(250, _BAR, bottomright=room.bottomright)
        widgets.button(
            frame, "close", close, tr("Close"), play.stage.close, keys=(*widgets.BACK, pg.K_i), default=True
        )


def _in_full(frame: Frame, width: float, sheet: CharacterSheet) -> Column:
    column = Column(frame, width)
    for title, entries in (
        (tr("Features"), sheet.features),
        (tr("Spells"), sheet.spells),
        (tr("Items"), sheet.items),
    ):
        if entries:
            column.text(title, CHAPTER.sized(28))
            column.rule(14)
        for entry in entries:
            column.bullet(glyphs.flat_icon(entry.icon, frame.px(26), WINE), entry.label, BOLD_PRINT, 38)
            column.text(entry.text or entry.flavour, PRINT.sized(22) if entry.text else ASIDE.sized(22), 38)
            column.gap(10)
    return column
