"""What is wrong with a user's file, and where."""

import re
import unicodedata
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from typing import Literal

MOST_LISTED = 12
_WIDEST_QUOTE = 96
_LONGEST_WORD, _LONGEST_LINE = 400, 1200
# Tabs and control characters, and marks that would break the line or reverse the text after them.
_UNSHOWABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff\u2028-\u202e\u2066-\u2069]")


@dataclass(frozen=True, slots=True, order=True)
class Problem:
    """Lines and columns count from 1."""

    file: str
    line: int
    column: int
    message: str
    severity: Literal["error", "warning"] = "error"
    quote: str = field(default="", compare=False)
    """The line, or the part of a long one around the column. Empty for a fault of a whole file."""
    caret: int = field(default=0, compare=False)
    """How many characters of `quote` come before the column."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "message", _fit_to_print(self.message))

    def __str__(self) -> str:
        return f"{self.file}:{self.line}:{self.column}: {self.severity}: {self.message}"

    def quoting(self, lines: Sequence[str]) -> "Problem":
        """The same problem with its quote, given the lines of its file."""
        line = lines[self.line - 1] if 0 < self.line <= len(lines) else ""
        at = min(self.column - 1, len(line))
        start = max(0, min(at - _WIDEST_QUOTE * 2 // 3, len(line) - _WIDEST_QUOTE))
        end = start + _WIDEST_QUOTE
        before, after = "..." * (start > 0) + line[start:at], line[at:end] + "..." * (end < len(line))
        return replace(self, quote=_UNSHOWABLE.sub(_stand_in, before + after), caret=len(before))

    def in_full(self) -> list[str]:
        """For a terminal: the place and the message, then the quote with a caret under the column."""
        if not self.quote.strip():
            return [str(self)]
        margin = f"{self.line:>5}"
        lead = " " * sum(map(_cells, self.quote[: self.caret]))
        return [str(self), f"{margin} | {self.quote}", f"{' ' * len(margin)} | {lead}^"]


def _fit_to_print(line: str) -> str:
    """A message repeats what the file said, which may be of any length and hold anything."""
    words = _UNSHOWABLE.sub(_stand_in, line).split(" ")
    return _abridged(" ".join(_abridged(word, _LONGEST_WORD) for word in words), _LONGEST_LINE)


def _abridged(text: str, most: int) -> str:
    return text if len(text) <= most else f"{text[: most // 4]}...{text[-most // 4 :]}"


def _stand_in(found: re.Match[str]) -> str:
    return " " if found[0] in "\t\n" else "?"


def _cells(letter: str) -> int:
    """How wide a terminal draws it."""
    if unicodedata.category(letter) in ("Mn", "Me", "Cf"):
        return 0
    return 2 if unicodedata.east_asian_width(letter) in "WF" else 1


class RefusalError(Exception):
    """Input that the game cannot use. The message is for the user, who sees no traceback."""

    def __str__(self) -> str:
        return "\n".join(map(_fit_to_print, super().__str__().split("\n")))


class BrokenFileError(RefusalError):
    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = problems

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


def nearest(word: str, known: Iterable[str], likeness: float = 0.6) -> str | None:
    """The known word that this is most likely a slip for."""
    choices = list(known)
    # Two swapped letters leave little of a short word in order.
    swapped = (each for each in choices if len(each) == len(word) <= 4 and sorted(each) == sorted(word))
    return next(swapped, None) or next(iter(get_close_matches(word, choices, 1, likeness)), None)


def known(kind: str, key: str, choices: Collection[str]) -> str:
    if key not in choices:
        raise RefusalError(f"There is no {kind} called '{key}'.{did_you_mean(key, choices)}")
    return key


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """A sentence to append to a message: the nearest known word, or all of them if they are few."""
    choices = list(known)
    if close := nearest(word, choices):
        return f" Did you mean '{close}'?"
    return f" Choose from: {', '.join(choices)}." if 0 < len(choices) <= MOST_LISTED else ""
