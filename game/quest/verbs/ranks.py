"""Effects that add to the enemies' ranks, and thin them."""

from typing import Annotated, Literal

from game.core import words
from game.core.decisions import Flow
from game.effects.context import Voice
from game.effects.effect import Effect
from game.effects.targets import Target
from game.effects.terms import ANY_CASE, Positive, refers_to
from game.quest import harm, ranks
from game.quest.state import MOST_ENEMIES
from game.quest.triggers import QuestContext
from game.quest.verbs.ground import OnGround


class Summon(OnGround):
    """Brings enemies of this card into the combat. Example: `{summon: moth-swarm, up_to: 2}`"""

    summon: Annotated[str, refers_to("enemy")]
    count: Positive = 1
    """How many."""
    up_to: Positive | None = None
    """It brings them only while fewer than this many are in play."""

    def _room(self, context: QuestContext) -> int:
        table = context.table
        kin = sum(table.is_up(each) and table.is_a(each, None, self.summon) for each in table.enemy_ids())
        return min(self.count, MOST_ENEMIES - len(table.state.enemies), (self.up_to or MOST_ENEMIES) - kin)

    def hindrance(self, context: QuestContext) -> str | None:
        if not context.table.state.combat:
            return "Only in combat."
        return None if self._room(context) > 0 and self.space(context) else "No more can come."

    def apply(self, context: QuestContext) -> None:
        if not self.hindrance(context):
            ranks.bring(context.table, self.summon, self.space(context) or "", self._room(context))

    def words(self, voice: Voice) -> str:
        name = voice.name("enemy", self.summon)
        cap = f" (at most {self.up_to} in play)" if self.up_to else ""
        enemies = words.a(name) if self.count == 1 else f"{self.count} × {name}"
        return f"place {enemies} in {self.where(voice)}{cap}"


class Rout(Effect):
    """A target's enemies leave the fight. Example: `{rout: enemies, kind: bog-hound}`"""

    rout: Target
    kind: Annotated[str, refers_to("enemy")] | None = None
    """Only those of this card."""

    def _found(self, context: QuestContext) -> list[str]:
        enemies, found = context.table.state.enemies, self.rout.candidates(context)
        return [each for each in found if each in enemies and self.kind in (None, enemies[each].card)]

    def hindrance(self, context: QuestContext) -> str | None:
        return None if self._found(context) else "There is nothing here for it to drive off."

    def apply(self, context: QuestContext) -> Flow[None]:
        for enemy in (yield from self.rout.choose(context, self._found(context))):
            harm.dismiss(context.table, enemy, defeated=False)

    def words(self, voice: Voice) -> str:
        whom = f"each {voice.name('enemy', self.kind)}" if self.kind else self.rout.words(voice)
        return f"{whom} leaves the fight"


class EndCombat(Effect):
    """Once this action and its entries are over, the enemies leave and the combat is won.

    Example: `{end_combat: won}`
    """

    end_combat: Annotated[Literal["won"], ANY_CASE]

    def hindrance(self, context: QuestContext) -> str | None:
        return None if context.table.state.combat else "Only in combat."

    def apply(self, context: QuestContext) -> None:
        if combat := context.table.state.combat:
            combat.won = True

    def words(self, voice: Voice) -> str:
        return "the combat is won"


EFFECTS = (Summon, Rout, EndCombat)
