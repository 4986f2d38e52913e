"""What a build of the rolled game comes to."""

from game.d20.party.picking import amount_of, chosen
from game.d20.rolled.origins import Nationality, Occupation, Species
from game.d20.sheet import stat_name
from game.d20.shelf import D20Shelf
from game.d20.state import Build
from game.d20.steps import CLASS
from game.d20.sums import ABILITY, Part

SPECIES, NATIONALITY = "species", "nationality"
AVERAGE = 10
FIRST_LEVEL_TIMES = 4
LATE_SKILL = 4
"""The points that the first rank of a skill costs after level 1."""
COIN, FEWEST_COINS = 1000, 2
"""A coin is ten dollars, in cents."""


def kept(throw: str) -> int:
    """Four dice, without the lowest."""
    return sum(sorted(map(int, throw.split()))[1:])


def modifier(score: int) -> int:
    return (score - AVERAGE) // 2


def skills_key(level: int) -> str:
    return "skills" if level == 1 else f"skills_{level}"


class Record:
    def __init__(self, shelf: D20Shelf, build: Build) -> None:
        self.shelf, self.build, self.level = shelf, build, build.level
        self.occupation = chosen(shelf, build, CLASS, Occupation)
        self.species = chosen(shelf, build, SPECIES, Species)
        self.nationality = chosen(shelf, build, NATIONALITY, Nationality)
        self.throws = [kept(throw) for throw in build.all("scores")]

    def placed(self, ability: str) -> int:
        place = self.build.one(f"score_{ability}")
        return self.throws[int(place) - 1] if place and self.throws else AVERAGE

    def score(self, ability: str) -> int:
        return self.placed(ability) + (amount_of(self.species.scores, ability) if self.species else 0)

    def modifier(self, ability: str) -> int:
        return modifier(self.score(ability))

    def ability(self, ability: str) -> Part:
        return Part(stat_name(ability), self.modifier(ability), ABILITY)

    @property
    def feats(self) -> tuple[str, ...]:
        return (
            *(self.occupation.feats if self.occupation else ()),
            *self.build.all("feats"),
            *self.build.all("feat_3"),
        )

    def is_own(self, skill: str) -> bool:
        return bool(self.occupation and skill in self.occupation.skills)

    def ranks(self, skill: str, level: int | None = None) -> int:
        return sum(
            self.build.all(skills_key(each)).count(skill) for each in range(1, (level or self.level) + 1)
        )

    def most_ranks(self, skill: str, level: int) -> int:
        return level + 3 if self.is_own(skill) else (level + 3) // 2

    def price(self, skill: str, rank: int, level: int) -> int:
        """Of that rank, bought at that level."""
        return LATE_SKILL if level > 1 and rank == 1 else 1 if self.is_own(skill) else 2

    def points(self, level: int) -> int:
        """With any that were saved at earlier levels."""
        each = max(1, (self.occupation.points if self.occupation else 0) + self.modifier("int"))
        return (
            each * FIRST_LEVEL_TIMES if level == 1 else each + self.points(level - 1) - self.spent(level - 1)
        )

    def spent(self, level: int) -> int:
        bought = self.build.all(skills_key(level))
        return sum(
            self.price(skill, self.ranks(skill, level) - fewer, level)
            for skill in dict.fromkeys(bought)
            for fewer in range(bought.count(skill))
        )

    @property
    def money(self) -> int:
        """In cents."""
        return max(FEWEST_COINS, (int(self.build.one("money") or AVERAGE) + self.modifier("int")) * 2) * COIN
