"""What a schema is made from: the sections and words of one rule set."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import cache

from game.d20 import cards, challenge_rolls, monsters
from game.d20 import verbs as d20_verbs
from game.d20.roster import RULES
from game.d20.shelf import SECTIONS
from game.effects.terms import Term
from game.packs import art_names
from game.packs.files import Manifest
from game.packs.library import built_in_names
from game.packs.rule_sets import FORMS
from game.quest import skills
from game.quest import verbs as quest_verbs
from game.quest.box import Die
from game.quest.cards import Ancestry, ClassCard, Item, StatusCard, Token
from game.quest.classes import HeroClass, Level, Premade
from game.quest.enemies import EnemyCard
from game.story import adventure, box, fight, layout

_QUEST_DECKS: dict[str, type[Term]] = {
    "enemies": EnemyCard,
    "items": Item,
    "tokens": Token,
    "statuses": StatusCard,
    "classes": HeroClass,
    "cards": ClassCard,
    "ancestries": Ancestry,
    "heroes": Premade,
    "portraits": box.Portrait,
    "die": Die,
}
# Where an author's word for a thing is not the name of its model.
_NAMES: dict[type[Term], str] = {
    fight.Fight: "combat",
    layout.Beside: "tile",
    box.Chart: "campaign-map",
    box.Way: "way-on",
    Manifest: "pack",
    EnemyCard: "enemy",
    StatusCard: "status",
    Level: "level-card",
    skills.Edge: "roll-bonus",
    challenge_rolls.Edge: "roll-bonus",
    cards.Action: "basic-action",
    cards.Aim: "target-of-a-card",
    cards.StatusCard: "condition-card",
    monsters.Attack: "strike-of-a-monster",
}


@dataclass(frozen=True, eq=False)
class Dialect:
    rules: str
    file: str
    sections: Mapping[str, type[Term]]
    vocabulary: Mapping[str, Mapping[str, type[Term]]]
    topics: tuple[str, ...]
    names: Mapping[type[Term], str]
    built_in: Mapping[str, Collection[str]]
    """The ids that any pack may use, by their kind."""


@cache
def dialect(rules: str) -> Dialect:
    forms, d20 = FORMS[rules], RULES.get(rules)
    story: dict[str, type[Term]] = {
        "adventure": forms.outline,
        "encounters": forms.encounter,
        "entries": adventure.Entry,
        "flags": adventure.Flag,
        "companions": forms.companion,
        "notes": adventure.Note,
        "records": adventure.Record,
        "campaigns": box.Campaign,
        "compendium": box.Rule,
    }
    decks: Mapping[str, type[Term]] = _QUEST_DECKS
    if d20:
        decks = {"monsters": monsters.Monster, **SECTIONS, **d20.maker.sections, "heroes": d20.maker.premade}
    sections = {**story, **decks}
    by_section = {"adventure": "adventure", "encounters": "encounter", "companions": "companion"}
    by_section |= {"classes": "class", "heroes": "hero"}
    names = _NAMES | {sections[section]: name for section, name in by_section.items() if section in sections}
    art = {"picture": art_names.pictures("figures"), "scene": art_names.pictures("scenes")}
    return Dialect(
        rules,
        f"{rules if d20 else 'content'}.schema.json",
        sections,
        d20_verbs.vocabulary_of(d20) if d20 else quest_verbs.VOCABULARY,
        forms.topics,
        names,
        {**built_in_names(rules), **art, "icon": art_names.icon_letters()},
    )
