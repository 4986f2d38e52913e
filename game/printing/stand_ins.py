"""Terms that only speak. They take the place of those whose usual words would not do on paper."""

import re
from collections.abc import Iterable, Mapping

from game.core import words
from game.effects.amounts import Amount
from game.effects.conditions import Condition, Not
from game.effects.context import Voice
from game.effects.effect import Effect

_COMPOUND = re.compile(r" (and|or) (?!more|less|later)")


class Said(Effect):
    text: str

    def words(self, voice: Voice) -> str:
        return self.text


class Asked(Condition):
    yes: str
    no: str

    def words(self, voice: Voice) -> str:
        return self.yes

    def denial(self, voice: Voice) -> str:
        return self.no


class _Joined(Condition):
    parts: tuple[Condition, ...]

    def denial(self, voice: Voice) -> str:
        return opposite(self).words(voice)

    def _clauses(self, voice: Voice) -> Iterable[str]:
        """Without brackets, "A and B or C" could be read two ways."""
        for part in self.parts:
            clause = part.words(voice)
            yield f"({clause})" if self.parts[1:] and _COMPOUND.search(clause) else clause


class EveryOne(_Joined):
    def words(self, voice: Voice) -> str:
        return words.listed(self._clauses(voice))


class SomeOne(_Joined):
    def words(self, voice: Voice) -> str:
        return words.listed(self._clauses(voice), "or")


def opposite(condition: Condition) -> Condition:
    match condition:
        case Asked():
            return Asked.model_construct(yes=condition.no, no=condition.yes)
        case Not():
            return condition.negated
        case _Joined():
            other = SomeOne if isinstance(condition, EveryOne) else EveryOne
            return other.model_construct(parts=tuple(map(opposite, condition.parts)))
    return _Denied.model_construct(negated=condition)


class _Denied(Not):
    def denial(self, voice: Voice) -> str:
        return self.negated.words(voice)


class Growing(Amount):
    """A printed card has to serve at every level."""

    def words(self, voice: Voice, noun: str) -> str:
        return f"{self.at_level(1)} {noun}{growth(self.by_level)}"


class Tallied(Amount):
    """It counts a flag or a record."""

    def _counted(self, voice: Voice, plural: bool) -> str:
        name = (
            voice.name("flag", self.per_flag)
            if self.per_flag
            else voice.name("record", self.per_record or "")
        )
        return f"mark{'s' * plural} on {name}"


def growth(by_level: Mapping[int, int] | None) -> str:
    later = [f"{count} from level {level}" for level, count in sorted((by_level or {}).items())[1:]]
    return f" ({', '.join(later)})" * bool(later)
