"""The tactician at a players' table: it runs the heroes who are handed to it, and settles small matters."""

from collections.abc import Collection
from typing import Any

from game.bots.bot import Adviser
from game.bots.roster import tactician_at
from game.core.decisions import GROUP, Decision, Option
from game.core.driver import Game

TIES = ("enemy", "order")
STARS = ("stars",)

# How a hero is made, and which way the story turns, stay with the players.
_A_HEROS_OWN = ("turn", "square", "target", "stars", "react", "dice")


class Deputy:
    def __init__(self) -> None:
        self._tactician: Adviser | None = None

    @staticmethod
    def options(game: Game[Any], also: Collection[str] = ()) -> list[Option]:
        """None if the decision is the players'. `also` are more kinds of decision that are left to it."""
        decision, state = game.decision, game.table.state
        if decision is None:
            return []
        handed = set(state.options.handed_over)
        if decision.kind in also or (decision.who in handed and decision.kind in _A_HEROS_OWN):
            return list(decision.options)
        # Its heroes take their turns in a Time last, so that it takes no challenge from under a player.
        if _is_a_time(decision) and state.waiting and handed.issuperset(state.waiting):
            return [each for each in decision.options if each.hero in state.waiting and each.kind != "claim"]
        return list(decision.options) if decision.kind in TIES and handed.issuperset(state.heroes) else []

    def choose(self, game: Game[Any], also: Collection[str] = ()) -> Option | None:
        if not (options := self.options(game, also)):
            return None
        self._tactician = self._tactician or tactician_at(game.table)
        return self._tactician.choose(game, options)


def _is_a_time(decision: Decision) -> bool:
    return (decision.kind, decision.who) == ("explore", GROUP)
