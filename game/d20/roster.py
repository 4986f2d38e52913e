"""The d20 rule sets, by the id that an adventure's `rules` gives."""

from collections.abc import Mapping

from game.d20.parts import Rules
from game.d20.tactical.rules import TACTICAL

RULES: Mapping[str, Rules] = {rules.id: rules for rules in (TACTICAL,)}
