"""The whole box: the story's content, with the Quest decks and the Quest Die."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from game.effects.terms import ANY_CASE, Term
from game.quest.cards import Card, StatusCard, Token
from game.quest.classes import HeroClass, Premade
from game.quest.enemies import EnemyCard
from game.story.box import Box

STAR, SKULL = "star", "skull"


class Die(Term):
    """The Quest Die. Only the built-in pack can set it."""

    faces: Annotated[
        tuple[Annotated[Literal["0", "1", "2", "3", "star", "skull"], BeforeValidator(str), ANY_CASE], ...],
        Field(min_length=6, max_length=6),
    ]
    """Its six faces. A number is that many successes."""


@dataclass(frozen=True)
class QuestBox(Box):
    die: Die
    classes: Mapping[str, HeroClass]
    cards: Mapping[str, Card]
    """Class cards, items and ancestries."""
    heroes: Mapping[str, Premade]
    enemies: Mapping[str, EnemyCard]
    tokens: Mapping[str, Token]
    statuses: Mapping[str, StatusCard] = field(default_factory=dict, kw_only=True)
