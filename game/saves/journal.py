"""A game's history: a file of JSON lines that is only ever added to.

Each record names the one that it follows, and a save names the record that led to it. So nothing is
erased for an undo, a fall back to a backup, or a crash before the save: their lines are just not followed.
"""

import json
import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from game.core.events import Event
from game.saves.format import LARGEST, Json

FORMAT = 1

Kind = Literal["start", "answer", "darkness", "amend", "undo", "restart"]


@dataclass(frozen=True, slots=True)
class LogLine:
    type: str
    text: str


@dataclass(frozen=True, slots=True)
class _Record:
    number: int
    after: int
    kind: str
    lines: tuple[LogLine, ...]


class Journal:
    def __init__(self, path: Path | None, game: str, head: int = 0) -> None:
        """`head` is the record that the game has reached. With no path the history is only remembered."""
        self.game = game
        self._path = path
        self._unwritten: list[Json] = []
        records = {record.number: record for record in _read(path, game)} if path and head else {}
        self._followed = _leading_to(head, records)
        self._last_number = max([head, *records])
        self._log = [line for record in self._followed for line in record.lines]
        self._opened = False

    @property
    def head(self) -> int:
        return self._followed[-1].number if self._followed else 0

    def log(self) -> list[LogLine]:
        return self._log.copy()

    def add(self, kind: Kind, events: Iterable[Event] = (), **details: object) -> None:
        self._last_number += 1
        told = [event.as_json() for event in events]
        written = {"number": self._last_number, "after": self.head, "kind": kind, **details, "events": told}
        self._followed.append(record := _record(written))
        self._log += record.lines
        if self._path:
            self._unwritten.append(written)

    def take_back(self, answers: int) -> None:
        """The next record will follow the one that came before these answers."""
        while answers and self._followed:
            record = self._followed.pop()
            del self._log[len(self._log) - len(record.lines) :]
            answers -= record.kind == "answer"

    def write(self) -> None:
        """Raises OSError. What could not be written is tried again next time."""
        if self._path is None or not self._unwritten:
            return
        heading = [] if self._opened else [{"format": FORMAT, "game": self.game}]
        lines = "".join(json.dumps(each, separators=(",", ":")) + "\n" for each in heading + self._unwritten)
        self._path.parent.mkdir(parents=True, exist_ok=True)
        with self._path.open("a+b") as file:
            if file.tell():
                file.seek(-1, os.SEEK_END)
                # A line that was torn must not take the next one with it.
                lines = lines if file.read(1) == b"\n" else "\n" + lines
            file.write(lines.encode())
        self._unwritten, self._opened = [], True


def _record(written: Json) -> _Record:
    lines = tuple(LogLine(str(event["type"]), str(event["text"])) for event in written["events"])
    return _Record(int(written["number"]), int(written["after"]), written["kind"], lines)


def _read(path: Path, game: str) -> Iterator[_Record]:
    """As much as can be read: a game goes on without its history."""
    ours = True
    with suppress(OSError), path.open("rb") as file:
        while line := file.readline(LARGEST):
            with suppress(ValueError, RecursionError, LookupError, TypeError, OverflowError):
                written = json.loads(line)
                if "format" in written:
                    ours = (written["format"], written["game"]) == (FORMAT, game)
                elif ours:
                    yield _record(written)


def _leading_to(head: int, records: dict[int, _Record]) -> list[_Record]:
    """Oldest first. Where a record has been lost, the one written before it stands in."""
    followed = []
    for number in sorted(records, reverse=True):
        if number <= head:
            followed.append(records[number])
            head = records[number].after
    return followed[::-1]
