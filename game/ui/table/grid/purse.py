"""The party's coins, and how near it is to its next level."""

import pygame as pg

from game.art.palette import GOLD
from game.art.table import boards, glyphs
from game.core.language import tr
from game.story.view import View
from game.ui.kit.frame import Frame, Spot, box
from game.ui.kit.style import STRONG

HEIGHT = 44


def is_shown(view: View) -> bool:
    """In a fight, the enemies need the room."""
    return view.grid is not None and view.combat is None


def draw(frame: Frame, rect: pg.FRect, view: View) -> None:
    assert view.grid
    frame.panel(rect)
    frame.put(glyphs.flat_icon("gold-bar", frame.px(26), GOLD), (rect.left + 24, rect.centery))
    gauge = box(112, 26, midright=(rect.right - 10, rect.centery))
    frame.text(view.grid.purse, STRONG, (rect.left + 44, rect.centery), width=gauge.left - rect.left - 48)
    lines = [tr("The party’s purse: {coins}", coins=view.grid.purse)]
    earned = {hero.name: hero.xp for hero in view.heroes if hero.xp}
    if earned:
        xp, needed = min(earned.values())
        frame.put(boards.bar(frame.size(gauge), min(1, xp / needed), "#3f6fb0"), gauge.center)
        frame.text(tr("{xp} XP", xp=xp), STRONG, gauge.center, "center", outlined=True)
        lines += [
            tr("{hero}: {xp} of {needed} XP", hero=hero, xp=xp, needed=of)
            for hero, (xp, of) in earned.items()
        ]
    frame.spot(Spot("purse", rect, tip="\n".join(lines)))
