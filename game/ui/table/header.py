"""The top of the table: the place, the initiative row, the goal and the Time dial."""

import pygame as pg

from game.art.palette import BRONZE, CREAM, GOLD, MUTED, PANEL
from game.art.table import dial, glyphs
from game.art.table.pawns import Shape
from game.core import words
from game.quest.events import CombatBegan
from game.story.adventure import LAST_TIME
from game.story.events import TimePassed
from game.story.view import EnemyView, InitiativeCard, View
from game.ui.kit import widgets
from game.ui.kit.column import Column
from game.ui.kit.frame import Frame, Spot, box, ease
from game.ui.kit.style import BAD, BODY, HEADING, QUIET, STRONG
from game.ui.table.layout import Layout
from game.ui.table.play import Play

_DIAL = 196


def draw(frame: Frame, layout: Layout, play: Play) -> None:
    view, heading = play.view, layout.heading
    frame.put(glyphs.lantern(frame.px(56)), (heading.left - 8, heading.centery), "midleft")
    frame.text(view.title, HEADING, (heading.left + 50, heading.top + 19), width=heading.width - 50)
    frame.text(_phase(view), QUIET, (heading.left + 50, heading.top + 47), width=heading.width - 50)
    if view.combat:
        _initiative(frame, layout.header, play)
    else:
        frame.text(
            view.place, HEADING.sized(40), layout.header.center, "center", layout.header.width, outlined=True
        )
    if view.goal:
        goal = f"Goal: {view.goal}"
        rect = frame.text(goal, BODY.sized(23), layout.goal.move(0, -2).center, "center", layout.goal.width)
        frame.spot(Spot("goal", rect, tip=goal, focusable=False))
    _time(frame, layout.time, play)


def _phase(view: View) -> str:
    if view.combat:
        return f"Combat, round {max(1, view.combat.round)}"
    return {"prepare": "Making ready", "explore": "Exploring"}.get(view.phase, "")


def _initiative(frame: Frame, rect: pg.FRect, play: Play) -> None:
    view, beat = play.view, play.playback.beat
    assert view.combat
    row = view.combat.row
    width = min(240, (rect.width + 14) / len(row) - 14)
    left = rect.centerx - (len(row) * (width + 14) - 14) / 2
    dealt = ease(play.playback.progress(frame.now) * 2) if beat and isinstance(beat.event, CombatBegan) else 1
    coming = [card for card in row if not card.played and card.id != view.combat.card and card.figures]
    for number, card in enumerate(row):
        place = pg.FRect(left + number * (width + 14) * dealt, rect.top, width, rect.height)
        acting = card.id == view.combat.card
        state = "Acting" if acting else "Done" if card.played else "Next" if [card] == coming[:1] else ""
        _initiative_card(frame, place, view, card, state)
        if number:
            frame.put(glyphs.pip(frame.px(10), colour=MUTED), (place.left - 7, place.centery))


def _initiative_card(frame: Frame, rect: pg.FRect, view: View, card: InitiativeCard, state: str) -> None:
    acting, figures = state == "Acting", [view.figures[figure] for figure in card.figures]
    fill, edge = ("#3a1719", "#8a3c34") if card.of_enemies else ("#3a2c1a" if acting else PANEL, BRONZE)
    frame.panel(rect, fill, GOLD if acting else edge, GOLD if acting else None)
    out = not any(figure.health for figure in figures)
    picture = box(48, 54, midleft=(rect.left + 8, rect.centery))
    if figures:
        shape: Shape = "point" if card.of_enemies else "arch"
        widgets.portrait(frame, figures[0].picture, picture, shape, grey=out or state == "Done")
    else:
        frame.put(glyphs.skull(frame.px(36), "#7d7466"), picture.center)
    colour = GOLD if acting else MUTED if out or state == "Done" else CREAM
    left, room = rect.left + 64, rect.width - 70
    letters = " ".join(figure.letter for figure in figures if isinstance(figure, EnemyView))
    under = ("None left" if card.of_enemies else "Down") if out else letters or state
    if letters and state and frame.width(f"{letters} · {state}", STRONG) <= room:
        under += f" · {state}"
    frame.text(
        card.name, HEADING.sized(22).coloured(colour), (left, rect.centery - 13 * bool(under)), width=room
    )
    frame.text(under, STRONG if acting else QUIET, (left, rect.centery + 14), width=room)


def _time(frame: Frame, rect: pg.FRect, play: Play) -> None:
    view, beat = play.view, play.playback.beat
    size, centre = frame.px(_DIAL), (rect.left + _DIAL / 2, rect.top + _DIAL / 2)
    turning = beat is not None and isinstance(beat.event, TimePassed)
    position = view.time - (1 - round(ease(play.playback.progress(frame.now)), 1) if turning else 0)
    face = dial.dial(size, view.time, (*(time for time, _ in view.deadlines), LAST_TIME))
    frame.halo(face, (centre[0], centre[1] + 4))
    frame.put(face, centre)
    frame.put(dial.dial_pointer(size, position), centre)
    lines = [f"Time {time}: {warning}" for time, warning in view.deadlines]
    tip = "\n".join([f"Time {view.time}", *lines, f"At {LAST_TIME} no more can be spent."])
    frame.spot(Spot("time", box(_DIAL, _DIAL, center=centre), tip=tip))
    coming = [(time, warning) for time, warning in view.deadlines if time > view.time]
    column = Column(frame, rect.width - _DIAL - 10)
    if coming:
        time, warning = min(coming)
        column.text(f"At Time {time}", STRONG.coloured(BAD if time - view.time <= 2 else GOLD))
        column.text(warning, BODY)
    else:
        column.text(f"{words.counted(LAST_TIME - view.time, 'Time', 'Time')} left", QUIET)
    with frame.clipped(rect):
        column.draw(rect.left + _DIAL + 10, max(rect.top, centre[1] - column.height / 2))
