"""What a person and a script have in common: a line of input, and a hint."""

import sys

from game.bots.roster import BOTS
from game.core.decisions import Option
from game.core.driver import Game
from game.quest.rules import Quest

_LONGEST_LINE = 4096


def read_line() -> str | None:
    """None at the end of input. What is past the longest line is dropped."""
    line = rest = sys.stdin.readline(_LONGEST_LINE) if sys.stdin else ""
    while rest and not rest.endswith("\n"):
        rest = sys.stdin.readline(_LONGEST_LINE)
    # PowerShell starts what it pipes with a byte order mark.
    return line.lstrip("\ufeff").strip() if line else None


def hint(game: Game[Quest]) -> Option:
    """From a new bot each time, so that asking twice gives the same advice."""
    return BOTS["tactician"](0).choose(game)
