"""The d20 rule sets, by the id that an adventure's `rules` gives."""

from collections.abc import Mapping

from game.d20.five_point.rules import FIVE_POINT
from game.d20.guard.rules import GUARD
from game.d20.parts import Rules
from game.d20.rolled.rules import ROLLED
from game.d20.tactical.rules import TACTICAL

RULES: Mapping[str, Rules] = {rules.id: rules for rules in (TACTICAL, FIVE_POINT, ROLLED, GUARD)}
