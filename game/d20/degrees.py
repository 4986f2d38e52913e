"""How well a check went."""

from enum import IntEnum

from game.core.language import later, tr


class Degree(IntEnum):
    CRITICAL_FAILURE = 0
    FAILURE = 1
    SUCCESS = 2
    CRITICAL_SUCCESS = 3

    @property
    def succeeded(self) -> bool:
        return self >= Degree.SUCCESS

    @property
    def key(self) -> str:
        return self.name.lower()

    def words(self, attack: bool = False) -> str:
        return tr((_OF_AN_ATTACK if attack else _OF_A_CHECK)[self])

    def shifted(self, steps: int) -> "Degree":
        return Degree(max(0, min(3, self + steps))) if steps else self


_OF_A_CHECK = (later("critical failure"), later("failure"), later("success"), later("critical success"))
_OF_AN_ATTACK = (later("critical miss"), later("miss"), later("hit"), later("critical hit"))


def of_four(natural: int | None, result: int, dc: int) -> Degree:
    """Ten either side of the DC is critical, and a natural 20 or 1 moves it a step."""
    degree = (result > dc - 10) + (result >= dc) + (result >= dc + 10)
    return Degree(degree).shifted((natural == 20) - (natural == 1))
