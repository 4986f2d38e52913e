"""A game's history: a file of JSON lines that is only ever added to.

Each record names the one that it follows, and a save names the record that led to it. So nothing is
erased for an undo, a fall back to a backup, or a crash before the save: their lines are just not followed.
"""

import json
import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from game.core.events import Event
from game.saves.format import LARGEST, Json

FORMAT = 1
_PAGES = ("adventure", "encounter", "entry", "passage")

Kind = Literal["start", "answer", "darkness", "amend", "undo", "restart"]


@dataclass(frozen=True, slots=True)
class LogLine:
    type: str
    text: str
    page: str = field(default="", compare=False)
    """The id of the adventure, encounter, entry or passage that it begins."""


@dataclass(frozen=True, slots=True)
class Record:
    number: int
    after: int
    kind: str
    lines: tuple[LogLine, ...]
    details: Json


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

    def records(self) -> list[Record]:
        """Those that led to where the game is now."""
        return self._followed.copy()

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


def _record(written: Json) -> Record:
    lines = tuple(
        LogLine(str(event["type"]), str(event["text"]), _page(event)) for event in written["events"]
    )
    details = {key: value for key, value in written.items() if key != "events"}
    return Record(int(written["number"]), int(written["after"]), written["kind"], lines, details)


def _page(event: Json) -> str:
    return next((str(event[key]["id"]) for key in _PAGES if key in event), "")


def _read(path: Path, game: str) -> Iterator[Record]:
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


def _leading_to(head: int, records: dict[int, Record]) -> list[Record]:
    """Oldest first. Where a record has been lost, the one written before it stands in."""
    followed = []
    for number in sorted(records, reverse=True):
        if number <= head:
            followed.append(records[number])
            head = records[number].after
    return followed[::-1]
