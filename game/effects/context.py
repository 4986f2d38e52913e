"""The circumstances in which an effect happens, and those in which it is put into words."""

from collections.abc import Callable, Iterable, Mapping, Sequence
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
    def companion_ids(self) -> Sequence[str]: ...
    def is_enemy(self, figure: str | None) -> bool:
        """Also true of one that left the map in this action."""

    def name_of(self, figure: str) -> str: ...
    def space_of(self, figure: str) -> str:
        """For one that left the map in this action, where it last stood."""

    def present(self, figure: str | None) -> bool: ...
    def is_up(self, figure: str) -> bool: ...
    def weapon_range(self, figure: str) -> int: ...
    def damage(self, figure: str) -> int: ...
    def health(self, figure: str) -> int: ...
    def is_a(self, figure: str, type: str | None, kind: str | None) -> bool:
        """Whether it is of this type and this card, where each is given."""

    def pickable(self, foes: Sequence[str]) -> list[str]:
        """Those of one side whom the other side may single out."""

    def within(
        self, centre: str | None, space: str | None, things: Mapping[str, str], reach: int
    ) -> list[str]: ...
    def spaces_at(self, places: Iterable[str]) -> list[str]: ...
    def spaces_with(self, token: str) -> list[str]: ...
    def rolled(self, face: str) -> int:
        """How many dice of this action's latest roll show a face."""


S = TypeVar("S", bound=Stage, covariant=True)


@dataclass(slots=True)
class Context(Generic[S]):
    """Never changed once made. It is not frozen only because that makes one five times dearer to build."""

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
    farther: int = 0
    """What a bonus adds to the range of the card at work."""

    def aimed(self, target: str | None, space: str | None) -> "Context[S]":
        # Spelled out because `replace` is slow, and this is done for every option.
        return Context(
            self.table,
            self.you,
            target,
            space,
            self.attacker,
            self.source,
            self.successes,
            self.moment,
            self.farther,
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
    reminder: Callable[[str], str] | None = None
    """The rules of a status, from its id."""
    foe: str = "hero"
    """Whom the lines of an action list attack."""
    in_feet: bool = False
    """Ranges are in feet, and not in spaces."""
    in_wounds: bool = False
    """Healing takes away Wounds, and does not give back Hit Points."""
    both_roll: bool = False
    """A check against a figure meets its roll, and not its DC."""

    @property
    def your(self) -> str:
        return "your" if self.you == "you" else "its"

    def the_target(self) -> str:
        """In full at the first mention ("an enemy in range 2"), and briefly after that ("it")."""
        words, self.target = self.target, self.again
        return words or "the target"

    def the_targets(self, noun: str) -> str:
        """ "its space", "that hero's space" or "the space of an enemy in range 2"."""
        owner = self.the_target()
        if owner == "it":
            return f"its {noun}"
        return f"{owner}’s {noun}" if len(owner.split()) <= 2 else f"the {noun} of {owner}"

    def you_do(self, verb: str, third_person: str = "") -> str:
        return f"you {verb}" if self.you == "you" else f"{self.you} {third_person or verb + 's'}"
