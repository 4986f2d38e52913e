"""Quest Dice: a roll on the table, and the exact chances of one that is not yet thrown."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import accumulate

from game.quest.box import SKULL, STAR


@lru_cache
def worth(face: str, star_successes: int = 0) -> int:
    return star_successes if face == STAR else 0 if face == SKULL else int(face)


@lru_cache(maxsize=512)
def at_least(faces: tuple[str, ...], count: int, star_successes: int = 0) -> tuple[float, ...]:
    """Item k is the chance of k or more successes. Ways are counted in whole numbers, so it is exact."""
    values = [worth(face, star_successes) for face in faces]
    ways = [1]
    for _ in range(count):
        more = [0] * (len(ways) + max(values))
        for total, number in enumerate(ways):
            for value in values:
                more[total + value] += number
        ways = more
    rolls = len(faces) ** count
    return tuple(number / rolls for number in reversed(list(accumulate(reversed(ways)))))


def chance(faces: tuple[str, ...], count: int, needed: int, star_successes: int = 0) -> float:
    chances = at_least(faces, count, star_successes)
    return chances[max(0, needed)] if needed < len(chances) else 0.0


@dataclass
class Roll:
    roller: str
    kind: str
    """Weapon, spell, skill or enemy."""
    purpose: str
    needs: Sequence[int]
    """The defense of each target, or where each better result of a challenge begins."""
    extra: int = 0
    star_successes: int = 0
    faces: list[str] = field(default_factory=list)
    stars_spent: int = 0
    skulls_removed: int = 0
    extra_damage: int = 0
    hope: int = 0
    """The most successes that its stars might yet buy."""
    resolved: bool = False
    """Its attack is over."""

    @property
    def successes(self) -> int:
        rolled = sum(map(worth, self.faces))
        return max(0, rolled + self.extra + self.stars * self.star_successes)

    @property
    def stars(self) -> int:
        return self.faces.count(STAR) - self.stars_spent

    @property
    def skulls(self) -> int:
        return max(0, self.faces.count(SKULL) - self.skulls_removed)

    @property
    def hits(self) -> bool:
        successes = self.successes
        return any(successes >= needed for needed in self.needs)

    @property
    def shortfall(self) -> int:
        """The successes between it and a better result; 0 if there is none."""
        successes = self.successes
        return min((needed - successes for needed in self.needs if needed > successes), default=0)

    @property
    def falls_short(self) -> bool:
        return self.shortfall > 0


def faces_by_pips(faces: Sequence[str]) -> list[str]:
    """What 1 to 6 on an ordinary die stand for. A number keeps its own place where it can."""
    own = [str(pips) if str(pips) in faces else "" for pips in range(1, len(faces) + 1)]
    left = list(faces)
    for face in filter(None, own):
        left.remove(face)
    return [face or left.pop(0) for face in own]
