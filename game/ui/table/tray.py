"""The dice tray."""

import math
from itertools import product

import pygame as pg

from game.art.palette import GOLD, SEPIA, SKY
from game.art.table import boards, dice, light
from game.core import words
from game.core.language import tr
from game.d20.events import CheckRolled
from game.quest.box import STAR
from game.quest.events import DiceRolled
from game.story.view import EnemyView, RollView
from game.ui.kit import widgets
from game.ui.kit.frame import Frame, Spot, box
from game.ui.kit.style import BAD, GOOD, STRONG
from game.ui.table.grid import tray as twenties
from game.ui.table.play import Play
from game.ui.table.playback import D20_TUMBLE, TUMBLE

_LARGEST, ON_A_PAGE = 88, 70
# Each picture of a die takes a moment to make, so only a few angles and phases are used.
_ANGLES = (-6, 5, 0)
_PHASES = 10
_BONUS = 104


def tumble(frame: Frame, play: Play) -> float:
    """How far the dice have come toward rest, from 0 to 1."""
    beat = play.playback.beat
    rolling = beat is not None and isinstance(beat.event, DiceRolled | CheckRolled)
    rolling &= not play.stage.settings.reduced_motion
    return (
        min(1, play.playback.progress(frame.now) / (D20_TUMBLE if play.view.grid else TUMBLE))
        if rolling
        else 1
    )


def draw(frame: Frame, rect: pg.FRect, play: Play, roll: RollView) -> None:
    frame.put(boards.felt(frame.size(rect), frame.scale), rect.topleft, "topleft")
    share, beat = tumble(frame, play), play.playback.beat
    roller = play.view.figures.get(roll.roller)
    heading = f"{roller.name}: {roll.purpose}" if roller else roll.purpose
    if roll.check:
        ours = not isinstance(roller, EnemyView)
        twenties.draw(frame, rect, roll, roll.check, heading, share, ours, play.playback.amount)
        return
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


def sketch(frame: Frame, rect: pg.FRect, with_dice: bool) -> None:
    """The felt, and every die at rest."""
    boards.felt(frame.size(rect), frame.scale)
    for size, face, angle in product((_LARGEST, ON_A_PAGE), dice.SIDES * with_dice, _ANGLES):
        dice.die(face, frame.px(size), angle)


def row(
    frame: Frame,
    rect: pg.FRect,
    roll: RollView,
    thrown: tuple[int, ...] = (),
    share: float = 1,
    offered: bool = False,
) -> None:
    """The dice, and after them whatever else counts toward the total."""
    if roll.check:
        twenties.row(frame, rect, roll, roll.check, SEPIA)
        return
    aside, count = _BONUS * bool(roll.bonus), len(roll.faces) or 1
    pitch = min(min(_LARGEST, rect.height) * 1.16, (rect.width - aside) / count)
    whole = box(pitch * count + aside, rect.height, center=rect.center)
    if share == 1:
        frame.spot(Spot("dice", whole.inflate(0, 8), tip=roll.explanation))
    if roll.bonus:
        _bonus(frame, box(_BONUS - 14, 66, midright=whole.midright), roll.bonus)
    if not roll.faces:
        widgets.plate(frame, tr("No dice"), (whole.left + pitch / 2, rect.centery))
    size = max(12, frame.px(pitch / 1.16))
    unspent = [place for place, face in enumerate(roll.faces) if face == STAR][::-1][: roll.stars]
    for place, face in enumerate(roll.faces):
        at = pg.Vector2(whole.left + (place + 0.5) * pitch, rect.centery)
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
        if place in unspent and roll.star_worth:
            widgets.plate(frame, words.signed(roll.star_worth), at + pg.Vector2(0, pitch * 0.36), edge=SKY)


def _bonus(frame: Frame, rect: pg.FRect, successes: int) -> None:
    colour, name = (SKY, "bonus") if successes > 0 else (BAD, "penalty")
    frame.put(boards.plate(frame.size(rect), frame.scale, colour), rect.center)
    number = STRONG.sized(32).coloured(colour)
    frame.text(words.signed(successes), number, (rect.centerx, rect.top + 21), "center")
    frame.text(name, STRONG, (rect.centerx, rect.bottom - 18), "center")
