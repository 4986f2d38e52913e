"""What a person and a script have in common: a line of input, a hint, and the table options."""

import sys
from dataclasses import replace
from typing import Any, get_args

from game.bots import darkness
from game.core.answers import NotAnOptionError
from game.core.events import Event
from game.saves.sitting import Sitting
from game.story.state import Darkness, Difficulty, RealDice, TableOptions

_LONGEST_LINE = 4096
_SWITCH = {"on": True, "off": False}
_TABLE_OPTIONS: dict[str, tuple[str, dict[str, Any]]] = {
    "fun": ("rule_of_fun", _SWITCH),
    "darkness": ("darkness", {word: word for word in get_args(Darkness)}),
    "undo-rolls": ("undo_past_rolls", _SWITCH),
    "difficulty": ("difficulty", {word: word for word in get_args(Difficulty)}),
    "dice": ("real_dice", {word: word for word in get_args(RealDice)}),
}


def read_line() -> str | None:
    """None at the end of input. What is past the longest line is dropped."""
    line = rest = sys.stdin.readline(_LONGEST_LINE) if sys.stdin else ""
    while rest and not rest.endswith("\n"):
        rest = sys.stdin.readline(_LONGEST_LINE)
    # PowerShell starts what it pipes with a byte order mark.
    return line.lstrip("\ufeff").strip() if line else None


def answer(sitting: Sitting, given: str | None = None) -> list[Event]:
    """Give an answer, and then any that are the darkness's to give."""
    events = [] if given is None else [*sitting.answer(given)]
    while verdict := darkness.verdict(sitting.game):
        events += sitting.answer(verdict)
    return events


def with_option(options: TableOptions, typed: str) -> TableOptions:
    """From words such as "darkness worst". Raises NotAnOptionError."""
    name, _, setting = " ".join(typed.casefold().split()).partition(" ")
    field, settings = _TABLE_OPTIONS.get(name, ("", {}))
    if setting not in settings:
        ways = (f"{name} {'|'.join(settings)}" for name, (_, settings) in _TABLE_OPTIONS.items())
        raise NotAnOptionError(f"After /option write one of: {'; '.join(ways)}.")
    return replace(options, **{field: settings[setting]})


def table_options(options: TableOptions) -> dict[str, str]:
    return {
        name: next(word for word, value in settings.items() if value == getattr(options, field))
        for name, (field, settings) in _TABLE_OPTIONS.items()
    }
