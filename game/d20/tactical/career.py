"""A tactical build, read against its cards: everything that it has been granted, and by what."""

from collections import Counter
from collections.abc import Iterator
from functools import cached_property, lru_cache
from typing import NamedTuple, TypeVar

from game.core.language import tr
from game.d20.cards import Card, Skill
from game.d20.sheet import EXPERT, TRAINED, UNTRAINED
from game.d20.shelf import D20Shelf
from game.d20.state import Build
from game.d20.steps import ANCESTRY, CLASS
from game.d20.sums import Part, Sum, total
from game.d20.tactical.origins import (
    Ancestry,
    Background,
    ClassOption,
    Feat,
    Grants,
    Heritage,
    HeroClass,
    Level,
)

C = TypeVar("C", bound=Card)

CLASS_BOOST = 3
HIGHEST_MODIFIER = 4
FEAT_STEPS = ("class_feat", "general_feat", "skill_feat")


class Granted(NamedTuple):
    by: str
    grants: Grants


@lru_cache(maxsize=512)
def _boost_and_skill(boost: str, skill: str) -> Grants:
    return Grants.model_construct(boosts=(boost,), trains=(skill,))


class Career:
    def __init__(self, shelf: D20Shelf, build: Build) -> None:
        self.shelf, self.build = shelf, build
        self.hero_class = self._card(HeroClass, CLASS)
        self.option = self._card(ClassOption, "class_option")
        self.ancestry = self._card(Ancestry, ANCESTRY)
        self.heritage = self._card(Heritage, "heritage")
        self.background = self._card(Background, "background")
        self._modifiers: dict[str, int] = {}

    def _card(self, kind: type[C], step: str) -> C | None:
        return self.shelf.deck(kind).get(self.build.one(step) or "")

    def before(self, *steps: str) -> "Career":
        """As it would be with these steps unanswered."""
        kept = tuple(each for each in self.build.choices if each[0] not in steps)
        return Career(self.shelf, Build(self.build.level, kept))

    @cached_property
    def levels(self) -> dict[int, Level]:
        levels = self.hero_class.levels if self.hero_class else {}
        return {number: levels[number] for number in sorted(levels) if number <= self.build.level}

    def upbringing(self, background: Background) -> Grants:
        """A background's boost and skill, for this hero."""
        boost, skill = background.boost, background.skill
        for instead in background.instead:
            if all(card in (self.build.one(ANCESTRY), self.build.one(CLASS)) for card in instead.of):
                boost, skill = instead.boost or boost, instead.skill or skill
        return _boost_and_skill(boost, skill)

    def _from_origins(self) -> Iterator[Granted]:
        for card in (self.ancestry, self.heritage, self.background, self.option):
            if card:
                yield Granted(card.name, card)
        if self.heritage and (benefit := self.heritage.choice.get(self.build.one("heritage_choice") or "")):
            yield Granted(self.heritage.name, benefit)
        if self.background:
            yield Granted(self.background.name, self.upbringing(self.background))
        if self.hero_class:
            yield from (Granted(self.hero_class.name, level) for level in self.levels.values())

    @cached_property
    def feats(self) -> dict[str, Feat]:
        deck = self.shelf.deck(Feat)
        given = [feat for each in self._from_origins() for feat in each.grants.feats]
        chosen = [feat for step in FEAT_STEPS for feat in self.build.all(step)]
        return {key: deck[key] for key in (*given, *chosen)}

    @cached_property
    def granted(self) -> tuple[Granted, ...]:
        return (*self._from_origins(), *(Granted(feat.name, feat) for feat in self.feats.values()))

    def ability(self, ability: str) -> Sum:
        parts = [
            Part(by, grants.boosts.count(ability)) for by, grants in self.granted if ability in grants.boosts
        ]
        if self.ancestry:
            label = tr("{source} boost", source=self.ancestry.name)
            parts.append(Part(label, self.build.all("ancestry_boosts").count(ability)))
        if hero_class := self.hero_class:
            label = tr("{source} boost", source=hero_class.name)
            parts.append(Part(hero_class.name, CLASS_BOOST * (hero_class.ability == ability)))
            parts.append(Part(label, self.build.all("class_boosts").count(ability)))
        parts.append(Part(tr("at most +4"), min(0, HIGHEST_MODIFIER - total(parts))))
        return tuple(part for part in parts if part.amount)

    def modifier(self, ability: str) -> int:
        if ability not in self._modifiers:
            self._modifiers[ability] = total(self.ability(ability))
        return self._modifiers[ability]

    @cached_property
    def ranks(self) -> dict[str, int]:
        ranks = dict.fromkeys(self.build.all("extra_skills"), TRAINED)
        ranks |= {each: TRAINED for _, grants in self.granted for each in grants.trains}
        ranks |= {each: EXPERT for _, grants in self.granted for each in grants.expert}
        for skill in self.build.all("skill_increase"):
            ranks[skill] = min(EXPERT, ranks.get(skill, UNTRAINED) + 1)
        return ranks

    def rank(self, *proficiencies: str | None) -> int:
        """The best of them."""
        return max(self.ranks.get(each or "", UNTRAINED) for each in proficiencies)

    def proficiency(self, rank: int) -> int:
        return rank and self.build.level + 2 * rank

    @property
    def free_skills(self) -> int:
        """A skill that is granted twice gives the choice of another."""
        trained = Counter(each for _, grants in self.granted for each in grants.trains)
        repeated = sum(count - 1 for each, count in trained.items() if each in self.shelf.deck(Skill))
        return self.modifier("int") + repeated + sum(grants.free_skills for _, grants in self.granted)

    @property
    def assured(self) -> tuple[str, ...]:
        given = (skill for _, grants in self.granted for skill in grants.assures)
        return (*given, *self.build.all("assurance"))
