"""The four heroes' panels."""

import pygame as pg

from game.art.palette import BRONZE, CREAM, GOLD, MUTED, PANEL, SKY
from game.art.table import glyphs
from game.quest.state import ACTIONS
from game.story.view import HeroView
from game.ui.kit import widgets
from game.ui.kit.frame import Frame, Spot
from game.ui.kit.style import BAD, HEADING, QUIET, STRONG
from game.ui.table import board, marks
from game.ui.table.play import Play


def draw(frame: Frame, rects: list[pg.FRect], play: Play) -> None:
    for hero, rect in zip(play.view.heroes, rects, strict=False):
        _panel(frame, rect, play, hero)


def _panel(frame: Frame, rect: pg.FRect, play: Play, hero: HeroView) -> None:
    option = next((each for each in play.aimed() if each.figure == hero.id), None)
    tip = board.option_tip(option) if option else ""
    hot = frame.spot(Spot(f"hero:{hero.id}", rect, board.figure_action(play, hero.id), tip))
    chosen, looked_at = play.acting == hero.id, play.hero is hero and not play.challenge
    edge = SKY if option else GOLD if chosen else CREAM if hot or looked_at else BRONZE
    frame.panel(rect, "#3a2c1a" if chosen else PANEL, edge, edge if chosen or option else None)
    widgets.portrait(
        frame, hero.picture, pg.FRect(rect.x + 8, rect.y + 8, 88, rect.height - 16), grey=not hero.health
    )
    left, room = rect.x + 106, rect.width - 116
    frame.text(hero.name, HEADING.coloured(GOLD if chosen else CREAM), (left, rect.y + 21), width=room)
    frame.text(hero.title, QUIET, (left, rect.y + 46), width=room)
    bar = pg.FRect(left, rect.y + 61, room - 28 * bool(marks.soak(hero)), 23)
    widgets.health_bar(frame, bar, hero.health, hero.hp)
    widgets.badge(frame, glyphs.shield(frame.px(38)), hero.defenses[0][1], (rect.x + 82, rect.bottom - 24))
    marks.draw(frame, hero, [(rect.x + 14, rect.y + 17 + 30 * number) for number in range(4)])
    marks.shield(frame, hero, (rect.right - 22, rect.y + 72))
    _readiness(frame, play, hero, left, rect.bottom - 20)


def _readiness(frame: Frame, play: Play, hero: HeroView, left: float, y: float) -> None:
    view = play.view
    if not hero.health and hero.id not in view.waiting:
        frame.text("Unconscious", STRONG.coloured(BAD), (left, y))
    elif view.combat:
        done = any(card.id == hero.id and card.played for card in view.combat.row)
        if hero.actions is None:
            widgets.pips(frame, left, y, 0 if done else ACTIONS, ACTIONS, 24, "#a08c62")
        else:
            widgets.pips(frame, left, y, hero.actions, min(6, max(ACTIONS, hero.actions)), 24)
    elif view.waiting:
        ready = hero.id in view.waiting
        frame.put(
            glyphs.flat_icon("hourglass", frame.px(22), GOLD if ready else "#7d7466"), (left, y), "midleft"
        )
        frame.text(
            "Has a turn" if ready else "Done", STRONG.coloured(CREAM if ready else MUTED), (left + 28, y)
        )
