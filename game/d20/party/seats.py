"""Heroes joining, changing and leaving. Starting gear comes and goes with a build; XP and finds stay."""

from dataclasses import replace

from game.core.language import tr
from game.d20 import named
from game.d20.events import Revealed
from game.d20.party import packing, recruits, slots
from game.d20.party.pages import builder_at
from game.d20.state import Build, Hero
from game.d20.steps import CLASS, Outfit
from game.d20.table import D20Table


def level(table: D20Table) -> int:
    """Of the next to join."""
    vacated = table.state.vacated
    return vacated[0].build.level if vacated else min(table.level, table.rules.maker.top_level)


def _outfit(table: D20Table, key: str, build: Build) -> Outfit:
    """Only a party that has yet to set out is given gear for its level. Any other has found its own."""
    return recruits.outfit_of(builder_at(table), key, replace(build, level=1) if table.state.route else build)


def _finds(table: D20Table, key: str) -> tuple[tuple[str, int], ...]:
    hero = table.state.heroes[key]
    return packing.beyond(hero, _outfit(table, key, hero.build)) if table.state.route else ()


def newcomer(table: D20Table, build: Build) -> Hero:
    """With a name and a face that nobody at the table has."""
    ancestry = table.rules.maker.ancestry(build)
    return Hero(*recruits.face_for(table.box.portraits, ancestry, table.state.heroes.values()), build)


def leave(table: D20Table, key: str) -> None:
    state = table.state
    if state.route:
        state.vacated += (replace(state.heroes[key], items=_finds(table, key), armor=None, hands=()),)
    del state.heroes[key]
    _forget(table, key)


def join(table: D20Table, key: str, hero: Hero) -> None:
    state = table.state
    if state.vacated:
        former, state.vacated = state.vacated[0], state.vacated[1:]
        hero = packing.wearing(replace(hero, xp=former.xp), _outfit(table, key, hero.build), former.items)
    state.heroes[key] = hero


def rebuilt(table: D20Table, key: str, build: Build, refit: bool = True) -> Hero:
    """The hero with another build, and with its starting gear if that is not the same."""
    maker, shelf, hero = table.rules.maker, table.shelf, table.state.heroes[key]
    learned = [spell for spell in hero.book if spell not in maker.book(shelf, hero.build)]
    changed = replace(hero, build=build, book=tuple(dict.fromkeys((*maker.book(shelf, build), *learned))))
    if not refit:
        return changed
    if build.one(CLASS) != hero.build.one(CLASS):
        changed = replace(changed, prepared=(), activity=None)
    if (outfit := _outfit(table, key, build)) != _outfit(table, key, hero.build):
        changed = packing.wearing(changed, outfit, _finds(table, key))
    return slots.rested(builder_at(table), changed)


def replace_the_dead(table: D20Table) -> str | None:
    """A recruit takes one dead hero's seat, level, XP and finds. Returns the seat."""
    state, builder = table.state, builder_at(table)
    if not (key := next((key for key in state.heroes if table.has(key, named.DEAD)), None)):
        return None
    fallen, others = state.heroes[key], [hero for seat, hero in state.heroes.items() if seat != key]
    build = recruits.drawn(builder, state.luck, fallen.build.level, others)
    hero = replace(newcomer(table, build), xp=fallen.xp)
    outfit = _outfit(table, key, build)
    state.heroes[key] = packing.wearing(recruits.ready(builder, hero, outfit), outfit, _finds(table, key))
    _forget(table, key)
    news = tr("{recruit} takes up what {fallen} left.", recruit=hero.name, fallen=fallen.name)
    table.emit(Revealed("recruited", news, table.named(key)))
    return key


def _forget(table: D20Table, key: str) -> None:
    state = table.state
    state.statuses = tuple(status for status in state.statuses if status.figure != key)
    state.used = tuple(use for use in state.used if use[0] != key)
    state.damage.pop(key, None)
    state.squares.pop(key, None)
    state.facings.pop(key, None)
