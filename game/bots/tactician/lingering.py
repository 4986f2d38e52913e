"""A guess at what the triggers of a status or a token will do in a round."""

from typing import NamedTuple

from game.effects.context import Context
from game.effects.effect import Effect
from game.effects.targets import YOU
from game.quest import harm
from game.quest.abilities import Ability, Trigger
from game.quest.bonuses import Occasion
from game.quest.table import QuestTable
from game.quest.verbs import fighting

# How many times in a round a moment comes: with a foe close by, and with none.
_OFTEN = {
    "round-starts": (1.0, 1.0),
    "turn-starts": (1.0, 1.0),
    "turn-ends": (1.0, 1.0),
    "attacked": (1.2, 0.3),
    "rolled-against": (1.2, 0.3),
    "hits": (1.2, 0.6),
    "enters": (0.4, 1.0),
    "leaves": (0.4, 1.0),
    "falls": (0.3, 0.1),
}
_OTHERWISE = (0.7, 0.2)
_HITS = 0.75
# An effect that is neither damage nor healing, as a share of its holder's Hit Points.
_SOMETHING = 0.08


class Tick(NamedTuple):
    own: float = 0
    """Damage to the figure that has it. Healing is less than none."""
    foes: float = 0
    """Damage to the other side, or as much good done to its own."""


def tick(table: QuestTable, ability: Ability, holder: str, harmful: bool, pressed: bool) -> Tick:
    """`pressed` is whether a foe is close by."""
    own = foes = 0.0
    for trigger in ability.triggers:
        times = _OFTEN.get(trigger.when, _OTHERWISE)[not pressed]
        if trigger.who.range == 0 and not pressed:
            times /= 3
        for effect in trigger.do:
            once = _effect(table, trigger, effect, holder, harmful)
            own, foes = own + times * once.own, foes + times * once.foes
    return Tick(own, foes)


def _effect(table: QuestTable, trigger: Trigger, effect: Effect, holder: str, harmful: bool) -> Tick:
    context = Context(table, holder, holder)
    if isinstance(effect, fighting.Attack):
        arms = table.weapon(holder) if holder in table.state.heroes else table.card_of(holder).attack
        damage = arms.damage if arms and effect.attack == "weapon" else 0
        return Tick(foes=_HITS * (damage + (effect.damage.of(context) if effect.damage else 0)))
    if not isinstance(effect, fighting.Damage | fighting.Heal):
        return Tick(foes=_SOMETHING * table.hp(holder) * (-1 if harmful else 1))
    subject = YOU if trigger.who.who == "you" and trigger.when not in ("hits", "heals") else None
    aim = effect.to if effect.to and effect.to.who != "target" else subject
    amount = (effect.damage if isinstance(effect, fighting.Damage) else effect.heal).of(context)
    if aim and aim.who == "you":
        if isinstance(effect, fighting.Heal):
            return Tick(own=-amount)
        return Tick(own=harm.taken(table, holder, amount, Occasion(type=effect.type)))
    several = aim and (aim.each or aim.who in ("party", "enemies"))
    return Tick(foes=amount * (len(aim.matching(context)) if aim and several else 1) * (-1 if harmful else 1))
