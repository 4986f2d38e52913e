"""What the cards that a hero is built from do to the sheet, in words."""

from collections.abc import Iterable, Iterator

from game.core import language
from game.core import words as english
from game.core.language import later, tr
from game.d20.items import Item
from game.d20.sheet import stat_name
from game.d20.shelf import D20Shelf
from game.d20.tactical.origins import Ancestry, Background, Feat, Gear, Grants, Heritage, HeroClass

_PROFICIENCIES = {
    "simple": later("simple weapons"),
    "martial": later("martial weapons"),
    "fist": later("fists"),
    "unarmored": later("unarmored defense"),
    "light": later("light armor"),
    "medium": later("medium armor"),
    "heavy": later("heavy armor"),
    "spells": later("spells"),
}
_USES = {
    "str": later("Melee attacks, their damage, Athletics, and bearing heavy armor."),
    "dex": later("AC, Reflex, ranged and finesse attacks, Acrobatics, Stealth and Thievery."),
    "con": later("Hit Points at every level, and Fortitude."),
    "int": later("One more trained skill for each point, a wizard’s spells, and most learning."),
    "wis": later("Perception and so initiative, Will, a cleric’s spells, Medicine and Survival."),
    "cha": later("Deception, Diplomacy, Intimidation, and one more heal a day for a cleric."),
}


def use_of(ability: str) -> str:
    return tr(_USES[ability])


def _names(shelf: D20Shelf, keys: Iterable[str]) -> str:
    return language.listed(shelf.cards[key].name if key in shelf.cards else stat_name(key) for key in keys)


def _proficiencies(shelf: D20Shelf, keys: Iterable[str]) -> str:
    return language.listed(
        tr(_PROFICIENCIES[key]) if key in _PROFICIENCIES else _names(shelf, [key]) for key in keys
    )


def _clauses(shelf: D20Shelf, grants: Grants) -> Iterator[str]:
    whole = isinstance(grants, Ancestry)
    if grants.boosts:
        yield tr("+1 to {abilities}", abilities=language.listed(map(stat_name, grants.boosts)))
    if isinstance(grants, Ancestry) and grants.free_boosts:
        yield tr("+1 to {count} modifiers of your choice", count=grants.free_boosts)
    if grants.hp:
        yield tr("{hp} Hit Points", hp=grants.hp if whole else english.signed(grants.hp))
    if grants.speed:
        yield tr("Speed {feet} feet", feet=grants.speed if whole else english.signed(grants.speed))
    if grants.expert:
        yield tr("Expert in {things}", things=_proficiencies(shelf, grants.expert))
    if grants.trains:
        yield tr("Trained in {things}", things=_proficiencies(shelf, grants.trains))
    if grants.free_skills:
        yield tr("Trained in {skills} of your choice", skills=language.counted(grants.free_skills, "skill"))
    if grants.assures:
        yield tr(
            "In {skills}, you can take 10 + your proficiency instead of rolling",
            skills=_names(shelf, grants.assures),
        )
    if isinstance(grants, Feat) and grants.assures_one:
        yield tr("In one trained skill, you can take 10 + your proficiency instead of rolling")
    if isinstance(grants, Heritage) and grants.choice:
        yield tr(
            "One benefit of your choice: {benefits}",
            benefits=language.listed((each.name for each in grants.choice.values()), "or"),
        )
    if grants.feats or grants.focus:
        yield tr("You gain {cards}", cards=_names(shelf, (*grants.feats, *grants.focus)))
    if grants.spells:
        yield tr("You can prepare {spells}", spells=_names(shelf, grants.spells))
    for level, count in grants.slots.items():
        yield (
            tr("{count} more level {level} each day", count=count, level=level)
            if level
            else tr("{count} more cantrips each day", count=count)
        )
    if grants.nimble_damage:
        yield tr("Finesse melee weapons add Dexterity to damage")


def words(shelf: D20Shelf, grants: Grants) -> str:
    return " ".join(map(english.sentence, _clauses(shelf, grants)))


def past(shelf: D20Shelf, background: Background, own: Grants) -> str:
    """`own` is the boost and the skill that it gives to this hero."""
    lore = tr("Your Lore is {topic}.", topic=background.topic)
    return f"{words(shelf, own)} {lore} {words(shelf, background.model_copy(update={'trains': ()}))}".strip()


def calling(shelf: D20Shelf, hero_class: HeroClass) -> str:
    basics = tr(
        "+3 to {ability}. {hp} Hit Points at each level.",
        ability=stat_name(hero_class.ability),
        hp=hero_class.hp,
    )
    first = hero_class.levels.get(1)
    return f"{basics} {words(shelf, first.model_copy(update={'slots': {}}))}" if first else basics


def arms(shelf: D20Shelf, gear: Gear) -> str:
    held = (shelf.deck(Item)[key] for key in gear.hands)
    return " ".join(
        english.sentence(", ".join((f"{item.name}: {item.weapon.damage} {item.weapon.type}", *item.traits)))
        for item in held
        if item.weapon
    )
