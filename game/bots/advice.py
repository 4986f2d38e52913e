"""A hint: the tactician's choice, and what about it counts in its favour."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from game.bots import reasons
from game.bots.bot import open_decision
from game.bots.d20 import reasons as d20_reasons
from game.bots.roster import for_table, tactician_at
from game.core.decisions import Decision, Option
from game.core.driver import Game
from game.core.language import tr
from game.d20.rules import D20
from game.quest.rules import Quest
from game.story.table import Table

_STORY = ("choice", "onward")
_REASONS: Mapping[type[Table], Callable[[Game[Any], Decision, Option], str]] = {
    Quest: reasons.reason_for,
    D20: d20_reasons.reason_for,
}


@dataclass(frozen=True, slots=True)
class Advice:
    option: Option
    reason: str


def advise(game: Game[Any]) -> Advice:
    """From a new bot each time, so that asking twice gives the same advice."""
    decision, option = open_decision(game), tactician_at(game.table).choose(game)
    if len(decision.options) == 1:
        return Advice(option, tr("There is nothing else to do."))
    if option.kind in _STORY:
        return Advice(option, tr("That is a guess: the tactician cannot read the story. Trust your own."))
    return Advice(option, for_table(_REASONS, game.table)(game, decision, option))
