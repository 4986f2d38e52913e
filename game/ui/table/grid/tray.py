"""A d20 in the tray, and its arithmetic."""

import math

import pygame as pg

from game.art.palette import CREAM, GOLD, MUTED
from game.art.table import light, twenty
from game.core import words
from game.core.language import tr
from game.story.grid_view import CheckView
from game.story.view import RollView
from game.ui.kit.frame import Frame, Spot, box
from game.ui.kit.style import BAD, BODY, GOOD, QUIET, STRONG

_LARGEST = 128


def dice(frame: Frame, room: pg.FRect, roll: RollView, check: CheckView, share: float, ours: bool) -> float:
    """At the left of the room. Returns their right edge. Of two, the one that does not count is grey."""
    side = min(_LARGEST, room.height)
    counts = roll.faces.index(str(check.natural)) if roll.faces else None
    for place, face in enumerate(roll.faces):
        left, colour = 1 - share, twenty.SAPPHIRE if ours else twenty.GARNET
        at = pg.Vector2(room.left + (place * 0.9 + 0.5) * side, room.centery)
        at += (left**2 * min(420, room.width - side), -abs(math.sin(share * math.pi * 3)) * left * 22)
        sprite = twenty.die(int(face), frame.px(side), colour, round(share * twenty.TUMBLE_FRAMES))
        if share == 1:
            lucky = place == counts and check.natural in (1, 20)
            frame.halo(sprite, at + pg.Vector2(2, 5) * (not lucky), GOLD if lucky else "#000000", 6, 1.2)
        frame.put(sprite if place == counts or share < 1 else light.greyed(sprite), at)
    return room.left + side * (0.9 * len(roll.faces) + 0.1) * bool(roll.faces)


def arithmetic(roll: RollView, check: CheckView) -> str:
    sign = words.signed(roll.bonus)
    added = (
        f"{check.natural} {sign[0]} {sign[1:]} = {check.result}"
        if roll.faces and roll.bonus
        else str(check.result)
    )
    return tr("{sum} against {defense} {dc}", sum=added, defense=check.defense, dc=check.dc)


def row(frame: Frame, rect: pg.FRect, roll: RollView, check: CheckView, ink: str) -> None:
    """At rest, as on the page that it led to."""
    style, text = STRONG.sized(32).coloured(ink), arithmetic(roll, check)
    room = box(
        min(rect.width, frame.width(text, style) + 14 + rect.height * len(roll.faces)),
        rect.height,
        center=rect.center,
    )
    left = dice(frame, room, roll, check, 1, ours=True) + 14
    frame.text(text, style, (left, rect.centery), width=rect.right - left)
    frame.spot(Spot("dice", room, tip=roll.explanation))


def draw(
    frame: Frame,
    rect: pg.FRect,
    roll: RollView,
    check: CheckView,
    heading: str,
    share: float,
    ours: bool,
    amount: str,
) -> None:
    """`amount` is the damage or the healing that has been rolled since."""
    room = rect.inflate(-48, -36)
    room = box(min(room.width, 860), room.height, center=room.center)
    with frame.clipped(rect.inflate(-26, -26)):
        left = dice(frame, room, roll, check, share, ours) + 18
    width = room.right - left
    frame.text(
        frame.shortened(heading, BODY, width),
        BODY.coloured(CREAM if share < 1 else MUTED),
        (left, room.top + 14),
    )
    if share < 1:
        return
    verdict = STRONG.sized(36).coloured(GOOD if roll.good else BAD)
    summed = frame.text(arithmetic(roll, check), STRONG.sized(36), (left, room.top + 52), width=width)
    if frame.width(roll.verdict, verdict) + 24 <= room.right - summed.right:
        frame.text(roll.verdict, verdict, (summed.right + 24, summed.centery))
        lines = [(check.parts, QUIET), (amount, STRONG.coloured(GOLD))]
    else:
        lines = [(roll.verdict, verdict.sized(26)), (amount or check.parts, QUIET)]
    for number, (text, style) in enumerate(lines):
        frame.text(
            frame.shortened(words.capital(text), style, width), style, (left, room.top + 90 + 28 * number)
        )
    frame.spot(Spot("dice", room, tip=roll.explanation))
