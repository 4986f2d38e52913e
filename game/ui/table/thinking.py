"""The tactician's choices and hints. It thinks on another thread, over its own copy of the game."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from typing import TypeVar

from game import rulesets
from game.bots.advice import Advice, advise
from game.bots.deputy import Deputy
from game.core.decisions import Option
from game.core.driver import Game
from game.quest.box import QuestBox
from game.story.state import StoryState
from game.story.table import Table
from game.ui.errands import Errands

T = TypeVar("T")


class Thinking:
    def __init__(self, errands: Errands) -> None:
        self._errands = errands
        self._deputy = Deputy()
        self._choice: Future[Option | None] | None = None
        self._advice: Future[Advice] | None = None

    def drop(self) -> None:
        """The game has changed, so whatever is being thought out no longer fits it."""
        for thought in (self._choice, self._advice):
            if thought:
                thought.cancel()
        self._choice = self._advice = None

    def deputys_choice(self, game: Game[Table], also: tuple[str, ...]) -> Option | None:
        """None until it has made up its mind."""
        self._choice = self._choice or self._over_a_copy(game, partial(self._deputy.choose, also=also))
        return self._choice.result() if self._choice.done() else None

    def ask_for_advice(self, game: Game[Table]) -> None:
        self._advice = self._advice or self._over_a_copy(game, advise)

    @property
    def is_advising(self) -> bool:
        return self._advice is not None

    def advice(self) -> Advice | None:
        """Once, when it is ready."""
        if not (self._advice and self._advice.done()):
            return None
        ready, self._advice = self._advice, None
        return ready.result()

    def _over_a_copy(self, game: Game[Table], think: Callable[[Game[Table]], T]) -> Future[T]:
        box, place, events = game.table.box, game.bookmark, game.events.copy()

        def work() -> T:
            assert isinstance(box, QuestBox)
            assert isinstance(place.state, StoryState)
            copy = Game(rulesets.reopen(box, place.state), place.answers)
            copy.events = events
            return think(copy)

        return self._errands.run(work)
