"""The d20 rules' words for content: effects, conditions and the lines of action lists."""

from game.d20.challenge_rolls import SkillCheck
from game.d20.parts import Rules
from game.d20.verbs import (
    asking,
    branching,
    checking,
    circumstances,
    ending,
    fortunes,
    giving,
    harming,
    jumping,
    lines,
    looking,
    moments,
    moving,
    rolling,
    saving,
    striking,
    working,
)
from game.effects.presence import ThereIs
from game.effects.terms import Term, by_leading_key
from game.story import adventure, doors
from game.story import verbs as story

VOCABULARY: dict[str, dict[str, type[Term]]] = {
    "effect": by_leading_key(
        *branching.EFFECTS,
        *story.EFFECTS,
        doors.Open,
        doors.Shut,
        checking.Check,
        saving.Save,
        *rolling.EFFECTS,
        *striking.EFFECTS,
        *harming.EFFECTS,
        *giving.EFFECTS,
        *ending.EFFECTS,
        *moving.EFFECTS,
        *jumping.EFFECTS,
        *moments.EFFECTS,
        *looking.EFFECTS,
        *fortunes.EFFECTS,
        *working.EFFECTS,
    ),
    "condition": by_leading_key(
        *branching.CONDITIONS,
        *story.CONDITIONS,
        doors.IsOpen,
        ThereIs,
        *asking.CONDITIONS,
        *circumstances.CONDITIONS,
    ),
    "action": by_leading_key(*lines.LINES),
    "roll": by_leading_key(SkillCheck),
}

TOPICS = (
    *adventure.TOPICS,
    "checks",
    "saves",
    "initiative",
    "actions",
    "moving",
    "strikes",
    "reactions",
    "dying",
    "secrets",
)
"""The moments at which an adventure can teach a rule."""


def vocabulary_of(rules: Rules) -> dict[str, dict[str, type[Term]]]:
    return {family: {**models, **rules.words.get(family, {})} for family, models in VOCABULARY.items()}
