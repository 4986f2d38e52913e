"""An effect is one model, one function and one wording, kept together."""

from collections.abc import Iterable
from typing import Annotated, Any, ClassVar

from pydantic import AfterValidator, Field

from game.core import words
from game.core.decisions import Flow, Odds
from game.core.problems import RefusalError
from game.effects.conditions import AnyCondition
from game.effects.context import Context, Voice
from game.effects.terms import Several, Term, one_of

MOST_IN_A_ROW = 1000


class CutShort(Exception):  # noqa: N818
    """The combat or the adventure has ended in mid-action, and the rest of the action never happens."""


class Effect(Term):
    """Something that happens: a mapping that leads with its verb, as in `{damage: 2, type: fire}`."""

    changes: ClassVar[str | None] = None
    """The kind of moment that it alters ("roll", "blow"...), if it works only in answer to one."""
    is_price: ClassVar[bool] = False
    """What a card costs: no reason to play it, and owed even if the action is cut short. It asks nothing."""

    def apply(self, context: Context[Any]) -> Flow[None] | None:
        """A plain function, or a generator if it may need a decision."""
        raise NotImplementedError

    def words(self, voice: Voice) -> str:
        """An instruction in lower case, or nothing for what the story tells by itself."""
        return ""

    def gist(self, voice: Voice) -> str:
        """Two or three words, for a card in the hand."""
        return self.words(voice)

    def odds(self, context: Context[Any]) -> Odds | None:
        """The chances of the roll that it would make now."""
        return None

    def hindrance(self, context: Context[Any]) -> str | None:
        """Why it would do nothing now."""
        return None


def _standing_alone(effect: Effect) -> Effect:
    if effect.changes:
        raise ValueError(
            f"This effect changes a {effect.changes}, so it belongs directly in a trigger or star."
        )
    return effect


Response = Annotated[Effect, one_of("effect")]
Effects = Several[Annotated[Effect, one_of("effect"), AfterValidator(_standing_alone)]]


def run(effects: Iterable[Effect], context: Context[Any]) -> Flow[None]:
    remaining = iter(effects)
    try:
        for effect in remaining:
            _count(context)
            if (flow := effect.apply(context)) is not None:
                yield from flow
    except CutShort:
        for effect in remaining:
            if effect.is_price:
                effect.apply(context)
        raise


def _count(context: Context[Any]) -> None:
    context.table.effects_in_a_row += 1
    if context.table.effects_in_a_row > MOST_IN_A_ROW:
        raise RefusalError(
            f"'{context.source}' made over {MOST_IN_A_ROW:,} effects in a row with no decision between."
        )


def hindrance(effects: Iterable[Effect], context: Context[Any]) -> str | None:
    """Why none of these would do anything now, in the words of the first."""
    first = None
    for effect in effects:
        if not effect.is_price:
            if not (reason := effect.hindrance(context)):
                return None
            first = first or reason
    return first


def clauses(effects: Iterable[Effect], voice: Voice) -> list[str]:
    return [clause for effect in effects if (clause := effect.words(voice))]


def in_one_breath(effects: Iterable[Effect], voice: Voice) -> str:
    return words.listed(clauses(effects, voice))


class If(Effect):
    """Plays effects only if a condition holds.

    Example: `{if: {at_half: you}, then: {heal: 3}, else: {heal: 1}}`
    """

    condition: AnyCondition = Field(alias="if")
    then: Effects = ()
    """Played if it holds."""
    otherwise: Effects = Field((), alias="else")
    """Played if it does not."""

    def apply(self, context: Context[Any]) -> Flow[None]:
        yield from run(self.then if self.condition.holds(context) else self.otherwise, context)

    def words(self, voice: Voice) -> str:
        asked = self.condition.words(voice)
        then, otherwise = in_one_breath(self.then, voice), in_one_breath(self.otherwise, voice)
        if not then:
            return f"unless {asked}, {otherwise}" if otherwise else ""
        return f"if {asked}, {then}" + (f"; otherwise {otherwise}" if otherwise else "")

    def gist(self, voice: Voice) -> str:
        return ", ".join(filter(None, (effect.gist(voice) for effect in self.then or self.otherwise)))
