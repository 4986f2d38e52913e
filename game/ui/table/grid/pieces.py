"""Pawns that stand on the squares that the rules give them, and walk the paths that they took."""

import math
from collections.abc import Mapping
from dataclasses import dataclass

import pygame as pg

from game.art.palette import CREAM, GOLD, SKY
from game.art.table import boards, glyphs, light, pawns, squares
from game.art.table.cache import cached
from game.board.grid import Square
from game.core import words
from game.core.language import later, tr
from game.d20 import events as d20
from game.d20.degrees import Degree
from game.story.view import CompanionView, EnemyView, FigureView, View
from game.ui.kit.frame import Frame, box
from game.ui.kit.style import BAD, GOOD
from game.ui.table import flourishes, marks
from game.ui.table.flourishes import DAMAGE_COLOURS, MAGIC, Painter
from game.ui.table.grid import floor
from game.ui.table.ground import Ground
from game.ui.table.pieces import Pieces
from game.ui.table.playback import PACE, Beat

_REACH = 2.9
"""In squares, between centres. From farther than this, an attack flies."""
_WAYS = {"leaps": later("Leaps"), "pushed": later("Pushed")}
_NEWS = {
    "trap": (later("A trap!"), BAD),
    "fell": (later("Falls"), BAD),
    "died": (later("Dead"), BAD),
    "foiled": (later("Foiled"), BAD),
    "seen": (later("Seen"), CREAM),
    "found": (later("Found!"), GOLD),
    "reload": (later("Reloads"), CREAM),
}


@dataclass(frozen=True, slots=True)
class _Walk:
    began: float
    way: tuple[Square, ...]
    leap: bool = False

    def offset(self, now: float) -> pg.Vector2 | None:
        """From where it ends; None once it is there."""
        along = (now - self.began) / PACE
        if not 0 <= along < len(self.way) - 1:
            return None
        step, share = int(along), along % 1
        lift = (
            0.9 * math.sin(along / (len(self.way) - 1) * math.pi)
            if self.leap
            else 0.14 * math.sin(share * math.pi)
        )
        return pg.Vector2(self.way[step]).lerp(self.way[step + 1], share) - self.way[-1] - (0, lift)


class SquarePieces(Pieces):
    def __init__(self, ground: Ground, view: View) -> None:
        super().__init__(ground, view)
        self._walks: dict[str, _Walk] = {}
        ground.counted = True

    def _stand(self, figures: Mapping[str, FigureView]) -> None:
        self.standing.pin({key: (each.square, each.size) for key, each in figures.items() if each.square})

    def _flourish(self, beat: Beat, now: float) -> None:
        super()._flourish(beat, now)
        match beat.event:
            case d20.Walked(figure=figure, squares=way, how=how) if how != "placed":
                self._walk(figure.id, _Walk(now, way, how == "leaps"))
                if how in _WAYS:
                    self._say(figure.id, tr(_WAYS[how]), SKY, now)
            case d20.CheckRolled(degree=degree) as roll if degree is not None:
                self._rolled(roll, degree, now + beat.lead)
            case d20.AreaFilled(squares=area, traits=traits) if area:
                colour = next((DAMAGE_COLOURS[each] for each in traits if each in DAMAGE_COLOURS), MAGIC)
                self._add(_blaze(area, colour), now, 1.1, tells=True)
            case d20.ConditionGained(figure=figure, condition=condition, harmful=harmful):
                self._ring(figure.id, BAD if harmful else GOOD, now, inward=True)
                self._say(figure.id, condition.name, BAD if harmful else GOOD, now)
            case d20.DamageAdjusted(figure=figure, change=change):
                word = tr("Immune") if change is None else tr("Weakness") if change > 0 else tr("Resists")
                self._say(figure.id, word, GOLD, now)
            case d20.Happened(what=what, figure=figure) if figure and what in _NEWS:
                self._say(figure.id, tr(_NEWS[what][0]), _NEWS[what][1], now)

    def _walk(self, figure: str, walk: _Walk) -> None:
        """A pawn that is still on its way goes on from there."""
        self._hops.pop(figure, None)
        before = self._walks.get(figure)
        if before and before.offset(walk.began) is not None and before.way[-1] == walk.way[0]:
            walk = _Walk(before.began, (*before.way, *walk.way[1:]))
        self._walks[figure] = walk

    def _rolled(self, roll: d20.CheckRolled, degree: Degree, now: float) -> None:
        roller, target = roll.roller.id, roll.target.id if roll.target else ""
        if roll.is_attack and roller in self._resting and target in self._resting:
            ends = self._resting[roller], self._resting[target]
            if ends[0].distance_to(ends[1]) <= _REACH:
                self._lunge(roller, target, now)
            else:
                self._add(flourishes.bolt(*ends, "#d8c8a0"), now, 0.35)
        if degree == Degree.CRITICAL_SUCCESS:
            self._ring(target or roller, GOLD, now, 1.4)
        if not (roll.is_attack and degree == Degree.SUCCESS):
            colour = GOLD if degree == Degree.CRITICAL_SUCCESS else CREAM
            self._say(
                target if roll.is_attack else roller, words.capital(degree.words(roll.is_attack)), colour, now
            )

    def rect(self, figure: str, now: float) -> pg.FRect:
        rect, walk = super().rect(figure, now), self._walks.get(figure)
        # An undo can leave a pawn somewhere else while its walk is still being shown.
        if walk and not self.calm and walk.way[-1] == self.standing.squares[figure]:
            rect.move_ip((walk.offset(now) or pg.Vector2()) * self.ground.square)
        return rect

    def draw(self, frame: Frame, acting: str | None, hot: str | None) -> None:
        for figure in self._figures.values():
            if figure.size > 1 and figure.square:
                x, y = figure.square
                body = ((x + dx, y + dy) for dx in range(figure.size) for dy in range(figure.size))
                floor.wash(frame, self.ground, body, BAD if isinstance(figure, EnemyView) else GOLD, 36, 120)
        super().draw(frame, acting, hot)

    def _posed(self, sprite: pg.Surface, figure: FigureView) -> pg.Surface:
        if figure.unseen:
            return _shade(sprite.size)
        return sprite if figure.posture == "upright" else _toppled(sprite, figure.posture == "dead")

    def _badge(self, frame: Frame, figure: FigureView, rect: pg.FRect) -> None:
        """Squares are small, so Hit Points are a bar, and the numbers are in the list beside the board."""
        side = self.ground.square
        small, foot = pg.math.clamp(side * 0.44, 15, 31), pg.Vector2(rect.centerx, rect.bottom - side * 0.05)
        if figure.facing and figure.posture == "upright":
            centre = rect.centerx, rect.bottom - rect.width / 2
            frame.put(
                squares.wedge(
                    frame.px(side * figure.size),
                    figure.facing,
                    BAD if isinstance(figure, EnemyView) else GOLD,
                ),
                centre,
            )
        if figure.posture == "dead":
            frame.put(glyphs.skull(frame.px(side * 0.5)), rect.center)
            return
        if figure.health and not figure.unseen:
            bar = box(rect.width * 0.84, max(7, side * 0.16), center=foot)
            colour = "#d8483a" if figure.counts_wounds or isinstance(figure, EnemyView) else "#58b060"
            frame.put(boards.bar(frame.size(bar), round(figure.gauge / figure.hp, 2), colour), bar.center)
        name = (
            figure.letter
            if isinstance(figure, EnemyView)
            else figure.number
            if isinstance(figure, CompanionView)
            else None
        )
        if name:
            frame.put(
                pawns.letter(str(name), frame.px(small)), (rect.left + small * 0.45, foot.y - small * 0.55)
            )
        places = [
            (rect.right - small * 0.35, rect.top + small * (0.3 + 0.85 * number)) for number in range(2)
        ]
        marks.draw(frame, figure, places, small * 0.9)


def _blaze(area: tuple[Square, ...], colour: str) -> Painter:
    def paint(frame: Frame, ground: Ground, share: float) -> None:
        floor.wash(frame, ground, area, colour, 170, alpha=min(1, share * 6, (1 - share) * 2))

    return paint


@cached
def _toppled(sprite: pg.Surface, dead: bool) -> pg.Surface:
    lying = pg.transform.rotozoom(sprite, 72, 0.86)
    if dead:
        lying.fill((120, 120, 130), special_flags=pg.BLEND_RGB_MULT)
    return lying


@cached
def _shade(size: tuple[int, int]) -> pg.Surface:
    """Something is there."""
    image = pg.Surface(size, pg.SRCALPHA)
    mark = glyphs.flat_icon("help", round(size[0] * 0.62), "#f0b0a0")
    for layer in (light.halo(mark, size[0] * 0.09, "#b0362a", 2.2), mark):
        image.blit(layer, layer.get_rect(center=(size[0] / 2, size[1] * 0.58)))
    return image
