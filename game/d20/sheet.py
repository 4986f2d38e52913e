"""A figure's standing numbers, whether a hero's build or a monster's card gave them."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from game.core import words
from game.core.language import later, tr
from game.d20.dice import Dice
from game.d20.sums import Sum, total
from game.effects.effect import Effect

UNTRAINED, TRAINED, EXPERT = 0, 1, 2
ABILITIES = ("str", "dex", "con", "int", "wis", "cha")
SAVES = ("fortitude", "reflex", "will")

_RANKS = (later("untrained"), later("trained"), later("expert"))
_STAT_NAMES = {
    "str": later("Strength"),
    "dex": later("Dexterity"),
    "con": later("Constitution"),
    "int": later("Intelligence"),
    "wis": later("Wisdom"),
    "cha": later("Charisma"),
    "hp": later("Hit Points"),
    "ac": later("AC"),
    "speed": later("Speed"),
    "perception": later("Perception"),
    "fortitude": later("Fortitude"),
    "reflex": later("Reflex"),
    "will": later("Will"),
    "spell-attack": later("Spell attack"),
    "spell-dc": later("Spell DC"),
}


def stat_name(stat: str) -> str:
    return tr(_STAT_NAMES[stat]) if stat in _STAT_NAMES else words.capital(words.spoken(stat))


def rank_name(rank: int) -> str:
    return tr(_RANKS[rank])


@dataclass(frozen=True, slots=True, kw_only=True)
class Strike:
    """One way to attack with a weapon or a limb. A weapon that can be thrown gives two."""

    id: str
    name: str
    attack: Sum
    dice: Dice
    damage: Sum = ()
    """What is added to the dice."""
    type: str
    traits: frozenset[str]
    """Always `melee` or `ranged`. Also its own traits, and any of `thrown`, `ranged-weapon`, `two-handed`."""
    item: str | None = None
    """What must be in hand."""
    reach: int = 5
    increment: int = 0
    """Of range, in feet."""
    deadly: int = 0
    """The sides of the die that a critical hit adds."""
    versatile: str | None = None
    volley: int = 0
    hit: tuple[Effect, ...] = ()
    critical: tuple[Effect, ...] = ()
    """Played after `hit`."""

    @property
    def mean(self) -> float:
        return self.dice.mean + total(self.damage)


@dataclass(frozen=True, eq=False, kw_only=True)
class Sheet:
    level: int
    title: str
    """"Fighter 1", or "Level 2 undead"."""
    stats: Mapping[str, Sum]
    """`hp`, `speed`, `ac`, `perception`, the saves and the skills; and for a caster `spell-attack`,
    `spell-dc` and `casting`, the modifier that some spells add."""
    strikes: tuple[Strike, ...]
    cards: tuple[str, ...] = ()
    """Ancestry, class, feats and whatever else is always in force. Not items, nor prepared spells."""
    traits: frozenset[str] = frozenset()
    size: int = 1
    """Squares to a side."""
    abilities: Mapping[str, int] = field(default_factory=dict)
    scores: Mapping[str, int] = field(default_factory=dict)
    """Where each ability's modifier comes of a score."""
    ranks: Mapping[str, int] = field(default_factory=dict)
    """By skill."""
    assured: Mapping[str, int] = field(default_factory=dict)
    """For a skill, the result that may be taken in place of a roll."""

    def number(self, stat: str) -> int:
        return total(self.stats.get(stat, ()))
