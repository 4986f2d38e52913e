"""The tactical game, put together from its parts."""

from game.core.language import later
from game.d20.parts import Rules
from game.d20.plain_play import AgainstArmor
from game.d20.tactical.making import TacticalMaker
from game.d20.tactical.play import FourDegrees, RecoveryChecks, ThreeActions

TACTICAL = Rules(
    "tactical",
    later("Tactical"),
    later("Three actions a turn on five-foot squares, and four degrees of success on a d20."),
    TacticalMaker(),
    FourDegrees(),
    ThreeActions(),
    AgainstArmor(),
    RecoveryChecks(),
)
