"""The view of the party's own decisions: the worksheet, with the sheet that each choice would give."""

from dataclasses import replace
from functools import partial

from game.d20.party import (
    gear,
    levelling,
    making,
    muster,
    packing,
    preparing,
    recruits,
    seats,
    sheets,
    step_rows,
)
from game.d20.party.pages import GEAR_PAGES, PACK, PREPARING, STALLS, builder_at
from game.d20.state import Hero, Making
from game.d20.table import D20Table
from game.story.sheet_view import Worksheet
from game.story.view import View


def added(table: D20Table, view: View) -> View:
    worksheet = worksheet_of(table)
    return replace(view, worksheet=worksheet) if worksheet else view


def worksheet_of(table: D20Table) -> Worksheet | None:
    state, open_page = table.state, table.state.making
    if open_page is None and state.phase != "muster":
        return None
    if open_page is None:
        page, builder = muster.worksheet(table), builder_at(table)
        heroes = {
            row.id: state.heroes.get(row.id) or recruits.recruit(builder, row.id, seats.level(table))
            for row in page.rows
        }
    elif open_page.step == PREPARING:
        page, heroes = preparing.worksheet(table, open_page.hero), {}
    elif open_page.step in GEAR_PAGES:
        page = gear.worksheet(table, open_page)
        heroes = _tried_on(table, open_page, page)
    else:
        page = making.worksheet(table, open_page)
        heroes = _tried_out(table, open_page, page)
        page = replace(page, news=levelling.gains(table, open_page.hero)) if open_page.gaining else page
    write = partial(sheets.written_out, table.shelf, table.rules)
    return replace(
        page,
        sheet=write(page.hero, state.heroes[page.hero]) if page.hero else None,
        previews={key: write(page.hero or key, hero) for key, hero in heroes.items()},
    )


def _tried_out(table: D20Table, open_page: Making, page: Worksheet) -> dict[str, Hero]:
    key, step = open_page.hero, making.steps(table, open_page).get(open_page.step)
    hero = table.state.heroes[key]
    if not step:
        return {row.id: replace(hero, picture=row.picture) for row in page.rows}
    return {
        row.id: seats.rebuilt(
            table, key, step_rows.answered(builder_at(table), hero.build, step, option), not open_page.gaining
        )
        for row in page.rows
        for option in row.options
        if option.kind in ("choose", "raise")
    }


def _tried_on(table: D20Table, open_page: Making, page: Worksheet) -> dict[str, Hero]:
    hero, tried = table.state.heroes[open_page.hero], {}
    for row in page.rows if open_page.step in (PACK, *STALLS[:2]) and not open_page.picked else ():
        item = table.item(row.id)
        owning = hero if hero.count(row.id) else replace(hero, items=((row.id, 1), *hero.items))
        if item.armor:
            tried[row.id] = replace(owning, armor=row.id)
        elif item.weapon and row.id not in hero.hands:
            tried[row.id] = replace(owning, hands=packing.held(table.shelf, (row.id, *hero.hands)))
    return tried
