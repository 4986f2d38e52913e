"""The Rule of Ultimate Darkness: the group's decisions are made for it, at random or for the worst."""

from typing import Any

from game.bots.roster import tactician_at
from game.core.answers import left_to
from game.core.decisions import GROUP, Decision
from game.core.driver import Game

# What the heroes do with their own turns stays with the players, or the game would play itself.
_DECISIONS = ("enemy", "order", "find", "target")
_OPTIONS = ("choice", "onward")
_SAME = 1e-9


def _is_the_groups(decision: Decision) -> bool:
    forks = all(option.kind in _OPTIONS for option in decision.options)
    return decision.who == GROUP and len(decision.options) > 1 and (decision.kind in _DECISIONS or forks)


def verdict(game: Game[Any]) -> str | None:
    """The darkness's answer to the open decision; None if it is the players' to give."""
    rule, decision = game.table.state.options.darkness, game.decision
    if rule == "off" or decision is None or not _is_the_groups(decision):
        return None
    if rule == "random":
        return left_to("darkness", (option.id for option in decision.options))
    values = tactician_at(game.table).values(game)
    return left_to("darkness", (key for key, value in values.items() if value < min(values.values()) + _SAME))
