"""The effect that makes its target roll a saving throw."""

from dataclasses import replace

from game.core import words
from game.core.decisions import Flow, Odds
from game.core.language import tr
from game.d20 import checks, phrases, senses
from game.d20.deeds import D20Context, Moment, deed_of
from game.d20.degrees import Degree
from game.d20.features import Stat
from game.d20.sums import Part
from game.d20.triggers import respond
from game.d20.verbs import harming
from game.d20.verbs.aimed import actor
from game.d20.verbs.rolling import DC_AT_LEVEL_0, ByDegree
from game.effects.conditions import AnyCondition
from game.effects.context import Voice
from game.effects.effect import Effect, hindrance
from game.effects.terms import Positive

_BASIC = (2, 1, 0.5, 0)


class Save(ByDegree):
    """The target rolls a saving throw. Example: `{save: reflex, damage: 2d6, type: fire}`"""

    save: Stat
    """`fortitude`, `reflex` or `will`; or a skill, for what each hero must manage alone."""
    dc: Positive | None = None
    """If left out: that of the fall, or of the condition that asks for it, or else your spell DC."""
    better_from: Positive | None = None
    """A creature of this level or higher does one degree better."""
    worse_if: AnyCondition | None = None
    """While this holds, a failure counts as a critical failure."""

    def _built(self, context: D20Context, target: str) -> checks.Check:
        table, deed, figure, tags = context.table, deed_of(context), actor(context), self.tags(context)
        dc = self.dc or (deed.moment.dc if deed.moment else 0) or (deed.status.dc if deed.status else 0)
        against = (
            checks.difficulty(table, figure, "spell-dc")
            if figure and not dc
            else checks.fixed(dc or DC_AT_LEVEL_0)
        )
        if self.better_from and table.sheet(target).level >= self.better_from:
            tags |= {"one-step-better"}
        more = []
        if self.save == "reflex" and len(deed.area) > 1 and figure and senses.screened(table, figure, target):
            more.append(Part(tr("cover"), senses.STANDARD_COVER, "circumstance"))
        purpose = tr(
            "{save} against {source}", save=checks.stat_name(table, self.save), source=context.source
        )
        tags = tags.difference(("attack", "secret"))
        return checks.build(table, target, self.save, purpose, against, tags=tags, other=figure, more=more)

    def _hoped_for(self) -> tuple[Effect, ...]:
        return self.failure

    def hindrance(self, context: D20Context) -> str | None:
        if self.damage or not self.failure:
            return super().hindrance(context)
        reasons = [hindrance(self.failure, context.aimed(each, None)) for each in self.found(context)]
        return super().hindrance(context) or (reasons[0] if all(reasons) else None)

    def odds(self, context: D20Context) -> Odds | None:
        """Worst first for whoever asks for the save, so the last band is the target's critical failure."""
        if self.to or not (targets := self.found(context)):
            return None
        own = checks.odds(
            context.table,
            self._built(context, targets[0]),
            0,
            harming.mean(context, self.damage, self.type, self.plus),
        )
        if targets[0] == context.you:
            return own
        return replace(
            own, bands=own.bands[::-1], summary=f"{context.table.name_of(targets[0])}: {own.summary}"
        )

    def apply(self, context: D20Context) -> Flow[None]:
        table = context.table
        for target in (yield from self.chosen(context)):
            if table.present(target):
                table.teach("saves")
                degree, aimed = (
                    (yield from checks.make(table, self._built(context, target))),
                    context.aimed(target, None),
                )
                if degree == Degree.FAILURE and self.worse_if and self.worse_if.holds(aimed):
                    degree = Degree.CRITICAL_FAILURE
                yield from self.go_on(aimed, target, degree, _BASIC[degree], not degree)
                if not degree and (figure := actor(context)) and table.is_up(target):
                    yield from respond(table, Moment("overwhelms", figure, target, self.tags(context)))

    def words(self, voice: Voice) -> str:
        dc = self.dc or (voice.dc if isinstance(voice, phrases.Speech) else 0)
        kind = f"DC {dc} " * bool(dc) + "basic " * bool(self.damage)
        kind += f"{phrases.stat_words(self.save, voice)} save"
        text = f"{self.does(voice, 'roll')} {words.a(kind)}" + f" against {self.damage_words(voice)}" * bool(
            self.damage
        )
        text += f", one degree better from level {self.better_from} up" * bool(self.better_from)
        voice = phrases.about(voice) if self.to else voice
        if self.worse_if:
            text += f", and any failure is critical if {self.worse_if.words(voice)}"
        text += phrases.outcomes(
            voice, ("Critical success", self.critical_success), ("Success", self.success or None)
        )
        return text + phrases.outcomes(
            voice, ("Failure", self.failure or None), ("Critical failure", self.critical_failure)
        )
