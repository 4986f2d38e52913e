"""Choosing the party."""

from functools import partial
from typing import NamedTuple

import pygame as pg

from game.art.palette import BRONZE, CREAM, GOLD, PANEL
from game.art.table import glyphs, light
from game.core.language import tr
from game.story.view import HeroView, View
from game.ui.kit import widgets
from game.ui.kit.column import Column, Scroll
from game.ui.kit.frame import Frame, Spot, box
from game.ui.kit.pager import Pager
from game.ui.kit.style import ASIDE, BOLD_PRINT, CHAPTER, HEADING, PRINT, PROSE, QUIET, STRONG
from game.ui.screens import shelf, table_options
from game.ui.screens.party.page import Page, vitals
from game.ui.table import side
from game.ui.table.play import Play

_MOST_ACROSS = 8


class Candidate(NamedTuple):
    id: str
    name: str
    picture: str
    title: str
    joined: bool


class Muster:
    def __init__(self) -> None:
        self._shown: str | None = None
        self._pager = Pager()
        self._scroll = Scroll()

    def draw(self, frame: Frame, play: Play) -> None:
        view = play.view
        page = Page(
            frame,
            play,
            tr("A Second Look at the Party") if view.sheet.route else tr("Who Carries the Lanterns?"),
        )
        room, heroes = page.room, _line_up(view)
        row = box(room.width, room.height * 0.5 if frame.snug else 410, topleft=room.topleft)
        across, gap = (6, 8) if frame.snug else (_MOST_ACROSS, 18)
        for hero, rect in self._pager.lay(frame, row, heroes, min(len(heroes), across), 1, gap):
            _portrait(frame, rect, play, hero)
        self._shown = frame.hot_one("recruit") or frame.hot_one("edit") or self._shown
        shown = next((hero for hero in heroes if hero.id == self._shown), heroes[0])
        below = box(room.width, room.bottom - row.bottom - 16, bottomleft=room.bottomleft)
        _snug_details(frame, below, shown, self._scroll) if frame.snug else _details(frame, below, shown)
        start, reason = play.option(kind="continue"), play.reason(kind="continue")
        page.button(
            "option:set-out", start.label if start else tr("Not four yet"), play.chooser(start), reason, True
        )
        if create := play.option(kind="create"):
            page.button("option:create", tr("Make a hero"), play.chooser(create))
        else:
            label = tr("Difficulty: {level}", level=table_options.difficulties()[view.options.difficulty])
            page.button("difficulty", label, partial(table_options.show, play))
        again = play.decision.prompt if play.decision and view.sheet.route else ""
        page.foot(
            reason or again or tr("Click a hero to leave behind, or change one into a hero of your own.")
        )


def _line_up(view: View) -> list[HeroView]:
    """A hero of the group's own stands in the place of the premade one whose class it has taken."""
    party = {hero.id: hero for hero in view.heroes}
    own = {hero.title: hero for hero in view.heroes if all(hero.id != each.id for each in view.reserves)}
    row = [party.get(each.id) or own.pop(each.title, each) for each in view.reserves]
    return [*own.values(), *row]


def _portrait(frame: Frame, rect: pg.FRect, play: Play, hero: HeroView) -> None:
    joined = hero.id in play.view.figures
    option = play.option(kind="drop" if joined else "pick", hero=hero.id)
    spot = Spot(f"recruit:{hero.id}", rect, play.chooser(option), play.reason(hero=hero.id))
    candidate = Candidate(hero.id, hero.name, hero.picture, hero.title, joined)
    candidate_tile(frame, spot, play, candidate, tr("Class, ancestry, portrait, cards and name."))


def candidate_tile(frame: Frame, spot: Spot, play: Play, hero: Candidate, changes: str) -> None:
    rect, joined, hot = spot.rect, hero.joined, frame.spot(spot)
    frame.panel(
        rect,
        "#3a2c1a" if joined else PANEL,
        GOLD if joined else CREAM if hot else BRONZE,
        GOLD if joined else None,
    )
    picture = pg.FRect(rect.left + 10, rect.top + 10, rect.width - 20, rect.height - 94)
    widgets.portrait(frame, hero.picture, picture, zoom=1)
    if not joined and not hot:
        frame.darken(picture.inflate(-6, -6), 0.45)
    if edit := play.option(kind="edit", hero=hero.id):
        place = box(min(150, picture.width - 8), 44, midbottom=(picture.centerx, picture.bottom - 10))
        widgets.button(frame, f"edit:{hero.id}", place, tr("Change"), play.chooser(edit), tip=changes)
    at = rect.left + 34, rect.bottom - 44
    if joined:
        frame.put(light.glow(frame.px(64), "#6b4516"), at, flags=pg.BLEND_RGB_ADD)
    frame.put(glyphs.lantern(frame.px(62), joined), at)
    left, room = rect.left + 66, rect.width - 72
    frame.text(
        hero.name, HEADING.sized(30).coloured(GOLD if joined else CREAM), (left, rect.bottom - 58), width=room
    )
    calling = hero.title.rpartition(" ")[0]
    state = (
        tr("{calling}, in the party", calling=calling)
        if joined
        else tr("{calling}, stays behind", calling=calling)
    )
    style = STRONG if joined else QUIET
    frame.text(
        state if frame.width(state, style) <= room else calling, style, (left, rect.bottom - 26), width=room
    )


def _columns(frame: Frame, hero: HeroView, story_width: float) -> tuple[Column, Column, Column]:
    story = Column(frame, story_width)
    story.text(hero.name, CHAPTER)
    story.text(hero.role, PROSE.sized(27))
    story.gap(10)
    story.text(hero.blurb, ASIDE.sized(27))
    numbers = Column(frame, min(420, story_width))
    vitals(numbers, hero)
    numbers.gap(8)
    numbers.text(tr("Dice for a first, second and third attack:"), ASIDE)
    numbers.text(hero.attack, PRINT.sized(25))
    skills = Column(frame, min(380, story_width))
    skills.text(tr("Skill dice"), BOLD_PRINT, centred=True)
    side.hero_text(skills, hero)
    return story, numbers, skills


def _details(frame: Frame, rect: pg.FRect, hero: HeroView) -> None:
    paper = pg.FRect(rect.topleft, (rect.width, 246))
    frame.parchment(paper)
    story, numbers, skills = _columns(frame, hero, 760)
    story.draw(paper.left + 40, paper.top + 24)
    numbers.draw(paper.left + 880, paper.top + 38)
    skills.draw(paper.right - 430, paper.top + 22)
    shelf.holding(frame, pg.FRect(rect.left, paper.bottom + 18, rect.width, 176), hero.cards)


def _snug_details(frame: Frame, rect: pg.FRect, hero: HeroView, scroll: Scroll) -> None:
    frame.parchment(rect)
    column = Column(frame, rect.width - 100)
    column.abreast(_columns(frame, hero, column.width / 3 - 24))
    column.gap(12)
    column.row(170, lambda row: shelf.holding(frame, row, hero.cards))
    scroll.show(column, rect.inflate(-100, -28))
