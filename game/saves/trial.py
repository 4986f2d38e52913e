"""An author's trial: a sitting that is never saved, and that keeps its place when the content changes."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from game import rulesets
from game.core.driver import Game
from game.core.events import Event
from game.core.problems import RefusalError
from game.quest.box import QuestBox
from game.saves.journal import Journal
from game.saves.refitting import refit_trial
from game.saves.refitting.story import arriving_at
from game.saves.sitting import Sitting, Watch
from game.story.events import RuleTaught
from game.story.state import StoryState
from game.story.table import Table


@dataclass(frozen=True)
class _Place:
    box: QuestBox
    """The content that the state fits."""
    state: StoryState
    answers: tuple[str, ...] = ()
    moves: int = 0
    """How many answers led here."""


class Trial(Sitting):
    """Only a move changes its place: if half a save takes the place away, the other half brings it back."""

    def __init__(self, table: Table, watch: Watch) -> None:
        self._watch = watch
        self._place = _Place(_box_of(table), table.state.copy())
        self._starts = [self._place]
        """Of the game, and of each encounter since."""
        super().__init__(Game(table, watch=partial(watch, table)), None, Journal(None, "trial"), {})
        self._journal.add("start", self.game.events)
        self._mark(0)

    @property
    def encounter(self) -> str | None:
        return self.game.table.state.encounter

    @property
    def entry(self) -> str | None:
        """The id of the entry or passage that is being read."""
        agenda = self._action_began.agenda
        read = self.game.decision and agenda and agenda[0].kind in ("entry", "ending", "epilogue")
        return agenda[0].subject if read else None

    @property
    def _action_began(self) -> StoryState:
        state = self.game.bookmark.state
        assert isinstance(state, StoryState)
        return state

    def answer(self, answer: str) -> list[Event]:
        events = super().answer(answer)
        self._mark(self._place.moves + 1)
        return events

    def undo(self) -> None:
        super().undo()
        self._mark(self._place.moves - 1)

    def reload(self, box: QuestBox, set_table: Callable[[], Table]) -> list[str]:
        """Go on with other content, as near to the same place as can be. Returns what to tell the author."""
        place = self._place
        try:
            state, notes = self._refit(place, box)
        except RefusalError as loss:
            return [self._fall_back(box, set_table, str(loss))]
        try:
            game = Game(rulesets.reopen(box, state), place.answers)
        except RefusalError:
            self._begin(rulesets.reopen(box, state))
            return ["Your last choices no longer fit, so this action starts again.", *notes]
        self.game, game.watch = game, partial(self._watch, game.table)
        self._follow()
        # Nothing has happened anew, but a note that is being read may have other words.
        for event in game.events:
            if isinstance(event, RuleTaught):
                game.watch(event)
        return notes

    def restart_encounter(self, set_table: Callable[[], Table]) -> None:
        """With the party, the Time and the dice as they were on arrival."""
        number = self._go_back(_box_of(self.game.table))
        if number < 0:
            self.start_over(set_table())
        else:
            del self._starts[number + 1 :]
            self._mark(self._starts[number].moves)

    def start_over(self, table: Table) -> None:
        start = _Place(_box_of(table), table.state.copy())
        self._begin(table)
        self._starts = [start]
        self._mark(0)

    def _fall_back(self, box: QuestBox, set_table: Callable[[], Table], loss: str) -> str:
        if self._go_back(box) < 0:
            self._begin(set_table())
        elif self.encounter and not self.game.table.state.skirmish:
            return f"{loss}, so play goes on from the start of '{self.encounter}'."
        return f"{loss}, so the game starts over."

    def _go_back(self, box: QuestBox) -> int:
        """To the latest start that is still there. Returns its number, or -1 if none is."""
        for number in reversed(range(len(self._starts))):
            try:
                state, _ = self._refit(self._starts[number], box)
            except RefusalError:
                continue
            self._begin(rulesets.reopen(box, state))
            return number
        return -1

    def _refit(self, place: _Place, box: QuestBox) -> tuple[StoryState, list[str]]:
        state, notes = refit_trial(place.state, place.box, box)
        state.options = self.game.table.state.options
        return state, notes

    def _begin(self, table: Table) -> None:
        self.game = Game(table, watch=partial(self._watch, table))
        self._journal.add("restart", self.game.events)
        self._follow()

    def _mark(self, moves: int) -> None:
        self._place = _Place(_box_of(self.game.table), self._action_began, self.game.bookmark.answers, moves)
        self._starts[1:] = [start for start in self._starts[1:] if start.moves < moves]
        if arriving_at(self._place.state) and not self._place.answers:
            self._starts.append(self._place)


def _box_of(table: Table) -> QuestBox:
    assert isinstance(table.box, QuestBox)
    return table.box
