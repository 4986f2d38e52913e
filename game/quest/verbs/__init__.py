"""The Quest game's words for content: its effects, its conditions and its enemies' lines."""

from game.effects import branching, conditions
from game.effects.effect import If
from game.effects.terms import Term, by_leading_key
from game.quest.skills import SkillRoll
from game.quest.verbs import (
    asking,
    company,
    fighting,
    giving,
    ground,
    hazards,
    holding,
    lines,
    moments,
    moving,
    ranks,
    tactics,
    terrain,
    timing,
)
from game.story import adventure
from game.story import verbs as story

VOCABULARY: dict[str, dict[str, type[Term]]] = {
    "effect": by_leading_key(
        If,
        *branching.EFFECTS,
        *story.EFFECTS,
        *fighting.EFFECTS,
        *giving.EFFECTS,
        *moving.EFFECTS,
        *ranks.EFFECTS,
        *company.EFFECTS,
        *timing.EFFECTS,
        *ground.EFFECTS,
        *hazards.EFFECTS,
        *terrain.EFFECTS,
        *holding.EFFECTS,
        *moments.EFFECTS,
    ),
    "condition": by_leading_key(
        *conditions.CONDITIONS,
        *story.CONDITIONS,
        *asking.CONDITIONS,
        *tactics.CONDITIONS,
        *hazards.CONDITIONS,
        *terrain.CONDITIONS,
    ),
    "action": by_leading_key(*lines.LINES),
    "roll": by_leading_key(SkillRoll),
}

TOPICS = (
    *adventure.TOPICS,
    "aid",
    "recover",
    "items",
    "combat",
    "actions",
    "attacks",
    "range",
    "stars",
    "reactions",
    "enemies",
    "enemy-choices",
    "skulls",
    "combat-challenges",
    "tokens",
    "unconscious",
)
"""The moments at which an adventure can teach a rule."""
