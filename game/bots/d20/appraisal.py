"""What effects are worth to the party, on average. Nothing is played, so no die is thrown.

A word of the vocabulary that has no case here is worth nothing, and a card that has only such is not played.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import cache
from typing import Any, NamedTuple

from game.bots.d20 import conditions, numbers
from game.bots.d20.field import Field, chances
from game.d20 import bonuses, holding, named
from game.d20.deeds import D20Context, Tags, deed_of
from game.d20.degrees import Degree
from game.d20.parts import Approach
from game.d20.sheet import Strike
from game.d20.strikes import Swing
from game.d20.sums import total
from game.d20.verbs import harming
from game.d20.verbs.aimed import Aimed
from game.d20.verbs.checking import Check
from game.d20.verbs.ending import Dispel, End, Sustain
from game.d20.verbs.fortunes import Regain, Summon
from game.d20.verbs.giving import Give
from game.d20.verbs.harming import Damage, Heal, Repair, Rout, Steady, Tend
from game.d20.verbs.looking import Recall
from game.d20.verbs.moments import Assist, Block, Boost, ByTarget, Foil, Prevent
from game.d20.verbs.rolling import ByDegree, Flat
from game.d20.verbs.saving import Save
from game.d20.verbs.striking import MakeStrike
from game.effects.branching import Choose, ForEach, Repeat
from game.effects.effect import Effect, If

_ATTACK_SCALES, _SAVE_SCALES = (0, 0, 1, 2), (2, 1, 0.5, 0)
_DEGREES = tuple(Degree)


class Stance(NamedTuple):
    """All that a roll owes to where and when in the turn it is made."""

    attacks: int = 0
    flanking: bool = False
    penalty: int = 0
    """For cover and range."""
    behind: bool = False


class Appraiser:
    def __init__(self, field: Field) -> None:
        self.field, self._table = field, field.table
        self._attacks: dict[tuple[object, ...], numbers.Attack] = {}
        self._given: dict[tuple[int, str], float] = {}
        self._stance, self._made = Stance(), 0

    @staticmethod
    def can_judge(effect: Effect) -> bool:
        return _word(type(effect)) is not None

    def worth(self, effects: Iterable[Effect], context: D20Context, stance: Stance = Stance()) -> float:  # noqa: B008
        self._stance, self._made = stance, 0
        return self._all(effects, context)

    def _all(self, effects: Iterable[Effect], context: D20Context) -> float:
        worth = 0.0
        for effect in effects:
            worth += self._one(effect, context)
        return worth

    def _one(self, effect: Effect, context: D20Context) -> float:
        word = _word(type(effect))
        if case := _CASES.get(word):
            return case(self, effect, context)
        if isinstance(effect, Aimed) and (touch := _TOUCHES.get(word)):
            whom = effect.found(context) if effect.to else [context.target or context.you or ""]
            found = [touch(self, effect, context, each) for each in whom if each in self.field.health]
            return max(found, default=0) if effect.to and effect.to.one else sum(found)
        return 0

    # Rolls.

    def _later(self, agile: bool) -> int:
        """The penalty on an attack that is made now."""
        return total(self.field.rules.turns.penalty(self._stance.attacks + self._made, agile))

    def _hurdle(self, target: str, ac: int, tags: Tags, advantage: int = 0) -> int:
        approach = Approach(tags, advantage, self._stance.behind)
        return self.field.rules.defending.hurdle(self._table, target, ac, approach)

    def _weapon(self, effect: MakeStrike, context: D20Context) -> Strike | None:
        chosen = deed_of(context).strike
        if chosen and effect.strike == "chosen":
            return chosen
        return max(effect.weapons(context), key=lambda strike: strike.mean, default=None)

    def _strike(self, effect: MakeStrike, context: D20Context) -> float:
        you, foe, strike = context.you or "", context.target, self._weapon(effect, context)
        if not strike or not foe or foe not in self.field.foes:
            return 0
        open_to_it = effect.flat_footed or (self._stance.flanking and not strike.increment)
        key = you, strike.id, foe, open_to_it, effect.extra_dice
        if not (attack := self._attacks.get(key)):
            tags = frozenset((named.FLAT_FOOTED,) * open_to_it)
            attack = self._attacks[key] = numbers.attack(
                self.field, Swing(you, strike, foe, tags, effect.extra_dice)
            )
        bonus = attack.bonus + self._later("agile" in strike.traits) + self._stance.penalty
        ac = self._hurdle(foe, attack.ac, strike.traits, attack.advantage)
        _, miss, hit, critical = chances(self.field.rules, bonus, ac, attack.advantage, True)
        self._made += effect.counts_as
        harm, deadly = self.field.harm, strike.deadly and (strike.deadly + 1) / 2
        worth = hit * harm(foe, attack.damage) + critical * harm(foe, 2 * attack.damage + deadly)
        if attack.damage < self.field.health[foe] and (effect.hit or strike.hit):
            worth += (hit + critical) * self._all((*strike.hit, *effect.hit), context)
        return worth + (miss * self._all(effect.miss, context) if effect.miss else 0)

    def _by_degree(
        self, effect: ByDegree, context: D20Context, shares: Sequence[float], scales: Sequence[float]
    ) -> float:
        worth, mean = 0.0, harming.mean(context, effect.damage, effect.type, effect.plus)
        for degree, share, scale in zip(_DEGREES, shares, scales, strict=True):
            if share and mean and scale and (target := context.target):
                worth += share * self.field.harm(
                    target, self.field.adjusted(target, effect.type, mean * scale)
                )
            if share and (outcome := effect.outcome(degree)):
                worth += share * self._all(outcome, context)
        return worth

    def _check(self, effect: Check, context: D20Context) -> float:
        table, you, target = self._table, context.you or "", context.target
        if effect.needs and not effect.needs.holds(context):
            return 0
        if not target or effect.against not in ("ac", "fortitude", "reflex", "will", "perception"):
            odds = effect.odds(context)
            shares = tuple(band.chance for band in odds.bands) if odds else (0, 0, 1, 0)
            return self._by_degree(effect, context, shares, _ATTACK_SCALES)
        _, stat = max((total(bonuses.printed(table, you, stat)), stat) for stat in effect.check)
        tags, kin = effect.tags(context), bonuses.kin(table, stat)
        bonus = effect.add + numbers.modifier(
            table, you, kin, bonuses.printed(table, you, stat), tags.union(kin), target
        )
        if "attack" in tags:
            bonus += self._later(stat == "attack") + self._stance.penalty
        dc, is_attack = self.field.dc(target, effect.against), effect.against == "ac"
        dc = self._hurdle(target, dc, tags) if is_attack else dc
        shares = chances(self.field.rules, bonus, dc, 0, is_attack)
        return self._by_degree(effect, context, shares, _ATTACK_SCALES)

    def _save(self, effect: Save, context: D20Context, target: str) -> float:
        field, deed = self.field, deed_of(context)
        dc = effect.dc or (deed.moment and deed.moment.dc) or field.dc(context.you or target, "spell-dc")
        shares = chances(field.rules, field.dc(target, effect.save) - 10, dc)
        if effect.better_from and self._table.sheet(target).level >= effect.better_from:
            shares = (0, shares[0], shares[1], shares[2] + shares[3])
        return self._by_degree(effect, context.aimed(target, None), shares, _SAVE_SCALES)

    def _flat(self, effect: Flat, context: D20Context) -> float:
        passes = (21 - effect.flat) / 20
        return self._by_degree(effect, context, (0, 1 - passes, passes, 0), (0, 0, 0, 0))

    # Branches.

    def _if(self, effect: If, context: D20Context) -> float:
        return self._all(effect.then if effect.condition.holds(context) else effect.otherwise, context)

    def _choose(self, effect: Choose, context: D20Context) -> float:
        return max(self._all(mode.do, context) for mode in effect.choose)

    def _for_each(self, effect: ForEach, context: D20Context) -> float:
        return sum(
            self._all(effect.do, context.aimed(each, None)) for each in effect.for_each.candidates(context)
        )

    def _repeat(self, effect: Repeat, context: D20Context) -> float:
        return sum(self._all(effect.do, context) for _ in range(effect.repeat.of(context)))

    def _by_target(self, effect: ByTarget, context: D20Context) -> float:
        return self._all(effect.by_target, replace(context, you=context.target, target=context.you))

    # What falls on a figure.

    def _damage(self, effect: Damage, context: D20Context, target: str) -> float:
        field = self.field
        amount = field.adjusted(
            target, effect.type, harming.mean(context, effect.damage, effect.type, effect.plus)
        )
        return field.harm(target, amount) * (min(2.5, field.life(target)) * 0.8 if effect.persistent else 1)

    def _heal(self, effect: Heal, context: D20Context, target: str) -> float:
        return self.field.healing(target, harming.mean(context, effect.heal, "healing", effect.plus))

    def _give(self, effect: Give, context: D20Context, target: str) -> float:
        if (worth := self._given.get((id(effect), target))) is None:
            worth = self._given[id(effect), target] = conditions.given(self.field, target, effect)
        card = self._table.status_card(effect.give)
        if (
            card.every_way
            and self.field.foes
            and target == context.you
            and not self._table.has(target, effect.give)
        ):
            # It is something more to do with an action, in each round to come.
            again = [each for each in card.every_way[0].do if not isinstance(each, Give)]
            best = max(self._all(again, context.aimed(foe, None)) for foe in self.field.foes)
            worth += 0.6 * best * max(0, self.field.rounds - 1)
        return worth

    def _end(self, effect: End, context: D20Context, target: str) -> float:
        return sum(conditions.ended(self.field, target, key) for key in effect.end)

    def _dispel(self, effect: Dispel, context: D20Context, target: str) -> float:
        held = effect.held(self._table, target)
        return 0.6 * max((conditions.ended(self.field, target, each.card) for each in held), default=0)

    def _steady(self, effect: Steady, context: D20Context, target: str) -> float:
        return self.field.peril(target)

    def _tend(self, effect: Tend, context: D20Context, target: str) -> float:
        if effect.hindrance(context):
            return 0
        return -self.field.harm(target, 3) * (-1 if effect.tend == "worsen" else 0.7)

    def _repair(self, effect: Repair, context: D20Context, target: str) -> float:
        hero = self._table.state.heroes.get(target)
        return (
            min(effect.repair, hero.shield_damage) * (0.3 + 0.7 * self._table.has(target, named.BROKEN))
            if hero
            else 0
        )

    def _rout(self, effect: Rout, context: D20Context, target: str) -> float:
        return self.field.felling(target) if target in self.field.foes else 0

    # Answers to a moment, and the rest.

    def _prevent(self, effect: Prevent | Foil, context: D20Context) -> float:
        if not (moment := deed_of(context).moment):
            return 0
        amount = moment.amount or self.field.hard_hit
        most = effect.prevent if isinstance(effect, Prevent) and isinstance(effect.prevent, int) else amount
        return -self.field.harm(moment.figure, min(amount, most))

    def _block(self, effect: Block, context: D20Context) -> float:
        table, you, moment = self._table, context.you or "", deed_of(context).moment
        if not (moment and (item := holding.shield_of(table, you)) and (shield := table.item(item).shield)):
            return 0
        wear = table.state.heroes[you].shield_damage + max(0, moment.amount - shield.hardness)
        saves_a_fall = moment.amount >= self.field.health[you] > moment.amount - shield.hardness
        ruin = self.field.hard_hit * ((2 * wear >= shield.hp) + (wear >= shield.hp) - 3 * saves_a_fall)
        return -self.field.harm(you, min(shield.hardness, moment.amount)) - ruin

    def _regain(self, effect: Regain, context: D20Context) -> float:
        return 0 if effect.hindrance(context) else 7 if effect.regain == "cast" else 3

    def _summon(self, effect: Summon, context: D20Context) -> float:
        return self.field.hard_hit * self.field.rounds / 2

    def _recall(self, effect: Recall, context: D20Context) -> float:
        return 0 if effect.hindrance(context) else 0.4 * self.field.rounds

    def _trifle(self, effect: Effect, context: D20Context) -> float:
        return 0.8


@cache
def _word(kind: type) -> type | None:
    """A rule set's own form of a word is judged as the word is."""
    return next((each for each in kind.__mro__ if each in _CASES or each in _TOUCHES), None)


_CASES: dict[type | None, Callable[[Appraiser, Any, D20Context], float]] = {
    MakeStrike: Appraiser._strike,
    Check: Appraiser._check,
    Flat: Appraiser._flat,
    If: Appraiser._if,
    Choose: Appraiser._choose,
    ForEach: Appraiser._for_each,
    Repeat: Appraiser._repeat,
    ByTarget: Appraiser._by_target,
    Prevent: Appraiser._prevent,
    Foil: Appraiser._prevent,
    Block: Appraiser._block,
    Regain: Appraiser._regain,
    Summon: Appraiser._summon,
    Recall: Appraiser._recall,
    Boost: Appraiser._trifle,
    Assist: Appraiser._trifle,
    Sustain: Appraiser._trifle,
}
_TOUCHES: dict[type | None, Callable[[Appraiser, Any, D20Context, str], float]] = {
    Save: Appraiser._save,
    Damage: Appraiser._damage,
    Heal: Appraiser._heal,
    Give: Appraiser._give,
    End: Appraiser._end,
    Dispel: Appraiser._dispel,
    Steady: Appraiser._steady,
    Tend: Appraiser._tend,
    Repair: Appraiser._repair,
    Rout: Appraiser._rout,
}
