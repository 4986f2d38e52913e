"""Effects that change a roll, an attack or a blow while it is still in the air."""

from typing import Annotated, Literal

from game.core import words
from game.effects.amounts import Amount
from game.effects.context import Voice
from game.effects.effect import Effect
from game.effects.terms import ANY_CASE, Positive
from game.quest.box import STAR
from game.quest.dice import Roll, worth
from game.quest.events import BonusGiven, Intercepted
from game.quest.triggers import Blow, Boost, QuestContext, Strike


class AddSuccesses(Boost):
    add_successes: Positive

    def most_gained(self, context: QuestContext) -> int:
        return self.add_successes

    def hindrance(self, context: QuestContext) -> str | None:
        roll: Roll = context.moment
        return None if roll.falls_short else "The roll is good enough."

    def apply(self, context: QuestContext) -> None:
        roll: Roll = context.moment
        roll.extra += self.add_successes
        gained = f"+{words.successes(self.add_successes)}, making {roll.successes}"
        context.table.emit(BonusGiven(context.table.named(roll.roller), context.source, gained))

    def words(self, voice: Voice) -> str:
        return f"add {words.successes(self.add_successes)}"


class AddDamage(Effect):
    changes = "roll"
    add_damage: Amount

    def hindrance(self, context: QuestContext) -> str | None:
        roll: Roll = context.moment
        return None if roll.kind != "skill" and roll.hits else "Only on a hit."

    def apply(self, context: QuestContext) -> None:
        context.moment.extra_damage += self.add_damage.of(context)

    def words(self, voice: Voice) -> str:
        return f"deal {self.add_damage.words(voice, 'more damage')}"


class Reroll(Boost):
    reroll: Annotated[Literal["blanks", "all"], ANY_CASE]

    def _dice(self, roll: Roll) -> list[int]:
        # A star that is spent has left the roll.
        spent = [place for place, face in enumerate(roll.faces) if face == STAR][: roll.stars_spent]
        return [
            place
            for place, face in enumerate(roll.faces)
            if place not in spent and (self.reroll == "all" or not worth(face, roll.star_successes))
        ]

    def most_gained(self, context: QuestContext) -> int:
        roll: Roll = context.moment
        best = max(worth(face, roll.star_successes) for face in context.table.box.die.faces)
        return sum(best - worth(roll.faces[place], roll.star_successes) for place in self._dice(roll))

    def hindrance(self, context: QuestContext) -> str | None:
        return None if context.moment.falls_short and self._dice(context.moment) else "Nothing to reroll."

    def apply(self, context: QuestContext) -> None:
        if dice := self._dice(context.moment):
            context.table.throw(context.moment, dice)

    def words(self, voice: Voice) -> str:
        return "reroll all the dice" if self.reroll == "all" else "reroll the dice that show no successes"

    def gist(self, voice: Voice) -> str:
        return "reroll"


class Prevent(Effect):
    changes = "blow"
    prevent: Amount

    def hindrance(self, context: QuestContext) -> str | None:
        return None if context.moment.amount else "There is no damage left to prevent."

    def apply(self, context: QuestContext) -> None:
        blow: Blow = context.moment
        blow.amount = max(0, blow.amount - self.prevent.of(context))

    def words(self, voice: Voice) -> str:
        return f"prevent {self.prevent.words(voice, 'of that damage')}"

    def gist(self, voice: Voice) -> str:
        return f"prevent {self.prevent.at_level(voice.level)}"


class Intercept(Effect):
    changes = "attack"
    intercept: Annotated[Literal["attack"], ANY_CASE]

    def hindrance(self, context: QuestContext) -> str | None:
        return "You are its target already." if context.moment.target == context.you else None

    def apply(self, context: QuestContext) -> None:
        strike: Strike = context.moment
        table = context.table
        if context.you and table.present(strike.target):
            table.emit(Intercepted(table.named(context.you), table.named(strike.target)))
            strike.target = context.you

    def words(self, voice: Voice) -> str:
        return f"{voice.you_do('become')} the attack’s target"

    def gist(self, voice: Voice) -> str:
        return "take the attack"


EFFECTS = (AddSuccesses, AddDamage, Reroll, Prevent, Intercept)
