"""The table: a game's state and content together, and all that the story asks of a rule set."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any, Literal, Self

from game.board.board import Board
from game.core import words
from game.core.answers import Fate
from game.core.decisions import Blocked, Flow, Option
from game.core.events import Event, Named
from game.core.language import tr
from game.core.problems import RefusalError
from game.effects.context import Context, Voice
from game.effects.effect import Effect, run
from game.story.adventure import LAST_LEVEL, LAST_TIME, Adventure, Challenge, Deadline, Encounter, Joining
from game.story.arena import lay_out
from game.story.box import Box, Rule
from game.story.events import FateChose, Outcome, RuleTaught, TimePassed
from game.story.fight import Arrival
from game.story.sheet_view import CharacterSheet
from game.story.state import StoryState, Task
from game.story.view import CardView, EnemyView, Foe, Page, View

Period = Literal["time", "combat", "encounter", "adventure"]
Offer = tuple[list[Option], list[Blocked]]


class Table(ABC):
    state: StoryState
    box: Box
    listener: Callable[[Event], None]
    effects_in_a_row: int
    has_sheets = False
    """Its heroes have character sheets, besides their cards."""

    def __init__(self, box: Box, state: StoryState) -> None:
        self.box = box
        self.state = state
        self.listener = lambda event: None
        self.effects_in_a_row = 0
        self.page: Page | None = None
        """Like all that is not in the state, this lasts for one action and is rebuilt by replaying it."""
        self.queued = 0
        """How many tasks were waiting as this action began."""
        self.narrating = False
        """The encounter's own effects are at work, and are played to their end even if a combat is won."""
        self.known_answers: dict[object, Any] | None = None
        """Only a `still()` has any."""
        self._board: Board | None = None
        self._board_for: tuple[object, ...] = ()

    @property
    def result(self) -> str | None:
        return self.state.result

    @property
    def forgiving(self) -> bool:
        return self.state.options.undo_past_rolls

    @property
    def adventure(self) -> Adventure:
        if skirmish := self.state.skirmish:
            return lay_out(skirmish, self.box.boards[skirmish.map])
        return self.box.adventures[self.state.adventure]

    @property
    def encounter(self) -> Encounter:
        adventure = self.adventure
        return adventure.encounters[self.state.encounter or adventure.outline.start]

    @property
    def whole_board(self) -> Board:
        """With every door open and every space in place."""
        return self.encounter.board(self.box.boards)

    @property
    def board(self) -> Board:
        state = self.state
        grounds = (state.adventure, state.skirmish, state.encounter, state.open_doors, state.vanished)
        if self._board is None or grounds != self._board_for:
            self._board = self.whole_board.arranged(state.open_doors, state.vanished)
            self._board_for = grounds
        return self._board

    @property
    def in_combat(self) -> bool:
        return self.state.phase == "combat"

    @property
    def level(self) -> int:
        skirmish = self.state.skirmish
        return skirmish.level if skirmish else self.state.head_start.level or self.adventure.outline.level

    @property
    def top_level(self) -> int:
        return LAST_LEVEL

    @property
    def compendium(self) -> Mapping[str, Rule]:
        return self.box.compendium

    @property
    def beaten(self) -> bool:
        return not any(map(self.is_up, self.hero_ids()))

    def view_for_later(self) -> Callable[[], View]:
        """The view as it is now, whenever it is asked for."""
        view = self.view()
        return lambda: view

    def still(self) -> Self:
        """The table as it stands, for questions only. Nothing may be played on it, so its answers keep."""
        if self.known_answers is not None:
            return self
        twin = object.__new__(type(self))
        twin.take_after(self, self.state)
        twin.known_answers = {}
        return twin

    def take_after(self, real: "Table", state: StoryState) -> None:
        """Become a copy of a table, with all that it has worked out about its cards and figures."""
        vars(self).update(vars(real))
        self.state, self.known_answers, self.effects_in_a_row = state.copy(), None, 0

    def emit(self, event: Event) -> None:
        if self.page and isinstance(event, Outcome):
            self.page = replace(self.page, outcomes=(*self.page.outcomes, event.text))
        self.listener(event)

    def leave_to(self, fate: Fate, options: Sequence[Option]) -> Option:
        chosen = self.state.luck.pick(options)
        self.emit(FateChose(fate, chosen.label))
        return chosen

    def is_common_knowledge(self, card: str) -> bool:
        """It can be looked up before it has been met."""
        return False

    def meet(self, cards: Iterable[str]) -> None:
        self.state.met = tuple(dict.fromkeys((*self.state.met, *cards)))

    def teach(self, topic: str) -> None:
        note = self.adventure.notes.get(topic)
        if note and topic not in self.state.taught:
            self.state.taught += (topic,)
            self.emit(RuleTaught(topic, note.title, note.text))

    def plan(self, task: Task) -> None:
        """What an action plans comes before what was already waiting."""
        agenda, cut = self.state.agenda, len(self.state.agenda) - self.queued
        self.state.agenda = (*agenda[:cut], task, *agenda[cut:])

    def advance_time(self, spent: bool = False) -> None:
        if self.state.time < LAST_TIME:
            self.state.time += 1
            self.emit(TimePassed(self.state.time, spent))
            for deadline in self.deadlines():
                if deadline.time == self.state.time:
                    self.plan(Task("entry", deadline.read))

    def deadlines(self) -> list[Deadline]:
        """Those that have not been averted."""
        return [each for each in self.adventure.outline.deadlines if each.applies(Context(self))]

    def space_at(self, place: str) -> str:
        """For a place that has vanished, the nearest space that is left."""
        space = self.whole_board.space_at(place)
        if space is None:
            raise RefusalError(
                f"The map of '{self.encounter.title}' has no space or marker called '{place}'."
            )
        return self.refuge_from(space) if space in self.state.vanished else space

    def spaces_at(self, places: Iterable[str]) -> list[str]:
        """Leaving out those that have vanished, or that this map lacks."""
        return [
            self.space_at(place) for place in places if self.knows(place) and not self.has_vanished(place)
        ]

    def knows(self, place: str) -> bool:
        """A card can be played on any map, so the place that it names may not be there."""
        return self.whole_board.space_at(place) is not None

    def has_vanished(self, place: str) -> bool:
        return self.whole_board.space_at(place) in self.state.vanished

    def refuge_from(self, space: str) -> str:
        """The nearest other space that is on the map."""
        others = tuple(each for each in self.state.vanished if each != space)
        board = self.whole_board.arranged(self.state.open_doors, others)
        return board.nearest(space, [each for each in board.spaces if each != space])

    def space_of_challenge(self, challenge: Challenge) -> str:
        ridden = self.spaces_with(challenge.rides) if challenge.rides else []
        return ridden[0] if ridden else self.space_at(challenge.at)

    def arrived(self) -> None:  # noqa: B027
        """The party has come to an encounter, and its combat has yet to be planned."""

    def put_at(self, figure: str, place: str) -> None:
        self.put(figure, self.space_at(place))

    def too_far(self, hero: str, challenge: Challenge) -> str | None:
        """Where the hero must be to attempt it in a combat, unless they are there."""
        if self.space_of(hero) == (space := self.space_of_challenge(challenge)):
            return None
        return tr(
            "{hero} must be at the {challenge}.", hero=self.name_of(hero), challenge=words.spoken(space)
        )

    def combat_cost(self, challenge: Challenge) -> str:
        """What an attempt takes in a combat, if the rule set has its own words for that."""
        return ""

    def approach(self, hero: str, challenge: Challenge) -> None:
        self.put(hero, self.space_of_challenge(challenge))

    def within(
        self, centre: str | None, space: str | None, things: Mapping[str, str], reach: int
    ) -> list[str]:
        """Those of the things, each with its space, that are in range of a space or else of a figure."""
        board, origin = self.board, space or self.space_of(centre or "")
        return [
            each
            for each, its in things.items()
            if (distance := board.range(origin, its)) is not None and distance <= reach
        ]

    def has_room_for(self, challenge: Challenge) -> bool:
        return bool(challenge.rides and self.spaces_with(challenge.rides)) or not self.has_vanished(
            challenge.at
        )

    def narrate(self, effects: Iterable[Effect]) -> Flow[None]:
        """Play effects that are the encounter's own, and nobody's in particular."""
        self.narrating = True
        return run(effects, Context(self, source=self.encounter.title))

    def challenges(self) -> list[tuple[str, Challenge]]:
        """Those whose tokens are on the map."""
        on_map = self.state.challenges
        return [(key, each) for key, each in self.encounter.challenges.items() if key in on_map]

    def named(self, figure: str) -> Named:
        return Named(figure, self.name_of(figure))

    def sheet_view(self, hero: str) -> CharacterSheet:
        """Only where the table `has_sheets`."""
        raise NotImplementedError

    def voice(self) -> Voice:
        return Voice(self.title_of, self.level)

    def title_of(self, kind: str, key: str) -> str:
        if kind == "flag":
            return self.adventure.flags[key].text
        if kind == "companion":
            return self.adventure.companions[key].name
        return self.box.records[key].text if kind == "record" else key

    # What a rule set supplies.

    @abstractmethod
    def step(self) -> Flow[None]: ...

    @property
    @abstractmethod
    def dice_showing(self) -> object:
        """What this action has rolled, as plain data, or None. It is not in the state."""

    @abstractmethod
    def view(self) -> View: ...

    @abstractmethod
    def card_view(self, card: str) -> CardView: ...

    @abstractmethod
    def enemy_view(self, card: str) -> EnemyView:
        """An enemy as its card shows it, off the map."""

    @abstractmethod
    def bestiary(self) -> Sequence[Foe]:
        """Every enemy that could be fought, from the lowest level up."""

    @abstractmethod
    def card_ids(self) -> Sequence[str]: ...

    @abstractmethod
    def hero_ids(self) -> Sequence[str]: ...

    @abstractmethod
    def enemy_ids(self) -> Sequence[str]: ...

    @abstractmethod
    def companion_ids(self) -> Sequence[str]: ...

    @abstractmethod
    def is_enemy(self, figure: str | None) -> bool: ...

    @abstractmethod
    def name_of(self, figure: str) -> str: ...

    @abstractmethod
    def space_of(self, figure: str) -> str: ...

    @abstractmethod
    def present(self, figure: str | None) -> bool:
        """A hero, or another figure that is still on the map."""

    @abstractmethod
    def is_up(self, figure: str) -> bool:
        """On the map and conscious."""

    @abstractmethod
    def holds(self, hero: str, card: str) -> bool:
        """The card is the hero's, or an item that they carry, in use or not."""

    @abstractmethod
    def weapon_range(self, figure: str) -> int: ...

    @abstractmethod
    def damage(self, figure: str) -> int: ...

    @abstractmethod
    def health(self, figure: str) -> int: ...

    @abstractmethod
    def is_a(self, figure: str, type: str | None, kind: str | None) -> bool: ...

    @abstractmethod
    def pickable(self, foes: Sequence[str]) -> list[str]: ...

    @abstractmethod
    def spaces_with(self, token: str) -> list[str]: ...

    @abstractmethod
    def rolled(self, face: str) -> int: ...

    @abstractmethod
    def put(self, figure: str, space: str) -> None:
        """Stand a figure in a space, with none of the costs or effects of moving."""

    @abstractmethod
    def refresh(self, period: Period) -> None:
        """A period is over: end what lasted for it, and ready what is limited by it."""

    @abstractmethod
    def return_finds(self) -> None:
        """Give the party back the items that it had as the adventure began."""

    @abstractmethod
    def arrive(self, arrival: Arrival) -> None: ...

    @abstractmethod
    def join(self, joining: Joining, context: Context["Table"]) -> None: ...


class RuleSet(ABC):
    """The parts of play that a rule set runs itself."""

    @abstractmethod
    def muster(self) -> Flow[bool]:
        """One step in choosing the party; true once it is ready."""

    @abstractmethod
    def level_up(self) -> Flow[bool]:
        """One hero's next level; true once they are all of the adventure's."""

    @abstractmethod
    def equip_for_level(self, afresh: bool) -> None:
        """Hand out items fit for a skirmish. `afresh` also sets the party's level and clears its items."""

    @abstractmethod
    def change_gear(self) -> Flow[bool]:
        """One trade or switch; true once the group is done."""

    def perform(self, task: Task) -> Flow[None]:
        """A task of the kind "own", which the rule set planned for itself."""
        yield from ()

    def at_leisure(self) -> list[Option]:
        """What costs no Time and no turn while exploring. It is played by `take_exploration_turn`."""
        return []

    @abstractmethod
    def exploration_turn(self, hero: str) -> Offer:
        """What a hero may do with a turn, besides attempting a challenge or passing."""

    @abstractmethod
    def take_exploration_turn(self, option: Option) -> Flow[None]: ...

    @abstractmethod
    def deal_initiative(self) -> Flow[None]: ...

    @abstractmethod
    def combat_step(self) -> Flow[None]: ...
