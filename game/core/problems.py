"""What is wrong with a user's file, and where."""

from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Literal


@dataclass(frozen=True, slots=True, order=True)
class Problem:
    """Lines and columns count from 1."""

    file: str
    line: int
    column: int
    message: str
    severity: Literal["error", "warning"] = "error"

    def __str__(self) -> str:
        return f"{self.file}:{self.line}:{self.column}: {self.severity}: {self.message}"


class RefusalError(Exception):
    """Input that the game cannot use. The message is for the user, who sees no traceback."""


class BrokenFileError(RefusalError):
    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = problems

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """A sentence to append to a message: the nearest known word, or all of them if they are few."""
    choices = list(known)
    if close := get_close_matches(word, choices, n=1):
        return f" Did you mean '{close[0]}'?"
    return f" Choose from: {', '.join(choices)}." if 0 < len(choices) <= 12 else ""
