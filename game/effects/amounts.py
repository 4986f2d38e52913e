"""How much: `2`, `{by_level: {1: 2, 5: 4}}` or `{per_successes: 2}`."""

from typing import Any, Self

from pydantic import model_validator

from game.core import words
from game.effects.context import Context, Voice
from game.effects.terms import Count, Positive, Term


class Amount(Term):
    shorthand = "fixed"

    fixed: Count | None = None
    by_level: dict[Positive, Count] | None = None
    """From each listed level on."""
    per_successes: Positive | None = None
    """One for every so many successes rolled."""

    @model_validator(mode="after")
    def _one_way(self) -> Self:
        if sum(way is not None for way in (self.fixed, self.by_level, self.per_successes)) != 1:
            raise ValueError("An amount is a number, or has either 'by_level' or 'per_successes'.")
        if self.by_level is not None and 1 not in self.by_level:
            raise ValueError("'by_level' needs a value for level 1.")
        return self

    def at_level(self, level: int) -> int:
        if self.by_level:
            return self.by_level[max(step for step in self.by_level if step <= level)]
        return self.fixed or 0

    def of(self, context: Context[Any]) -> int:
        if self.per_successes:
            return context.successes // self.per_successes
        return self.at_level(context.table.level)

    def words(self, voice: Voice, noun: str) -> str:
        if self.per_successes:
            each = "success" if self.per_successes == 1 else words.successes(self.per_successes)
            return f"1 {noun} for every {each}"
        return f"{self.at_level(voice.level)} {noun}"
