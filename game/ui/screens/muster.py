"""Choosing the party."""

import pygame as pg

from game.art.palette import BRONZE, CREAM, GOLD, MUTED, PANEL
from game.art.table import glyphs, light
from game.story.view import HeroView
from game.ui.kit import widgets
from game.ui.kit.column import Column
from game.ui.kit.frame import MARGIN, Frame, Spot, box
from game.ui.kit.style import ASIDE, BODY, BOLD_PRINT, CHAPTER, HEADING, PRINT, PROSE, QUIET, STRONG
from game.ui.screens.title import Title
from game.ui.table import hand, side
from game.ui.table.play import Play

_GAP = 18
_ACROSS = 6


class Muster:
    def __init__(self) -> None:
        self._shown: str | None = None
        self._first = 0

    def draw(self, frame: Frame, play: Play) -> None:
        view, stage = play.view, play.stage
        widgets.backdrop(frame, "title", 0.55)
        page = box(1920 - 4 * MARGIN, 1080 - 2 * MARGIN, center=frame.rect.center)
        frame.text(
            "Who Carries the Lanterns?",
            HEADING.sized(46),
            (page.centerx, page.top + 32),
            "center",
            outlined=True,
        )
        width = (page.width + _GAP) / _ACROSS - _GAP
        for number, hero in enumerate(view.reserves[self._first : self._first + _ACROSS]):
            self._portrait(
                frame, pg.FRect(page.left + number * (width + _GAP), page.top + 78, width, 410), play, hero
            )
        self._shown = frame.hot_one("recruit") or self._shown
        shown = next((hero for hero in view.reserves if hero.id == self._shown), view.reserves[0])
        _details(frame, pg.FRect(page.left, page.top + 504, page.width, 444), shown)
        foot = pg.FRect(page.left, page.bottom - 60, page.width, 60)
        widgets.button(
            frame,
            "back",
            box(200, 60, topleft=foot.topleft),
            "Back",
            lambda: stage.show(Title(stage)),
            keys=widgets.BACK,
        )
        if len(view.reserves) > _ACROSS:
            widgets.button(
                frame,
                "more",
                box(240, 60, topleft=(foot.left + 212, foot.top)),
                "More heroes",
                lambda: self._turn(len(view.reserves)),
            )
        start, reason = play.option(kind="continue"), play.reason(kind="continue")
        hint = reason or "These four are ready. To change the party, click a hero to leave behind."
        frame.text(hint, BODY.sized(26), foot.center, "center", outlined=True)
        action = play.chooser(start)
        widgets.button(
            frame,
            "option:set-out",
            box(400, 60, topright=foot.topright),
            "Take up the lanterns",
            action,
            "primary",
            tip=reason,
            default=True,
        )

    def _turn(self, count: int) -> None:
        self._first = self._first + _ACROSS if self._first + _ACROSS < count else 0

    def _portrait(self, frame: Frame, rect: pg.FRect, play: Play, hero: HeroView) -> None:
        joined, option = hero.id in play.view.figures, play.option(hero=hero.id)
        hot = frame.spot(Spot(f"recruit:{hero.id}", rect, play.chooser(option), play.reason(hero=hero.id)))
        edge = GOLD if joined else CREAM if hot else BRONZE
        frame.panel(rect, "#3a2c1a" if joined else PANEL, edge, GOLD if joined else None)
        picture = pg.FRect(rect.left + 10, rect.top + 10, rect.width - 20, rect.height - 94)
        widgets.portrait(frame, hero.picture, picture, zoom=1)
        if not joined and not hot:
            frame.darken(picture.inflate(-6, -6), 0.45)
        at = rect.left + 40, rect.bottom - 44
        if joined:
            frame.put(light.glow(frame.px(64), "#6b4516"), at, flags=pg.BLEND_RGB_ADD)
        frame.put(glyphs.lantern(frame.px(62), joined), at)
        frame.text(
            hero.name,
            HEADING.sized(30).coloured(GOLD if joined else CREAM),
            (rect.left + 78, rect.bottom - 58),
            width=rect.width - 90,
        )
        state = "in the party" if joined else "stays behind"
        frame.text(
            f"{hero.title.rpartition(' ')[0]}, {state}",
            STRONG if joined else QUIET.coloured(MUTED),
            (rect.left + 78, rect.bottom - 26),
            width=rect.width - 86,
        )


def _details(frame: Frame, rect: pg.FRect, hero: HeroView) -> None:
    paper = pg.FRect(rect.topleft, (rect.width, 246))
    frame.parchment(paper)
    story = Column(frame, 760)
    story.text(hero.name, CHAPTER)
    story.text(hero.role, PROSE.sized(27))
    story.gap(10)
    story.text(hero.blurb, ASIDE.sized(27))
    story.draw(paper.left + 40, paper.top + 24)
    numbers = Column(frame, 420)
    for sprite, text in (
        (glyphs.heart(frame.px(34)), f"{hero.hp} Hit Points"),
        (glyphs.shield(frame.px(34)), f"Defense {hero.defenses[0][1]}"),
    ):
        numbers.bullet(sprite, text, BOLD_PRINT.sized(27), 46)
        numbers.gap(12)
    numbers.text("Dice for a first, second and third attack:", ASIDE)
    numbers.text(hero.attack, PRINT.sized(25))
    numbers.draw(paper.left + 880, paper.top + 38)
    skills = Column(frame, 380)
    skills.text("Skill dice", BOLD_PRINT, centred=True)
    side.hero_text(skills, hero)
    skills.draw(paper.right - 430, paper.top + 22)
    room = pg.FRect(rect.left, paper.bottom + 18, rect.width, 176)
    hand.spread(frame, room, [hand.Held(card) for card in hero.cards], ())
