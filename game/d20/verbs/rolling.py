"""Going on by the degree of a d20, and the rolls that have no skill in them."""

from game.core import words
from game.core.decisions import Flow
from game.core.events import Named
from game.core.language import tr
from game.d20 import checks, phrases
from game.d20.deeds import D20Context, Tags, deed_of
from game.d20.degrees import Degree
from game.d20.dice import Notation
from game.d20.events import CheckRolled
from game.d20.features import DamageType
from game.d20.sums import Part, total
from game.d20.verbs import harming
from game.d20.verbs.aimed import Aimed
from game.effects.context import Voice
from game.effects.effect import Effect, Effects, run
from game.effects.terms import Change, Positive, Several, Word

DC_AT_LEVEL_0 = 14


class ByDegree(Aimed):
    """An effect that goes on by the degree of a roll."""

    critical_success: Effects | None = None
    """If left out, as a success."""
    success: Effects = ()
    """Played on a success."""
    failure: Effects = ()
    """Played on a failure."""
    critical_failure: Effects | None = None
    """If left out, as a failure."""
    damage: Notation | None = None
    """An attack deals this on a hit, doubled if critical. With a save, it is a basic save."""
    type: DamageType = "bludgeoning"
    """Of that damage."""
    plus: harming.Plus | None = None
    """What is added to it."""
    traits: Several[Word] = ()
    """More that the roll involves."""

    def outcome(self, degree: Degree) -> tuple[Effect, ...]:
        own: tuple[Effect, ...] | None = getattr(self, degree.key)
        return own if own is not None else self.success if degree.succeeded else self.failure

    def tags(self, context: D20Context) -> Tags:
        deed = deed_of(context)
        return deed.tags.union(
            self.traits, ("area",) * bool(deed.area), ("damaging", self.type) if self.damage else ()
        )

    def go_on(
        self, context: D20Context, target: str | None, degree: Degree, scale: float, worst: bool
    ) -> Flow[None]:
        if self.damage and scale and target:
            more = self.tags(context).union(("critical",) * worst)
            yield from harming.inflict(context, target, self.damage, self.type, self.plus, scale, more)
        yield from run(self.outcome(degree), context)

    def outcome_words(self, voice: Voice, success: str = "Success", failure: str = "Failure") -> str:
        return phrases.outcomes(
            voice, (success, self.success or None), (f"Critical {success.lower()}", self.critical_success)
        ) + phrases.outcomes(
            voice, (failure, self.failure or None), (f"Critical {failure.lower()}", self.critical_failure)
        )

    def damage_words(self, voice: Voice) -> str:
        return (
            harming.amount_words(self.damage, f"{self.type} damage", self.plus, voice) if self.damage else ""
        )

    def gist(self, voice: Voice) -> str:
        if self.damage:
            return f"{self.damage} {self.type}" if self.damage.mean else f"{self.type} damage"
        return self._hoped_for()[0].gist(voice) if self._hoped_for() else ""

    def _hoped_for(self) -> tuple[Effect, ...]:
        return self.success


class Flat(ByDegree):
    """You roll a flat check against this DC. Example: `{flat: 5, failure: {foil: action}}`"""

    flat: Positive

    def apply(self, context: D20Context) -> Flow[None]:
        roller = context.you or context.table.hero_ids()[0]
        degree = yield from checks.flat(
            context.table, roller, self.flat, tr("flat check for {source}", source=context.source)
        )
        yield from run(self.outcome(degree), context)

    def words(self, voice: Voice) -> str:
        told = ((each, phrases.breath(getattr(self, each.key) or (), voice)) for each in reversed(Degree))
        results = "; ".join(f"on a {degree.words()} {result}" for degree, result in told if result)
        return f"roll a DC {self.flat} flat check, and {results}"


class Hazard(ByDegree):
    """A trap attacks, with this bonus. Example: `{hazard: 9, damage: 1d8, type: piercing}`"""

    hazard: Change

    def tags(self, context: D20Context) -> Tags:
        return super().tags(context) | {"trap", "attack"}

    def apply(self, context: D20Context) -> Flow[None]:
        table = context.table
        for target in (yield from self.chosen(context)):
            tags, (face,) = (
                self.tags(context),
                (yield from checks.throw(table, None, 1, 20, context.source)),
            )
            ac, parts = checks.difficulty(table, target, "ac", tags), (Part(context.source, self.hazard),)
            degree = table.rules.judging.degree(face, face + self.hazard, total(ac), tags)
            table.roll = CheckRolled(
                Named("", context.source),
                tr("attack"),
                (face,),
                face,
                parts,
                ac,
                degree,
                table.named(target),
                True,
                checks.stat_name(table, "ac"),
            )
            table.emit(table.roll)
            scale = max(0, degree - Degree.FAILURE)
            yield from self.go_on(context.aimed(target, None), target, degree, scale, scale == 2)

    def words(self, voice: Voice) -> str:
        attack = f"it attacks {self.whom(voice)} at {words.signed(self.hazard)}"
        return (
            attack
            + f", for {self.damage_words(voice)}" * bool(self.damage)
            + self.outcome_words(phrases.about(voice), "Hit", "Miss")
        )


EFFECTS = (Flat, Hazard)
