"""What content can ask about the moment, the encounter and the purse."""

from game.core import words
from game.d20 import phrases, secrets
from game.d20.deeds import D20Context, deed_of
from game.d20.encounters import SecretId
from game.d20.items import Coins
from game.effects.conditions import Condition
from game.effects.context import Voice
from game.effects.terms import Positive, Some, Word

_INVOLVING = {
    "flat-footed": "the target is flat-footed",
    "attack": "it comes from an attack",
    "manipulate": "it was handling an item or casting a spell",
    "save": "the roll is a save",
    "advantage": "the roll has advantage",
    "critical": "it is a critical hit",
    "forest": "this is a forest",
    "pocketed": "the thing is closely guarded",
    "deity": "it is about your god",
}
_OF_A_STRIKE = {"agile": "agile", "finesse": "finesse", "ranged-weapon": "ranged", "melee": "melee"}


class Involves(Condition):
    """The roll, blow or action involves one of these traits, cards or damage types.

    An attack on a flat-footed target involves `flat-footed`. Example: `{involves: [agile, finesse]}`
    """

    involves: Some[Word]

    def holds(self, context: D20Context) -> bool:
        deed = deed_of(context)
        tags = (deed.moment.tags if deed.moment else deed.tags).union(context.table.scene.traits)
        return not tags.isdisjoint(self.involves)

    def words(self, voice: Voice) -> str:
        if set(self.involves) <= set(_OF_A_STRIKE):
            return f"the weapon is {words.listed((_OF_A_STRIKE[each] for each in self.involves), 'or')}"
        return _INVOLVING.get(" ".join(self.involves)) or f"it involves {phrases.names(self.involves, voice)}"

    def denial(self, voice: Voice) -> str:
        return f"it does not involve {phrases.names(self.involves, voice)}"


class Falling(Condition):
    """The fall that this answers is of so many feet, or more. Example: `{falling: 20}`"""

    falling: Positive

    def holds(self, context: D20Context) -> bool:
        moment = deed_of(context).moment
        return moment is not None and moment.when == "falls" and moment.amount >= self.falling

    def words(self, voice: Voice) -> str:
        return f"the fall is {self.falling} feet or more"


class Found(Condition):
    """This secret of the encounter has been found, or sprung. Example: `{found: loose-brick}`"""

    found: SecretId

    def holds(self, context: D20Context) -> bool:
        return secrets.is_found(context.table, self.found)

    def words(self, voice: Voice) -> str:
        return f"{words.the(voice.name('secret', self.found).lower())} has been found"


class Armed(Condition):
    """This trap of the encounter is still set. Example: `{armed: tripwire}`"""

    armed: SecretId

    def holds(self, context: D20Context) -> bool:
        return secrets.is_set(context.table, self.armed)

    def words(self, voice: Voice) -> str:
        return f"{words.the(voice.name('secret', self.armed).lower())} is still set"


class CanPay(Condition):
    """The party's purse holds this much. Example: `{can_pay: 2 gp}`"""

    can_pay: Coins

    def holds(self, context: D20Context) -> bool:
        return context.table.state.coins >= self.can_pay

    def words(self, voice: Voice) -> str:
        return f"the party has {voice.name('coins', str(self.can_pay))}"


class RoundReached(Condition):
    """The combat's round is this or later. Example: `{round_reached: 3}`"""

    round_reached: Positive

    def holds(self, context: D20Context) -> bool:
        return (combat := context.table.state.combat) is not None and combat.round >= self.round_reached

    def words(self, voice: Voice) -> str:
        return f"it is round {self.round_reached} or later"


CONDITIONS = (Involves, Falling, Found, Armed, CanPay, RoundReached)
