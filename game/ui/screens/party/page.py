"""What the party's screens share: a heading, a foot with the way on, and a hero's numbers."""

import pygame as pg

from game.art.table import glyphs
from game.art.table.boards import ButtonKind
from game.core.language import tr
from game.story.view import HeroView
from game.ui.kit import widgets
from game.ui.kit.column import Column
from game.ui.kit.frame import Action, Frame, box
from game.ui.kit.style import ASIDE, BODY, BOLD_PRINT, CHAPTER, HEADING, PRINT
from game.ui.screens import game_menu
from game.ui.table import side
from game.ui.table.play import Play

_FOOT = 60
_SMALL = 140


class Page:
    def __init__(self, frame: Frame, play: Play, title: str) -> None:
        widgets.backdrop(frame, "title", 0.55)
        whole, head = frame.page(), 60 if frame.snug else 78
        frame.text(
            title, HEADING.sized(46), (whole.centerx, whole.top + head * 0.41), "center", whole.width, True
        )
        self.room = pg.FRect(whole.left, whole.top + head, whole.width, whole.height - head - _FOOT - 16)
        self._frame = frame
        self._foot = box(whole.width, _FOOT, bottomleft=whole.bottomleft)
        self._play = play

    def foot(self, hint: str = "") -> None:
        """It comes after the buttons, and fills the room that they leave."""
        frame, play, foot = self._frame, self._play, self._foot
        game_menu.button(frame, box(_SMALL, _FOOT, topleft=foot.topleft), play)
        undo = play.undo if play.sitting.game.can_undo else None
        widgets.button(
            frame,
            "undo",
            box(_SMALL, _FOOT, x=foot.x + _SMALL + 12, y=foot.y),
            tr("Undo"),
            undo,
            keys=(pg.K_u, pg.K_z),
        )
        left = foot.left + 2 * _SMALL + 36
        room = pg.FRect(left, foot.top - 6, foot.right - left - 12, foot.height + 12)
        frame.label(hint, BODY.sized(26), room, outlined=True)

    def button(
        self,
        name: str,
        label: str,
        action: Action | None,
        tip: str = "",
        main: bool = False,
        default: bool = True,
    ) -> None:
        """Each goes to the left of the last. Enter works the main one, if it is also the `default`."""
        rect = box(250 if self._frame.snug else 380 if main else 290, _FOOT, topright=self._foot.topright)
        self._foot.width -= rect.width + 12
        kind: ButtonKind = "primary" if main else "plain"
        widgets.button(self._frame, name, rect, label, action, kind, tip=tip, default=main and default)


def vitals(column: Column, hero: HeroView, size: int = 27) -> None:
    frame = column.frame
    for sprite, text in (
        (glyphs.heart(frame.px(34)), tr("{hp} Hit Points", hp=hero.hp)),
        (glyphs.shield(frame.px(34)), tr("Defense {defenses}", defenses=hero.defenses[0][1])),
    ):
        column.bullet(sprite, text, BOLD_PRINT.sized(size), 46)
        column.gap(8)


def hero_card(frame: Frame, rect: pg.FRect, hero: HeroView) -> None:
    """The portrait takes whatever room the numbers leave."""
    column = Column(frame, rect.width - 44)
    column.row(44, lambda row: frame.text(hero.name, CHAPTER.sized(36), row.center, "center", row.width))
    column.text(hero.title, ASIDE.sized(26), centred=True)
    column.rule(20)
    vitals(column, hero, 25)
    column.text(hero.attack, PRINT)
    column.rule(20)
    side.hero_text(column, hero)
    frame.parchment(rect)
    picture = pg.FRect(rect.left + 16, rect.top + 16, rect.width - 32, rect.height - column.height - 44)
    widgets.portrait(frame, hero.picture, picture, zoom=1)
    column.draw(rect.left + 22, picture.bottom + 10)
