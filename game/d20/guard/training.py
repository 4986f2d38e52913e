"""What a build of the guard game comes to, and its steps."""

from collections.abc import Iterator

from game.core.language import later, tr
from game.d20.cards import Skill
from game.d20.guard.origins import Category, Feat, Origin
from game.d20.party.picking import among, amount_of, chosen
from game.d20.sheet import ABILITIES, stat_name
from game.d20.shelf import D20Shelf
from game.d20.state import Build
from game.d20.steps import CLASS, Choice, Step
from game.d20.sums import ABILITY, Part, Sum

ORIGIN = "origin"
LOWEST, START, HIGHEST, POINTS = 8, 10, 18, 20
OTHER_FEATS = 2

_USES = {
    "str": later("Attack, and so Parry, and damage in melee."),
    "dex": later("Reflex, and so Dodge, and damage at range."),
    "con": later("Fortitude, and so Block. Every point is also a Hit Point."),
    "int": later("Spellcraft, and what spells deal and heal."),
    "wis": later("Concentration, and so initiative."),
    "cha": later("Willpower, for nerve and for getting your way."),
}


class Training:
    def __init__(self, shelf: D20Shelf, build: Build) -> None:
        self.shelf, self.build = shelf, build
        self.first, self.origin = chosen(shelf, build, CLASS, Feat), chosen(shelf, build, ORIGIN, Origin)
        self.later_levels = range(2, build.level + 1)

    def bought(self, ability: str) -> int:
        """Points are counted up from the lowest score, so that lowering one gives them back."""
        return (
            LOWEST + self.build.all("scores").count(ability)
            if "scores" in dict(self.build.choices)
            else START
        )

    def score(self, ability: str) -> int:
        raised = sum(self.build.one(f"raise_{level}") == ability for level in self.later_levels)
        return self.bought(ability) + (amount_of(self.origin.scores, ability) if self.origin else 0) + raised

    def modifier(self, ability: str) -> int:
        return (self.score(ability) - START) // 2

    def ability(self, ability: str) -> Part:
        return Part(stat_name(ability), self.modifier(ability), ABILITY)

    def feats(self, level: int | None = None) -> list[str]:
        keys = (CLASS, "feats", *(f"feat_{each}" for each in range(2, (level or self.build.level) + 1)))
        return [feat for key in keys for feat in self.build.all(key)]

    def categories(self) -> Iterator[tuple[Feat, Category]]:
        for feat in map(self.shelf.deck(Feat).__getitem__, self.feats()):
            yield feat, self.shelf.deck(Category)[feat.category]

    def skill(self, key: str) -> Sum:
        raised = (
            Part(feat.name, kind.skills[key]) for feat, kind in self.categories() if kind.skills.get(key)
        )
        return self.ability(self.shelf.deck(Skill)[key].ability), *raised

    def steps(self) -> Iterator[Step]:
        deck = self.shelf.deck(Feat)
        firsts = among(deck, [key for key, feat in deck.items() if feat.gear])
        yield Step(
            key=CLASS,
            title=tr("First feat"),
            prompt=tr("Choose the feat that you are known for."),
            choices=firsts,
        )
        yield Step(
            key=ORIGIN,
            title=tr("Origin"),
            prompt=tr("Choose an origin."),
            choices=among(self.shelf.deck(Origin)),
        )
        yield self._scores()
        others = self._feats(self.build.all(CLASS))
        yield Step(
            key="feats",
            title=tr("Feats"),
            prompt=tr("Choose two more feats."),
            choices=others,
            take=OTHER_FEATS,
        )
        for level in self.later_levels:
            scores = tuple(
                Choice(
                    each,
                    stat_name(each),
                    tr(_USES[each]),
                    merit=self._liking(each),
                    value=str(self.score(each)),
                )
                for each in ABILITIES
            )
            yield Step(
                key=f"raise_{level}",
                title=tr("Score {level}", level=level),
                prompt=tr("Add 1 to any score."),
                choices=scores,
                level=level,
            )
            feats = self._feats(tuple(self.feats(level - 1)))
            yield Step(
                key=f"feat_{level}",
                title=tr("Feat {level}", level=level),
                prompt=tr("Choose a feat."),
                choices=feats,
                level=level,
            )

    def _liking(self, ability: str) -> int:
        favours = self.first.favours if self.first else ()
        return 8 * (len(favours) - favours.index(ability)) if ability in favours else 1

    def _feats(self, had: tuple[str, ...]) -> tuple[Choice, ...]:
        offered = among(self.shelf.deck(Feat), liked=self.first.goes_with if self.first else ())
        rule = tr("You have this feat already.")
        return tuple(
            Choice(each.id, each.name, hindrance=rule * (each.id in had), merit=each.merit)
            for each in offered
        )

    def _scores(self) -> Step:
        def next_point(ability: str) -> Choice:
            full = tr("No score starts above 18, before origin and level.") * (
                self.bought(ability) >= HIGHEST
            )
            return Choice(
                ability,
                stat_name(ability),
                tr(_USES[ability]),
                hindrance=full,
                merit=self._liking(ability),
                value=str(self.bought(ability)),
            )

        start = ABILITIES * (START - LOWEST)
        return Step(
            key="scores",
            title=tr("Scores"),
            prompt=tr("Scores run from 8 to 18, and each +1 costs one point."),
            kind="points",
            choices=tuple(map(next_point, ABILITIES)),
            take=POINTS + len(start),
            spent=sum(self.bought(each) - LOWEST for each in ABILITIES),
            start=start,
            thrifty=True,
            summary=" ".join(str(self.bought(each)) for each in ABILITIES),
        )
