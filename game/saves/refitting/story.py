"""The part of the fitting that every rule set shares."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import replace
from typing import Generic, TypeVar, cast

from game import rulesets
from game.core.problems import RefusalError
from game.quest.box import QuestBox
from game.saves import references
from game.story.adventure import Encounter
from game.story.state import StoryState
from game.story.table import Table

T = TypeVar("T", bound=Table)


def arriving_at(state: StoryState) -> str | None:
    """The encounter whose opening page the next action reads."""
    return state.agenda[0].subject if state.agenda and state.agenda[0].kind == "encounter" else None


class Fitting(ABC, Generic[T]):
    def __init__(self, state: StoryState, was: QuestBox, box: QuestBox) -> None:
        self.was, self.box = was, box
        self.old, self.new = (cast(T, rulesets.reopen(each, state.copy())) for each in (was, box))
        self.notes: list[str] = []

    def run(self) -> None:
        state = self.new.state
        if arriving_at(state):
            self._leave_the_encounter()
        state.records = followed(state.records, self.was.records, self.box.records)
        state.records_before = followed(state.records_before, self.was.records, self.box.records)
        self.fit_decks()
        self._require("campaign", "adventure", "map", "class", "card", "enemy", "monster")
        self._story()
        self._require("encounter", "companion", "combat in")
        self._map()
        if state.encounter and not state.skirmish:
            self._encounter(self.old.encounter, self.new.encounter)
        if self.new.level != self.old.level and state.phase not in ("muster", "level"):
            self.fit_level()
            self.notes.append(f"The party is now of level {self.new.level}, as the adventure is.")
        self._wounds()
        self._require()

    @abstractmethod
    def fit_decks(self) -> None:
        """Follow the cards that were renamed, and drop those that play can do without."""

    @abstractmethod
    def fit_figures(self) -> None:
        """Find room on the map for all that stood where there is none now."""

    @abstractmethod
    def fit_level(self) -> None: ...

    @abstractmethod
    def clear_the_map(self) -> None: ...

    @abstractmethod
    def damage(self) -> dict[str, int]:
        """The state's own."""

    def _require(self, *kinds: str) -> None:
        for kind, key in references.missing(self.box, self.new.state):
            if not kinds or kind in kinds:
                raise RefusalError(f"The {kind} '{key}' is gone")

    def _leave_the_encounter(self) -> None:
        """Arriving clears the table anyway, so it does not matter what became of the place before."""
        rulesets.reopen(self.was, self.new.state).refresh("encounter")
        self.new.state.encounter, self.new.state.challenges = None, ()
        self.clear_the_map()

    def _story(self) -> None:
        state, was, now = self.new.state, self.old.adventure, self.new.adventure

        def encounter(key: str | None) -> str | None:
            return key and successor(key, was.encounters, now.encounters)

        state.encounter = encounter(state.encounter) or state.encounter
        state.flags = {
            key: min(count, now.flags[key].of or count)
            for key, count in followed(state.flags, was.flags, now.flags).items()
        }
        ahead = state.head_start
        flags = followed(dict(ahead.flags), was.flags, now.flags)
        state.head_start = replace(ahead, encounter=encounter(ahead.encounter), flags=tuple(flags.items()))
        agenda = []
        for task in state.agenda:
            if task.kind == "encounter":
                agenda.append(replace(task, subject=encounter(task.subject) or task.subject))
            elif task.kind != "entry":
                agenda.append(task)
            elif entry := successor(task.subject, was.entries, now.entries):
                agenda.append(replace(task, subject=entry))
            else:
                self.notes.append(f"The entry '{task.subject}' is gone, so play goes on without it.")
        state.agenda = tuple(agenda)

    def _map(self) -> None:
        state, board = self.new.state, self.new.whole_board
        state.open_doors = tuple(door for door in state.open_doors if door in board.doors)
        left = [space for space in board.spaces if space not in state.vanished] or list(board.spaces)
        state.vanished = tuple(each for each in state.vanished if each in board.spaces and each not in left)
        self.fit_figures()

    def _encounter(self, was: Encounter, now: Encounter) -> None:
        """What the author has laid out or taken away is so at once. What play has done stays done."""
        state = self.new.state
        before, after = _laid_out(was), _laid_out(now)
        added = [
            key
            for key in after
            if key not in before and (self.new.in_combat or not now.challenges[key].actions)
        ]
        state.challenges = tuple(
            key
            for key, challenge in now.challenges.items()
            if key in added or (key in state.challenges and (key in after or key not in before))
            if self.new.has_room_for(challenge)
        )
        shut = set(was.open_doors) - set(now.open_doors)
        opened = set(now.open_doors) - set(was.open_doors)
        if shut or opened:
            state.open_doors = tuple(sorted(set(state.open_doors) - shut | opened))
        if _opening(was) != _opening(now):
            self.notes.append("How this encounter begins has changed. Restart it to see.")

    def _wounds(self) -> None:
        """Nobody falls or gets up because a number on a card was changed."""
        for figure, damage in self.damage().items():
            hp = self.new.health(figure) + damage
            self.damage()[figure] = min(damage, hp - 1) if self.old.is_up(figure) else hp


def successor(key: str, was: Mapping[str, object], now: Mapping[str, object]) -> str | None:
    """The id that a thing has now: its own, or a new one under which it is otherwise the same or alone."""
    if key in now:
        return key
    new = [each for each in now if each not in was]
    twins = [each for each in new if now[each] == was.get(key)]
    alone = len(new) == 1 and [each for each in was if each not in now] == [key]
    return next(iter(twins), new[0] if alone else None)


def followed(
    counts: Mapping[str, int], was: Mapping[str, object], now: Mapping[str, object]
) -> dict[str, int]:
    return {heir: count for key, count in counts.items() if (heir := successor(key, was, now))}


def _laid_out(encounter: Encounter) -> list[str]:
    return [key for key, challenge in encounter.challenges.items() if not challenge.hidden]


def _opening(encounter: Encounter) -> object:
    fight = encounter.combat
    return encounter.start, encounter.setup, encounter.companions, fight and (fight.enemies, fight.setup)
