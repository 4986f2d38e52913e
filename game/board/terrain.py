"""What a square is like underfoot, for rules that move square by square."""

from dataclasses import dataclass
from typing import Literal, get_args

Kind = Literal["difficult", "water", "steep", "narrow", "pit", "obstacle"]
KINDS: tuple[Kind, ...] = get_args(Kind)


@dataclass(frozen=True, slots=True)
class Terrain:
    """Water is swum, steep ground is climbed, and narrow ground is balanced along.

    An obstacle cannot be entered. It gives standard cover, but does not block sight.
    """

    kind: Kind
    dc: int = 0
    """To swim, climb, balance, or climb out of a pit. Water with 0 is calm."""
    feet: int = 0
    """The fall from steep or narrow ground, or the depth of a pit."""
