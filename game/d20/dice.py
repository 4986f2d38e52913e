"""Dice as an author writes them: `2d6+3`, `d8`, or a plain number."""

import re
from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import PlainValidator, WithJsonSchema

MOST_DICE, MOST_SIDES = 99, 100

_NOTATION = re.compile(r"(\d{0,2})d(\d{1,3})(?: ?([+-]) ?(\d{1,3}))?|(\d{1,3})", re.ASCII)


@dataclass(frozen=True, slots=True)
class Dice:
    count: int = 0
    sides: int = 0
    plus: int = 0

    @property
    def mean(self) -> float:
        return self.count * (self.sides + 1) / 2 + self.plus

    def __mul__(self, times: int) -> "Dice":
        return Dice(self.count * times, self.sides, self.plus * times)

    def __str__(self) -> str:
        if not self.count:
            return str(self.plus)
        return f"{self.count}d{self.sides}" + f"{self.plus:+}" * bool(self.plus)


def parse(written: Any) -> Dice:
    if isinstance(written, Dice):
        return written
    text = " ".join(str(written).casefold().replace("−", "-").replace("–", "-").split())
    if not (found := _NOTATION.fullmatch(text)):
        raise ValueError(
            f"Write dice as in 2d6+3, or a plain number up to 999. At most {MOST_DICE} are rolled at once."
        )
    count, sides, sign, plus, fixed = found.groups()
    if fixed:
        return Dice(plus=int(fixed))
    if not (int(count or 1) and 2 <= int(sides) <= MOST_SIDES):
        raise ValueError(f"Roll at least one die, of 2 to {MOST_SIDES} sides.")
    return Dice(int(count or 1), int(sides), int(f"{sign}{plus}") if sign else 0)


Notation = Annotated[
    Dice,
    PlainValidator(parse),
    WithJsonSchema({"type": ["string", "integer"], "pattern": r"^(\d*[dD]\d+( *[+-] *\d+)?|\d+)$"}),
]
