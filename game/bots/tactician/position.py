"""How a fight stands: who is hurt, what the enemies will do next, and what this turn can still bring."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from game.bots.tactician import worth
from game.bots.tactician.field import FAR, Field
from game.bots.tactician.sways import Span
from game.effects.targets import picked
from game.quest.table import QuestTable

_VICTORY = 5.0
# An enemy's last Hit Points count for this much more than its first, which is what focuses attacks.
_FOCUS = 0.25
# A Hit Point of any enemy is worth this much, and more for the damage that the enemy deals in a turn.
_WORK, _URGENCY = 0.8, 0.6
# Felling an enemy saves this many of its turns, besides the coming one.
_TURNS_SAVED = 1.2
# A forecast is trusted less the further off it is, and less if it needs a walk that has not been weighed.
_THIS_TURN, _NEXT_TURN, _AFTER_A_WALK = 0.95, 0.65, 0.7
# An enemy's turn is feared less for each hero who may spoil it first.
_SOON, _SPOILED = 0.8, 0.88
# Of damage that a status will deal, and of a shield that nothing threatens yet.
_IN_DUE_COURSE, _IN_RESERVE = 0.8, 0.4
_SPARE_ACTION = 0.6
_STEP = 0.45
# Each round makes a step toward the enemy worth more, so that no stand-off lasts.
_IMPATIENCE = 0.08
_OTHERS_STEP = 0.7
# Weakening an enemy can outweigh felling it, turn after turn. Past this round, preparing counts for nothing.
_LAST_PATIENT_ROUND = 20


@dataclass(frozen=True, slots=True)
class Errand:
    """A combat challenge as the acting hero sees it."""

    space: str
    cost: int
    gain: float
    counted: bool = False
    """Its gain for this turn is already in the sum. It is still a reason to stay near."""


class Position:
    """One table in combat, weighed once."""

    def __init__(self, table: QuestTable, field: Field, errands: Sequence[Errand] = ()) -> None:
        self._table, self._field, self._errands = table, field, errands
        self._usual, self._stakes = worth.usual_hp(table), worth.stakes(table)
        self._health = {hero: table.health(hero) for hero in field.friends}
        self._against_the_clock = worth.is_against_the_clock(table)
        turn = table.state.turn
        self._turn = turn if turn and table.is_up(turn.figure) else None

    def value(self, lull: bool = False, stays: bool = False) -> float:
        """Apart from the party's own health.

        A table with no enemy on it is a victory, unless it is known to be a `lull` between waves.
        With `stays`, the acting hero is taken to move no further.
        """
        field = self._field
        if not field.heroes:
            return -100 * _VICTORY * self._stakes
        if self._table.combat.won or not (field.enemies or lull or self._against_the_clock):
            return _VICTORY * self._stakes
        dangers = self._dangers()
        total = -sum(self._burden(enemy, self._table.health(enemy)) + dangers[enemy] for enemy in dangers)
        total += self._poise
        if self._turn and self._turn.figure in field.heroes:
            total += _THIS_TURN * self._rest_of_turn(dangers, stays)
        return total

    @cached_property
    def _poise(self) -> float:
        """All that matters only while the fight goes on."""
        if self._table.combat.round > _LAST_PATIENT_ROUND:
            return self._footing()
        return _NEXT_TURN * self._field.readiness + self._lingering() + self._footing()

    def _lingering(self) -> float:
        """Shields, statuses and ground. What they do to an enemy itself is in its burden."""
        field, table, total = self._field, self._table, 0.0
        to_be_dealt = sum(map(table.health, field.enemies))
        for hero, left in self._health.items():
            own, foes = field.ticks[hero]
            if own or field.spare_shields[hero]:
                later = min(table.hp(hero), left - own) + _IN_RESERVE * field.spare_shields[hero]
                total += _IN_DUE_COURSE * (worth.life(later, self._usual) - worth.life(left, self._usual))
            total += _IN_DUE_COURSE * min(foes, to_be_dealt / 2)
        return total - _IN_DUE_COURSE * sum(field.ticks[enemy].foes for enemy in field.enemies)

    # The enemies.

    def _burden(self, enemy: str, health: float) -> float:
        """The cost of still having to deal with it."""
        field, hp = self._field, self._table.hp(enemy)
        threat, toughness = field.outlooks[enemy]
        health -= _IN_DUE_COURSE * min(health, field.ticks[enemy].own)
        work = health * (1 + _FOCUS * (1 - min(1, health / hp))) * (_WORK + _URGENCY * threat / hp)
        return work * toughness + _TURNS_SAVED * threat + _IN_RESERVE * self._shield(enemy)

    def _shield(self, enemy: str) -> int:
        return self._field.has(enemy, "shield", enemy, now=True)

    def _dangers(self) -> dict[str, float]:
        """What each enemy's coming turn will cost, if the group settles its ties well."""
        field, left = self._field, {hero: float(health) for hero, health in self._health.items()}
        dangers = {}
        for enemy in field.enemies:
            if self._turn and field.acting(enemy):
                actions, made, fear = self._turn.actions, self._turn.weapon_attacks, 1.0
            else:
                actions, made, fear = (
                    field.next_actions(enemy),
                    0,
                    _SOON * _SPOILED ** field.heroes_ahead[enemy],
                )
            blows = []
            for hero in self._prey(enemy):
                toll = field.enemy_toll(enemy, hero, max(1, round(left[hero])), actions, made)
                fall = toll.felled * worth.fall(self._usual)
                blows.append((self._loss(left[hero], toll.damage) + fall, toll.damage, hero))
            loss, damage, victim = min(blows)
            # Half, because a hero who is expected to fall may well not.
            left[victim] -= min(left[victim], damage) / 2
            loss += sum(
                self._loss(left[hero], harm) for hero, harm in field.splash(enemy, victim, actions).items()
            )
            dangers[enemy] = fear * loss
        return dangers

    def _loss(self, health: float, damage: float) -> float:
        return worth.life(health, self._usual) - worth.life(health - damage, self._usual)

    def _prey(self, enemy: str) -> list[str]:
        heroes, pick = self._field.prey(enemy)
        if len(heroes) > 1 and pick in ("weakest", "most-damaged", "nearest", "farthest"):
            return picked(self._table, pick, enemy, heroes) or heroes  # type: ignore[arg-type]
        return heroes

    # The heroes.

    def _rest_of_turn(self, dangers: dict[str, float], stays: bool) -> float:
        """The best that the acting hero can still do."""
        assert self._turn
        actions, here = 0 if self._turn.over else self._turn.actions, self._table.space_of(self._turn.figure)
        best = self._attacks(actions, dangers, stays)
        for errand in self._errands:
            if errand.space == here and errand.cost <= actions and not errand.counted:
                best = max(best, errand.gain + self._attacks(actions - errand.cost, dangers, stays))
        return best

    def _attacks(self, actions: int, dangers: dict[str, float], stays: bool) -> float:
        assert self._turn
        if actions <= 0:
            return 0
        table, field, hero = self._table, self._field, self._turn.figure
        made, gains = (self._turn.weapon_attacks, self._turn.spell_attacks), {}
        in_reach, decisive = [], len(dangers) == 1 and not self._against_the_clock
        for enemy, danger in dangers.items():
            volley, health, shield = (
                field.volley(hero, enemy, Span.NOW),
                table.health(enemy),
                self._shield(enemy),
            )
            spent = frozenset(way.key for way in volley.means if way.once and table.uses_left(way.key) == 0)
            gains[enemy] = 0.0
            for reach, walk in field.approach(hero, enemy, volley):
                if walk >= actions or (walk and stays):
                    continue
                in_reach += [enemy] * (not walk)
                toll = volley.toll(actions - walk, health + shield, reach, made, spent)
                dented = min(shield, toll.damage)
                gain = self._burden(enemy, health) - self._burden(enemy, health - toll.damage + dented)
                finish = self._burden(enemy, 0) + danger + (_VICTORY * self._stakes - self._poise) * decisive
                gain += (
                    _IN_RESERVE * dented + toll.felled * finish + toll.spare * _SPARE_ACTION * self._stakes
                )
                gains[enemy] = max(gains[enemy], gain * (_AFTER_A_WALK if walk else 1))
        allowed = field.pickable(in_reach, hero, now=True)
        return max(
            (gain for enemy, gain in gains.items() if enemy in allowed or enemy not in in_reach), default=0
        )

    def _footing(self) -> float:
        """Being near the next thing to do."""
        field, total = self._field, 0.0
        step = (_STEP + _IMPATIENCE * self._table.combat.round) * self._stakes
        for hero, gap in field.gaps.items():
            if not field.acting(hero):
                total -= _OTHERS_STEP * step * min(2, gap)
                continue
            best = -step * min(FAR, gap)
            for companion in self._table.state.companions if self._against_the_clock else ():
                best = max(best, -step * field.walk(hero, self._table.space_of(companion), 0))
            for errand in self._errands:
                best = max(best, errand.gain / (2 * errand.cost) - step * field.walk(hero, errand.space, 0))
            total += best
        return total
