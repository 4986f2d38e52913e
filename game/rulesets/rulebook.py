"""What the rest of the game asks of a rule set, away from the table."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Container, Iterable, Iterator, Mapping, Sequence
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from game.core.decisions import Decision
from game.core.luck import Luck
from game.effects.terms import Term
from game.quest.box import QuestBox
from game.story.previews import Intent
from game.story.state import StoryState
from game.story.table import Table

S = TypeVar("S", bound=StoryState)

Party = Sequence[str] | Mapping[str, Any]
"""The ids of premade heroes, or a rule set's own heroes by id."""
Need = tuple[str, Iterable[str | None], Container[str]]
"""A kind of content, the ids of it that a state names, and those that there are."""


class Opponent(Protocol):
    """What the card of any rule set's enemy says."""

    @property
    def name(self) -> str: ...

    @property
    def level(self) -> int: ...

    @property
    def hp(self) -> int: ...


class Member(NamedTuple):
    hero_class: str
    level: int
    picture: str


class Rulebook(ABC, Generic[S]):
    id: str
    title: str
    state_type: type[S]
    top_level: int
    set_table: Callable[..., Table]
    """As `game.rulesets.set_table`."""

    @abstractmethod
    def open(self, box: QuestBox, state: S) -> Table: ...

    @abstractmethod
    def set_skirmish(
        self,
        box: QuestBox,
        seed: int,
        *,
        level: int = 1,
        enemies: Sequence[str] = (),
        map: str | None = None,
        party: Party | None = None,
    ) -> Table:
        """With enemies, one fight that begins at once. With none, setting it up is the first decision."""

    @abstractmethod
    def intent(self, table: Table, decision: Decision, enemy: str) -> Intent | None:
        """What it would do if its turn came now, if that can be told at this decision."""

    # Parties. With no adventure, they are for a skirmish.

    @abstractmethod
    def suggested(self, box: QuestBox, adventure: str | None = None) -> list[str]: ...

    @abstractmethod
    def by_lot(self, box: QuestBox, luck: Luck, level: int, adventure: str | None = None) -> Party: ...

    @abstractmethod
    def party(self, state: S) -> Mapping[str, Any]:
        """Fit to be seated at another table."""

    @abstractmethod
    def members(self, state: S) -> list[Member]: ...

    @abstractmethod
    def hand_out(self, box: QuestBox, state: S, items: Iterable[str]) -> None: ...

    @abstractmethod
    def held(self, box: QuestBox, state: S) -> set[str]:
        """The cards and items that the party has."""

    # Content.

    @abstractmethod
    def cards(self, box: QuestBox) -> Collection[str]:
        """Those that a hero can come to hold."""

    @abstractmethod
    def class_name(self, box: QuestBox, key: str) -> str: ...

    @abstractmethod
    def items(self, box: QuestBox) -> Collection[str]: ...

    @abstractmethod
    def enemies(self, box: QuestBox) -> Mapping[str, Opponent]: ...

    @abstractmethod
    def decks(self, box: QuestBox) -> Mapping[str, Mapping[str, Term]]:
        """The cards that an adventure can bring into play, by the kind that its references give them."""

    @abstractmethod
    def needs(self, box: QuestBox, state: S) -> Iterator[Need]:
        """From its decks."""

    @abstractmethod
    def needs_on_the_map(self, table: Table) -> Iterator[Need]:
        """From the table's adventure and encounter, both of which are there."""
