"""The tactician at a players' table: it runs the heroes who are handed to it, and settles small matters."""

from collections.abc import Collection

from game.bots.tactician.player import Tactician
from game.core.decisions import GROUP, Decision, Option
from game.core.driver import Game
from game.quest.rules import Quest

TIES = ("enemy", "order")
STARS = ("stars",)

# How a hero is made, and which way the story turns, stay with the players.
_A_HEROS_OWN = ("turn", "target", "stars", "react", "dice")


class Deputy:
    def __init__(self) -> None:
        self._tactician = Tactician(0)

    @staticmethod
    def options(game: Game[Quest], also: Collection[str] = ()) -> list[Option]:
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

    def choose(self, game: Game[Quest], also: Collection[str] = ()) -> Option | None:
        options = self.options(game, also)
        return self._tactician.choose(game, options) if options else None


def _is_a_time(decision: Decision) -> bool:
    return (decision.kind, decision.who) == ("explore", GROUP)
