"""Effects that find and lose items."""

from game.core import words
from game.core.decisions import Flow
from game.effects.context import Voice
from game.effects.effect import Effect
from game.quest import gear
from game.quest.cards import ItemId
from game.quest.triggers import QuestContext


class Take(Effect):
    """The party finds an item. Example: `{take: sloe-cordial}`"""

    take: ItemId

    def apply(self, context: QuestContext) -> Flow[None]:
        return gear.find(context.table, self.take)

    def words(self, voice: Voice) -> str:
        # Items are hidden until they are found.
        return "find an item"


class Lose(Effect):
    """The party loses an item for good. Example: `{lose: sloe-cordial}`"""

    is_price = True
    lose: ItemId

    def apply(self, context: QuestContext) -> None:
        gear.lose(context.table, self.lose)

    def words(self, voice: Voice) -> str:
        return f"{words.the(voice.name('card', self.lose))} is gone for good"

    def gist(self, voice: Voice) -> str:
        return ""


EFFECTS = (Take, Lose)
