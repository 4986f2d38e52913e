"""Reading a card: what is printed on it, however deep among its rolls and choices."""

from collections.abc import Iterable, Iterator
from typing import TypeVar

from game.d20 import bonuses
from game.d20.table import D20Table
from game.d20.verbs.moving import Stride
from game.effects.branching import Mode
from game.effects.effect import Effect

E = TypeVar("E", bound=Effect)

# An effect cannot be hashed. Each is kept beside its list, so that its id is never another's.
_INSIDE: dict[int, tuple[Effect, tuple[Effect, ...]]] = {}


def _inner(term: Effect | Mode) -> Iterator[Effect]:
    for value in vars(term).values():
        for each in value if isinstance(value, tuple) else ():
            if isinstance(each, Effect):
                yield from within(each)
            elif isinstance(each, Mode):
                yield from _inner(each)


def within(effect: Effect) -> tuple[Effect, ...]:
    """It, and all that it can lead to."""
    if (known := _INSIDE.get(id(effect))) is None:
        known = _INSIDE[id(effect)] = effect, (effect, *_inner(effect))
    return known[1]


def found(effects: Iterable[Effect], kind: type[E]) -> list[E]:
    return [each for effect in effects for each in within(effect) if isinstance(each, kind)]


def feet_of(table: D20Table, figure: str, leg: Stride) -> int:
    if isinstance(leg.stride, int):
        return leg.stride
    speed = bonuses.speed(table, figure)
    return speed if leg.stride == "speed" else max(5, speed // 10 * 5)
