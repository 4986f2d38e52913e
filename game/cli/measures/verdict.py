"""Whether an enemy suits its level, and what its author might change."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from math import hypot, log
from statistics import median
from typing import Any, Literal

from game.cli.measures.comparison import NUMBERS, Comparison, built_in, ordinary
from game.cli.measures.encounters import Visits
from game.cli.tally import Tally
from game.core import words
from game.quest.box import QuestBox
from game.quest.enemies import EnemyCard
from game.story.adventure import LAST_LEVEL

Standing = Literal["weaker", "fits", "stronger", "unsure"]

FEWEST_GAMES = 10
# How far outside the rivals' range of damage still counts as inside it.
_LEEWAY = 0.2
_HEADLINES: Mapping[Standing, str] = {
    "weaker": "{name} is weak for level {level}.",
    "fits": "{name} fits level {level}.",
    "stronger": "{name} is strong for level {level}.",
    "unsure": "Too few skirmishes to judge {name}.",
}


@dataclass(frozen=True)
class Verdict:
    """An enemy is judged by the damage that the party takes in fighting it."""

    box: QuestBox
    comparison: Comparison
    tallies: Mapping[str, Tally]
    """For the enemy and for each rival."""

    @property
    def card(self) -> EnemyCard:
        return self.box.enemies[self.comparison.enemy]

    @cached_property
    def fights(self) -> dict[str, Visits]:
        """By enemy, the most harmful first."""
        fights = {key: tally.skirmishes for key, tally in self.tallies.items()}
        return dict(sorted(fights.items(), key=lambda each: -each[1].damage.mean))

    @property
    def games(self) -> int:
        return self.tallies[self.comparison.enemy].wins.of

    @property
    def span(self) -> tuple[float, float]:
        """The least and the most damage that a rival deals."""
        means = [self._damage(key) for key in self.comparison.rivals]
        return min(means), max(means)

    @cached_property
    def standing(self) -> Standing:
        own, rival = self.fights[self.comparison.enemy].damage, self.fights[self._nearest].damage
        least, most = self.span
        if own.total() < FEWEST_GAMES:
            return "unsure"
        if least * (1 - _LEEWAY) <= own.mean <= most * (1 + _LEEWAY):
            return "fits"
        if abs(own.mean - rival.mean) <= hypot(own.margin, rival.margin):
            return "unsure"
        return "stronger" if own.mean > most else "weaker"

    @property
    def headline(self) -> str:
        return _HEADLINES[self.standing].format(name=self.card.name, level=self.comparison.level)

    @property
    def method(self) -> str:
        plan, games = self.comparison, words.counted(self.games, "skirmish", "skirmishes")
        return (
            f"The {plan.bot} played {games} against {plan.copies} of each enemy, "
            f"with the same level {plan.level} parties, map and seeds."
        )

    @property
    def advice(self) -> list[str]:
        return [*self._evidence(), *self._remedies(), *self._cautions()]

    def range_of(self, number: str) -> tuple[int, int]:
        """On the rivals' cards."""
        values = [NUMBERS[number](self.box.enemies[key]) for key in self.comparison.rivals]
        return min(values), max(values)

    def side(self, number: str) -> int:
        """1 if the enemy has more than any rival, and -1 if it has less."""
        own, (least, most) = NUMBERS[number](self.card), self.range_of(number)
        return (own > most) - (own < least)

    def as_json(self) -> dict[str, Any]:
        plan = self.comparison
        return {
            "verdict": self.standing,
            "text": " ".join([self.headline, *self.advice]),
            "level": plan.level,
            "bot": plan.bot,
            "copies": plan.copies,
            "by_enemy": {key: fights.as_json() for key, fights in self.fights.items()},
        }

    def _damage(self, enemy: str) -> float:
        return self.fights[enemy].damage.mean

    @property
    def _nearest(self) -> str:
        own = self._damage(self.comparison.enemy)
        return min(self.comparison.rivals, key=lambda key: abs(self._damage(key) - own))

    def _evidence(self) -> Iterator[str]:
        plan, (least, most) = self.comparison, self.span
        fought = f"{plan.copies} at once" if plan.copies > 1 else "it alone"
        yield (
            f"Fighting {fought} cost the party {self._damage(plan.enemy):.1f} damage, against "
            f"{least:.1f} to {most:.1f} for the built-in enemies. "
            f"The nearest is {self.box.enemies[self._nearest].name}."
        )
        if lost := self.tallies[plan.enemy].results["lost"]:
            yield f"The party lost {lost} of {self.games}."

    def _remedies(self) -> Iterator[str]:
        if self.standing == "unsure":
            yield f"Run it again with --compare {max(3 * FEWEST_GAMES, 4 * self.games)}."
        elif not self._damage(self.comparison.enemy):
            yield "It never hurt a hero. See that its actions both attack and move it into range."
        elif self.standing != "fits":
            way = 1 if self.standing == "stronger" else -1
            yield self._change(way)
            if ((level := _likest_level(self.box, self.card)) - self.comparison.level) * way > 0:
                yield f"Or make it level {level}, whose enemies have numbers most like its own."

    def _change(self, way: int) -> str:
        verb = "lower" if way > 0 else "raise"
        changes = [
            f"its {name} from {of(self.card)} to {self.range_of(name)[way > 0]}"
            for name, of in NUMBERS.items()
            if self.side(name) == way
        ]
        if changes:
            return f"To bring it into line, {verb} {words.listed(changes)}."
        return (
            f"No number on its card is {'above' if way > 0 else 'below'} theirs, so look at its actions, "
            f"skulls and specials, or {verb} its Hit Points or dice a little."
        )

    def _cautions(self) -> Iterator[str]:
        if failures := self.tallies[self.comparison.enemy].failures:
            first = failures[0]
            example = f"Seed {first.seed} {first.result}: {first.cause}"
            yield f"{len(failures)} of its skirmishes did not end. {example}"
        if self.comparison.boss:
            yield "It has the Hit Points of a boss. If it is meant as one, put only one in a fight."
        if self.comparison.bot == "brawler" and self.side("spell defense"):
            yield "Its spell defense is unusual, and the brawler casts no spells. Try --bot tactician."


def _might(card: EnemyCard) -> float:
    """How long it lasts, times how hard it hits. A logarithm, so that half is as far off as double."""
    return log(card.hp * card.attack.damage * max(1, sum(card.attack.dice)))


def _likest_level(box: QuestBox, card: EnemyCard) -> int:
    def gap(level: int) -> float:
        return abs(median(map(_might, ordinary(built_in(box, level)).values())) - _might(card))

    return min(range(1, LAST_LEVEL + 1), key=gap)
