"""The dice generator: one small integer, so that it is copied and saved with the game."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeVar

T = TypeVar("T")

_MASK = (1 << 64) - 1


@dataclass(slots=True)
class Luck:
    """SplitMix64. The standard generator's state is 2.5 KB, too much to copy at every action."""

    state: int

    def copy(self) -> "Luck":
        return Luck(self.state)

    def below(self, limit: int) -> int:
        self.state = mixed = (self.state + 0x9E3779B97F4A7C15) & _MASK
        mixed = ((mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9) & _MASK
        mixed = ((mixed ^ mixed >> 27) * 0x94D049BB133111EB) & _MASK
        return (mixed ^ mixed >> 31) * limit >> 64

    def pick(self, choices: Sequence[T]) -> T:
        return choices[self.below(len(choices))]

    def shuffled(self, cards: Sequence[T]) -> list[T]:
        deck = list(cards)
        return [deck.pop(self.below(len(deck))) for _ in cards]
