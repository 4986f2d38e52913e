"""The game that is on this copy's table, and all that has been done in it since it was opened."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from game.saves import locks
from game.saves.format import Json


@dataclass
class Trail:
    """Enough to play a sitting again exactly, undos and all."""

    state: Json
    answers: Sequence[str]
    """Those that led from the state to where the sitting began."""
    packs: Mapping[str, Path]
    moves: list[Json] = field(default_factory=list)
    """The last may be one that never finished."""
    keep: Callable[[], Path | None] = lambda: None
    """Saves the game if that is still to do, and says where it is, if anywhere."""
    unsaved: bool = False
    """The disk has refused its latest save."""


_trail: Trail | None = None


def follow(trail: Trail) -> Trail:
    global _trail
    _trail = trail
    return trail


def trail() -> Trail | None:
    return _trail


def would_be_lost() -> bool:
    """Whether leaving now would lose play, even after one more try at saving it."""
    return _trail is not None and _trail.unsaved and _trail.keep() is None


def leave() -> None:
    """A game that the disk has refused is tried once more. Another copy may then open it."""
    global _trail
    left, _trail = _trail, None
    if left:
        left.keep()
    locks.let_go()
