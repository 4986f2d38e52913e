"""A character sheet in sentences, with how each number was reached."""

from collections.abc import Iterator, Sequence

from game.core import words
from game.story.sheet_view import CharacterSheet, Entry, Number


def lines(sheet: CharacterSheet) -> Iterator[str]:
    yield f"{sheet.name}: {sheet.title}. {words.sentence(sheet.lineage.replace(' · ', ', '))}".strip()
    for heading, numbers in (
        ("Abilities", sheet.abilities),
        ("Statistics", sheet.stats),
        ("Skills", sheet.skills),
    ):
        yield from _section(
            heading, [f"{number.name} {_worked(number)}. {number.note}".strip() for number in numbers]
        )
    strikes = [
        f"{strike.name} {_worked(strike.attack)}{''.join(f', then {each}' for each in strike.later)}. "
        f"Damage {_worked(strike.damage)}, {strike.traits}."
        for strike in sheet.strikes
    ]
    yield from _section("Strikes", strikes)
    yield from _section("Features", list(map(_told, sheet.features)))
    for heading, entries in (("Spells", sheet.spells), ("Items", sheet.items)):
        yield from _section(
            heading, [words.sentence(", ".join(each.label for each in entries))] * bool(entries)
        )


def in_brief(sheet: CharacterSheet) -> str:
    numbers = ", ".join(f"{number.name} {number.text}" for number in (*sheet.abilities, *sheet.stats))
    return f"{sheet.name}, {sheet.title.lower()}: {numbers}."


def _section(heading: str, body: Sequence[str]) -> list[str]:
    return ["", f"{heading}:", *(f"  {line}" for line in body)] if body else []


def _worked(number: Number) -> str:
    return f"{number.text} ({number.working})" if number.parts else number.text


def _told(entry: Entry) -> str:
    return f"{entry.name}. {' '.join(entry.text.split())}".strip()
