"""Watching a finished adventure again.

The journal's answers are played on a table of their own, and each must bring the events that were recorded.
Where the content has changed so that one does not, the rerun goes on from the next encounter.
"""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from pydantic import TypeAdapter

from game import rulesets
from game.core.driver import Game
from game.core.language import later, tr
from game.core.problems import RefusalError
from game.quest.box import QuestBox
from game.saves import references, snapshots
from game.saves.journal import Journal, Record
from game.saves.sitting import Sitting, Watch
from game.story.events import AdventureBegan, AdventureEnded, RuleTaught
from game.story.state import TableOptions
from game.story.table import Table

_UNREADABLE = (RefusalError, LookupError, TypeError, ValueError)
_CHANGED = later(
    "The game has changed since this was played, so part of it is skipped. The chronicle has it all."
)


@dataclass(frozen=True, slots=True)
class Reel:
    title: str
    """Says how it ended."""
    records: tuple[Record, ...]


def reels(history: Sequence[Record]) -> list[Reel]:
    """One for each adventure that was played to its end, won or lost."""
    found, start = [], None
    for number, record in enumerate(history):
        for line in record.lines:
            if line.type == AdventureBegan.type and "place" in record.details:
                start = number
            elif line.type == AdventureEnded.type and start is not None:
                found.append(Reel(line.text.removesuffix("."), tuple(history[start : number + 1])))
                start = None
    return found


class Rerun(Sitting):
    """It is never saved. Raises RefusalError if no part of the reel can be shown."""

    def __init__(self, box: QuestBox, reel: Reel, watch: Watch) -> None:
        self._box, self._watch, self._coming = box, watch, deque(reel.records)
        self._length = len(reel.records)
        if (game := self._next_place()) is None:
            raise RefusalError(
                tr("This adventure has changed too much to be watched again. The chronicle has it all.")
            )
        super().__init__(game, None, Journal(None, "rerun"), {})
        self._journal.add("start", game.events)

    @property
    def progress(self) -> float:
        return 1 - len(self._coming) / self._length

    def step(self) -> bool:
        """Play the next record. False if it went another way, and should not be shown."""
        record = self._coming.popleft()
        try:
            if self._repeats(record):
                return True
        except _UNREADABLE:
            pass
        self._coming.appendleft(record)
        self.game = self._next_place() or self.game
        self._follow()
        self.notices.append(tr(_CHANGED))
        return False

    def _repeats(self, record: Record) -> bool:
        if "options" in record.details:
            self.set_options(TypeAdapter(TableOptions).validate_python(record.details["options"]))
        if "answer" not in record.details:
            return record.kind != "restart"
        happened = [event.type for event in self.answer(record.details["answer"])]
        return _deeds(happened) == _deeds([line.type for line in record.lines])

    def _next_place(self) -> Game[Table] | None:
        while self._coming:
            try:
                place = self._coming.popleft().details["place"]
                state = snapshots.from_json(place["state"])
                if not references.missing(self._box, state):
                    state.options = replace(state.options, players=(), handed_over=())
                    table = rulesets.reopen(self._box, state)
                    return Game(table, place["answers"], partial(self._watch, table))
            except _UNREADABLE:
                continue
        return None


def _deeds(types: Sequence[str]) -> list[str]:
    return [each for each in types if each != RuleTaught.type]
