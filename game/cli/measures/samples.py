"""Figures from a limited number of games, and how far each can be trusted."""

from bisect import bisect_left
from collections import Counter
from dataclasses import dataclass
from itertools import accumulate
from math import sqrt
from statistics import NormalDist

from game.core import words

# Standard errors either side of a figure, for 95% confidence.
_Z = NormalDist().inv_cdf(0.975)


@dataclass(frozen=True)
class Rate:
    count: int
    of: int

    @property
    def share(self) -> float:
        return self.count / self.of if self.of else 0.0

    @property
    def likely(self) -> tuple[float, float]:
        """Wilson's 95% interval, which keeps a width when every game is won."""
        count, of = self.count, self.of
        if not of:
            return 0.0, 1.0
        middle, reach = count + _Z**2 / 2, _Z * sqrt(count * (of - count) / of + _Z**2 / 4)
        low, high = ((middle + side * reach) / (of + _Z**2) for side in (-1, 1))
        return low if count else 0.0, high if count < of else 1.0

    @property
    def likely_words(self) -> str:
        return " to ".join(map(words.percent, self.likely))

    def __str__(self) -> str:
        return words.percent(self.share) if self.of else "-"


class Sample(Counter[int]):
    """How many times each value came up."""

    @property
    def sum(self) -> int:
        return sum(value * times for value, times in self.items())

    @property
    def mean(self) -> float:
        return self.sum / self.total() if self else 0.0

    @property
    def margin(self) -> float:
        """How far the mean may be out, at 95% confidence. Too narrow for a handful of values."""
        size, mean = self.total(), self.mean
        if size < 2:
            return 0.0
        squares = sum((value - mean) ** 2 * times for value, times in sorted(self.items()))
        return _Z * sqrt(squares / (size - 1) / size)

    @property
    def usual(self) -> tuple[int, int]:
        """The least and the most, leaving out the lowest tenth and the highest."""
        if not self:
            return 0, 0
        values, tenth = sorted(self), self.total() // 10
        ranks = list(accumulate(self[value] for value in values))
        return values[bisect_left(ranks, tenth + 1)], values[bisect_left(ranks, self.total() - tenth)]

    @property
    def usual_words(self) -> str:
        least, most = self.usual
        return f"usually {least} to {most}" if least < most else f"usually {least}"
