"""The fight as the players see it, and what things are worth in it.

The unit of every value is one Hit Point of a hero in middling health.
"""

from functools import cached_property, lru_cache
from math import log
from typing import NamedTuple

from game.bots.d20.memory import Memory
from game.d20 import checks, harm, hiding, named, senses
from game.d20.bonuses import NO_TAGS
from game.d20.parts import Rules
from game.d20.sheet import Sheet, Strike
from game.d20.sums import total
from game.d20.table import D20Table

ATTACK = frozenset(("attack", "strike"))
# Nobody plans for more rounds than this.
_LONGEST = 4.0
# Of a foe's worth, the part that comes only with its fall, in rounds of its attacks.
_FALL = 0.6


def chances(rules: Rules, bonus: int, dc: int, advantage: int = 0, attack: bool = False) -> tuple[float, ...]:
    """Of each degree, worst first."""
    return checks.plain_chances(rules.judging, bonus, (dc,), advantage, ATTACK if attack else NO_TAGS)


def usual_ac(level: int) -> int:
    return 15 + level


def blow(rules: Rules, strike: Strike, level: int, attacks: int = 0) -> float:
    """The damage to expect of it, against a usual AC."""
    bonus = total(strike.attack) + total(rules.turns.penalty(attacks, "agile" in strike.traits))
    *_, hit, critical = chances(rules, bonus, usual_ac(level), attack=True)
    return (strike.mean + 2 * bool(strike.hit)) * (hit + 2 * critical) + critical * strike.deadly / 2


@lru_cache(maxsize=512)
def blows(rules: Rules, sheet: Sheet, level: int) -> tuple[tuple[Strike, float, float], ...]:
    """Each Strike, with what to expect of it as a first attack and as a second."""
    return tuple((each, blow(rules, each, level), blow(rules, each, level, 1)) for each in sheet.strikes)


class Might(NamedTuple):
    damage: float
    """In a round."""
    shoots: bool
    reach: int
    speed: int


@lru_cache(maxsize=512)
def might(rules: Rules, sheet: Sheet, level: int) -> Might:
    rounds = [first + second for _, first, second in blows(rules, sheet, level)]
    shots = [damage for damage, each in zip(rounds, sheet.strikes, strict=True) if each.increment]
    best = max([*rounds, 2.5 + 1.5 * max(0, sheet.level)])
    reach = max((each.reach for each in sheet.strikes if not each.increment), default=5)
    return Might(best, max(shots, default=0) > 0.7 * best, reach, sheet.number("speed"))


class Field:
    """It is good for one decision."""

    def __init__(self, table: D20Table, memory: Memory) -> None:
        self.table, self.memory, self.rules, self.level = table, memory, table.rules, table.level
        self.foes = [foe for foe in table.enemy_ids() if not hiding.is_unknown(table, foe)]
        self.friends = [
            each for each in (*table.hero_ids(), *table.companion_ids()) if not table.has(each, named.DEAD)
        ]
        self.health = {each: table.health(each) for each in (*self.foes, *self.friends)}
        self.might = {each: might(self.rules, table.sheet(each), self.level) for each in self.health}
        self.threat = sum(self.might[foe].damage for foe in self.foes)
        self.force = max(1.0, sum(self.might[each].damage for each in self.friends if self.health[each] > 0))
        self.rounds = max(0.5, min(_LONGEST, 1.2 * sum(self.health[foe] for foe in self.foes) / self.force))
        """That the fight will last."""
        self.hard_hit = 5.0 + 2 * self.level
        self._finds: dict[tuple[str, str], float] = {}
        self._dcs: dict[tuple[str, str], int] = {}

    def finds(self, figure: str, target: str) -> float:
        """The chance of passing the flat check to target it."""
        if (found := self._finds.get((figure, target))) is None:
            flat_dc = senses.sight(self.table, figure, target).flat_dc
            found = self._finds[figure, target] = (21 - flat_dc) / 20 if flat_dc else 1
        return found

    def dc(self, figure: str, stat: str) -> int:
        """Wherever it is come at from."""
        if (found := self._dcs.get((figure, stat))) is None:
            found = self._dcs[figure, stat] = total(checks.difficulty(self.table, figure, stat))
        return found

    def shrugs_off(self, figure: str, *traits: str) -> bool:
        immune = self.table.kit(figure).immune
        return bool(immune) and any(
            each in immune and self.memory.knows(self.table, figure, each) for each in traits
        )

    def adjusted(self, figure: str, kind: str, amount: float) -> float:
        if not self.memory.knows(self.table, figure, kind):
            return amount
        change = harm.adjustment(self.table, figure, kind)
        return 0 if change is None else max(0, amount + change)

    # Foes.

    @cached_property
    def pace(self) -> float:
        """What a point of damage saves, by ending the fight sooner."""
        return max(0.7, min(1.6, 0.35 + self.threat / self.force))

    @cached_property
    def _urgency(self) -> dict[str, float]:
        """The foe to fell first is the one that deals the most for what it takes to fell it."""
        menace = {
            foe: self.might[foe].damage / (self.health[foe] + 3) * (1 if self.table.can_act(foe) else 0.1)
            for foe in self.foes
        }
        worst = max(menace.values(), default=1)
        return {foe: (each / worst) ** 0.4 for foe, each in menace.items()}

    def rate(self, foe: str) -> float:
        return self.pace * self._urgency.get(foe, 0)

    def life(self, figure: str) -> float:
        """The rounds that it will go on fighting for."""
        if figure not in self._urgency:
            return self.rounds
        return min(self.rounds, 0.5 + self.health[figure] / self.force / self._urgency[figure] ** 3)

    def harm(self, figure: str, amount: float) -> float:
        """What it is worth to the party that the figure takes this on average."""
        if amount <= 0 or (health := self.health.get(figure)) is None:
            return 0
        if figure not in self._urgency:
            return -amount * self.frailty(figure) if health > 0 else -3 * self.hard_hit
        felled = max(0.0, min(1.0, 0.5 + 1.2 * (amount - health + 0.5) / amount))
        return self.rate(figure) * min(amount, health) + _FALL * felled * self.might[figure].damage

    def felling(self, foe: str) -> float:
        return self.rate(foe) * self.health[foe] + _FALL * self.might[foe].damage

    # Friends.

    def frailty(self, friend: str) -> float:
        """What a Hit Point is worth to it: more, the nearer the next hit is to felling it."""
        return 0.5 + self.hard_hit / (self.health[friend] + self.hard_hit / 3)

    def healing(self, figure: str, amount: float) -> float:
        if (health := self.health.get(figure)) is None:
            return 0
        amount = min(amount, self.table.damage(figure))
        if figure in self._urgency:
            return -amount * self.rate(figure)
        low = health + self.hard_hit / 3
        worth = 0.3 * amount + self.hard_hit * log(1 + amount / low)
        if not self.table.in_combat:
            return worth + 0.3 * amount
        if health > 0:
            return worth * min(1, 0.3 + self.rounds / 2) * (1 if self.foes else 0.3)
        return 0.4 * worth + self.peril(figure) + self.might[figure].damage * (self.rounds - 0.5) * 0.7

    def peril(self, hero: str) -> float:
        """What it is worth to stop a hero dying."""
        dying = self.table.value(hero, named.DYING)
        return dying and self.hard_hit * (0.4 + 0.35 * dying**2 + self.table.has(hero, named.WOUNDED))

    def incoming(self, figure: str) -> float:
        """The damage that it can expect in a round."""
        if figure in self._urgency:
            return 0.6 * self.force * self._urgency[figure] ** 2
        near = [self.might[foe].damage for foe in self.foes if self.table.feet(figure, foe) <= 10]
        return 0.6 * sum(near) + 0.4 * self.threat / len(self.friends)
