"""Effects that change the moment that their trigger answers."""

from dataclasses import replace
from typing import Annotated, Literal

from game.core import words
from game.core.decisions import Flow
from game.d20 import checks, holding, phrases, strikes
from game.d20.deeds import D20Context, Moment, deed_of
from game.d20.features import BonusType
from game.d20.sums import Part, total
from game.d20.triggers import respond
from game.d20.verbs.aimed import actor
from game.effects.context import Voice
from game.effects.effect import Effect, Effects, run
from game.effects.terms import ANY_CASE, Change, Positive
from game.story.combat_events import ShieldHeld

_HELP = (-1, 0, 1, 2)


class InAnswer(Effect):
    """An effect that does nothing outside a trigger."""

    def hindrance(self, context: D20Context) -> str | None:
        return None if deed_of(context).moment else "There is nothing for it to answer."


class Prevent(InAnswer):
    """Takes this off the damage, or the feet of the fall. Example: `{prevent: 5}`"""

    prevent: Positive | Annotated[Literal["value"], ANY_CASE]
    """Or the `value` of the condition that this is on."""

    def apply(self, context: D20Context) -> None:
        if moment := deed_of(context).moment:
            status = deed_of(context).status
            amount = self.prevent if isinstance(self.prevent, int) else status.value if status else 0
            soaked = min(amount, moment.amount)
            moment.amount -= soaked
            if moment.when == "struck":
                context.table.emit(ShieldHeld(context.table.named(moment.figure), soaked))

    def words(self, voice: Voice) -> str:
        card = phrases.own(voice)
        if card and any(trigger.when == "falls" for trigger in card.triggers):
            return f"the fall counts as {self.prevent} feet shorter"
        return (
            "prevent as much as this condition’s value"
            if self.prevent == "value"
            else f"prevent {self.prevent} of it"
        )

    def gist(self, voice: Voice) -> str:
        return "prevent damage" if self.prevent == "value" else f"prevent {self.prevent}"


class Block(InAnswer):
    """Your shield stops its Hardness, and you and it both take the rest. Example: `{block: shield}`"""

    block: Annotated[Literal["shield"], ANY_CASE]

    def hindrance(self, context: D20Context) -> str | None:
        return (
            super().hindrance(context)
            if holding.shield_of(context.table, context.you or "")
            else "No shield is in hand."
        )

    def apply(self, context: D20Context) -> Flow[None]:
        table, you, moment = context.table, context.you or "", deed_of(context).moment
        if moment and (item := holding.shield_of(table, you)) and (shield := table.item(item).shield):
            soaked = min(shield.hardness, moment.amount)
            moment.amount -= soaked
            table.emit(ShieldHeld(table.named(you), soaked))
            if moment.amount:
                holding.dent(table, you, item, moment.amount)
            yield from respond(table, Moment("blocks", you, moment.other, moment.tags))

    def words(self, voice: Voice) -> str:
        return f"{voice.your} shield stops its Hardness, and {voice.you} and the shield both take the rest"

    def gist(self, voice: Voice) -> str:
        return "block"


class Foil(InAnswer):
    """The action, the attack, the damage or the fall comes to nothing. Example: `{foil: action}`"""

    foil: Annotated[Literal["action", "attack", "damage", "fall"], ANY_CASE]
    """Which, for the card's wording."""

    def apply(self, context: D20Context) -> None:
        if moment := deed_of(context).moment:
            moment.foiled = True

    def words(self, voice: Voice) -> str:
        return f"the {self.foil} " + ("does no harm" if self.foil == "fall" else "comes to nothing")

    def gist(self, voice: Voice) -> str:
        return f"stop {words.a(self.foil)}"


class Boost(InAnswer):
    """Adds to the roll that is about to be made. Example: `{boost: 1, type: status}`"""

    boost: Change
    type: BonusType | None = None
    """Of one type, only the highest counts."""

    def apply(self, context: D20Context) -> None:
        if (moment := deed_of(context).moment) and moment.check:
            moment.check.add(Part(context.source, self.boost, self.type))

    def words(self, voice: Voice) -> str:
        kind = f" {self.type} {'bonus' if self.boost > 0 else 'penalty'}" * bool(self.type)
        return f"add {'a ' * bool(kind)}{words.signed(self.boost)}{kind} to the roll"

    def gist(self, voice: Voice) -> str:
        return f"{words.signed(self.boost)} to a roll"


class Assist(InAnswer):
    """You roll the same check against this DC, for a bonus on the roll to come. Example: `{assist: 20}`"""

    assist: Positive

    def apply(self, context: D20Context) -> Flow[None]:
        table, you, moment = context.table, context.you or "", deed_of(context).moment
        if moment and moment.check:
            held = [strike.attack for strike in strikes.ready(table, you)] if moment.check.is_attack else []
            base, stat = max(held, key=total, default=None), "attack" if held else moment.check.stat
            own = checks.build(table, you, stat, context.source, checks.fixed(self.assist), base=base)
            moment.check.add(
                Part(table.name_of(you), _HELP[(yield from checks.make(table, own))], "circumstance")
            )

    def words(self, voice: Voice) -> str:
        results = "+1, or +2 on a critical success and −1 on a critical failure"
        return f"roll the same against DC {self.assist} to give it {results}"

    def gist(self, voice: Voice) -> str:
        return "help a roll"


class ByTarget(Effect):
    """The target plays effects, with you as its target. Example: `{by_target: {give: prone}}`"""

    by_target: Effects

    def apply(self, context: D20Context) -> Flow[None]:
        if context.table.present(context.target) and actor(context):
            yield from run(self.by_target, replace(context, you=context.target, target=context.you))

    def words(self, voice: Voice) -> str:
        turned = replace(voice, you="it", target="you", again="you")
        told = phrases.breath(self.by_target, turned)
        return told + ", as it chooses" * told.startswith("either")


EFFECTS = (Prevent, Block, Foil, Boost, Assist, ByTarget)
