"""How a five-point hero is built, and the sheet that comes of it."""

from collections.abc import Iterable, Iterator, Mapping
from functools import partial

from game.core import language
from game.core.language import later, tr
from game.d20 import arming
from game.d20.cards import Card, Skill
from game.d20.five_point import choosing
from game.d20.five_point.life import RACE, Life
from game.d20.five_point.origins import TOP_LEVEL, Calling, FivePointHero, Language, Power, Race
from game.d20.items import COPPER, Item
from game.d20.parts import Maker
from game.d20.party import picking
from game.d20.sheet import ABILITIES, Sheet, stat_name
from game.d20.shelf import D20Shelf
from game.d20.state import Build
from game.d20.steps import CLASS, Outfit, Premade, Step
from game.d20.sums import Part, Sum

GOLD, SPEED = 50, 30
SPELLCASTING = "spellcasting"
STATS = ("deflect", "rank", SPELLCASTING, *ABILITIES)

_NAMES = {
    "hp": later("Health"),
    "ac": later("Defense"),
    "rank": later("Spell rank"),
    "deflect": later("Shield save"),
}
_SECTIONS: Mapping[str, type[Card]] = {
    "races": Race,
    "classes": Calling,
    "languages": Language,
    "powers": Power,
}


class FivePointMaker(Maker):
    sections = _SECTIONS
    premade = FivePointHero
    top_level = TOP_LEVEL

    def steps(self, shelf: D20Shelf, build: Build) -> Iterator[Step]:
        return choosing.steps(Life(shelf, build))

    def proficiencies(self, items: Iterable[str], traits: Iterable[str]) -> Iterable[str]:
        return *choosing.SAVES, *choosing.WEAPONS, "shields", SPELLCASTING, *traits

    def answers(self, premade: Premade) -> dict[str, tuple[str, ...]]:
        assert isinstance(premade, FivePointHero)
        answers = super().answers(premade)
        if premade.attributes is not None:
            answers["attributes"] = tuple(
                key for key, value in premade.attributes.items() for _ in range(value - 1)
            )
        for level, gain in enumerate(answers.pop("health", ()), 2):
            rolled = gain.casefold() != choosing.HALF
            answers[f"health_{level}"] = (choosing.ROLL if rolled else choosing.HALF,)
            answers[f"health_roll_{level}"] = (gain,) * rolled
        return answers

    def written_as(self, step: str) -> str:
        return "health" if step.startswith("health_") else step

    def sheet(self, shelf: D20Shelf, build: Build, armor: str | None, items: tuple[str, ...]) -> Sheet:
        life, deck, skills = Life(shelf, build), shelf.deck(Item), shelf.deck(Skill)
        stats = {
            "hp": _health(life),
            "ac": _defense(life, deck[armor] if armor else None),
            "speed": (Part(tr("base"), SPEED),),
        }
        stats |= {"initiative": life.roll("dex"), "perception": life.roll("wis")}
        stats |= {save: life.roll(attribute, save) for save, attribute in choosing.SAVES.items()}
        stats |= (
            {"deflect": life.roll("dex", "reflex", "shields")}
            if any(deck[key].shield for key in items)
            else {}
        )
        stats |= _casting(life)
        stats |= {key: life.roll(skill.ability, key) for key, skill in skills.items()}
        stats |= {attribute: life.parts(attribute) for attribute in ABILITIES}
        armed = (
            each
            for key in items
            for each in arming.strikes(key, deck[key], partial(_weapon, life, deck[key]))
        )
        return Sheet(
            level=build.level,
            title=f"{life.calling.name if life.calling else tr('Level')} {build.level}",
            stats=stats,
            strikes=(
                *armed,
                arming.fist(
                    life.roll("str", "natural"), (life.attribute("str"),), sides=2, traits=("natural",)
                ),
            ),
            cards=(*build.all(RACE), *build.all(CLASS), *life.powers, *life.spells, *life.languages),
            traits=frozenset(build.all(RACE)),
            abilities={attribute: life.value(attribute) for attribute in ABILITIES},
            ranks={key: int(life.is_proficient(key)) for key in (*skills, *choosing.SAVES)},
        )

    def outfit(self, shelf: D20Shelf, build: Build) -> Outfit:
        clothes = [key for key, item in shelf.deck(Item).items() if "issued" in item.traits]
        return picking.carrying(shelf, (*build.all("equipment"), *clothes), GOLD * COPPER["gp"])

    def grants(self, shelf: D20Shelf, card: str) -> str:
        match shelf.cards[card]:
            case Race() as race:
                lines = [
                    tr("+1 to {attributes}.", attributes=language.listed(map(stat_name, race.boost), "or"))
                ]
                lines += [_proficient(shelf, race.proficient)] * bool(race.proficient)
                lines += [tr("Proficient with one more group of weapons, or one more save.")] * bool(
                    race.one_of
                )
                return " ".join(
                    lines + [tr("{count} more languages.", count=race.languages)] * bool(race.languages)
                )
            case Calling() as calling:
                casts = (
                    tr("Casts with {attribute}.", attribute=stat_name(calling.casting))
                    if calling.casting
                    else ""
                )
                health = tr("Health d{sides}.", sides=calling.health)
                return f"{health} {_proficient(shelf, calling.proficient)} {casts}".strip()
        return ""

    def ancestry(self, build: Build) -> str | None:
        return (race := build.one(RACE)) and race.removeprefix("half-")

    def lineage(self, shelf: D20Shelf, build: Build) -> str:
        return race.name if (race := Life(shelf, build).race) else ""

    def stat_name(self, stat: str) -> str:
        return tr(_NAMES[stat]) if stat in _NAMES else stat_name(stat)

    def is_modifier(self, stat: str) -> bool:
        return stat not in ("rank", *ABILITIES) and super().is_modifier(stat)

    def rank_name(self, rank: int) -> str:
        return tr("proficient") if rank else tr("half level")


def _proficient(shelf: D20Shelf, things: tuple[str, ...]) -> str:
    return tr(
        "Proficient: {things}.", things=language.listed(choosing.spoken(shelf, each) for each in things)
    )


def _health(life: Life) -> Sum:
    gained = sum(life.health_at(level) for level in range(2, life.level + 1))
    constitution = f"{stat_name('con')} {life.value('con')} × {life.level}"
    return (
        Part(tr("level 1"), life.health_at(1)),
        *[Part(tr("later levels"), gained)] * bool(gained),
        Part(constitution, life.value("con") * life.level),
    )


def _defense(life: Life, worn: Item | None) -> Sum:
    parts = Part(tr("base"), 10), life.attribute("dex")
    if not (worn and worn.armor):
        return parts
    group = worn.armor.group
    return (
        *parts,
        Part(worn.name, worn.armor.ac, "item"),
        *[life.proficiency(group)] * life.is_proficient(group),
    )


def _casting(life: Life) -> dict[str, Sum]:
    if not (life.calling and (attribute := life.calling.casting)):
        return {}
    roll = life.roll(attribute, SPELLCASTING)
    return {
        **({SPELLCASTING: roll} if life.is_proficient(SPELLCASTING) else {}),
        "spell-dc": (
            Part(tr("base"), 8),
            roll[0],
            Part(tr("rank {rank} × 2", rank=life.rank), 2 * life.rank),
        ),
        "rank": (Part(tr("half level, rounded up"), life.rank),),
        "casting": roll[:1],
    }


def _weapon(life: Life, item: Item, ranged: bool) -> tuple[Sum, Sum]:
    kinds = choosing.needs(item)
    attribute = "dex" if ranged else max(("str", "dex"), key=life.value) if "finesse" in kinds else "str"
    return life.roll(attribute, *kinds), (life.attribute(attribute),)
