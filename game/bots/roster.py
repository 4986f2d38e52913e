"""The bots by name. Each is made from a seed, and plays one game."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, TypeVar

from game.bots.bot import Adviser, Bot, Factory
from game.bots.brawler import Brawler
from game.bots.d20.brawler import Brawler as D20Brawler
from game.bots.d20.tactician import Tactician as D20Tactician
from game.bots.random_player import RandomPlayer
from game.bots.tactician.player import Tactician
from game.core.decisions import Option
from game.core.driver import Game
from game.d20.rules import D20
from game.quest.rules import Quest
from game.story.table import Table

Players = Mapping[type[Table], Callable[[int], Any]]
"""For each kind of table, what makes a bot that can play at it."""

BRAWLERS: Players = {Quest: Brawler, D20: D20Brawler}
TACTICIANS: Players = {Quest: Tactician, D20: D20Tactician}


T = TypeVar("T")


def for_table(kinds: Mapping[type[Table], T], table: Table) -> T:
    return next(each for kind, each in kinds.items() if isinstance(table, kind))


def tactician_at(table: Table) -> Adviser:
    """For hints, the deputy and the darkness."""
    tactician: Adviser = for_table(TACTICIANS, table)(0)
    return tactician


class ForAnyTable:
    """Sends for the right player once it sees the game."""

    def __init__(self, players: Players, seed: int) -> None:
        self._players, self._seed = players, seed
        self._player: Bot | None = None

    def choose(self, game: Game[Table]) -> Option:
        if self._player is None:
            self._player = for_table(self._players, game.table)(self._seed)
        return self._player.choose(game)


BOTS: Mapping[str, Factory] = {
    "random": RandomPlayer,
    "brawler": partial(ForAnyTable, BRAWLERS),
    "tactician": partial(ForAnyTable, TACTICIANS),
}
