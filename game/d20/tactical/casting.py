"""A tactical caster's spellbook and slots."""

from collections import Counter
from collections.abc import Iterator

from game.core import words
from game.core.language import tr
from game.d20.cards import Spell
from game.d20.steps import CLASS, Slots
from game.d20.tactical.career import Career


def learning_step(level: int) -> str:
    return f"spells_{level}"


def school(career: Career) -> str:
    return words.spoken(career.build.one("class_option") or "")


def listed(career: Career, level: int) -> list[str]:
    """The class's own spells of that level."""
    hero_class, deck = career.build.one(CLASS), career.shelf.deck(Spell)
    return [key for key, spell in deck.items() if spell.level == level and hero_class in spell.lists]


def _granted(career: Career) -> list[str]:
    return [spell for _, grants in career.granted for spell in grants.spells]


def book(career: Career) -> tuple[str, ...]:
    if not (career.hero_class and career.hero_class.spellbook):
        return ()
    chosen = (spell for level in career.levels for spell in career.build.all(learning_step(level)))
    return tuple(dict.fromkeys((*listed(career, 0), *_granted(career), *chosen)))


def slots(career: Career, learned: tuple[str, ...]) -> Iterator[Slots]:
    if not (hero_class := career.hero_class):
        return
    deck, liked = career.shelf.deck(Spell), hero_class.suggests
    counts = sum((Counter(grants.slots) for _, grants in career.granted), Counter[int]())
    for level, count in sorted(counts.items()):
        known = learned if hero_class.spellbook else (*_granted(career), *listed(career, level))
        spells = tuple(key for key in dict.fromkeys(known) if deck[key].level == level)
        own = tuple(key for key in spells if school(career) in deck[key].traits)
        if own and any(each.school_slot == level for each in career.levels.values()):
            yield Slots(tr("Level {level}, {school}", level=level, school=school(career)), 1, own, liked)
            count -= 1
        yield Slots(tr("Level {level}", level=level) if level else tr("Cantrips"), count, spells, liked)
    if fonts := [each.font for each in career.levels.values() if each.font]:
        yield Slots(tr("Divine font"), 1 + career.modifier("cha"), (fonts[-1],))
