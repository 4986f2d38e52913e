"""What a player would remember, and the state does not."""

from collections import Counter

from game.core.decisions import Option
from game.core.driver import Game
from game.d20.events import DamageAdjusted
from game.d20.rules import D20
from game.d20.state import Creature
from game.d20.table import D20Table
from game.story.state import DEFEATED

_REMEMBERED = ("leave", "choice", "spend-time", "gear", "hold", "put-away", "wear")


class Memory:
    def __init__(self) -> None:
        self._taken: Counter[tuple[object, ...]] = Counter()
        self._lessons: set[tuple[str, str]] = set()

    def watch(self, game: Game[D20]) -> None:
        """The log tells what a monster shrugs off, and what it is weak to."""
        for event in game.events:
            if isinstance(event, DamageAdjusted) and (
                creature := game.table.state.creatures.get(event.figure.id)
            ):
                self._lessons.add((creature.card, event.damage_type))

    def knows(self, table: D20Table, figure: str, what: str) -> bool:
        """How the figure takes this type of damage, trait or condition."""
        record = table.record(figure)
        if not isinstance(record, Creature) or record.friendly:
            return True
        return record.card in table.state.recalled or (record.card, what) in self._lessons

    def note(self, table: D20Table, chosen: Option) -> None:
        if chosen.challenge or chosen.kind in _REMEMBERED or (chosen.kind == "play" and not table.in_combat):
            self._taken[self._key(table, chosen.challenge or chosen.id)] += 1
            if chosen.kind == "play" and chosen.card and not chosen.challenge:
                self._taken[self._key(table, chosen.card)] += 1

    def times(self, table: D20Table, what: str) -> int:
        """That this challenge has been tried here, or this option or card taken."""
        return self._taken[self._key(table, what)]

    @staticmethod
    def _key(table: D20Table, what: str) -> tuple[object, ...]:
        state = table.state
        return state.adventure, state.records_before.get(DEFEATED), state.encounter, what
