"""The row under the goal: the encounter's tracks, and the timers that are counting down."""

import pygame as pg

from game.art.palette import GOLD
from game.art.table import boards, glyphs
from game.core.language import tr
from game.story.view import TimerView, TrackView, View
from game.ui.kit import widgets
from game.ui.kit.frame import Frame, Spot, box
from game.ui.kit.style import BAD, GOOD, STRONG

_GAP, _EDGE, _PIP, _ICON = 12, 14, 24, 32
_MOST_PIPS = 8
_LEAST_TIMER = 320


def are_shown(view: View) -> bool:
    return bool(view.tracks or (view.combat and view.combat.timers))


def draw(frame: Frame, rect: pg.FRect, view: View) -> None:
    """As many timers as fit are shown, and always the soonest. Its tip lists them all."""
    timers = view.combat.timers if view.combat else ()
    widths = [_track_width(frame, track) for track in view.tracks]
    for timer in timers:
        width = frame.width(timer.text, STRONG) + _ICON + 2 * _EDGE + 4
        if timer is not timers[0] and sum(widths) + width + _GAP * len(widths) > rect.width:
            break
        widths.append(width)
    gaps = _GAP * (len(widths) - 1)
    if timers and (excess := sum(widths) + gaps - rect.width) > 0:
        # A warning can lose its end more easily than a track can lose its name.
        widths[-1] = max(min(widths[-1], _LEAST_TIMER), widths[-1] - excess)
    squeeze = min(1, (rect.width - gaps) / sum(widths))
    left = rect.centerx - (sum(widths) * squeeze + gaps) / 2
    for gauge, width in zip([*view.tracks, *timers], widths, strict=False):
        place = pg.FRect(left, rect.top, width * squeeze, rect.height - 4)
        if isinstance(gauge, TrackView):
            _track(frame, place, gauge)
        elif isinstance(gauge, TimerView):
            _timer(frame, place, gauge, "\n".join([tr("Counting down"), *(each.text for each in timers)]))
        left = place.right + _GAP


def _pips(track: TrackView) -> int:
    return track.of if track.of and track.of <= _MOST_PIPS else 0


def _track_width(frame: Frame, track: TrackView) -> float:
    pips = _pips(track)
    return (
        2 * _EDGE
        + 4
        + (frame.width(track.name, STRONG) + 8 + _PIP * pips if pips else frame.width(track.text, STRONG))
    )


def _track(frame: Frame, rect: pg.FRect, track: TrackView) -> None:
    colour, pips = BAD if track.threat else GOOD, _pips(track)
    frame.put(boards.plate(frame.size(rect), frame.scale, colour), rect.topleft, "topleft")
    room = rect.width - 2 * _EDGE - _PIP * pips
    frame.passing(
        track.name if pips else track.text, STRONG, box(room, 0, midleft=(rect.left + _EDGE, rect.centery))
    )
    widgets.pips(frame, rect.left + _EDGE + room, rect.centery, track.count, pips, _PIP, colour)
    if track.threat:
        frame.put(glyphs.skull(frame.px(22), colour), (rect.left + 2, rect.top + 3))
    tip = (
        tr("{text}\nThe higher this is, the worse for you.", text=track.text) if track.threat else track.text
    )
    frame.spot(Spot(f"track:{track.id}", rect, tip=tip))


def _timer(frame: Frame, rect: pg.FRect, timer: TimerView, tip: str) -> None:
    colour = BAD if timer.left == 1 else GOLD
    frame.put(boards.plate(frame.size(rect), frame.scale, colour), rect.topleft, "topleft")
    frame.put(
        glyphs.flat_icon("hourglass", frame.px(22), colour), (rect.left + _EDGE, rect.centery), "midleft"
    )
    left = rect.left + _EDGE + _ICON
    frame.passing(timer.text, STRONG, pg.FRect(left, rect.centery, rect.right - _EDGE - left, 0))
    frame.spot(Spot(f"timer:{timer.round}:{timer.warning}", rect, tip=tip))
