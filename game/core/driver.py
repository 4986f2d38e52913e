"""The one loop that the window, the terminal, the bots and the tests all play through."""

from collections.abc import Callable, Sequence
from typing import Any, Generic, Protocol, Self, TypeVar

from game.core.answers import Fated, NotAnOptionError, fate_of, meaning
from game.core.decisions import Decision, Flow, Option
from game.core.events import Event
from game.core.problems import RefusalError
from game.core.records import record


class Copyable(Protocol):
    def copy(self) -> Self: ...


class Rules(Fated, Protocol):
    state: Any
    listener: Callable[[Event], None]
    effects_in_a_row: int

    @property
    def result(self) -> str | None: ...

    @property
    def forgiving(self) -> bool:
        """Whether undo may go back past what has been revealed."""

    def step(self) -> Flow[None]:
        """Play one action. All that the next action needs must be left in the state."""


R = TypeVar("R", bound=Rules, covariant=True)

MOST_ACTIONS_IN_A_ROW = 10_000
MOST_UNDOS = 500


@record
class Bookmark:
    """A place in a game: the state as the current action began, and the answers given since."""

    state: Copyable
    answers: tuple[str, ...] = ()


class Game(Generic[R]):
    """Runs the rules until somebody must choose. `watch` is told of each event as it happens."""

    def __init__(
        self, table: R, answers: Sequence[str] = (), watch: Callable[[Event], None] | None = None
    ) -> None:
        self.table = table
        self.watch = watch
        self.decision: Decision | None = None
        self.events: list[Event] = []
        """What has happened since the last answer."""
        self._past: list[Bookmark] = []
        self._bookmark = Bookmark(table.state)
        table.listener = self._hear
        self._open(Bookmark(table.state, tuple(answers)))

    @property
    def result(self) -> str | None:
        return None if self.decision else self.table.result

    @property
    def bookmark(self) -> Bookmark:
        return self._bookmark

    @property
    def can_undo(self) -> bool:
        return bool(self._past)

    def answer(self, answer: str) -> list[Event]:
        """If the content cannot be played on from here, the game refuses and stays where it was."""
        before, past, events = self._bookmark, self._past, self.events
        # What the darkness chose is undone with the answer before it, or it would only choose again.
        self._past = past[1 - MOST_UNDOS :] + [before] * (fate_of(answer) != "darkness")
        self.events = []
        try:
            self._send(answer)
        except NotAnOptionError:
            self._past, self.events = past, events
            raise
        except RefusalError:
            self._past = past if self._past else []
            self._go_back(before)
            raise
        return self.events

    def amend(self, change: Callable[[Any], None]) -> None:
        """Change something in the state that no action under way depends on. Undo keeps the change."""

        def amended(bookmark: Bookmark) -> Bookmark:
            change(state := bookmark.state.copy())
            return Bookmark(state, bookmark.answers)

        self._past = list(map(amended, self._past))
        self._go_back(amended(self._bookmark))

    def forget_the_past(self) -> None:
        self._past = []

    def undo(self) -> None:
        if not self._past:
            raise RefusalError("Nothing to undo: a roll or a page that has been read cannot be taken back.")
        self._go_back(self._past.pop())

    def _go_back(self, bookmark: Bookmark) -> None:
        # The replay passes events that were heard the first time round.
        self.table.listener = lambda event: None
        self.events = []
        self._open(bookmark)
        self.table.listener = self._hear

    def _open(self, bookmark: Bookmark) -> None:
        self.table.state = bookmark.state.copy()
        self._run(None)
        for answer in bookmark.answers:
            self._send(answer)

    def _send(self, answer: str) -> None:
        option = meaning(self.table, self.decision, answer)
        self._bookmark = Bookmark(self._bookmark.state, (*self._bookmark.answers, answer))
        self._run(option)

    def _run(self, option: Option | None) -> None:
        self.table.effects_in_a_row = 0
        try:
            self.decision = (self._resume(option) if option else None) or self._play_on()
        except RecursionError:
            raise RefusalError("This adventure's effects set one another off without end.") from None

    def _play_on(self) -> Decision | None:
        for _ in range(MOST_ACTIONS_IN_A_ROW):
            self._bookmark = Bookmark(self.table.state.copy())
            if self.table.result:
                return None
            self._action = self.table.step()
            if decision := next(self._action, None):
                return decision
        raise RefusalError(f"This adventure ran for {MOST_ACTIONS_IN_A_ROW:,} actions with no decision.")

    def _resume(self, option: Option) -> Decision | None:
        try:
            return self._action.send(option)
        except StopIteration:
            return None

    def _hear(self, event: Event) -> None:
        if event.reveals and not self.table.forgiving:
            self._past.clear()
        self.events.append(event)
        if self.watch:
            self.watch(event)
