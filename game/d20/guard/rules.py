"""The guard game, put together from its parts."""

from game.core.language import later
from game.d20.guard.defenses import ChosenDefense
from game.d20.guard.making import DEFENSES, GuardMaker
from game.d20.guard.play import Face, Wounds
from game.d20.parts import Rules
from game.d20.plain_play import PassOrFail, StandardAndMove
from game.d20.sheet import ABILITIES
from game.effects.terms import by_leading_key

GUARD = Rules(
    "guard",
    later("Guard"),
    later("Mind which way you face, and meet each blow with a Block, a Dodge or a Parry."),
    GuardMaker(),
    PassOrFail(),
    StandardAndMove(),
    ChosenDefense(),
    Wounds(),
    stats=(*DEFENSES, *ABILITIES),
    words={"effect": by_leading_key(Face)},
    aliases={
        "perception": "concentration",
        "will": "willpower",
        "spell-attack": "spellcraft",
        "stealth": "reflex",
        "holding": "attack",
    },
    facing=True,
)
