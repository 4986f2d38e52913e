"""The four heroes' panels."""

from functools import partial

import pygame as pg

from game.art.palette import BRONZE, CREAM, GOLD, MUTED, PANEL, SKY
from game.art.table import glyphs
from game.core.language import tr
from game.story.view import HeroView
from game.ui.kit import widgets
from game.ui.kit.frame import Frame, Spot, box
from game.ui.kit.style import BAD, HEADING, QUIET, STRONG
from game.ui.table import board, marks
from game.ui.table.play import Play

_TALL = 116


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
    slim = rect.height < _TALL
    picture = pg.FRect(rect.x + 8, rect.y + 8, 62 if frame.snug else 88, rect.height - 16)
    widgets.portrait(frame, hero.picture, picture, grey=not hero.health)
    left = picture.right + 10
    room, player = rect.right - left - 10, dict(play.view.options.players).get(hero.id)
    if hero.id in play.sitting.game.table.state.options.handed_over:
        player = tr("Tactician")
    y = rect.y + (17 if slim else 21)
    frame.text(hero.name, HEADING.coloured(GOLD if chosen else CREAM), (left, y), width=room)
    if not slim:
        y += 25
        frame.text(player or hero.title, QUIET.coloured(SKY) if player else QUIET, (left, y), width=room)
    bar = pg.FRect(left, y + 15, room - 28 * bool(marks.soak(hero)), 23)
    widgets.health_bar(frame, bar, hero)
    widgets.badge(
        frame, glyphs.shield(frame.px(38)), hero.defenses[0][1], (picture.right - 14, rect.bottom - 24)
    )
    marks.draw(frame, hero, [(rect.x + 14, rect.y + 17 + 30 * number) for number in range(2 if slim else 4)])
    marks.shield(frame, hero, (rect.right - 22, bar.centery))
    foot = (bar.bottom + rect.bottom) / 2 - 1
    _readiness(frame, play, hero, pg.FRect(left, foot, room - 28, 0))
    _deputy(frame, box(30, 30, center=(rect.right - 20, foot)), play, hero)


def _deputy(frame: Frame, rect: pg.FRect, play: Play, hero: HeroView) -> None:
    handed = hero.id in play.sitting.game.table.state.options.handed_over
    tip = (
        tr("The tactician plays {hero}. Take the hero back.", hero=hero.name)
        if handed
        else tr("Hand {hero} to the tactician.", hero=hero.name)
    )
    spot = Spot(f"hand-over:{hero.id}", rect, partial(play.hand_over, hero.id), tip, focusable=handed)
    widgets.medallion(frame, spot, "gears" if handed else "hand", "#2f6b8c" if handed else "#6b5a3a")


def _readiness(frame: Frame, play: Play, hero: HeroView, line: pg.FRect) -> None:
    left, y = line.topleft
    view = play.view
    if not hero.health and (hero.id not in view.waiting or hero.posture == "dead"):
        state = {"dying": tr("Dying"), "dead": tr("Dead")}.get(hero.posture, tr("Unconscious"))
        state = state if frame.width(state, STRONG) <= line.width else tr("Down")
        frame.text(state, STRONG.coloured(BAD), (left, y), width=line.width)
    elif view.combat:
        done = any(card.id == hero.id and card.played for card in view.combat.row)
        shown = min(5, max(hero.turn_actions, hero.actions or 0))
        if hero.actions is None:
            widgets.pips(frame, left, y, 0 if done else shown, shown, 24, "#a08c62")
        else:
            widgets.pips(frame, left, y, hero.actions, shown, 24)
        if hero.reaction is not None:
            sign = glyphs.flat_icon("cycle", frame.px(22), SKY if hero.reaction else "#5a5450")
            place = frame.put(sign, (left + 24 * shown + 6, y), "midleft")
            tip = tr("The reaction is ready.") if hero.reaction else tr("No reaction until the next turn.")
            frame.spot(Spot(f"reaction:{hero.id}", place, tip=tip, focusable=False))
    elif view.waiting:
        ready = hero.id in view.waiting
        frame.put(
            glyphs.flat_icon("hourglass", frame.px(22), GOLD if ready else "#7d7466"), (left, y), "midleft"
        )
        frame.text(
            tr("To play") if ready else tr("Done"),
            STRONG.coloured(CREAM if ready else MUTED),
            (left + 28, y),
            width=line.width - 26,
        )
