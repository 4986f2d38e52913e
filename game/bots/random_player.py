"""The bot that finds crashes: it does anything that is legal."""

from collections import defaultdict

from game.bots.bot import choices, whim
from game.core.decisions import Option
from game.core.driver import Game
from game.story.table import Table


class RandomPlayer:
    def __init__(self, seed: int) -> None:
        self._whim = whim(seed)

    def choose(self, game: Game[Table]) -> Option:
        kinds: dict[str, list[Option]] = defaultdict(list)
        for option in choices(game):
            kinds[option.kind].append(option)
        # A kind first, or thirty ways to trade an item would crowd out the one way to stop trading.
        return self._whim.pick(self._whim.pick(list(kinds.values())))
