"""All that commands print passes through here, so that any text is safe to show on any terminal."""

import codecs
import io
import json
import os
import re
import sys
import unicodedata
from collections.abc import Sequence
from contextlib import suppress

# Control characters, bytes of a file name that are not text, and marks that reverse the text after them.
_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff\u2028-\u202e\u2066-\u2069]")
_PLAINER = str.maketrans(
    {"‘": "'", "’": "'", "“": '"', "”": '"', "–": "-", "—": "--", "−": "-", "·": "-", "×": "x"}
)


def prepare_streams() -> None:
    codecs.register_error("plainer", _plainer)
    for stream, errors in ((sys.stdin, "replace"), (sys.stdout, "plainer"), (sys.stderr, "plainer")):
        if isinstance(stream, io.TextIOWrapper) and stream.errors != errors:
            stream.reconfigure(errors=errors)


def _plainer(error: UnicodeError) -> tuple[str, int]:
    """The nearest ASCII, for a terminal that has no curly quotes or accents."""
    if not isinstance(error, UnicodeEncodeError):
        raise error
    letters = unicodedata.normalize("NFKD", error.object[error.start : error.end].translate(_PLAINER))
    bare = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return bare.encode("ascii", "replace").decode(), error.end


def printable(line: str) -> str:
    return _UNPRINTABLE.sub(lambda found: found[0].encode("unicode_escape").decode(), line)


def say(*lines: str) -> None:
    print("\n".join(map(printable, lines)), flush=True)


def say_json(value: object) -> None:
    print(json.dumps(value), flush=True)


def say_table(rows: Sequence[Sequence[str]]) -> None:
    cells = [[printable(cell) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    say(*("  ".join(map(str.ljust, row, widths)).rstrip() for row in cells))


def notice(line: str) -> None:
    """On standard error, which is never part of a command's result."""
    if sys.stderr:
        with suppress(OSError):
            print(printable(line), file=sys.stderr, flush=True)


def confirmed(question: str) -> bool:
    notice(f"{question} Type yes or no.")
    return bool(sys.stdin) and sys.stdin.readline(80).strip().casefold() in ("y", "yes")


def failure(lines: Sequence[str], as_json: bool) -> None:
    for line in lines:
        notice(line)
    if as_json:
        say_json({"error": "\n".join(lines)})


def abandon() -> None:
    """Python flushes standard output once more as it exits, and would report the same fault again."""
    with suppress(OSError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
