"""Effects that change a roll, an attack or a blow while it is still in the air."""

from dataclasses import replace
from typing import Annotated, Literal

from pydantic import Field

from game.core import words
from game.core.decisions import Flow
from game.effects.amounts import Amount
from game.effects.context import Voice
from game.effects.effect import Effect
from game.effects.terms import ANY_CASE, Positive
from game.quest import attacks
from game.quest.box import SKULL, STAR
from game.quest.dice import Roll, worth
from game.quest.events import BonusGiven, Intercepted
from game.quest.triggers import Blow, Boost, QuestContext, Strike


def _tell(context: QuestContext, change: str) -> None:
    context.table.emit(BonusGiven(context.table.named(context.moment.roller), context.source, change))


class AddSuccesses(Boost):
    """Adds successes to the roll. Only directly in a star, or a `falls-short` or `hits` trigger.

    Example: `{add_successes: 1}`
    """

    add_successes: Positive

    def most_gained(self, context: QuestContext) -> int:
        return self.add_successes

    def hindrance(self, context: QuestContext) -> str | None:
        roll: Roll = context.moment
        return None if roll.falls_short else "The roll is good enough."

    def apply(self, context: QuestContext) -> None:
        roll: Roll = context.moment
        roll.extra += self.add_successes
        _tell(context, f"+{words.successes(self.add_successes)}, making {roll.successes}")

    def words(self, voice: Voice) -> str:
        return f"add {words.successes(self.add_successes)}"


class AddDamage(Effect):
    """Adds to the attack's damage. Only directly in a star, or a `falls-short` or `hits` trigger.

    Example: `{add_damage: 2}`
    """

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
    """Rerolls dice. Only directly in a star, or a `falls-short` or `hits` trigger.

    Example: `{reroll: blanks}`
    """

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

    def apply(self, context: QuestContext) -> Flow[None]:
        if dice := self._dice(context.moment):
            yield from context.table.throw(context.moment, dice)

    def words(self, voice: Voice) -> str:
        return "reroll all the dice" if self.reroll == "all" else "reroll the dice that show no successes"

    def gist(self, voice: Voice) -> str:
        return "reroll"


class Convert(Boost):
    """Turns skulls, or unspent stars, into successes. Only directly in a star or a `falls-short` trigger.

    Example: `{convert: skulls, into: 2}`
    """

    convert: Annotated[Literal["skulls", "stars"], ANY_CASE]
    into: Annotated[int, Field(ge=1, le=3)] = 1
    """The successes that each becomes."""

    def _dice(self, roll: Roll) -> list[int]:
        face, gone = (STAR, roll.stars_spent) if self.convert == "stars" else (SKULL, roll.skulls_removed)
        return [place for place, shown in enumerate(roll.faces) if shown == face][gone:]

    def most_gained(self, context: QuestContext) -> int:
        roll: Roll = context.moment
        return sum(
            max(0, self.into - worth(roll.faces[place], roll.star_successes)) for place in self._dice(roll)
        )

    def hindrance(self, context: QuestContext) -> str | None:
        return (
            None
            if context.moment.falls_short and self.most_gained(context)
            else f"No {self.convert} would help."
        )

    def apply(self, context: QuestContext) -> None:
        roll: Roll = context.moment
        if dice := self._dice(roll):
            for place in dice:
                roll.faces[place] = str(self.into)
            turned = words.counted(len(dice), self.convert.removesuffix("s"))
            _tell(context, f"{turned} turned to successes, making {roll.successes}")

    def words(self, voice: Voice) -> str:
        face = "unspent star" if self.convert == "stars" else "skull"
        return f"turn each {face} into {words.successes(self.into)}"

    def gist(self, voice: Voice) -> str:
        return f"{self.convert} succeed"


def _too_little(roll: Roll, lost: int) -> str | None:
    spoils = any(roll.successes - lost < needed <= roll.successes and needed for needed in roll.needs)
    return None if spoils else "It would not turn a hit into a miss."


class RemoveSuccesses(Effect):
    """Takes successes off an attack, if that alone could turn a hit into a miss. Only directly in a
    `rolled-against` trigger.

    Example: `{remove_successes: 1}`
    """

    changes = "threat"
    remove_successes: Positive

    def hindrance(self, context: QuestContext) -> str | None:
        return _too_little(context.moment, self.remove_successes)

    def apply(self, context: QuestContext) -> None:
        roll: Roll = context.moment
        roll.extra -= self.remove_successes
        _tell(context, f"−{words.successes(self.remove_successes)}, making {roll.successes}")

    def words(self, voice: Voice) -> str:
        return f"remove {words.successes(self.remove_successes)} from the roll"

    def gist(self, voice: Voice) -> str:
        return f"−{words.successes(self.remove_successes)}"


class RemoveSkulls(Effect):
    """Takes skulls off an attack, if that would stop a skull ability. Only directly in a `rolled-against`
    trigger.

    Example: `{remove_skulls: 1}`
    """

    changes = "threat"
    remove_skulls: Positive

    def hindrance(self, context: QuestContext) -> str | None:
        roll: Roll = context.moment
        fewer = replace(roll, skulls_removed=roll.skulls_removed + self.remove_skulls)
        same = attacks.paid_for(context.table, roll) == attacks.paid_for(context.table, fewer)
        return "It would stop no skull ability." if same else None

    def apply(self, context: QuestContext) -> None:
        roll: Roll = context.moment
        if removed := min(roll.skulls, self.remove_skulls):
            roll.skulls_removed += removed
            _tell(context, f"−{words.counted(removed, 'skull')}")

    def words(self, voice: Voice) -> str:
        skulls = "up to " * (self.remove_skulls > 1) + words.counted(self.remove_skulls, "skull")
        return f"remove {skulls} from the roll"

    def gist(self, voice: Voice) -> str:
        return f"−{words.counted(self.remove_skulls, 'skull')}"


class ForceReroll(Effect):
    """Rerolls so many of an attack's best dice, if that alone could turn a hit into a miss. Only directly in
    a `rolled-against` trigger.

    Example: `{force_reroll: 2}`
    """

    changes = "threat"
    force_reroll: Positive

    def _dice(self, roll: Roll) -> list[int]:
        scoring = [place for place, face in enumerate(roll.faces) if worth(face)]
        return sorted(sorted(scoring, key=lambda place: -worth(roll.faces[place]))[: self.force_reroll])

    def hindrance(self, context: QuestContext) -> str | None:
        roll: Roll = context.moment
        return _too_little(roll, sum(worth(roll.faces[place]) for place in self._dice(roll)))

    def apply(self, context: QuestContext) -> Flow[None]:
        if dice := self._dice(context.moment):
            yield from context.table.throw(context.moment, dice)

    def words(self, voice: Voice) -> str:
        dice = "best die" if self.force_reroll == 1 else f"{self.force_reroll} best dice"
        return f"make the attacker reroll its {dice}"

    def gist(self, voice: Voice) -> str:
        return "foe rerolls"


class Prevent(Effect):
    """Takes an amount off the damage. Only directly in a `hurt` trigger. Example: `{prevent: 2}`"""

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
        return f"prevent {self.prevent.brief(voice)}"


class Intercept(Effect):
    """You become the attack's target. Only directly in an `attacked` trigger.

    Example: `{intercept: attack}`
    """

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


EFFECTS = (
    AddSuccesses,
    AddDamage,
    Reroll,
    Convert,
    RemoveSuccesses,
    RemoveSkulls,
    ForceReroll,
    Prevent,
    Intercept,
)
