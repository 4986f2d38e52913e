"""What a five-point build comes to."""

from functools import cached_property

from game.core.language import tr
from game.d20.five_point.origins import Calling, Language, Race
from game.d20.party.picking import chosen
from game.d20.sheet import stat_name
from game.d20.shelf import D20Shelf
from game.d20.state import Build
from game.d20.steps import CLASS
from game.d20.sums import ABILITY, Part, Sum, total

RACE = "race"
POINTS, HIGHEST = 12, 5
COSTS = (0, 1, 3, 6, 10)
"""Of an attribute of 1, 2, 3, 4 and 5."""


class Life:
    def __init__(self, shelf: D20Shelf, build: Build) -> None:
        self.shelf, self.build, self.level = shelf, build, build.level
        self.calling, self.race = chosen(shelf, build, CLASS, Calling), chosen(shelf, build, RACE, Race)

    def bought(self, attribute: str) -> int:
        return 1 + self.build.all("attributes").count(attribute)

    @property
    def spent(self) -> int:
        return sum(
            COSTS[min(HIGHEST, self.bought(each)) - 1] for each in dict.fromkeys(self.build.all("attributes"))
        )

    def boosted(self, attribute: str) -> int:
        return self.bought(attribute) + (self.build.one("boost") == attribute)

    def parts(self, attribute: str) -> Sum:
        return (
            Part(tr("bought"), self.bought(attribute)),
            *[Part(self.race.name if self.race else "", 1)] * (self.build.one("boost") == attribute),
            *[Part(tr("leftover points"), 1)] * (self.build.one("leftover") == attribute),
        )

    def value(self, attribute: str) -> int:
        return total(self.parts(attribute))

    def attribute(self, attribute: str) -> Part:
        return Part(stat_name(attribute), self.value(attribute), ABILITY)

    @cached_property
    def given(self) -> frozenset[str]:
        """The proficiencies that took no choice."""
        return frozenset(each for card in (self.calling, self.race) if card for each in card.proficient)

    def is_proficient(self, *things: str) -> bool:
        return any(each in self.given or each == self.build.one("proficiency") for each in things)

    def proficiency(self, *things: str) -> Part:
        """Once, however many of them apply."""
        return (
            Part(tr("proficient"), self.level)
            if self.is_proficient(*things)
            else Part(tr("half level"), self.level // 2)
        )

    def roll(self, attribute: str, *proficiencies: str) -> Sum:
        return self.attribute(attribute), self.proficiency(*proficiencies)

    @property
    def rank(self) -> int:
        return (self.level + 1) // 2

    def spells_known(self, level: int) -> int:
        """Of those that are chosen."""
        if not (calling := self.calling) or not calling.casting or not calling.knows:
            return 0
        learned = level - 1 if calling.learns == "every" else (level - 1) // 2
        return min(len(calling.spells), calling.knows * self.value(calling.casting) + learned)

    @property
    def spells(self) -> tuple[str, ...]:
        return self.calling.spells if self.calling and not self.calling.knows else self.build.all("spells")

    @property
    def languages(self) -> tuple[str, ...]:
        deck = self.shelf.deck(Language)
        free = (key for key, each in deck.items() if each.free and each.only == self.build.one(CLASS))
        return (*self.build.all("languages"), *free)

    @property
    def powers(self) -> list[str]:
        levels = self.calling.powers.items() if self.calling else ()
        return [key for level, keys in levels if level <= self.level for key in keys]

    def health_at(self, level: int) -> int:
        """From the die alone."""
        sides = self.calling.health if self.calling else 0
        return sides if level == 1 else int(self.build.one(f"health_roll_{level}") or sides // 2)
