"""Effects that give bonuses and statuses, and lift them."""

from typing import Annotated, Literal, Self

from pydantic import model_validator

from game.core import words
from game.core.decisions import Flow
from game.effects.context import Voice
from game.effects.terms import ANY_CASE, Positive
from game.quest import bonus_text, bonuses
from game.quest.abilities import Bonus
from game.quest.cards import StatusId
from game.quest.state import Status, Until
from game.quest.triggers import QuestContext
from game.quest.verbs.fighting import Aimed
from game.story.combat_events import BonusLifted


class Lasting(Aimed):
    """An effect that leaves something on a figure for a while."""

    until: Annotated[Until, ANY_CASE] = "combat"
    """When it ends. `time`, `combat`, `encounter` and `adventure` mean the end of this one."""
    once: bool = False
    """It is used up by the first roll, hit, turn or trigger in which it has a part."""

    def statuses(self, context: QuestContext, figure: str) -> list[Status]:
        """One or more, each named after the card at work."""
        raise NotImplementedError

    def found(self, context: QuestContext) -> list[str]:
        found, held = super().found(context), context.table.state.statuses
        holders = [status.figure for status in held if status.name == context.source]
        return [
            figure
            for figure in found
            if figure not in holders or any(status not in held for status in self.statuses(context, figure))
        ]

    def hindrance(self, context: QuestContext) -> str | None:
        reason = super().hindrance(context)
        return "It is already in effect." if reason and super().found(context) else reason

    def apply(self, context: QuestContext) -> Flow[None]:
        for figure in (yield from self.chosen(context)):
            for status in self.statuses(context, figure):
                bonuses.give(context.table, status)

    def how_long(self, voice: Voice, subject: str) -> str:
        holder = "your" if subject == "you" else "their" if "hero" in subject or "ally" in subject else "its"
        return bonus_text.until(self.until, self.once, voice.your, holder)


class Give(Lasting):
    """Gives a bonus for a while. Example: `{give: {defense: 1}, to: party, until: your-next-turn}`"""

    give: Bonus

    @model_validator(mode="after")
    def _can_be_given(self) -> Self:
        if self.give.condition:
            raise ValueError("A bonus that is given cannot have an 'if'. Put the 'if' around the effect.")
        if self.give.to:
            raise ValueError("Write 'to' next to 'give', not inside it. To give an aura, make it a status.")
        if self.once and (self.give.shield or self.give.rooted):
            raise ValueError("'once' does not go with 'shield' or 'rooted'. Use 'until'.")
        return self

    def statuses(self, context: QuestContext, figure: str) -> list[Status]:
        bonus = self.give
        narrowing = (self.once, bonus.skill, bonus.attack, bonus.type, bonus.from_you)
        return [
            Status(figure, context.source, stat, amount, self.until, context.you, *narrowing)
            for stat, amount in bonus.changes
        ]

    def words(self, voice: Voice) -> str:
        subject = self.subject(voice)
        return bonus_text.clause(subject, self.give, self.once, voice.you) + self.how_long(voice, subject)

    def gist(self, voice: Voice) -> str:
        return bonus_text.gist(*self.give.changes[0])


class GiveStatus(Lasting):
    """Gives a status for a while. The same status from several givers works once.

    Example: `{status: burning, to: {one: enemy, range: 1}}`
    """

    status: StatusId

    def statuses(self, context: QuestContext, figure: str) -> list[Status]:
        amount = -1 if context.table.box.statuses[self.status].harmful else 1
        return [
            Status(
                figure, context.source, "status", amount, self.until, context.you, self.once, card=self.status
            )
        ]

    def words(self, voice: Voice) -> str:
        subject, status = self.subject(voice), bonus_text.status(self.status, voice, self.once)
        return f"{subject} {'gain' if subject == 'you' else 'gains'} {status}{self.how_long(voice, subject)}"

    def gist(self, voice: Voice) -> str:
        return voice.name("status", self.status).lower()


class LoseActions(Aimed):
    """Takes actions from a figure's next turn. Example: `{lose_actions: 1, to: target}`"""

    lose_actions: Positive

    def apply(self, context: QuestContext) -> Flow[None]:
        for figure in (yield from self.chosen(context)):
            slowed = Status(
                figure, context.source, "actions", -self.lose_actions, "combat", context.you, True
            )
            bonuses.give(context.table, slowed)

    def words(self, voice: Voice) -> str:
        subject = self.subject(voice)
        lost = words.counted(self.lose_actions, "action")
        return f"{subject} {'lose' if subject == 'you' else 'loses'} {lost} next turn"

    def gist(self, voice: Voice) -> str:
        return "slow"


class Cleanse(Aimed):
    """Ends all the penalties, or all the bonuses, that were given to a figure.

    Example: `{cleanse: penalties}`
    """

    cleanse: Annotated[Literal["penalties", "bonuses"], ANY_CASE]

    def _lifted(self, context: QuestContext, figure: str) -> list[Status]:
        harmful = self.cleanse == "penalties"
        return [
            each for each in context.table.state.statuses if each.figure == figure and each.harmful == harmful
        ]

    def found(self, context: QuestContext) -> list[str]:
        return [each for each in super().found(context) if self._lifted(context, each)]

    def hindrance(self, context: QuestContext) -> str | None:
        return None if self.found(context) else f"There are no {self.cleanse} to end."

    def apply(self, context: QuestContext) -> Flow[None]:
        table = context.table
        for figure in (yield from self.chosen(context)):
            lifted = self._lifted(context, figure)
            table.end_statuses(lifted.__contains__)
            for name in dict.fromkeys(status.name for status in lifted):
                table.emit(BonusLifted(table.named(figure), name))

    def words(self, voice: Voice) -> str:
        return f"end all {self.cleanse} given to {self.subject(voice)}"

    def gist(self, voice: Voice) -> str:
        return f"end {self.cleanse}"


class EndStatus(Aimed):
    """Ends one status, whoever gave it. Example: `{end_status: burning}`"""

    end_status: StatusId

    def _held(self, context: QuestContext, figure: str) -> list[Status]:
        statuses = context.table.state.statuses
        return [each for each in statuses if each.figure == figure and each.card == self.end_status]

    def found(self, context: QuestContext) -> list[str]:
        return [each for each in super().found(context) if self._held(context, each)]

    def hindrance(self, context: QuestContext) -> str | None:
        return None if self.found(context) else "There is no such status to end."

    def apply(self, context: QuestContext) -> Flow[None]:
        table = context.table
        for figure in (yield from self.chosen(context)):
            table.end_statuses(self._held(context, figure).__contains__)
            table.emit(BonusLifted(table.named(figure), table.box.statuses[self.end_status].name))

    def words(self, voice: Voice) -> str:
        return f"{voice.name('status', self.end_status)} ends for {self.subject(voice)}"

    def gist(self, voice: Voice) -> str:
        return f"end {voice.name('status', self.end_status).lower()}"


EFFECTS = (Give, GiveStatus, LoseActions, Cleanse, EndStatus)
