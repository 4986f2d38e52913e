"""How much: `2`, `{by_level: {1: 2, 5: 4}}` or `{per: {each: enemy, range: 0}, plus: 1}`."""

from typing import Annotated, Any, Literal, Self

from pydantic import model_validator

from game.effects.context import Context, Voice
from game.effects.targets import Target
from game.effects.terms import ANY_CASE, Count, Positive, Term, refers_to

_PRINTED = ("fixed", "by_level")
_COUNTED = ("per", "per_token", "per_damage", "per_rolled", "per_successes", "per_flag", "per_record")
_ADJUSTMENTS = {"every", "times", "plus", "at_most"}


class Amount(Term):
    """How much: a number, or one of `by_level` and the `per` keys.

    A count is divided by `every` and rounded down, multiplied by `times`, raised by `plus`, and held to
    `at_most`.

    Example: `{per: {each: enemy, range: 0}, plus: 1, at_most: 4}`
    """

    shorthand = "fixed"

    fixed: Count | None = None
    """Just this number."""
    by_level: dict[Positive, Count] | None = None
    """From each listed level on. It needs level 1. Example: `{by_level: {1: 2, 5: 4}}`"""
    per: Target | None = None
    """The count of a target's figures. Example: `{per: {each: enemy, range: 0}}`"""
    per_token: Annotated[str, refers_to("token")] | None = None
    """The count of spaces on the map with this token. Example: `{per_token: fire, every: 2}`"""
    per_damage: Target | None = None
    """The damage on a target. Example: `{per_damage: you, every: 3}`"""
    per_rolled: Annotated[Literal["star", "skull"], ANY_CASE] | None = None
    """The dice of this action's latest roll that show this face, spent or not.

    Example: `{per_rolled: skull}`
    """
    per_successes: Positive | None = None
    """One for every so many successes rolled. Example: `{per_successes: 2}`"""
    per_flag: Annotated[str, refers_to("flag")] | None = None
    """The count of a flag. Example: `{per_flag: alarm}`"""
    per_record: Annotated[str, refers_to("record")] | None = None
    """The count of a record. Example: `{per_record: jars-saved}`"""
    every: Positive = 1
    """Divides the count."""
    times: Positive = 1
    """Multiplies the count."""
    plus: Count = 0
    """Is added to the count."""
    at_most: Positive | None = None
    """The most that it can come to."""

    @model_validator(mode="after")
    def _one_way(self) -> Self:
        if sum(getattr(self, way) is not None for way in (*_PRINTED, *_COUNTED)) != 1:
            raise ValueError(f"An amount is a number, or has one of: by_level, {', '.join(_COUNTED)}.")
        if self.by_level is not None and 1 not in self.by_level:
            raise ValueError("'by_level' needs a value for level 1.")
        if self.is_printed and self.model_fields_set & _ADJUSTMENTS:
            raise ValueError("'every', 'times', 'plus' and 'at_most' go with an amount that is counted.")
        return self

    @property
    def is_printed(self) -> bool:
        return self.fixed is not None or self.by_level is not None

    @property
    def needs_roll(self) -> bool:
        return bool(self.per_rolled or self.per_successes)

    @property
    def _step(self) -> int:
        return self.per_successes or self.every

    def at_level(self, level: int) -> int:
        """For one that is counted, the least that it can be."""
        if self.by_level:
            return self.by_level[max(step for step in self.by_level if step <= level)]
        return self.fixed or self.plus

    def of(self, context: Context[Any]) -> int:
        if self.is_printed:
            return self.at_level(context.table.level)
        amount = self.plus + self._count(context) // self._step * self.times
        return min(amount, self.at_most or amount)

    def _count(self, context: Context[Any]) -> int:
        table = context.table
        if self.per:
            fallen_count = self.per.state == "unconscious"
            return sum(fallen_count or table.is_up(each) for each in self.per.matching(context))
        if self.per_token:
            return len(table.spaces_with(self.per_token))
        if self.per_flag:
            return int(table.state.flags.get(self.per_flag, 0))
        if self.per_record:
            return int(table.state.records.get(self.per_record, 0))
        if self.per_damage:
            return max(map(table.damage, self.per_damage.matching(context)), default=0)
        return int(table.rolled(self.per_rolled)) if self.per_rolled else context.successes

    def brief(self, voice: Voice) -> str:
        """For a card in the hand."""
        return str(self.at_level(voice.level)) if self.is_printed else f"{self.plus}+" if self.plus else "X"

    def words(self, voice: Voice, noun: str) -> str:
        if self.is_printed:
            return f"{self.at_level(voice.level)} {noun}"
        each = f"for every {f'{self._step} ' * (self._step > 1)}{self._counted(voice, self._step > 1)}"
        cap = f"at most {self.at_most}" * bool(self.at_most)
        if self.plus:
            return f"{self.plus} {noun} (+{self.times} {each}{cap and f', {cap} in all'})"
        return f"{self.times} {noun} {each}{cap and f' ({cap})'}"

    def _counted(self, voice: Voice, plural: bool) -> str:
        if self.per:
            return self.per.sort(voice, plural)
        if self.per_token:
            return f"space{'s' * plural} with {voice.name('token', self.per_token).lower()}"
        if key := self.per_flag or self.per_record:
            return f"point{'s' * plural} of “{voice.name('flag' if self.per_flag else 'record', key)}”"
        if self.per_damage:
            return f"damage on {self.per_damage.plainly(voice)}"
        return f"{self.per_rolled}{'s' * plural} rolled" if self.per_rolled else "success" + "es" * plural
