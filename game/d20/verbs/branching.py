"""The shared effects that hold other effects, as the d20 rules weigh and word them."""

from game.core.decisions import Odds
from game.core.language import tr
from game.d20.deeds import D20Context
from game.effects import effect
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
