"""The decks of one d20 rule set."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import TypeVar

from game.d20.cards import Action, Activity, Card, Skill, Spell, StatusCard
from game.d20.items import Item
from game.d20.monsters import Monster
from game.d20.steps import Premade
from game.story.box import Rule, Shelf

C = TypeVar("C", bound=Card)

SECTIONS: dict[str, type[Card]] = {
    "actions": Action,
    "activities": Activity,
    "conditions": StatusCard,
    "skills": Skill,
    "spells": Spell,
    "items": Item,
}
"""The sections of cards that every d20 rule set has. Its `Maker` adds those that heroes are built from."""


def ability_id(monster: str, ability: str) -> str:
    return f"{monster}/{ability}"


@dataclass(frozen=True, eq=False)
class D20Shelf(Shelf):
    cards: Mapping[str, Card] = field(default_factory=dict)
    """Of every section, and the monsters' own."""
    monsters: Mapping[str, Monster] = field(default_factory=dict)
    heroes: Mapping[str, Premade] = field(default_factory=dict)
    """The premade ones, as the rule set's `Maker` has them written."""
    compendium: Mapping[str, Rule] = field(default_factory=dict)

    def deck(self, kind: type[C]) -> Mapping[str, C]:
        return _deck(self, kind)  # type: ignore[return-value, arg-type, unused-ignore]


@cache
def _deck(shelf: D20Shelf, kind: type[Card]) -> dict[str, Card]:
    return {key: card for key, card in shelf.cards.items() if isinstance(card, kind)}
