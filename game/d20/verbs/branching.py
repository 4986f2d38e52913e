"""The shared effects that hold other effects, as the d20 rules weigh and word them."""

from dataclasses import replace

from game.core.decisions import Odds
from game.core.language import tr
from game.d20 import phrases
from game.d20.deeds import D20Context
from game.effects import branching, conditions, effect
from game.effects.context import Voice
from game.effects.effect import Effect


class If(effect.If):
    """Plays effects only if a condition holds.

    Example: `{if: {is_a: undead}, then: {damage: 1d8, type: positive}, else: {heal: 1d8}}`
    """

    def _branch(self, context: D20Context) -> tuple[Effect, ...]:
        return self.then if self.condition.holds(context) else self.otherwise

    def hindrance(self, context: D20Context) -> str | None:
        branch = self._branch(context)
        return effect.hindrance(branch, context) if branch else tr("It would change nothing.")

    def odds(self, context: D20Context) -> Odds | None:
        return next(filter(None, (each.odds(context) for each in self._branch(context))), None)

    def words(self, voice: Voice) -> str:
        asked = self.condition.words(voice)
        then, otherwise = phrases.breath(self.then, voice), phrases.breath(self.otherwise, voice)
        if not then:
            return f"unless {asked}, {otherwise}" if otherwise else ""
        return f"if {asked}, {then}" + f"; otherwise {otherwise}" * bool(otherwise)

    def gist(self, voice: Voice) -> str:
        return next((each.gist(voice) for each in self.otherwise or self.then), "")


class Choose(branching.Choose):
    """A hero picks among the modes that would do something. A monster takes the first.

    Example: `{choose: [{name: Mend, do: {heal: 1d8}}, {name: Dash, do: {stride: speed}}]}`
    """

    def words(self, voice: Voice) -> str:
        modes = [phrases.breath(mode.do, replace(voice)) for mode in self.choose]
        if any(". " in mode for mode in modes):
            return ". Or, ".join(modes)
        return "either " + ", or ".join(modes)

    def gist(self, voice: Voice) -> str:
        return self.choose[0].do[0].gist(voice)


class AllOf(conditions.AllOf):
    """Every one of these conditions holds. Example: `{all: [{has: rope}, {trained: athletics}]}`"""

    def words(self, voice: Voice) -> str:
        return phrases.joined(each.words(voice) for each in self.all)


class AnyOf(conditions.AnyOf):
    """At least one of these conditions holds. Example: `{any: [{has: rope}, {trained: athletics}]}`"""

    def words(self, voice: Voice) -> str:
        return phrases.joined((each.words(voice) for each in self.any), "or")


EFFECTS = (If, Choose, branching.ForEach, branching.Repeat)
CONDITIONS = (conditions.Not, AllOf, AnyOf)
