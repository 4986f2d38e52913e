"""Questions that content can ask about how a fight stands."""

from typing import Annotated

from pydantic import AfterValidator, Field

from game.core import words
from game.effects.conditions import Condition
from game.effects.context import Voice
from game.effects.targets import YOU, Places, Target, at_half, the_places
from game.effects.terms import Count
from game.quest import attacks
from game.quest.cards import StatusId, TokenId
from game.quest.triggers import QuestContext


def _of_figures(target: Target) -> Target:
    if target.one == "space":
        raise ValueError("This asks about a figure, not a space.")
    return target


Figures = Annotated[Target, AfterValidator(_of_figures)]


class AboutFigure(Condition):
    """It holds if it is true of any one figure that its subject describes."""

    @property
    def subject(self) -> Target:
        raise NotImplementedError

    def is_true_of(self, context: QuestContext, figure: str) -> bool:
        raise NotImplementedError

    def predicate(self, voice: Voice) -> tuple[str, str]:
        """ "is" or "has", and what follows it."""
        raise NotImplementedError

    def holds(self, context: QuestContext) -> bool:
        return any(self.is_true_of(context, figure) for figure in self.subject.matching(context))

    def words(self, voice: Voice) -> str:
        return self._clause(voice, "")

    def denial(self, voice: Voice) -> str:
        if self.subject.who in ("you", "target", "attacker"):
            return self._clause(voice, "not ")
        return f"no {self.subject.sort(voice)} {' '.join(self.predicate(voice))}"

    def _clause(self, voice: Voice, negation: str) -> str:
        subject, (verb, rest) = self.subject.plainly(voice).replace("each ", "any ", 1), self.predicate(voice)
        return (
            f"{subject} { {'is': 'are', 'has': 'have'}[verb] if subject == 'you' else verb } {negation}{rest}"
        )


class AtHalf(AboutFigure):
    """A target is at half its Hit Points or less. Example: `{at_half: you}`"""

    at_half: Figures

    @property
    def subject(self) -> Target:
        return self.at_half

    def is_true_of(self, context: QuestContext, figure: str) -> bool:
        return at_half(context.table, figure)

    def predicate(self, voice: Voice) -> tuple[str, str]:
        return "is", "at half Hit Points or less"


class HasActed(AboutFigure):
    """A target's turn has come this round. Example: `{has_acted: target}`"""

    has_acted: Figures

    @property
    def subject(self) -> Target:
        return self.has_acted

    def is_true_of(self, context: QuestContext, figure: str) -> bool:
        combat = context.table.state.combat
        return combat is not None and figure in combat.played

    def predicate(self, voice: Voice) -> tuple[str, str]:
        return "has", "acted this round"


class HasMoved(AboutFigure):
    """It is a target's turn, and it has changed space in it. Example: `{has_moved: you}`"""

    has_moved: Figures

    @property
    def subject(self) -> Target:
        return self.has_moved

    def is_true_of(self, context: QuestContext, figure: str) -> bool:
        turn = context.table.turn_of(figure)
        return turn is not None and turn.moved

    def predicate(self, voice: Voice) -> tuple[str, str]:
        return "has", "moved this turn"


class StandsIn(AboutFigure):
    """A figure is in a space with this token. Example: `{stands_in: water, who: target}`"""

    stands_in: TokenId
    who: Figures = YOU
    """Whom it asks about. If left out, `you`."""

    @property
    def subject(self) -> Target:
        return self.who

    def is_true_of(self, context: QuestContext, figure: str) -> bool:
        return (context.table.state.spaces.get(figure), self.stands_in) in context.table.state.tokens

    def predicate(self, voice: Voice) -> tuple[str, str]:
        return "is", f"in a space with {voice.name('token', self.stands_in).lower()}"


class IsAt(AboutFigure):
    """A figure is at any of these places. Example: `{is_at: vault}`"""

    is_at: Places
    who: Figures = YOU
    """Whom it asks about. If left out, `you`."""

    @property
    def subject(self) -> Target:
        return self.who

    def is_true_of(self, context: QuestContext, figure: str) -> bool:
        return context.table.space_of(figure) in context.table.spaces_at(self.is_at)

    def predicate(self, voice: Voice) -> tuple[str, str]:
        return "is", f"at {the_places(self.is_at)}"


class HasStatus(AboutFigure):
    """A figure has this status. Example: `{has_status: burning, who: target}`"""

    has_status: StatusId
    who: Figures = YOU
    """Whom it asks about. If left out, `you`."""

    @property
    def subject(self) -> Target:
        return self.who

    def is_true_of(self, context: QuestContext, figure: str) -> bool:
        return any(
            each.figure == figure and each.card == self.has_status for each in context.table.state.statuses
        )

    def predicate(self, voice: Voice) -> tuple[str, str]:
        return "is", voice.name("status", self.has_status)


class Distance(AboutFigure):
    """A target is so many moves from you. Example: `{distance: target, at_least: 2}`"""

    distance: Figures
    at_least: Count = 0
    """This many or more."""
    at_most: Count | None = None
    """This many or fewer."""

    @property
    def subject(self) -> Target:
        return self.distance

    def is_true_of(self, context: QuestContext, figure: str) -> bool:
        table = context.table
        if not context.you or not table.in_combat:
            return False
        far = table.board.moves(table.space_of(context.you), table.space_of(figure))
        if far is None:
            return self.at_most is None
        return far >= self.at_least and (self.at_most is None or far <= self.at_most)

    def predicate(self, voice: Voice) -> tuple[str, str]:
        if self.at_most is None:
            return "is", f"{self.at_least} or more spaces away"
        if self.at_most == 0:
            return "is", f"in {voice.your} space"
        span = (
            "exactly"
            if self.at_least == self.at_most
            else f"{self.at_least} to"
            if self.at_least
            else "at most"
        )
        return "is", f"{span} {words.counted(self.at_most, 'space')} away"


class AttackNumber(Condition):
    """This is that attack of your turn, weapon and spell together. Any after the third counts as 3.

    Example: `{attack_number: 1}`
    """

    attack_number: Annotated[int, Field(ge=1, le=3)]

    def holds(self, context: QuestContext) -> bool:
        return min(3, attacks.number(context.table, context.you or "")) == self.attack_number

    def words(self, voice: Voice) -> str:
        which = ("first", "second", "third or later")[self.attack_number - 1]
        return f"this is {voice.your} {which} attack of the turn"


CONDITIONS = (AtHalf, HasActed, HasMoved, StandsIn, IsAt, HasStatus, Distance, AttackNumber)
