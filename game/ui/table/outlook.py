"""What the rules foresee at one decision. Each part is worked out when it is first wanted."""

from functools import cached_property

from game.board.grid import Square
from game.core.decisions import Decision, Option
from game.d20 import foresight as on_squares
from game.d20.table import D20Table
from game.quest import foresight
from game.quest.rules import Quest
from game.story.grid_view import StrikeView, Trip
from game.story.previews import Charge, Intent
from game.story.table import Table
from game.story.view import View


class Outlook:
    def __init__(self, table: Table, view: View, decision: Decision | None = None) -> None:
        self._table, self._view, self._decision = table, view, decision
        self._flanking: dict[frozenset[Square], set[Square]] = {}

    @cached_property
    def intents(self) -> dict[str, Intent]:
        table, enemies = self._table, self._view.enemies if self._view.combat else ()
        if isinstance(table, D20Table):
            # While a reaction or a roll is awaited, the state is not one that a turn could start from.
            between = self._decision is not None and self._decision.kind in ("turn", "square")
            return {
                each.id: on_squares.intent(table, each.id) for each in enemies if between and not each.unseen
            }
        assert isinstance(table, Quest)
        return {enemy.id: foresight.intent(table, enemy.id) for enemy in enemies}

    @cached_property
    def charges(self) -> list[Charge]:
        table, combat = self._table, self._view.combat
        return (
            foresight.charges(table, combat.routes)
            if isinstance(table, Quest) and combat and combat.routes
            else []
        )

    @cached_property
    def footwork(self) -> on_squares.Footwork | None:
        table, decision = self._table, self._decision
        if isinstance(table, D20Table) and decision and decision.kind == "turn":
            return on_squares.Footwork(table, decision)
        return None

    def flanking(self, squares: frozenset[Square]) -> set[Square]:
        """Those of them from which the hero who is deciding would flank."""
        if squares not in self._flanking and isinstance(self._table, D20Table) and self._decision:
            self._flanking[squares] = on_squares.flanking_squares(self._table, self._decision.who, squares)
        return self._flanking.get(squares, set())

    @cached_property
    def _weapons(self) -> list[StrikeView]:
        """A plain click on a foe never throws a weapon away."""
        who = self._decision.who if self._decision else None
        return [
            each for hero in self._view.heroes if hero.id == who for each in hero.strikes if not each.disarms
        ]

    @cached_property
    def strikes(self) -> list[Option]:
        """With the weapons in hand, the best first."""
        held = {(each.card, each.id) for each in self._weapons}
        options = self._decision.options if self._decision else ()
        return self.ranked([each for each in options if (each.card, each.subject) in held])

    @staticmethod
    def ranked(options: list[Option]) -> list[Option]:
        return sorted(options, key=on_squares.promise, reverse=True)

    def approach(self, foe: str, card: str | None = None, strike: str | None = None) -> Trip | None:
        """A walk and then this card, or else a Strike with the best weapon."""
        if not self.footwork:
            return None
        if card:
            return self.footwork.charge(card, foe, [strike] if strike else [])
        held = self._weapons
        return self.footwork.charge(held[0].card, foe, [each.id for each in held]) if held else None

    def could_charge(self, strike: StrikeView) -> bool:
        return any(self.approach(enemy.id, strike.card, strike.id) for enemy in self._view.enemies)
