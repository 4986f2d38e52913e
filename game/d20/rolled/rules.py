"""The rolled game, put together from its parts."""

from game.core.language import later
from game.d20.parts import Rules
from game.d20.plain_play import StandardAndMove
from game.d20.rolled.making import RolledMaker
from game.d20.rolled.play import AgainstArmorPoints, ClingingOn, Contest, OpposedChecks
from game.d20.sheet import ABILITIES
from game.effects.terms import by_leading_key

ROLLED = Rules(
    "rolled",
    later("Rolled"),
    later("Roll your scores, buy skills and gear with dollars, and beat the other side’s roll."),
    RolledMaker(),
    OpposedChecks(),
    StandardAndMove(),
    AgainstArmorPoints(),
    ClingingOn(),
    stats=ABILITIES,
    words={"roll": by_leading_key(Contest)},
    counts_wounds=True,
    aliases={
        "perception": "notice",
        "fortitude": "con",
        "reflex": "dex",
        "will": "wis",
        "holding": "wrestle",
    },
)
