"""The Strikes that a weapon gives, whatever rules worked out their numbers."""

from collections.abc import Callable, Iterator

from game.core.language import tr
from game.d20.dice import Dice
from game.d20.items import Item
from game.d20.sheet import Strike
from game.d20.sums import Part, Sum

FIST = "fist"

Numbers = Callable[[bool], tuple[Sum, Sum]]
"""What is added to the attack and to the damage, given whether it is made at range."""


def strikes(key: str, item: Item, numbers: Numbers) -> Iterator[Strike]:
    if not (weapon := item.weapon):
        return
    potency = (Part(item.name, weapon.potency, "item"),) * bool(weapon.potency)
    traits = frozenset(
        (*item.traits, "weapon", key, item.counts_as or key, *["two-handed"] * (item.hands == 2))
    )
    at_range = {"ranged": True, "ranged-weapon": weapon.range, "thrown": weapon.thrown}
    for ranged in (False,) * (not weapon.range) + (True,) * bool(weapon.range or weapon.thrown):
        attack, damage = numbers(ranged)
        second = ranged and not weapon.range
        yield Strike(
            id=f"{key}-thrown" if second else key,
            name=tr("{weapon} (thrown)", weapon=item.name) if second else item.name,
            attack=(*attack, *potency),
            dice=weapon.damage,
            damage=damage if weapon.damage.count else (),
            type=weapon.type,
            traits=traits.union(
                (name for name, applies in at_range.items() if applies) if ranged else ("melee",)
            ),
            item=key,
            increment=(weapon.range or weapon.thrown) * ranged,
            deadly=weapon.deadly.sides if weapon.deadly else 0,
            versatile=weapon.versatile,
            volley=weapon.volley,
            hit=weapon.hit,
        )


def fist(attack: Sum, damage: Sum, sides: int = 4, traits: tuple[str, ...] = ()) -> Strike:
    return Strike(
        id=FIST,
        name=tr("Fist"),
        attack=attack,
        dice=Dice(1, sides),
        damage=damage,
        type="bludgeoning",
        traits=frozenset((FIST, "nonlethal", "melee", *traits)),
    )
