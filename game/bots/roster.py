"""The bots by name. Each is made from a seed, and plays one game."""

from collections.abc import Mapping

from game.bots.bot import Factory
from game.bots.brawler import Brawler
from game.bots.random_player import RandomPlayer
from game.bots.tactician.player import Tactician

BOTS: Mapping[str, Factory] = {"random": RandomPlayer, "brawler": Brawler, "tactician": Tactician}
