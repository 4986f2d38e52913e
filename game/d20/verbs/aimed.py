"""What the d20 effects share: whom they fall on, and who is to blame."""

from game.core.decisions import Flow
from game.d20 import named, phrases, senses
from game.d20.deeds import D20Context, deed_of
from game.effects.context import Voice
from game.effects.effect import Effect
from game.effects.targets import Target


def actor(context: D20Context) -> str | None:
    """In an entry or a trap, "you" are the one that it happens to, and nobody is doing it."""
    return context.you if deed_of(context).key and context.table.present(context.you) else None


class Aimed(Effect):
    """An effect that falls on somebody."""

    to: Target | None = None
    """Whom it falls on. If left out, the target; with none, you; and in an entry with no hero, the party."""

    def found(self, context: D20Context) -> list[str]:
        table, you = context.table, context.you
        if self.to:
            figures = self.to.candidates(context)
            if self.to.one and you and table.in_combat:
                figures = [each for each in figures if senses.can_target(table, you, each)]
        else:
            figures = [one] if (one := context.target or you) else list(table.hero_ids())
        return [each for each in figures if table.present(each) and not table.has(each, named.DEAD)]

    def chosen(self, context: D20Context) -> Flow[list[str]]:
        figures = self.found(context)
        if not (self.to and self.to.one):
            return figures
        if context.you in context.table.state.creatures:
            return figures[:1]
        return (yield from self.to.choose(context, figures))

    def hindrance(self, context: D20Context) -> str | None:
        return None if self.found(context) else "There is nobody for it to touch."

    def whom(self, voice: Voice) -> str:
        return self.to.words(voice) if self.to else voice.the_target() if voice.target else voice.you

    def does(self, voice: Voice, verb: str, third_person: str = "") -> str:
        return phrases.does(self.whom(voice), verb, third_person)
