"""Daily preparation: which spells a caster will have. Yesterday's are kept unless they are changed."""

from collections.abc import Iterator
from dataclasses import replace

from game.core.decisions import Flow, Option
from game.core.language import tr
from game.d20.party import pages, slots
from game.d20.party.pages import PREPARING, builder_at
from game.d20.state import Making
from game.d20.table import D20Table
from game.story.sheet_view import Row, Worksheet


def has_a_choice(table: D20Table, hero: str) -> bool:
    return any(len(each.spells) > 1 for each, _ in slots.day(builder_at(table), table.state.heroes[hero]))


def step(table: D20Table, hero: str) -> Flow[bool]:
    """One change; true once the hero is ready for the day."""
    state = table.state
    if has_a_choice(table, hero):
        state.making = Making(hero, PREPARING)
        chosen = yield pages.decision(worksheet(table, hero))
        if chosen.card:
            spells = [
                spell for _, filled in slots.day(builder_at(table), state.heroes[hero]) for spell in filled
            ]
            (spells.append if chosen.kind == "prepare" else spells.remove)(chosen.card)
            table.change(hero, prepared=tuple(spells))
            return False
    state.heroes[hero], state.making = slots.rested(builder_at(table), state.heroes[hero]), None
    return True


def worksheet(table: D20Table, hero: str) -> Worksheet:
    record = table.state.heroes[hero]
    day = slots.day(builder_at(table), record)
    full = all(not slots.missing(table.shelf, each, filled) for each, filled in day)
    counts = "; ".join(_heading(each.title, len(filled), each.count) for each, filled in day)
    return Worksheet(
        kind="preparing",
        page=PREPARING,
        title=tr("Daily Preparation"),
        prompt=tr("{hero} prepares spells. {counts}.", hero=record.name, counts=counts),
        onward=Option("done", tr("Keep these spells") if full else tr("Choose the rest for me"), "continue"),
        hero=hero,
        rows=tuple(_rows(table, day)),
    )


def _heading(title: str, filled: int, count: int) -> str:
    return tr("{name}: {count} of {of}", name=title, count=filled, of=count)


def _rows(table: D20Table, day: slots.Day) -> Iterator[Row]:
    """A spell that fits several kinds of slot is listed under each, and offered under the next to fill."""
    shelf = table.shelf
    for place, (each, filled) in enumerate(day):
        for spell in each.spells:
            name, count, fixed = table.card(spell).name, filled.count(spell), len(each.spells) == 1
            options = []
            if slots.room_for(shelf, day, spell) is filled:
                options.append(
                    Option(f"prepare {spell}", tr("Prepare {spell}", spell=name), "prepare", card=spell)
                )
            last = max(
                (row for row in day if spell in row[1]), key=lambda row: len(row[0].spells), default=None
            )
            if last and last[1] is filled and not fixed:
                options.append(
                    Option(f"unprepare {spell}", tr("Put back {name}", name=name), "unprepare", card=spell)
                )
            full = not count and len(filled) == each.count
            yield replace(
                pages.card_row(table, spell, *options),
                id=f"{spell} {place}",
                reason=tr("These slots are full. Put a spell back first.") * full,
                tag=f"×{count}" * bool(count and slots.repeats(shelf, spell)),
                chosen=bool(count),
                group=_heading(each.title, len(filled), each.count),
            )
