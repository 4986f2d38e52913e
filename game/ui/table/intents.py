"""What each enemy would do if its turn came now: in signs beside its name, and on the board."""

from itertools import groupby

import pygame as pg

from game.art.palette import CREAM, MUTED, SKY
from game.art.table import glyphs
from game.core.language import tr
from game.story.previews import Intent
from game.ui.kit import widgets
from game.ui.kit.frame import Frame, box
from game.ui.kit.style import BAD, QUIET, STRONG
from game.ui.table.pieces import Pieces
from game.ui.table.play import Play
from game.ui.table.standing import middle

ROW = 34
_SIGNS = {"move": ("shoe-prints", SKY), "attack": ("broadsword", BAD), "use": ("aura", "#b79cff")}
_SIGN, _FACE, _STRIDE = 26, 30, 22


def of(play: Play, enemy: str) -> Intent | None:
    """Only while the table is waiting: it is of the game as it now stands."""
    return play.outlook.intents.get(enemy) if play.stage.settings.intent and play.decision else None


def draw_signs(frame: Frame, row: pg.FRect, play: Play, enemy: str) -> None:
    if (intent := of(play, enemy)) is None:
        return
    left, y, figures = row.left, row.centery, play.view.figures
    if not intent.steps:
        frame.text(tr("Would wait"), QUIET, (left, y), width=row.width)
    for _, alike in groupby(intent.steps, lambda step: step.kind == "move" or step):
        step, *more = alike
        faces = [figures[each].picture for each in step.subjects if step.kind == "attack" and each in figures]
        count = f"×{len(more) + 1}" * bool(more)
        if left + _SIGN + _FACE * len(faces) + frame.width(count, STRONG) > row.right:
            frame.put(glyphs.pip(frame.px(12), colour=MUTED), (left + 4, y))
            return
        icon, colour = _SIGNS[step.kind]
        left = frame.put(glyphs.flat_icon(icon, frame.px(_SIGN), colour), (left, y), "midleft").right + 2
        for picture in faces:
            widgets.portrait(frame, picture, box(_FACE, _FACE, midleft=(left, y)), "round", edge=CREAM)
            left += _FACE
        left = frame.text(count, STRONG, (left + 2, y)).right + 10


def draw_on_board(frame: Frame, play: Play, pieces: Pieces) -> None:
    """For the enemy that is pointed at: its way, and a line to each hero whom it might attack."""
    enemy = frame.hot_one("figure") or frame.hot_one("listed-enemy") or ""
    if enemy not in pieces.standing.squares or (intent := of(play, enemy)) is None:
        return
    ground, at = pieces.ground, pg.Vector2(pieces.places[enemy].center)
    for step in dict.fromkeys(intent.steps):
        if step.squares:
            size = play.view.figures[enemy].size / 2
            goal = ground.point(pg.Vector2(step.squares[-1]) + pg.Vector2(size))
            _dotted(frame, at, goal, "move")
            at = goal
        elif step.kind == "move" and step.subjects[0] in ground.board.spaces:
            goal = ground.point(pg.Vector2(middle(ground.board.spaces[step.subjects[0]])) + pg.Vector2(0.5))
            _dotted(frame, at, goal, "move")
            at = goal
        for target in step.subjects if step.kind == "attack" else ():
            if target in pieces.standing.squares:
                _dotted(frame, at, pg.Vector2(pieces.places[target].midtop), "attack")


def _dotted(frame: Frame, start: pg.Vector2, end: pg.Vector2, kind: str) -> None:
    (icon, colour), length = _SIGNS[kind], start.distance_to(end)
    for along in range(_STRIDE, int(length) - 12, _STRIDE):
        frame.put(glyphs.pip(frame.px(14), colour=colour), start.lerp(end, along / length))
    sign = glyphs.flat_icon(icon, frame.px(32), colour)
    frame.halo(sign, end, radius=3, strength=2.5)
    frame.put(sign, end)
