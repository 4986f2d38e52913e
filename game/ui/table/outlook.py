"""What the rules foresee at one decision. Each part is worked out when it is first wanted."""

from functools import cached_property

from game.quest import foresight
from game.quest.rules import Quest
from game.story.view import Charge, Intent, View


class Outlook:
    def __init__(self, table: Quest, view: View) -> None:
        self._table, self._view = table, view

    @cached_property
    def intents(self) -> dict[str, Intent]:
        enemies = self._view.enemies if self._view.combat else ()
        return {enemy.id: foresight.intent(self._table, enemy.id) for enemy in enemies}

    @cached_property
    def charges(self) -> list[Charge]:
        combat = self._view.combat
        return foresight.charges(self._table, combat.routes) if combat and combat.routes else []
