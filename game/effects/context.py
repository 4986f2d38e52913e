"""The circumstances in which an effect happens, and those in which it is put into words."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Protocol, TypeVar

from game.board.board import Board
from game.core.decisions import GROUP


class Stage(Protocol):
    """As much of a game as the vocabulary's frame needs to see."""

    effects_in_a_row: int

    @property
    def board(self) -> Board: ...
    @property
    def in_combat(self) -> bool: ...
    @property
    def level(self) -> int: ...
    def hero_ids(self) -> Sequence[str]: ...
    def enemy_ids(self) -> Sequence[str]: ...
    def name_of(self, figure: str) -> str: ...
    def space_of(self, figure: str) -> str:
        """For one that left the map in this action, where it last stood."""

    def present(self, figure: str | None) -> bool: ...
    def is_up(self, figure: str) -> bool: ...
    def weapon_range(self, figure: str) -> int: ...


S = TypeVar("S", bound=Stage, covariant=True)


@dataclass(frozen=True, slots=True)
class Context(Generic[S]):
    table: S
    you: str | None = None
    """The card's owner, or the hero whom an entry addresses. None when it addresses the group."""
    target: str | None = None
    space: str | None = None
    """Set when the target is a space."""
    attacker: str | None = None
    source: str = ""
    """The name of the card, ability or entry at work."""
    successes: int = 0
    moment: Any = None
    """The roll or blow that a trigger may still change."""

    def aimed(self, target: str | None, space: str | None) -> "Context[S]":
        # Spelled out because `replace` is slow, and this is done for every option.
        return Context(
            self.table, self.you, target, space, self.attacker, self.source, self.successes, self.moment
        )

    @property
    def chooser(self) -> str:
        return self.you if self.you and self.you in self.table.hero_ids() else GROUP


@dataclass(slots=True)
class Voice:
    name: Callable[[str, str], str]
    """The printed name of a thing, from its kind and id."""
    level: int = 1
    you: str = "you"
    target: str = ""
    """Empty where effects have no target."""
    again: str = ""

    @property
    def your(self) -> str:
        return "your" if self.you == "you" else "its"

    def the_target(self) -> str:
        """In full at the first mention ("an enemy in range 2"), and briefly after that ("it")."""
        words, self.target = self.target, self.again
        return words or "the target"

    def you_do(self, verb: str, third_person: str = "") -> str:
        return f"you {verb}" if self.you == "you" else f"{self.you} {third_person or verb + 's'}"
