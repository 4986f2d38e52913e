"""Which rules each section of a pack is written for."""

from collections.abc import Mapping
from typing import NamedTuple

from game.d20 import verbs as d20
from game.d20.encounters import Scene, Venture
from game.d20.monsters import Ally
from game.d20.roster import RULES
from game.d20.shelf import SECTIONS
from game.quest import verbs as quest
from game.quest.enemies import CompanionCard
from game.story.adventure import Companion, Encounter, Outline

QUEST = "quest"

DECKS: Mapping[str, tuple[str, ...]] = {
    QUEST: (
        "compendium",
        "die",
        "classes",
        "cards",
        "items",
        "ancestries",
        "portraits",
        "heroes",
        "enemies",
        "tokens",
        "statuses",
    ),
    **{
        key: ("compendium", *SECTIONS, *rules.maker.sections, "monsters", "heroes")
        for key, rules in RULES.items()
    },
}
"""The sections that each rule set has, besides those of the story."""


class Forms(NamedTuple):
    """The models in which a rule set's adventures are written."""

    outline: type[Outline]
    encounter: type[Encounter]
    companion: type[Companion]
    topics: tuple[str, ...]


FORMS: Mapping[str, Forms] = {
    QUEST: Forms(Outline, Encounter, CompanionCard, quest.TOPICS),
    **dict.fromkeys(RULES, Forms(Venture, Scene, Ally, d20.TOPICS)),
}
