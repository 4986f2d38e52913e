"""What every bot is: something that picks an option, as a player does."""

from collections.abc import Callable, Sequence
from typing import Any, Protocol, TypeAlias

from game.core.decisions import Decision, Option
from game.core.driver import Game
from game.core.luck import Luck
from game.story.table import Table

# A bot is usually given its game's seed. Without this, its whims would follow the dice.
_SALT = 0xD1B5_4A32_D192_ED03


class Bot(Protocol):
    def choose(self, game: Game[Table]) -> Option:
        """One of the options of the open decision. The game is left as it was."""


class Adviser(Protocol):
    """A bot that can also sit at a players' table."""

    def choose(self, game: Game[Any], among: Sequence[Option] = ()) -> Option: ...

    def values(self, game: Game[Any]) -> dict[str, float]:
        """By option id; higher is better for the party."""


Factory: TypeAlias = Callable[[int], Bot]


def whim(seed: int) -> Luck:
    """A bot's own generator."""
    return Luck((seed ^ _SALT) % 2**64)


def open_decision(game: Game[Table]) -> Decision:
    if game.decision is None:
        raise ValueError("The game is over: there is nothing to choose.")
    return game.decision


def choices(game: Game[Table]) -> list[Option]:
    """A bot never gives up a campaign. It climbs through skirmishes, but never goes round them again."""
    unwanted = "replay" if game.table.state.skirmish else "give-up"
    return [option for option in open_decision(game).options if option.kind != unwanted]
