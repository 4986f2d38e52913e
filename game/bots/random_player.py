"""The bot that finds crashes: it does anything that is legal."""

from game.bots.bot import choices, whim
from game.core.decisions import Option
from game.core.driver import Game
from game.story.table import Table


class RandomPlayer:
    def __init__(self, seed: int) -> None:
        self._whim = whim(seed)

    def choose(self, game: Game[Table]) -> Option:
        options = choices(game)
        # A kind first, or thirty ways to trade an item would crowd out the one way to stop trading.
        kind = self._whim.pick(list(dict.fromkeys(option.kind for option in options)))
        return self._whim.pick([option for option in options if option.kind == kind])
