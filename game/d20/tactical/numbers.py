"""A tactical hero's sheet: every number, with its parts."""

from functools import partial

from game.core.language import tr
from game.d20 import arming, named
from game.d20.cards import Skill
from game.d20.items import Item
from game.d20.sheet import ABILITIES, Sheet, Strike, rank_name, stat_name
from game.d20.steps import ANCESTRY, CLASS
from game.d20.sums import ABILITY, ARMOR, Part, Sum
from game.d20.tactical.career import Career

UNARMORED, SPELLS = "unarmored", "spells"
_ROLLED_WITH = {"perception": "wis", "fortitude": "con", "reflex": "dex", "will": "wis"}
PROFICIENCIES = (*_ROLLED_WITH, UNARMORED, SPELLS, arming.FIST)
_SUPPLE = ("acrobatics", "athletics")
"""The skills that flexible armor does not hinder."""
_ORIGINS = (ANCESTRY, "heritage", "background", CLASS, "class_option")


def sheet(career: Career, armor: str | None, items: tuple[str, ...]) -> Sheet:
    build, deck, skills = career.build, career.shelf.deck(Item), career.shelf.deck(Skill)
    worn = deck[armor] if armor else None
    stats = {"hp": _hit_points(career), "ac": _armor_class(career, worn), "speed": _speed(career, worn)}
    stats |= {stat: _roll(career, ability, stat) for stat, ability in _ROLLED_WITH.items()}
    stats |= _casting(career)
    stats |= {
        key: (*_roll(career, skill.ability, key), *_check_penalty(career, worn, key, skill))
        for key, skill in skills.items()
    }
    stats |= {ability: career.ability(ability) for ability in ABILITIES}
    origins = [card for step in _ORIGINS for card in build.all(step)]
    focus = [spell for _, grants in career.granted for spell in grants.focus]
    calling = career.hero_class.name if career.hero_class else tr("Level")
    return Sheet(
        level=build.level,
        title=f"{calling} {build.level}",
        stats=stats,
        strikes=(
            *(
                strike
                for key in items
                for strike in arming.strikes(key, deck[key], partial(_weapon, career, key, deck[key]))
            ),
            _fist(career),
        ),
        cards=(*origins, *career.feats, *focus),
        traits=frozenset((*build.all(ANCESTRY), *(career.ancestry.traits if career.ancestry else ()))),
        abilities={ability: career.modifier(ability) for ability in ABILITIES},
        ranks={key: career.rank(key) for key in (*skills, *_ROLLED_WITH)},
        assured={skill: 10 + career.proficiency(career.rank(skill)) for skill in career.assured},
    )


def _ability(career: Career, *abilities: str) -> Part:
    """The best of them."""
    best = max(abilities, key=career.modifier)
    return Part(stat_name(best), career.modifier(best), ABILITY)


def _proficiency(career: Career, *proficiencies: str | None) -> Part:
    rank = career.rank(*proficiencies)
    return Part(rank_name(rank), career.proficiency(rank))


def _roll(career: Career, ability: str, proficiency: str) -> Sum:
    return _ability(career, ability), _proficiency(career, proficiency)


def _hit_points(career: Career) -> Sum:
    level = career.build.level
    each_level = [(career.hero_class.name, career.hero_class.hp)] if career.hero_class else []
    each_level.append((stat_name("con"), career.modifier("con")))
    return (
        *(Part(by, grants.hp) for by, grants in career.granted if grants.hp),
        *(Part(f"{by} {hp} × {level}" if level > 1 else by, hp * level) for by, hp in each_level),
    )


def _armor_class(career: Career, worn: Item | None) -> Sum:
    base, dexterity = Part(tr("base"), 10), _ability(career, "dex")
    if not (worn and (armor := worn.armor)):
        return base, dexterity, _proficiency(career, UNARMORED)
    if dexterity.amount > armor.dex_cap:
        dexterity = Part(tr("Dexterity, capped by armor"), armor.dex_cap, ABILITY)
    return base, dexterity, _proficiency(career, armor.group), Part(worn.name, armor.ac, "item")


def _speed(career: Career, worn: Item | None) -> Sum:
    parts = [Part(by, grants.speed) for by, grants in career.granted]
    if worn and (armor := worn.armor):
        eased = 5 * (career.modifier("str") >= armor.strength)
        parts.append(Part(worn.name, -max(0, armor.speed_penalty - eased)))
    return tuple(part for part in parts if part.amount)


def _check_penalty(career: Career, worn: Item | None, key: str, skill: Skill) -> Sum:
    if not (worn and (armor := worn.armor)) or skill.ability not in ("str", "dex"):
        return ()
    noisy = "noisy" in worn.traits and key == named.STEALTH
    flexible = "flexible" in worn.traits and key in _SUPPLE
    if flexible or (career.modifier("str") >= armor.strength and not noisy):
        return ()
    return (Part(worn.name, -armor.check_penalty, ARMOR),)


def _casting(career: Career) -> dict[str, Sum]:
    if not (career.hero_class and career.rank(SPELLS)):
        return {}
    attack = _roll(career, career.hero_class.ability, SPELLS)
    return {"spell-attack": attack, "spell-dc": (Part(tr("base"), 10), *attack), "casting": attack[:1]}


def _fist(career: Career) -> Strike:
    attack = _ability(career, "str", "dex"), _proficiency(career, arming.FIST)
    return arming.fist(attack, (_ability(career, "str"),), traits=("agile", "finesse"))


def _weapon(career: Career, key: str, item: Item, ranged: bool) -> tuple[Sum, Sum]:
    assert item.weapon
    strength, skill = _ability(career, "str"), _proficiency(career, item.weapon.group, key, item.counts_as)
    if ranged:
        return (_ability(career, "dex"), skill), (strength,) * bool(item.weapon.thrown)
    nimble = _ability(career, "str", "dex") if "finesse" in item.traits else strength
    deft = any(grants.nimble_damage for _, grants in career.granted)
    return (nimble, skill), (nimble if deft else strength,)
