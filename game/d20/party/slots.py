"""Which of a hero's prepared spells fills which slot."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain, cycle, islice

from game.d20.cards import Spell
from game.d20.party.building import Builder
from game.d20.shelf import D20Shelf
from game.d20.state import Hero
from game.d20.steps import Slots

Day = list[tuple[Slots, list[str]]]


def repeats(shelf: D20Shelf, spell: str) -> bool:
    return shelf.deck(Spell)[spell].level > 0


def day(builder: Builder, hero: Hero) -> Day:
    """A spell goes in the choosiest slot that will have it. One that fits none is left out."""
    rows: Day = [
        (slots, [])
        for slots in builder.maker.slots(builder.shelf, hero.build, hero.book)
        if slots.count and slots.spells
    ]
    for spell in hero.prepared:
        if (row := room_for(builder.shelf, rows, spell)) is not None:
            row.append(spell)
    return rows


def room_for(shelf: D20Shelf, rows: Day, spell: str) -> list[str] | None:
    for slots, filled in sorted(rows, key=lambda row: len(row[0].spells)):
        if (
            spell in slots.spells
            and len(filled) < slots.count
            and (repeats(shelf, spell) or spell not in filled)
        ):
            return filled
    return None


def missing(shelf: D20Shelf, slots: Slots, filled: Sequence[str]) -> list[str]:
    """What is suggested for the slots that are empty."""
    wanted = [spell for spell in slots.suggested if spell in slots.spells]
    wanted += [spell for spell in slots.spells if spell not in wanted]
    for spell in filled:
        if spell in wanted:
            wanted.remove(spell)
    again = cycle(spell for spell in slots.spells if repeats(shelf, spell))
    return list(islice(chain(wanted, again), slots.count - len(filled)))


def rested(builder: Builder, hero: Hero) -> Hero:
    """With every slot filled, and nothing cast."""
    rows = day(builder, hero)
    spells = (spell for slots, filled in rows for spell in (*filled, *missing(builder.shelf, slots, filled)))
    return replace(hero, prepared=tuple(spells), cast=())
