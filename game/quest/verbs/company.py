"""Effects that bring companions in, and send them off."""

from pydantic import field_validator

from game.core import words
from game.core.decisions import Flow
from game.effects.context import Voice
from game.effects.effect import Effect
from game.effects.targets import Target
from game.effects.terms import Some
from game.quest import companions
from game.quest.triggers import QuestContext
from game.story.adventure import Joining


class Bring(Effect):
    """Puts companions on the map. Example: `{bring: {companion: mule, at: gate}}`"""

    bring: Some[Joining]

    def apply(self, context: QuestContext) -> None:
        # Before the first encounter there is no map to stand on.
        for joining in self.bring if context.table.state.encounter else ():
            companions.join(context.table, joining, context)

    def words(self, voice: Voice) -> str:
        def coming(joining: Joining) -> str:
            name, count = voice.name("companion", joining.companion), joining.count
            who = name if count.fixed == 1 else count.words(voice, f"× {name}")
            return f"bring in {who}" + (f" at {words.the(words.spoken(joining.at))}" if joining.at else "")

        return words.listed(map(coming, self.bring))


class Dismiss(Effect):
    """Companions leave the map, without falling. Example: `{dismiss: {each: companion}}`"""

    dismiss: Target

    @field_validator("dismiss")
    @classmethod
    def _is_a_companion(cls, target: Target) -> Target:
        if "companion" not in (target.one, target.each) and target.who not in ("you", "target"):
            raise ValueError(
                "Only companions can be dismissed, as in {each: companion}. For enemies, use 'rout'."
            )
        return target

    def _found(self, context: QuestContext) -> list[str]:
        return [each for each in self.dismiss.candidates(context) if each in context.table.state.companions]

    def hindrance(self, context: QuestContext) -> str | None:
        return None if self._found(context) else "There is no companion to send off."

    def apply(self, context: QuestContext) -> Flow[None]:
        for companion in (yield from self.dismiss.choose(context, self._found(context))):
            companions.leave(context.table, companion)

    def words(self, voice: Voice) -> str:
        subject = self.dismiss.words(voice)
        return f"{subject} {'leave' if subject == 'you' else 'leaves'} the map"


EFFECTS = (Bring, Dismiss)
