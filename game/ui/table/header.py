"""The top of the table: the place, the initiative row, the goal and the Time dial."""

import pygame as pg

from game.art.palette import GOLD
from game.art.table import dial, glyphs
from game.core import language
from game.core.language import tr
from game.story.adventure import LAST_TIME
from game.story.events import TimePassed
from game.story.view import View
from game.ui.kit.column import Column
from game.ui.kit.frame import Frame, Spot, box, ease
from game.ui.kit.style import BAD, BODY, HEADING, QUIET, STRONG
from game.ui.table import gauges, initiative
from game.ui.table.layout import Layout
from game.ui.table.play import Play


def draw(frame: Frame, layout: Layout, play: Play) -> None:
    view, heading = play.view, layout.heading
    if not frame.snug:
        frame.put(glyphs.lantern(frame.px(56)), (heading.left - 8, heading.centery), "midleft")
        frame.text(view.title, HEADING, (heading.left + 50, heading.top + 19), width=heading.width - 50)
        frame.text(_phase(view), QUIET, (heading.left + 50, heading.top + 47), width=heading.width - 50)
    _time(frame, layout.time, play)
    if frame.snug and view.page:
        return
    if not view.combat:
        frame.text(
            view.place, HEADING.sized(40), layout.header.center, "center", layout.header.width, outlined=True
        )
    if view.goal:
        goal = (
            tr("{view}. Goal: {goal}", view=_phase(view), goal=view.goal)
            if frame.snug and view.combat
            else tr("Goal: {goal}", goal=view.goal)
        )
        rect = frame.passing(goal, BODY.sized(23), layout.goal.move(0, -2))
        frame.spot(Spot("goal", rect, tip=goal, focusable=frame.width(goal, BODY) > layout.goal.width))
    if gauges.are_shown(view):
        gauges.draw(frame, layout.gauges, view)
    if view.combat:
        initiative.draw(frame, layout.header, play, view.combat)


def _phase(view: View) -> str:
    if view.combat:
        last = view.combat.last_round
        number = max(1, view.combat.round)
        return (
            tr("Combat, round {number} of {last}", number=number, last=last)
            if last
            else tr("Combat, round {number}", number=number)
        )
    return {"prepare": tr("Making ready"), "explore": tr("Exploring")}.get(view.phase, "")


def _time(frame: Frame, rect: pg.FRect, play: Play) -> None:
    view, beat = play.view, play.playback.beat
    side = rect.height - 8
    size, centre = frame.px(side), (rect.left + side / 2, rect.top + side / 2)
    turning = beat is not None and isinstance(beat.event, TimePassed) and not frame.calm
    position = view.time - (1 - round(ease(play.playback.progress(frame.now)), 1) if turning else 0)
    face = dial.dial(size, view.time, (*(time for time, _ in view.deadlines), LAST_TIME))
    frame.halo(face, (centre[0], centre[1] + 4))
    frame.put(face, centre)
    frame.put(dial.dial_pointer(size, position), centre)
    lines = [tr("Time {time}: {warning}", time=time, warning=warning) for time, warning in view.deadlines]
    tip = "\n".join(
        [
            tr("Time {time}", time=view.time),
            *[tr("Each Time is ten minutes, and one turn for each hero.")] * bool(view.grid),
            *lines,
            tr("At {last_time} no more can be spent.", last_time=LAST_TIME),
        ]
    )
    frame.spot(Spot("time", box(side, side, center=centre), tip=tip))
    coming = [(time, warning) for time, warning in view.deadlines if time > view.time]
    column = Column(frame, rect.width - side - 10)
    if coming:
        time, warning = min(coming)
        column.text(tr("At Time {time}", time=time), STRONG.coloured(BAD if time - view.time <= 2 else GOLD))
        column.text(warning, BODY)
    else:
        column.text(tr("{time} left", time=language.counted(LAST_TIME - view.time, "Time", "Time")), QUIET)
        column.text(
            tr("{minutes} minutes gone", minutes=10 * view.time) * bool(view.grid and view.time), QUIET
        )
    with frame.clipped(rect):
        column.draw(rect.left + side + 10, max(rect.top, centre[1] - column.height / 2))
