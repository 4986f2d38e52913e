"""A hero's character sheet, with the parts of every number."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from game.core import words
from game.core.language import tr
from game.d20 import bonuses, kit, statuses
from game.d20.cards import Skill, Spell
from game.d20.deeds import Tags
from game.d20.features import ROLLS
from game.d20.hand_view import colour_of
from game.d20.parts import Rules
from game.d20.party import carrying, pages
from game.d20.sheet import Sheet, Strike
from game.d20.shelf import D20Shelf
from game.d20.state import XP_A_LEVEL, Hero
from game.d20.steps import CLASS
from game.d20.sums import Part, Sum, stacked, total
from game.d20.table import D20Table, sheet_of
from game.story.sheet_view import CharacterSheet, Entry, Number, StrikeLine

_PLAIN_COLOUR = "#6b6257"
_UNLISTED = ("casting", "skill")


def sheet_view(table: D20Table, hero: str) -> CharacterSheet:
    """As the hero stands now, with wounds, conditions and spells."""
    shelf, rules, sheet = table.shelf, table.rules, table.sheet(hero)

    def now(base: Sum, stat: str, tags: Tags = bonuses.NO_TAGS) -> Sum:
        rolled = stat in (*shelf.deck(Skill), *ROLLS, "spell-attack")
        group = ("check",) if rolled else ("dc",) * (stat in ("ac", "spell-dc"))
        return bonuses.applied(
            table, hero, base, bonuses.found(table, hero, (*bonuses.kin(table, stat), *group), tags)
        )

    live = replace(
        sheet,
        stats={
            stat: parts if stat in sheet.abilities else now(parts, stat)
            for stat, parts in sheet.stats.items()
        },
        strikes=tuple(
            replace(
                each,
                attack=now(each.attack, "attack", each.traits),
                damage=now(each.damage, "damage", each.traits),
            )
            for each in sheet.strikes
        ),
    )
    written = written_out(shelf, rules, hero, table.state.heroes[hero], live)
    if rules.counts_wounds:
        health = tr("Wounds: {wounds}.", wounds=table.damage(hero))
    else:
        health = tr("{left} left.", left=max(0, table.health(hero))) * bool(table.damage(hero))
    borne = tuple(
        replace(_entry(shelf, rules, status.card), name=statuses.name_of(table, status))
        for status in table.statuses(hero)
        if not table.status_card(status.card).unlisted
    )
    stats = tuple(replace(each, note=health) if each.id == "hp" else each for each in written.stats)
    return replace(written, stats=stats, features=(*borne, *written.features))


def numbers_of(shelf: D20Shelf, rules: Rules, hero: Hero) -> Sheet:
    return sheet_of(rules.maker, shelf, hero.build, hero.armor, tuple(item for item, _ in hero.items))


def _standing(shelf: D20Shelf, hero: Hero, sheet: Sheet) -> Sheet:
    """With what the hero's cards and gear add whatever is going on, such as a feat's bonus to initiative."""
    steady = [
        (card.name, bonus)
        for card in map(shelf.cards.__getitem__, dict.fromkeys((*sheet.cards, *kit.gear_in_use(shelf, hero))))
        for bonus in card.always
        if bonus.add and not (bonus.involving or bonus.condition or bonus.per)
    ]

    def raised(stat: str) -> Sum:
        names = {stat, *["skill"] * (stat in shelf.deck(Skill))} - set(sheet.abilities)
        more = (Part(name, bonus.add, bonus.type) for name, bonus in steady if not names.isdisjoint(bonus.to))
        return stacked((*sheet.stats[stat], *more))

    return replace(sheet, stats={stat: raised(stat) for stat in sheet.stats})


def written_out(
    shelf: D20Shelf, rules: Rules, key: str, hero: Hero, sheet: Sheet | None = None
) -> CharacterSheet:
    """With the standing numbers, unless others are given. The hero need not be at a table."""
    sheet = sheet or _standing(shelf, hero, numbers_of(shelf, rules, hero))
    skills, spells = shelf.deck(Skill), shelf.deck(Spell)
    calling = shelf.cards.get(hero.build.one(CLASS) or "")

    entry = partial(_entry, shelf, rules)

    def spell(key: str, count: int) -> Entry:
        cast = hero.cast.count(key) if spells[key].level else 0
        return entry(key, count, tr("{count} cast", count=cast) * bool(cast))

    others = (stat for stat in sheet.stats if stat not in (*skills, *sheet.abilities, *_UNLISTED))
    by_level = sorted(Counter(hero.prepared).items(), key=lambda each: -spells[each[0]].level)
    in_use_first = sorted(hero.items, key=lambda each: not carrying.place_of(hero, each[0]))
    return CharacterSheet(
        id=key,
        name=hero.name,
        picture=hero.picture,
        title=sheet.title,
        lineage=rules.maker.lineage(shelf, hero.build),
        colour=(calling and calling.colour) or _PLAIN_COLOUR,
        experience=tr("{xp} of {needed} XP", xp=hero.xp, needed=XP_A_LEVEL)
        if hero.build.level < rules.maker.top_level
        else tr("{xp} XP", xp=hero.xp),
        abilities=tuple(
            _number(rules, sheet, ability, amount) for ability, amount in sheet.abilities.items()
        ),
        stats=tuple(_number(rules, sheet, stat, sheet.number(stat)) for stat in others),
        skills=tuple(
            replace(_number(rules, sheet, key, sheet.number(key)), name=skill.name)
            for key, skill in skills.items()
            if key in sheet.stats
        ),
        strikes=tuple(
            sorted(
                (_strike(rules, hero, each) for each in listed_strikes(sheet, hero)),
                key=lambda line: not line.ready,
            )
        ),
        features=tuple(entry(card) for card in sheet.cards if card not in spells),
        spells=(
            *(entry(card) for card in sheet.cards if card in spells),
            *(spell(*each) for each in by_level),
        ),
        items=tuple(entry(item, count, carrying.place_of(hero, item)) for item, count in in_use_first),
    )


def _entry(shelf: D20Shelf, rules: Rules, key: str, count: int = 1, tag: str = "") -> Entry:
    card, text = shelf.cards[key], pages.text_of(shelf, rules, key)
    return Entry(key, card.name, card.icon, text, card.flavour, count, tag, colour_of(card))


def listed_strikes(sheet: Sheet, hero: Hero) -> list[Strike]:
    """Not the torches in the pack."""
    return [each for each in sheet.strikes if "improvised" not in each.traits or each.item in hero.hands]


def _parts(parts: Sum) -> tuple[tuple[str, int], ...]:
    return tuple((part.label, part.amount) for part in parts)


def _number(rules: Rules, sheet: Sheet, stat: str, amount: int) -> Number:
    maker, assured = rules.maker, sheet.assured.get(stat)
    return Number(
        stat,
        maker.stat_name(stat),
        words.signed(amount) if maker.is_modifier(stat) else str(amount),
        _parts(sheet.stats.get(stat, ())),
        rank=sheet.ranks.get(stat, 0),
        score=sheet.scores.get(stat),
        note=tr("Assurance: {result} without a roll.", result=assured) if assured else "",
    )


def attacks(rules: Rules, strike: Strike) -> list[int]:
    """The bonus of the first in a turn, and of the next two if they take a penalty."""
    later = (rules.turns.penalty(before, "agile" in strike.traits) for before in (1, 2))
    return [total(strike.attack) + total(penalty) for penalty in ((), *filter(None, later))]


def damage(strike: Strike) -> str:
    return str(replace(strike.dice, plus=strike.dice.plus + total(strike.damage)))


def _strike(rules: Rules, hero: Hero, strike: Strike) -> StrikeLine:
    first, *later = map(words.signed, attacks(rules, strike))
    sequel = tr("Later attacks in a turn: {bonuses}.", bonuses=", ".join(later)) * bool(later)
    traits = ", ".join(_traits(strike))
    attack_name, damage_name = (
        tr("{strike} attack", strike=strike.name),
        tr("{strike} damage", strike=strike.name),
    )
    return StrikeLine(
        strike.id,
        strike.name,
        Number(f"attack {strike.id}", attack_name, first, _parts(strike.attack), note=sequel),
        tuple(later),
        Number(
            f"damage {strike.id}",
            damage_name,
            damage(strike),
            _parts(strike.damage),
            str(strike.dice),
            note=words.sentence(traits),
        ),
        traits,
        strike.item is None or strike.item in hero.hands,
    )


def _traits(strike: Strike) -> Iterator[str]:
    yield strike.type
    if strike.increment:
        yield tr("range {feet} feet", feet=strike.increment)
    yield from (
        trait
        for trait in ("agile", "finesse", "forceful", "sweep", "shove", "nonlethal")
        if trait in strike.traits
    )
    if strike.deadly:
        yield tr("deadly d{sides}", sides=strike.deadly)
    if strike.versatile:
        yield tr("versatile {type}", type=strike.versatile)
    if strike.volley:
        yield tr("volley {feet} feet", feet=strike.volley)
