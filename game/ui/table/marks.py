"""The badges that show a figure's bonuses, penalties and statuses. Bonuses are round and penalties square."""

from collections.abc import Sequence

import pygame as pg
from pygame.typing import Point

from game.art.table import glyphs, pawns
from game.story.view import FigureView, Mark
from game.ui.kit import widgets
from game.ui.kit.frame import Frame

SIZE = 32
_ICONS = {
    "defense": "shield",
    "attack_dice": "dice-five",
    "damage": "broadsword",
    "damage_taken": "vest",
    "skill_dice": "light-bulb",
    "skill_successes": "light-bulb",
    "actions": "stopwatch",
    "recover": "health",
    "healing": "health",
    "range": "archery-target",
    "aid": "hand",
    "shield": "round-shield",
    "taunt": "horn-call",
    "hidden": "hood",
    "rooted": "anchor",
}
_HARMFUL_ICONS = {"defense": "cracked-shield", "damage_taken": "broken-heart", "actions": "snail"}


def _icon(mark: Mark) -> str:
    harmful = _HARMFUL_ICONS.get(mark.stat) if mark.harmful else None
    return mark.icon or harmful or _ICONS.get(mark.stat, "skull" if mark.harmful else "aura")


def sprite(frame: Frame, mark: Mark, size: float = SIZE) -> pg.Surface:
    return glyphs.mark(_icon(mark), frame.px(size), mark.harmful)


def draw(frame: Frame, figure: FigureView, places: Sequence[Point], size: float = SIZE) -> None:
    """One badge for each sort of mark, penalties first. If there are too many, the last counts the rest."""
    ordered = sorted(figure.marks, key=lambda mark: not mark.harmful)
    sorts = list(dict.fromkeys(sprite(frame, mark, size) for mark in ordered if mark.stat != "shield"))
    if len(sorts) > len(places):
        rest = len(sorts) - len(places) + 1
        sorts[-rest:] = [pawns.letter(f"+{rest}", frame.px(size))]
    for badge, place in zip(sorts, places, strict=False):
        frame.halo(badge, place, radius=2, strength=2)
        frame.put(badge, place)


def soak(figure: FigureView) -> int:
    return sum(mark.amount for mark in figure.marks if mark.stat == "shield")


def shield(frame: Frame, figure: FigureView, at: Point, fine: float = 1) -> None:
    """What its shields can still soak, as a pale heart to go beside its Hit Points."""
    if amount := soak(figure):
        widgets.badge(frame, glyphs.heart(frame.px(34 * fine), "#3f9fc0"), amount, at, fine)
