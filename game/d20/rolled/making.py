"""How a hero of the rolled game is built, and the sheet that comes of it."""

from collections.abc import Iterator, Mapping
from functools import partial

from game.core import language, words
from game.core.language import tr
from game.d20 import arming
from game.d20.cards import Card, Skill
from game.d20.items import Item
from game.d20.parts import Maker
from game.d20.party import picking
from game.d20.rolled import choosing
from game.d20.rolled.origins import Feat, Nationality, Occupation, RolledHero, Species
from game.d20.rolled.record import NATIONALITY, SPECIES, Record
from game.d20.sheet import ABILITIES, Sheet, stat_name
from game.d20.shelf import D20Shelf
from game.d20.state import Build
from game.d20.steps import CLASS, Outfit, Premade, Step
from game.d20.sums import Part, Sum

_SECTIONS: Mapping[str, type[Card]] = {
    "species": Species,
    "nationalities": Nationality,
    "occupations": Occupation,
    "feats": Feat,
}


class RolledMaker(Maker):
    sections = _SECTIONS
    premade = RolledHero

    def steps(self, shelf: D20Shelf, build: Build) -> Iterator[Step]:
        return choosing.steps(Record(shelf, build))

    def answers(self, premade: Premade) -> dict[str, tuple[str, ...]]:
        assert isinstance(premade, RolledHero)
        answers, scores = super().answers(premade), premade.scores or {}
        answers[CLASS] = answers.pop("occupation", ())
        answers["scores"] = tuple(map(_a_throw_of, scores.values()))
        return answers | {f"score_{ability}": (str(place),) for place, ability in enumerate(scores, 1)}

    def written_as(self, step: str) -> str:
        return "occupation" if step == CLASS else "scores" if step.startswith("score_") else step

    def sheet(self, shelf: D20Shelf, build: Build, armor: str | None, items: tuple[str, ...]) -> Sheet:
        record, deck, skills = Record(shelf, build), shelf.deck(Item), shelf.deck(Skill)
        worn = [Part(deck[armor].name, suit.ac, "item")] if armor and (suit := deck[armor].armor) else []
        species = record.species
        stats: dict[str, Sum] = {
            "hp": _hit_points(record),
            "ac": (Part(tr("base"), 10), record.ability("dex"), *worn),
            "speed": (Part(species.name, species.speed) if species else Part(tr("base"), 30),),
            "initiative": (record.ability("dex"),),
        }
        stats |= {
            key: (record.ability(skill.ability), Part(tr("ranks"), record.ranks(key)))
            for key, skill in skills.items()
        }
        stats |= {
            each: (Part(tr("score {score}", score=record.score(each)), record.modifier(each)),)
            for each in ABILITIES
        }
        armed = (
            each
            for key in items
            for each in arming.strikes(key, deck[key], partial(_weapon, record, deck[key]))
        )
        return Sheet(
            level=build.level,
            title=f"{record.occupation.name if record.occupation else tr('Level')} {build.level}",
            stats=stats,
            strikes=(*armed, arming.fist(_attack(record, "str"), (record.ability("str"),), sides=3)),
            cards=(*build.all(SPECIES), *build.all(NATIONALITY), *build.all(CLASS), *record.feats),
            traits=frozenset(build.all(SPECIES)),
            abilities={ability: record.modifier(ability) for ability in ABILITIES},
            ranks={key: int(record.ranks(key) > 0) for key in skills},
            scores={ability: record.score(ability) for ability in ABILITIES},
        )

    def outfit(self, shelf: D20Shelf, build: Build) -> Outfit:
        record, deck, bought = Record(shelf, build), shelf.deck(Item), list[str]()
        cents = record.money
        for key in record.occupation.gear if record.occupation else ():
            item = deck[key]
            lot = (key, item.weapon.ammunition) if item.weapon and item.weapon.ammunition else (key,)
            price = sum(deck[each].price for each in lot)
            if price <= cents and not any(_is_spare(item, deck[each]) for each in bought):
                cents -= price
                bought += [each for each in lot for _ in range(deck[each].bundle)]
        return picking.carrying(shelf, bought, cents)

    def grants(self, shelf: D20Shelf, card: str) -> str:
        def names(keys: tuple[str, ...], last: str = "and") -> str:
            return language.listed((shelf.cards[key].name for key in keys), last)

        match shelf.cards[card]:
            case Species() as species:
                changes = (
                    f"{words.signed(change)} {stat_name(each)}" for each, change in species.scores.items()
                )
                speed = tr("Speed {feet} feet", feet=species.speed)
                return f"{words.sentence(', '.join(changes))} {speed}.".strip()
            case Nationality() as nation:
                return tr("Take {count} of: {feats}.", count=nation.take, feats=names(nation.feats))
            case Occupation() as job:
                text = tr(
                    "{hp} Hit Points, {attack} to attacks, and {points} skill points a level.",
                    hp=job.hp,
                    attack=words.signed(job.attack),
                    points=job.points,
                )
                lists = tr(
                    "Skills: {skills}. Feats: {feats}.", skills=names(job.skills), feats=names(job.feats)
                )
                return f"{text} {lists}"
            case Feat(hp=hp) if hp:
                return tr("{hp} Hit Points", hp=words.signed(hp)) + "."
        return ""

    def ancestry(self, build: Build) -> str | None:
        return build.one(SPECIES)

    def lineage(self, shelf: D20Shelf, build: Build) -> str:
        record = Record(shelf, build)
        return " · ".join(card.name for card in (record.species, record.nationality) if card)

    def stat_name(self, stat: str) -> str:
        return tr("Armor Points") if stat == "ac" else stat_name(stat)

    def money(self, copper: int) -> str:
        return f"${copper // 100:,}.{copper % 100:02}"


def _is_spare(item: Item, had: Item) -> bool:
    """Nobody sets out with two suits of armor, or two guns."""
    guns = all(each.weapon and each.weapon.ammunition for each in (item, had))
    return guns or bool(item.armor and had.armor)


def _a_throw_of(score: int) -> str:
    return " ".join(str(face) for face in (*((score + each) // 3 for each in range(3)), 1))


def _hit_points(record: Record) -> Sum:
    job, feats = record.occupation, record.shelf.deck(Feat)
    base = job.hp + job.hp // 2 * (record.level - 1) if job else 0
    # However frail, a hero has at least one a level.
    constitution = max(record.modifier("con") * record.level, record.level - base)
    return (
        Part(job.name if job else tr("base"), base),
        Part(f"{stat_name('con')} × {record.level}", constitution),
        *(Part(feats[key].name, feats[key].hp) for key in record.feats if feats[key].hp),
    )


def _attack(record: Record, ability: str) -> Sum:
    job = record.occupation
    return record.ability(ability), Part(
        job.name if job else tr("base"), (job.attack if job else 0) + record.level - 1
    )


def _weapon(record: Record, item: Item, ranged: bool) -> tuple[Sum, Sum]:
    shot = bool(item.weapon and item.weapon.range)
    return _attack(record, "dex" if ranged else "str"), () if shot else (record.ability("str"),)
