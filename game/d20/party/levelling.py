"""Between adventures: recruits for the dead, new levels, and then the shop and the day's spells."""

from dataclasses import replace

from game.core import words
from game.core.decisions import Flow
from game.core.language import tr
from game.d20.cards import Skill
from game.d20.party import gear, making, preparing, seats, slots
from game.d20.party.pages import GEAR_PAGES, PACK, PREPARING, builder_at
from game.d20.state import XP_A_LEVEL, Making
from game.d20.table import D20Table
from game.story.events import LevelGained


def step(table: D20Table) -> Flow[bool]:
    state = table.state
    if not (open_page := state.making):
        _turn_to_the_next(table)
    elif open_page.step == PREPARING:
        if (yield from preparing.step(table, open_page.hero)):
            state.making = Making(open_page.hero, PACK)
    elif open_page.step not in GEAR_PAGES:
        yield from making.step(table, open_page)
    elif (yield from gear.change(table)):
        state.heroes = {key: slots.rested(builder_at(table), hero) for key, hero in state.heroes.items()}
        return True
    return False


def _turn_to_the_next(table: D20Table) -> None:
    if recruit := seats.replace_the_dead(table):
        making.begin(table, recruit)
    elif due := [key for key in table.state.heroes if _is_due(table, key)]:
        _raise(table, min(due, key=lambda key: table.state.heroes[key].build.level))
    else:
        gear.begin(table)


def _is_due(table: D20Table, key: str) -> bool:
    hero = table.state.heroes[key]
    level = hero.build.level
    return level < table.rules.maker.top_level and (hero.xp >= XP_A_LEVEL or level < table.level)


def _raise(table: D20Table, key: str) -> None:
    hero = table.state.heroes[key]
    build = replace(hero.build, level=hero.build.level + 1)
    table.state.heroes[key] = replace(
        seats.rebuilt(table, key, build, refit=False), xp=max(0, hero.xp - XP_A_LEVEL)
    )
    table.emit(LevelGained(table.named(key), build.level, gains(table, key)))
    making.begin(table, key, gaining=True)


def gains(table: D20Table, key: str) -> tuple[str, ...]:
    """How the hero's sheet differs from what it was a level ago."""
    builder, hero = builder_at(table), table.state.heroes[key]
    maker, earlier = builder.maker, builder.lawful(replace(hero.build, level=hero.build.level - 1))
    items = tuple(item for item, _ in hero.items)
    old, new = (maker.sheet(table.shelf, build, hero.armor, items) for build in (earlier, hero.build))

    def written(stat: str, number: int) -> str:
        return words.signed(number) if maker.is_modifier(stat) else str(number)

    numbers = (
        tr(
            "{name} {new}, from {was}",
            name=maker.stat_name(stat),
            new=written(stat, now),
            was=written(stat, was),
        )
        for stat in new.stats
        if stat not in table.shelf.deck(Skill) and (now := new.number(stat)) != (was := old.number(stat))
    )
    cards = (tr("New: {name}", name=table.card(card).name) for card in new.cards if card not in old.cards)
    return (*numbers, *cards)
