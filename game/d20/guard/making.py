"""How a hero of the guard game is built, and the sheet that comes of it."""

from collections.abc import Iterator, Mapping
from functools import partial

from game.core import language, words
from game.core.language import tr
from game.d20 import arming
from game.d20.cards import Card, Skill
from game.d20.guard.origins import Category, Feat, GuardHero, Origin
from game.d20.guard.training import LOWEST, ORIGIN, START, Training
from game.d20.items import COPPER, Item
from game.d20.parts import Maker
from game.d20.party import picking
from game.d20.sheet import ABILITIES, Sheet, stat_name
from game.d20.shelf import D20Shelf
from game.d20.state import Build
from game.d20.steps import CLASS, Outfit, Premade, Step
from game.d20.sums import Part, Sum, total

BLOCK, DODGE, PARRY = DEFENSES = ("block", "dodge", "parry")
GOLD = 10

_ON_SKILL = {BLOCK: "fortitude", DODGE: "reflex", PARRY: "attack"}
_SECTIONS: Mapping[str, type[Card]] = {"origins": Origin, "categories": Category, "feats": Feat}


def equipment(item: Item, defense: str) -> Part | None:
    """What it adds, if it is fit for that defense at all."""
    amount = {
        BLOCK: item.shield.block if item.shield else None,
        PARRY: item.weapon.parry if item.weapon else None,
    }.get(defense)
    return None if amount is None else Part(item.name, amount, "item")


class GuardMaker(Maker):
    sections = _SECTIONS
    premade = GuardHero

    def steps(self, shelf: D20Shelf, build: Build) -> Iterator[Step]:
        return Training(shelf, build).steps()

    def answers(self, premade: Premade) -> dict[str, tuple[str, ...]]:
        assert isinstance(premade, GuardHero)
        answers = super().answers(premade)
        answers[CLASS] = answers.pop("first_feat", ())
        if (scores := premade.scores) is not None:
            answers["scores"] = tuple(
                each for each in ABILITIES for _ in range(picking.amount_of(scores, each, START) - LOWEST)
            )
        return answers

    def written_as(self, step: str) -> str:
        return "first_feat" if step == CLASS else step

    def sheet(self, shelf: D20Shelf, build: Build, armor: str | None, items: tuple[str, ...]) -> Sheet:
        hero, deck, base = Training(shelf, build), shelf.deck(Item), Part(tr("base"), 10)
        worn = [Part(deck[armor].name, suit.ac, "item")] if armor and (suit := deck[armor].armor) else []
        gained = (Part(feat.name, kind.hp) for feat, kind in hero.categories())
        stats: dict[str, Sum] = {
            "hp": (Part(tr("Constitution score"), hero.score("con")), *gained),
            "ac": (base, *worn),
        }
        for defense, skill in _ON_SKILL.items():
            fit = [part for key in items if (part := equipment(deck[key], defense))]
            best = sorted(fit, key=lambda part: part.amount)[-1:]
            if best or defense == DODGE:
                stats[defense] = (base, Part(shelf.cards[skill].name, total(hero.skill(skill))), *best)
        stats["speed"] = (Part(hero.origin.name, hero.origin.speed) if hero.origin else Part(tr("base"), 25),)
        stats |= {key: hero.skill(key) for key in shelf.deck(Skill)}
        stats |= {
            each: (Part(tr("score {score}", score=hero.score(each)), hero.modifier(each)),)
            for each in ABILITIES
        }
        stats["casting"] = (hero.ability("int"),)
        armed = (each for key in items for each in arming.strikes(key, deck[key], partial(_weapon, hero)))
        return Sheet(
            level=build.level,
            title=f"{hero.first.name if hero.first else tr('Level')} {build.level}",
            stats=stats,
            strikes=(*armed, arming.fist(*_weapon(hero, False), sides=3)),
            cards=(*build.all(ORIGIN), *hero.feats()),
            abilities={ability: hero.modifier(ability) for ability in ABILITIES},
            ranks=dict.fromkeys(shelf.deck(Skill), 0),
            scores={ability: hero.score(ability) for ability in ABILITIES},
        )

    def outfit(self, shelf: D20Shelf, build: Build) -> Outfit:
        first = Training(shelf, build).first
        return picking.carrying(shelf, first.gear if first else (), GOLD * COPPER["gp"])

    def grants(self, shelf: D20Shelf, card: str) -> str:
        match shelf.cards[card]:
            case Origin() as origin:
                changes = (
                    f"{words.signed(change)} {stat_name(each)}" for each, change in origin.scores.items()
                )
                return f"{words.sentence(', '.join(changes))} {tr('Speed {feet} feet', feet=origin.speed)}."
            case Feat() as feat:
                kind = shelf.deck(Category)[feat.category]
                gains = ", ".join(f"{shelf.cards[key].name} +{more}" for key, more in kind.skills.items())
                text = tr(
                    "{category}: {gains}, Hit Points +{hp}.", category=kind.name, gains=gains, hp=kind.hp
                )
                gear = language.listed(shelf.cards[key].name for key in feat.gear)
                return text + f" {tr('As a first feat, it comes with {gear}.', gear=gear)}" * bool(gear)
        return ""

    def lineage(self, shelf: D20Shelf, build: Build) -> str:
        return origin.name if (origin := Training(shelf, build).origin) else ""

    def stat_name(self, stat: str) -> str:
        return tr("Armor") if stat == "ac" else stat_name(stat)

    def is_modifier(self, stat: str) -> bool:
        return stat not in DEFENSES and super().is_modifier(stat)


def _weapon(hero: Training, ranged: bool) -> tuple[Sum, Sum]:
    return hero.skill("attack"), (hero.ability("dex" if ranged else "str"),)
