"""The dice tray."""

import math

import pygame as pg

from game.art.palette import CREAM, GOLD
from game.art.table import boards, dice, light
from game.quest.box import STAR
from game.quest.events import DiceRolled
from game.story.view import RollView
from game.ui.kit import widgets
from game.ui.kit.frame import Frame
from game.ui.kit.style import BAD, GOOD, STRONG
from game.ui.table.play import Play
from game.ui.table.playback import TUMBLE

_LARGEST = 88
# Each picture of a die takes a moment to make, so only a few angles and phases are used.
_ANGLES = (-6, 5, 0)
_PHASES = 10


def tumble(play: Play, now: float) -> float:
    """How far the dice have come toward rest, from 0 to 1."""
    beat = play.playback.beat
    rolling = beat is not None and isinstance(beat.event, DiceRolled)
    return min(1, play.playback.progress(now) / TUMBLE) if rolling else 1


def draw(frame: Frame, rect: pg.FRect, play: Play, roll: RollView) -> None:
    frame.put(boards.felt(frame.size(rect), frame.scale), rect.topleft, "topleft")
    share, beat = tumble(play, frame.now), play.playback.beat
    roller = play.view.figures.get(roll.roller)
    heading = f"{roller.name}: {roll.purpose}" if roller else roll.purpose
    top, room = rect.top + 34, rect.width - 60
    if share < 1:
        frame.text(heading, STRONG.sized(26), (rect.centerx, top), "center", room)
    else:
        verdict = STRONG.sized(28).coloured(GOOD if roll.good else BAD)
        frame.text(roll.verdict, verdict, (rect.centerx, top), "center", room)
    thrown = beat.event.thrown if beat and isinstance(beat.event, DiceRolled) else ()
    with frame.clipped(rect.inflate(-26, -26)):
        row(
            frame,
            pg.FRect(rect.left + 24, rect.top + 56, rect.width - 48, rect.height - 72),
            roll,
            thrown,
            share,
            play.asking == "stars",
        )


def row(
    frame: Frame,
    rect: pg.FRect,
    roll: RollView,
    thrown: tuple[int, ...] = (),
    share: float = 1,
    offered: bool = False,
) -> None:
    if not roll.faces:
        frame.text("No dice", STRONG.coloured(CREAM), rect.center, "center")
        return
    pitch = min(min(_LARGEST, rect.height) * 1.16, rect.width / len(roll.faces))
    size = max(12, frame.px(pitch / 1.16))
    unspent = [place for place, face in enumerate(roll.faces) if face == STAR][::-1][: roll.stars]
    for place, face in enumerate(roll.faces):
        at = pg.Vector2(rect.centerx + (place - (len(roll.faces) - 1) / 2) * pitch, rect.centery)
        angle = _ANGLES[place % len(_ANGLES)]
        own = min(1, share * (1 + 0.12 * (place % 3))) if place in thrown else 1
        if own < 1:
            left = 1 - own
            at -= (left**2 * (at.x - rect.left + pitch), abs(math.sin(own * math.pi * 3)) * left * 34)
            frame.put(dice.tumbling(face, size, round(own * _PHASES) / _PHASES, angle), at)
            continue
        sprite = dice.die(face, size, angle)
        frame.halo(sprite, at + pg.Vector2(2, 5), radius=4)
        if place in unspent and offered:
            frame.put(light.halo(sprite, 8 * frame.scale, GOLD, 1.5), at, alpha=widgets.pulse(frame, 0.4))
        frame.put(light.greyed(sprite) if face == STAR and place not in unspent else sprite, at)
