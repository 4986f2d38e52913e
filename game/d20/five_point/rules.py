"""The five-point game, put together from its parts."""

from game.core.language import later
from game.d20.five_point.making import STATS, FivePointMaker
from game.d20.five_point.play import AgainstDefense, Atone, Channel, OutCold, Transgress
from game.d20.parts import Rules
from game.d20.plain_play import PassOrFail, StandardAndMove
from game.effects.terms import by_leading_key

FIVE_POINT = Rules(
    "five-point",
    later("Five-Point"),
    later("Small numbers and ten levels, where advantage and once-a-scene powers win the day."),
    FivePointMaker(),
    PassOrFail(),
    StandardAndMove(),
    AgainstDefense(),
    OutCold(),
    stats=STATS,
    words={"effect": by_leading_key(Channel, Transgress, Atone)},
    aliases={"spell-attack": "spellcasting", "holding": "strength-maneuvers", "deflect": "reflex"},
)
