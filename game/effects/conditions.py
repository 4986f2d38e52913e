"""Questions that content can ask about the game, and the ways to combine them."""

from typing import Annotated, Any, Self

from pydantic import Field, model_validator

from game.core import words
from game.effects.context import Context, Voice
from game.effects.terms import Count, Positive, Some, Term, one_of


class Condition(Term):
    """A question about the game: a mapping that leads with what it asks, as in `{has: longsword}`.

    Where there is no `you`, a question about a hero holds if it does for any of them. One about a target
    holds if it does for any of its figures.
    """

    def holds(self, context: Context[Any]) -> bool:
        raise NotImplementedError

    def words(self, voice: Voice) -> str:
        """A clause that can follow "if"."""
        raise NotImplementedError

    def denial(self, voice: Voice) -> str:
        return f"it is not so that {self.words(voice)}"

    @property
    def trait(self) -> str | None:
        """If it asks only what a hero is or has: a name for that, under which it can be claimed."""
        return None


AnyCondition = Annotated[Condition, one_of("condition")]


class Counting(Condition):
    """It holds if a count is within bounds: 1 or more, unless it says otherwise."""

    at_least: Positive = 1
    """The count is this or more. With `at_most` alone, it is 0."""
    at_most: Count | None = None
    """The count is this or less."""

    @model_validator(mode="after")
    def _can_hold(self) -> Self:
        if self.at_most is not None and self.least > self.at_most:
            raise ValueError("'at_least' is more than 'at_most', so this could never hold.")
        return self

    @property
    def least(self) -> int:
        return self.at_least if self.at_most is None or "at_least" in self.model_fields_set else 0

    def admits(self, count: int) -> bool:
        return self.least <= count and (self.at_most is None or count <= self.at_most)

    @property
    def bounds(self) -> str:
        if self.at_most is None:
            return f"{self.least} or more"
        if self.least == self.at_most:
            return f"exactly {self.least}" if self.least else "0"
        return f"{self.least} to {self.at_most}" if self.least else f"at most {self.at_most}"


class Not(Condition):
    """Another condition does not hold. Example: `{not: {there_is: {one: ally, range: 0}}}`"""

    negated: AnyCondition = Field(alias="not")

    def holds(self, context: Context[Any]) -> bool:
        return not self.negated.holds(context)

    def words(self, voice: Voice) -> str:
        return self.negated.denial(voice)


class AllOf(Condition):
    """Every one of these conditions holds. Example: `{all: [{is_class: rogue}, {damaged: target}]}`"""

    all: Some[AnyCondition]

    def holds(self, context: Context[Any]) -> bool:
        return all(each.holds(context) for each in self.all)

    def words(self, voice: Voice) -> str:
        return words.listed(each.words(voice) for each in self.all)


class AnyOf(Condition):
    """At least one of these conditions holds. Example: `{any: [{is_class: cleric}, {skilled: religion}]}`"""

    any: Some[AnyCondition]

    def holds(self, context: Context[Any]) -> bool:
        return any(each.holds(context) for each in self.any)

    def words(self, voice: Voice) -> str:
        return words.listed((each.words(voice) for each in self.any), "or")

    @property
    def trait(self) -> str | None:
        return "+".join(filter(None, (each.trait for each in self.any))) or None


class Conditional(Term):
    """Anything that can carry an `if`."""

    condition: AnyCondition | None = Field(None, alias="if")
    """It applies only while this holds."""

    def applies(self, context: Context[Any]) -> bool:
        return self.condition is None or self.condition.holds(context)

    def proviso(self, voice: Voice) -> str:
        if isinstance(self.condition, Not):
            return f" unless {self.condition.negated.words(voice)}"
        return f" if {self.condition.words(voice)}" if self.condition else ""


CONDITIONS = (Not, AllOf, AnyOf)
