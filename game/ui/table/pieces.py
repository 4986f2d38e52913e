"""The pawns, and how they hop, lunge and reel as events reach them."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import partial

import pygame as pg

from game.art import gallery
from game.art.palette import CREAM, GOLD, SKY
from game.art.table import glyphs, light, pawns
from game.board.board import Square
from game.core.language import later, tr
from game.quest import events as quest
from game.story import combat_events
from game.story import events as story
from game.story.view import CompanionView, EnemyView, FigureView, SelfRunView, View
from game.ui.kit import widgets
from game.ui.kit.frame import Frame, ease
from game.ui.kit.style import BAD, GOOD
from game.ui.table import flourishes, marks
from game.ui.table.changes import Changes
from game.ui.table.flourishes import DAMAGE_COLOURS, MAGIC, Flourish, Painter
from game.ui.table.ground import Ground
from game.ui.table.herald import Herald
from game.ui.table.playback import Beat
from game.ui.table.standing import Standing, middle

_HOP, _LUNGE, _REEL = 0.36, 0.36, 0.35
_WIDTH = 0.94
"""Of a pawn, in squares."""
_BETWEEN_WORDS = 0.45
_SIDES: dict[type[FigureView], pawns.Side] = {EnemyView: "enemy", CompanionView: "companion"}
# What is said of each way of moving but walking, and how high the pawn goes.
_WAYS = {
    "jumps": (later("Jumps"), 1.5),
    "is swapped": (later("Swapped"), 0.8),
    "is pushed": (later("Pushed"), 0),
    "is thrown": (later("Thrown clear"), 1.0),
    "is pulled": (later("Pulled"), 0),
    "is sent": (later("Forced"), 0),
}


@dataclass(frozen=True, slots=True)
class _Motion:
    began: float
    way: pg.Vector2
    height: float = 0.45


def _tallness(ground: Ground) -> float:
    """Where figures stand shoulder to shoulder, a pawn must not hide the one behind it."""
    return 1.06 if ground.counted else 1.3


def _sprite(figure: FigureView, size: float, frame: Frame, ground: Ground) -> pg.Surface:
    side = _SIDES.get(type(figure), "hero")
    width = max(12, frame.px(ground.square * _WIDTH * size))
    sprite = pawns.pawn(gallery.figure(figure.picture), width, side, _tallness(ground))
    return sprite if figure.health or side == "enemy" else light.greyed(sprite)


def _badges(frame: Frame, figure: FigureView, rect: pg.FRect, fine: float) -> None:
    y, reach = rect.bottom - rect.width * 0.26, rect.width * 0.32
    left, right = (rect.centerx - reach, y), (rect.centerx + reach, y)
    if isinstance(figure, EnemyView):
        frame.put(pawns.letter(figure.letter, frame.px(31 * fine)), left)
    if isinstance(figure, CompanionView) and figure.number:
        frame.put(pawns.letter(str(figure.number), frame.px(31 * fine)), left)
    if isinstance(figure, SelfRunView):
        widgets.badge(frame, glyphs.heart(frame.px(38 * fine)), figure.health, right, fine)
        # Its shield lies above its Hit Points.
        right = rect.right - 3, y - 28 * fine
    marks.shield(frame, figure, right, fine)
    places = (rect.left + 3, y - 56 * fine), (rect.left + 3, y - 30 * fine), (rect.right - 3, y - 58 * fine)
    marks.draw(frame, figure, places, 27 * fine)


class Pieces:
    def __init__(self, ground: Ground, view: View) -> None:
        self.calm = False
        self.ground = ground
        self.changes = Changes(ground, view)
        self.standing = Standing(ground.board, ground.cluttered)
        self.tokens: dict[str, Square] = {}
        """Where each challenge token lies."""
        self.places: dict[str, pg.FRect] = {}
        """Where each pawn is in this frame."""
        self._view: View | None = None
        self._figures: dict[str, FigureView] = {}
        self._sizes: dict[str, float] = {}
        self._resting: dict[str, pg.Vector2] = {}
        self._hops: dict[str, _Motion] = {}
        self._lunges: dict[str, _Motion] = {}
        self._reels: dict[str, float] = {}
        self._flourishes: list[Flourish] = []
        self._herald = Herald()
        self._said: dict[str, float] = {}
        for hero in view.heroes:
            if view.start and ground.board.space_of(view.start) == hero.space:
                self.standing.send(hero.id, view.start)

    def update(self, view: View, now: float) -> None:
        if view is not self._view:
            self._set_out(view, now)

    def _set_out(self, view: View, now: float) -> None:
        self._view = view
        self.changes.update(view, now)
        self.tokens = {each.id: each.square for each in view.challenges if each.square}
        for challenge in view.challenges:
            if challenge.square is None or list(self.tokens.values()).count(challenge.square) > 1:
                self.tokens[challenge.id] = self.ground.free_squares(challenge.space, self.tokens.values())[0]
        self._figures = {
            key: each for key, each in view.figures.items() if each.space in self.ground.board.spaces
        }
        self._stand(self._figures)
        stances = {key: self.standing.stance(key) for key in self._figures}
        self._sizes = {key: stance.size for key, stance in stances.items()}
        before, self._resting = self._resting, {key: stance.at for key, stance in stances.items()}
        for key, at in self._resting.items():
            if before and before.get(key) != at:
                # A newcomer drops in from above.
                self._hops[key] = _Motion(now, before.get(key, at - (0, 0.8)) - at)

    def _stand(self, figures: Mapping[str, FigureView]) -> None:
        self.standing.update({key: each.space for key, each in figures.items()}, self.tokens.values())

    def perform(self, beat: Beat, now: float) -> None:
        event = beat.event
        if isinstance(event, story.ChallengeAttempted) and event.challenge.id in self.tokens:
            self.standing.send(event.hero.id, self.tokens[event.challenge.id])
        if isinstance(event, combat_events.EnemyLeft) and (enemy := self._figures.get(event.enemy.id)):
            self._add(
                flourishes.vanishing(partial(_sprite, enemy, enemy.size), self._resting[enemy.id]), now, 0.7
            )
        if isinstance(event, combat_events.CompanionLeft) and (gone := self._figures.get(event.companion.id)):
            self._add(flourishes.vanishing(partial(_sprite, gone, 1), self._resting[gone.id]), now, 0.7)
            if event.fell:
                self._say(gone.id, tr("Fallen"), BAD, now)
        self._set_out(beat.view, now)
        if not beat.view.page:
            self._flourish(beat, now)

    def _flourish(self, beat: Beat, now: float) -> None:
        self._herald.hear(beat, now)
        match beat.event:
            case combat_events.EnemyArrived(enemy=enemy) if beat.reinforces:
                self._ring(enemy.id, MAGIC, now, inward=True)
                if self._herald.caller in self._resting and enemy.id in self._resting:
                    ends = self._resting[self._herald.caller], self._resting[enemy.id]
                    self._add(flourishes.bolt(*ends, MAGIC), now, 0.4)
            case quest.PhaseBegan(enemy=enemy):
                self._reels[enemy.id] = now
                for delay in (0, 0.2, 0.4):
                    self._ring(enemy.id, BAD, now + delay, reach=2.6)
            case quest.Moved(figure=figure, how=how) if how in _WAYS and figure.id in self._hops:
                word, height = _WAYS[how]
                self._hops[figure.id] = replace(self._hops[figure.id], height=height)
                at = self._resting[figure.id]
                self._add(flourishes.trail(at + self._hops[figure.id].way, at, height), now, 0.9)
                self._say(figure.id, tr(word), SKY, now)
            case quest.AttackResolved() as attack:
                self._strike(attack, now)
            case combat_events.Damaged() as blow:
                self._hurt(blow, now)
            case combat_events.Healed(figure=figure, amount=amount, as_wounds=as_wounds):
                self._say(figure.id, f"{'−' if as_wounds else '+'}{amount}", GOOD, now, 52)
            case combat_events.ShieldHeld(figure=figure, amount=amount):
                self._ring(figure.id, SKY, now)
                self._say(figure.id, tr("Shield soaks {amount}", amount=amount), SKY, now)
            case quest.BonusGiven(figure=figure) if figure.id in self._figures:
                # The newest mark is the one that was given.
                for mark in self._figures[figure.id].marks[-1:]:
                    self._ring(figure.id, BAD if mark.harmful else GOOD, now, inward=True)
                    self._say(figure.id, mark.gist, BAD if mark.harmful else GOOD, now)
            case combat_events.BonusLifted(figure=figure, name=name):
                self._say(figure.id, tr("{name} ends", name=name), CREAM, now)
            case combat_events.CardUsed(figure=figure, card=card):
                self._say(figure.id, card.name, GOLD, now)
            case quest.SkullsSpent(enemy=enemy, ability=ability):
                self._say(enemy.id, ability, BAD, now)
            case quest.CardReadied(hero=hero, card=card):
                self._say(hero.id, tr("{card} is ready", card=card.name), GOOD, now)
            case combat_events.KnockedOut(hero=hero):
                self._say(hero.id, tr("Unconscious"), BAD, now)
            case quest.Intercepted(figure=figure, spared=spared):
                self._lunge(figure.id, spared.id, now)
            case quest.TokenDrifted(origin=origin, space=space):
                spaces = self.ground.board.spaces
                start, end = (pg.Vector2(middle(spaces[each])) + pg.Vector2(0.5) for each in (origin, space))
                self._add(flourishes.trail(start, end, 0), now, 0.9)
            case quest.TokenMoved(token=token, space=space, placed=placed):
                at = pg.Vector2(middle(self.ground.board.spaces[space])) + pg.Vector2(0.5)
                self._add(flourishes.ring(at, CREAM, 1.6, inward=not placed), now, 0.6)
                self._add(
                    flourishes.rising(
                        token.name if placed else tr("{token} is gone", token=token.name), CREAM, at
                    ),
                    now,
                    1.0,
                    tells=True,
                )

    def _strike(self, attack: quest.AttackResolved, now: float) -> None:
        attacker, target = self._figures.get(attack.attacker.id), self._figures.get(attack.target.id)
        if attacker is None or target is None:
            return
        if attacker.space == target.space and attack.kind == "weapon":
            self._lunge(attacker.id, target.id, now)
        else:
            colour = DAMAGE_COLOURS.get(
                attack.damage_type or "", MAGIC if attack.kind == "spell" else "#b8a888"
            )
            self._add(flourishes.bolt(self._resting[attacker.id], self._resting[target.id], colour), now, 0.4)
        if not attack.hit:
            self._say(target.id, tr("Miss"), CREAM, now + 0.2, 34)

    def _hurt(self, blow: combat_events.Damaged, now: float) -> None:
        figure = blow.figure.id
        if not blow.amount:
            self._say(figure, tr("Unhurt"), CREAM, now, 30)
        elif figure in self._resting:
            self._reels[figure] = now
            colour = DAMAGE_COLOURS.get(blow.damage_type or "", BAD)
            self._add(flourishes.sparks(self._resting[figure], colour), now, 0.4)
            self._say(figure, f"{'+' if blow.as_wounds else '−'}{blow.amount}", BAD, now, 52)

    def _lunge(self, figure: str, toward: str, now: float) -> None:
        if figure in self._resting and toward in self._resting:
            self._lunges[figure] = _Motion(now, (self._resting[toward] - self._resting[figure]) * 0.6)

    def _ring(self, figure: str, colour: str, now: float, reach: float = 0.9, inward: bool = False) -> None:
        if figure in self._resting:
            self._add(flourishes.ring(self._resting[figure], colour, reach, inward), now, 0.6)

    def _say(self, figure: str, text: str, colour: str, now: float, size: int = 28) -> None:
        """Words over one figure wait for those before them to rise out of the way, but not for long."""
        if figure in self._resting:
            clear = self._said[figure] + _BETWEEN_WORDS if figure in self._said else now
            began = self._said[figure] = pg.math.clamp(clear, now, now + 2 * _BETWEEN_WORDS)
            self._add(flourishes.rising(text, colour, self._resting[figure], size), began, 1.0, tells=True)

    def _add(self, paint: Painter, now: float, seconds: float, tells: bool = False) -> None:
        if tells or not self.calm:
            self._flourishes.append(Flourish(paint, now, seconds))

    def place(self, now: float) -> None:
        self.places = {figure: self.rect(figure, now) for figure in self._figures}

    def rect(self, figure: str, now: float) -> pg.FRect:
        """Where a pawn is just now."""
        at, now = self._resting[figure].copy(), math.inf if self.calm else now
        if (hop := self._hops.get(figure)) and (share := (now - hop.began) / _HOP) < 1:
            at += hop.way * (1 - ease(share)) - (0, hop.height * math.sin(share * math.pi))
        if (lunge := self._lunges.get(figure)) and 0 <= (share := (now - lunge.began) / _LUNGE) < 1:
            at += lunge.way * math.sin(share * math.pi) ** 2
        if (share := (now - self._reels.get(figure, -math.inf)) / _REEL) < 1:
            at.x += 0.1 * math.sin(share * 22) * (1 - share)
        width = self.ground.square * _WIDTH * self._sizes[figure]
        (x, y), height = self.ground.point(at), width * _tallness(self.ground)
        return pg.FRect(x - width / 2, y + width / 2 - height, width, height)

    def back_to_front(self) -> list[FigureView]:
        return sorted(self._figures.values(), key=lambda figure: self._resting[figure.id].y)

    def draw(self, frame: Frame, acting: str | None, hot: str | None) -> None:
        figures = self.back_to_front()
        for figure in figures:
            glow = GOLD if figure.id == acting else CREAM if figure.id == hot else None
            frame.steady(self._pawn, figure, glow, given=self.places[figure.id], name=figure.id)
        # Badges go over every pawn, so that a crowd hides no number.
        for figure in figures:
            rect = self.places[figure.id]
            frame.steady(self._badge, figure, rect, given=rect, name=figure.id)

    def _pawn(self, frame: Frame, figure: FigureView, glow: str | None) -> None:
        sprite = self._posed(_sprite(figure, self._sizes[figure.id], frame, self.ground), figure)
        rect = self.places[figure.id]
        frame.halo(sprite, (rect.centerx + 3, rect.centery + 4), radius=7, strength=1.5)
        if glow:
            frame.put(light.halo(sprite, 9 * frame.scale, glow, 1.7), rect.center, alpha=widgets.pulse(frame))
        hidden = any(mark.stat == "hidden" for mark in figure.marks)
        frame.put(sprite, rect.center, alpha=0.6 if hidden else 1)

    def _posed(self, sprite: pg.Surface, figure: FigureView) -> pg.Surface:
        return sprite

    def _badge(self, frame: Frame, figure: FigureView, rect: pg.FRect) -> None:
        _badges(frame, figure, rect, self.ground.fine)

    def draw_flourishes(self, frame: Frame) -> None:
        self._flourishes = [each for each in self._flourishes if frame.now < each.began + each.seconds]
        for each in (*self._flourishes, self._herald.banner):
            if each and each.began <= frame.now < each.began + each.seconds:
                each.paint(frame, self.ground, (frame.now - each.began) / each.seconds)
