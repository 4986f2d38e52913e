"""The pawns, and how they hop, lunge and reel as events reach them."""

import math
from dataclasses import dataclass
from functools import partial

import pygame as pg

from game.art import gallery
from game.art.palette import CREAM, GOLD
from game.art.table import glyphs, light, pawns
from game.board.board import Square
from game.core import words
from game.quest import events as quest
from game.story import events as story
from game.story.view import EnemyView, FigureView, View
from game.ui.kit import widgets
from game.ui.kit.frame import Frame, box, ease
from game.ui.kit.style import BAD, GOOD
from game.ui.table import flourishes
from game.ui.table.flourishes import DAMAGE_COLOURS, Flourish, Painter
from game.ui.table.ground import Ground
from game.ui.table.playback import Beat
from game.ui.table.standing import Standing

_HOP, _LUNGE, _REEL = 0.36, 0.36, 0.35
_WIDTH = 0.94
"""Of a pawn, in squares."""


@dataclass(frozen=True, slots=True)
class _Motion:
    began: float
    way: pg.Vector2


def _sprite(figure: FigureView, size: float, frame: Frame, ground: Ground) -> pg.Surface:
    side: pawns.Side = "enemy" if isinstance(figure, EnemyView) else "hero"
    sprite = pawns.pawn(
        gallery.figure(figure.picture), max(12, frame.px(ground.square * _WIDTH * size)), side
    )
    return sprite if figure.health or side == "enemy" else light.greyed(sprite)


class Pieces:
    def __init__(self, ground: Ground, view: View) -> None:
        self.ground = ground
        self.standing = Standing(ground.board, ground.cluttered)
        self.tokens: dict[str, Square] = {}
        """Where each challenge token lies."""
        self._figures: dict[str, FigureView] = {}
        self._resting: dict[str, pg.Vector2] = {}
        self._hops: dict[str, _Motion] = {}
        self._lunges: dict[str, _Motion] = {}
        self._reels: dict[str, float] = {}
        self._flourishes: list[Flourish] = []
        self._banner: Flourish | None = None
        self._newcomers: list[str] = []
        for hero in view.heroes:
            if view.start and ground.board.space_of(view.start) == hero.space:
                self.standing.send(hero.id, view.start)

    def update(self, view: View, now: float) -> None:
        self.tokens = {each.id: each.square for each in view.challenges if each.square}
        for challenge in view.challenges:
            if challenge.square is None or list(self.tokens.values()).count(challenge.square) > 1:
                self.tokens[challenge.id] = self.ground.free_squares(challenge.space, self.tokens.values())[0]
        self._figures = {
            key: each for key, each in view.figures.items() if each.space in self.ground.board.spaces
        }
        self.standing.update({key: each.space for key, each in self._figures.items()}, self.tokens.values())
        before, self._resting = self._resting, {key: self.standing.stance(key).at for key in self._figures}
        for key, at in self._resting.items():
            if before and before.get(key) != at:
                # A newcomer drops in from above.
                self._hops[key] = _Motion(now, before.get(key, at - (0, 0.8)) - at)

    def perform(self, beat: Beat, now: float) -> None:
        event = beat.event
        if isinstance(event, story.ChallengeAttempted) and event.challenge.id in self.tokens:
            self.standing.send(event.hero.id, self.tokens[event.challenge.id])
        if isinstance(event, quest.EnemyLeft) and (enemy := self._figures.get(event.enemy.id)):
            self._add(flourishes.vanishing(partial(_sprite, enemy, 1), self._resting[enemy.id]), now, 0.7)
        self.update(beat.view, now)
        if not beat.view.page:
            self._flourish(beat, now)

    def _flourish(self, beat: Beat, now: float) -> None:
        if not isinstance(beat.event, quest.EnemyArrived):
            self._newcomers = []
        match beat.event:
            case quest.CombatBegan():
                self._banner = Flourish(flourishes.banner("To Arms", beat.view.goal), now, 1.5)
            case quest.CombatWon():
                self._banner = Flourish(flourishes.banner("The Fight Is Won"), now, 1.3)
            case quest.RoundBegan(round=number) if number > 1:
                self._banner = Flourish(flourishes.banner(f"Round {number}"), now, 0.8)
            case quest.EnemyArrived(enemy=enemy) if beat.reinforces:
                self._announce(enemy.name, now)
            case quest.AttackResolved() as attack:
                self._strike(attack, now)
            case quest.Damaged(figure=figure, amount=amount, damage_type=kind) if figure.id in self._resting:
                if amount:
                    self._reels[figure.id] = now
                    self._add(
                        flourishes.sparks(self._resting[figure.id], DAMAGE_COLOURS.get(kind or "", BAD)),
                        now,
                        0.4,
                    )
                self._say(
                    figure.id,
                    f"−{amount}" if amount else "Unhurt",
                    BAD if amount else CREAM,
                    now,
                    52 if amount else 30,
                )
            case quest.Healed(figure=figure, amount=amount):
                self._say(figure.id, f"+{amount}", GOOD, now, 52)
            case quest.BonusGiven(figure=figure, name=name):
                held = self._figures[figure.id].penalties if figure.id in self._figures else ()
                hinders = any(penalty.startswith(f"{name}:") for penalty in held)
                self._say(figure.id, name, BAD if hinders else GOOD, now)
            case quest.KnockedOut(hero=hero):
                self._say(hero.id, "Unconscious", BAD, now)
            case quest.Intercepted(figure=figure, spared=spared):
                self._lunge(figure.id, spared.id, now)

    def _announce(self, newcomer: str, now: float) -> None:
        """Enemies that arrive together share a banner, which stays up as it gains their names."""
        began = self._banner.began if self._banner and self._newcomers else now
        self._newcomers.append(newcomer)
        paint = flourishes.banner("Reinforcements", words.listed(self._newcomers))
        self._banner = Flourish(paint, began, now - began + 1.2)

    def _strike(self, attack: quest.AttackResolved, now: float) -> None:
        attacker, target = self._figures.get(attack.attacker.id), self._figures.get(attack.target.id)
        if attacker is None or target is None:
            return
        if attacker.space == target.space and attack.kind == "weapon":
            self._lunge(attacker.id, target.id, now)
        else:
            colour = DAMAGE_COLOURS.get(
                attack.damage_type or "", "#b79cff" if attack.kind == "spell" else "#b8a888"
            )
            self._add(flourishes.bolt(self._resting[attacker.id], self._resting[target.id], colour), now, 0.4)
        if not attack.hit:
            self._say(target.id, "Miss", CREAM, now + 0.2, 34)

    def _lunge(self, figure: str, toward: str, now: float) -> None:
        if figure in self._resting and toward in self._resting:
            self._lunges[figure] = _Motion(now, (self._resting[toward] - self._resting[figure]) * 0.6)

    def _say(self, figure: str, text: str, colour: str, now: float, size: int = 28) -> None:
        if figure in self._resting:
            self._add(flourishes.rising(text, colour, self._resting[figure], size), now, 1.0)

    def _add(self, paint: Painter, now: float, seconds: float) -> None:
        self._flourishes.append(Flourish(paint, now, seconds))

    def rect(self, figure: str, now: float) -> pg.FRect:
        """Where a pawn is just now."""
        at = self._resting[figure].copy()
        if (hop := self._hops.get(figure)) and (share := (now - hop.began) / _HOP) < 1:
            at += hop.way * (1 - ease(share)) - (0, 0.45 * math.sin(share * math.pi))
        if (lunge := self._lunges.get(figure)) and (share := (now - lunge.began) / _LUNGE) < 1:
            at += lunge.way * math.sin(share * math.pi) ** 2
        if (share := (now - self._reels.get(figure, -math.inf)) / _REEL) < 1:
            at.x += 0.1 * math.sin(share * 22) * (1 - share)
        width = self.ground.square * _WIDTH * self.standing.stance(figure).size
        return box(width, width * 1.3, midbottom=self.ground.point(at) + pg.Vector2(0, width * 0.5))

    def back_to_front(self) -> list[FigureView]:
        return sorted(self._figures.values(), key=lambda figure: self._resting[figure.id].y)

    def draw(self, frame: Frame, acting: str | None, hot: str | None) -> None:
        figures = self.back_to_front()
        for figure in figures:
            sprite = _sprite(figure, self.standing.stance(figure.id).size, frame, self.ground)
            rect = self.rect(figure.id, frame.now)
            frame.halo(sprite, (rect.centerx + 3, rect.centery + 4), radius=7, strength=1.5)
            if figure.id in (acting, hot):
                glow = light.halo(sprite, 9 * frame.scale, GOLD if figure.id == acting else CREAM, 1.7)
                frame.put(glow, rect.center, alpha=widgets.pulse(frame))
            frame.put(sprite, rect.center)
        # Badges go over every pawn, so that a crowd hides no number.
        for figure in figures:
            rect = self.rect(figure.id, frame.now)
            y, reach = rect.bottom - rect.width * 0.26, rect.width * 0.32
            if isinstance(figure, EnemyView):
                frame.put(pawns.letter(figure.letter, frame.px(31)), (rect.centerx - reach, y))
                widgets.badge(frame, glyphs.heart(frame.px(38)), figure.health, (rect.centerx + reach, y))
            corner = rect.right - 8, rect.top + 34
            widgets.trends(frame, len(figure.statuses), len(figure.penalties), corner)

    def draw_flourishes(self, frame: Frame) -> None:
        self._flourishes = [each for each in self._flourishes if frame.now < each.began + each.seconds]
        for each in (*self._flourishes, self._banner):
            if each and each.began <= frame.now < each.began + each.seconds:
                each.paint(frame, self.ground, (frame.now - each.began) / each.seconds)
