"""A monster's card, and the sheet that comes of it."""

from functools import cached_property
from typing import Annotated, Literal

from pydantic import Field

from game.core import words
from game.d20.cards import Card
from game.d20.dice import Notation
from game.d20.features import AnyCard, DamageType, Feature, Feet, SkillId, SpellId, Stat
from game.d20.sheet import SAVES, TRAINED, Sheet, Strike
from game.d20.sums import Part
from game.effects.action_list import AnyLine
from game.effects.effect import Effects
from game.effects.terms import ANY_CASE, ById, Change, Count, Positive, Several, Term, Text, Word, refers_to
from game.story.adventure import Companion
from game.story.ids import Picture

# By how far its level is above the party's, from 4 below.
_XP = (10, 15, 20, 30, 40, 60, 80, 120, 160)


class Attack(Term):
    """One of a monster's Strikes."""

    name: Text
    """What the log calls it."""
    bonus: Change
    """To its first attack in a turn."""
    damage: Notation
    """As in `1d6+2`."""
    type: DamageType
    """Of its damage."""
    traits: Several[Word] = ()
    """Such as `agile`."""
    reach: Feet | None = None
    """If left out, 5 feet, or 10 for a Large monster."""
    range: Feet = 0
    """Makes it a ranged Strike, with this increment."""
    hit: Effects = ()
    """Played on a hit."""
    critical: Effects = ()
    """Played after that, on a critical hit."""


class Monster(Feature):
    """A creature that runs itself from its action list."""

    level: Annotated[int, Field(ge=-1, le=20)]
    """Against the heroes', it sets the XP that it is worth."""
    size: Annotated[Literal["small", "medium", "large"], ANY_CASE] = "medium"
    """A Large monster fills four squares."""
    picture: Picture | None = None
    """Its pawn. If left out, the picture with its id."""
    hp: Positive
    """Its Hit Points."""
    ac: Positive
    """Its Armor Class."""
    perception: Change = 0
    """Its Perception, and so its initiative."""
    fortitude: Change = 0
    """A save."""
    reflex: Change = 0
    """A save."""
    will: Change = 0
    """A save."""
    speed: Feet = 25
    """The feet of one Stride."""
    skills: dict[Stat, Change] = Field(default_factory=dict)
    """Any other is at its level."""
    lore: Several[SkillId] = ()
    """The skills that can recall its weaknesses. If left out, any skill for which that is an action."""
    dc: Count | None = None
    """Of its spells and abilities. Its spell attack is 10 less. If left out, 16 + its level."""
    strikes: ById[Attack] = Field(default_factory=dict)
    """Its attacks."""
    abilities: ById[Card] = Field(default_factory=dict)
    """Cards of its own."""
    knows: Several[AnyCard] = ()
    """Feats that it shares with heroes."""
    spells: Several[SpellId] = ()
    """One that is listed twice can be cast twice."""
    actions: Several[AnyLine]
    """For each action, it takes the topmost line that is possible."""

    def xp(self, party_level: int) -> int:
        return _XP[max(0, min(len(_XP) - 1, self.level - party_level + 4))]

    @cached_property
    def sheet(self) -> Sheet:
        dc = self.dc or 16 + self.level
        numbers = {name: getattr(self, name) for name in ("hp", "ac", "speed", "perception", *SAVES)}
        numbers |= {"spell-dc": dc, "spell-attack": dc - 10, "casting": max(0, dc - 13 - self.level)}
        numbers |= {"skill": self.level, **self.skills}
        kind = " ".join(filter(None, ("Large" * (self.size == "large"), *map(words.spoken, self.traits[:1]))))
        return Sheet(
            level=self.level,
            title=f"Level {self.level} {kind}".replace("-", "−", self.level < 0).strip(),
            stats={name: (Part(self.name, amount),) for name, amount in numbers.items()},
            strikes=tuple(self._strike(key, attack) for key, attack in self.strikes.items()),
            cards=self.knows,
            traits=frozenset(self.traits),
            size=1 + (self.size == "large"),
            ranks=dict.fromkeys(self.skills, TRAINED),
        )

    def _strike(self, key: str, attack: Attack) -> Strike:
        return Strike(
            id=key,
            name=attack.name,
            attack=(Part(attack.name, attack.bonus),),
            dice=attack.damage,
            type=attack.type,
            traits=frozenset(
                (*attack.traits, *(("ranged", "ranged-weapon") if attack.range else ("melee",)))
            ),
            reach=attack.reach or (10 if self.size == "large" else 5),
            increment=attack.range,
            hit=attack.hit,
            critical=attack.critical,
        )


class Ally(Companion):
    """A figure on the heroes' side that no player runs."""

    monster: Annotated[str, refers_to("enemy")]
    """The card that gives its numbers and its action list."""
