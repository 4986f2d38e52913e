"""Making a hero, one choice at a time. Any can be made again, and what is left open is filled in."""

from collections.abc import Iterator
from dataclasses import replace

from game.core import language, words
from game.core.decisions import Flow, Option, Typing
from game.core.language import tr
from game.d20.events import Revealed
from game.d20.party import building, pages, recruits, seats, slots, step_rows, written
from game.d20.party.pages import NAME, PORTRAIT, builder_at
from game.d20.state import Build, Making
from game.d20.steps import Step
from game.d20.table import D20Table
from game.story.sheet_view import Row, Tab, Worksheet

LONGEST_NAME = 24
_READING = "level"
"""The page of a level that brings no choice."""


def begin(table: D20Table, key: str, gaining: bool = False) -> None:
    making = Making(key, _READING, gaining=gaining)
    _turn_to(table, making, next((tab.id for tab in _tabs(table, making)), _READING))


def steps(table: D20Table, making: Making) -> dict[str, Step]:
    build = table.state.heroes[making.hero].build
    every = builder_at(table).steps(build)
    return {step.key: step for step in every if not making.gaining or step.level == build.level}


def step(table: D20Table, making: Making) -> Flow[None]:
    state, key, own = table.state, making.hero, steps(table, making)
    if making.step not in (*own, PORTRAIT, NAME, _READING):
        # The pack has changed since this was saved.
        begin(table, key, making.gaining)
        return
    taken = tuple(hero.name for seat, hero in state.heroes.items() if seat != key)
    typing = Typing("text", LONGEST_NAME, taken) if making.step == NAME else None
    chosen = yield pages.decision(worksheet(table, making), typing)
    match chosen.kind:
        case "continue":
            _finish(table, making)
        case "step":
            _turn_to(table, making, chosen.subject or "")
        case "typed":
            table.change(key, name=chosen.subject)
        case "portrait":
            _wear(table, key, chosen.subject or "")
            _turn_to(table, making, NAME)
        case "roll":
            _roll(table, making, own[making.step])
        case _:
            _answer(table, making, own[making.step], chosen)


def _turn_to(table: D20Table, making: Making, page: str) -> None:
    table.state.making = replace(making, step=page)
    if opened := steps(table, making).get(page):
        build = table.state.heroes[making.hero].build
        _rebuild(table, making, builder_at(table).begun(build, opened))


def _rebuild(table: D20Table, making: Making, build: Build) -> None:
    table.state.heroes[making.hero] = seats.rebuilt(table, making.hero, build, refit=not making.gaining)


def _answer(table: D20Table, making: Making, asked: Step, chosen: Option) -> None:
    hero, builder = table.state.heroes[making.hero], builder_at(table)
    build = step_rows.answered(builder, hero.build, asked, chosen)
    _rebuild(table, making, build)
    if builder.maker.ancestry(build) != builder.maker.ancestry(hero.build):
        _suit_the_ancestry(table, making.hero)
    now = builder.step(build, asked.key)
    if chosen.kind == "choose" and now and now.kind == "pick" and not building.is_open(now, build):
        _go_on(table, making)


def _go_on(table: D20Table, making: Making) -> None:
    """To the next choice that is owed, and after the last of those to the portrait."""
    tabs = list(_tabs(table, making))
    place = [tab.id for tab in tabs].index(making.step)
    owed = [tab.id for tab in (*tabs[place + 1 :], *tabs[:place]) if tab.owed]
    following = [tab.id for tab in tabs[place + 1 : place + 2] if tab.id == PORTRAIT]
    _turn_to(table, making, next(iter((*owed, *following)), making.step))


def _roll(table: D20Table, making: Making, asked: Step) -> None:
    key, throws = making.hero, building.thrown(asked.dice, table.state.luck)
    _rebuild(table, making, table.state.heroes[key].build.choosing(asked.key, *throws))
    news = tr("{hero} rolls {dice}.", hero=table.name_of(key), dice="; ".join(throws))
    table.emit(Revealed("rolled", news, table.named(key)))


def _finish(table: D20Table, making: Making) -> None:
    state, key, builder = table.state, making.hero, builder_at(table)
    before, luck = state.heroes[key].build, state.luck.copy()
    _rebuild(table, making, builder.completed(before, written.plan(builder, key), dice=state.luck))
    if builder.maker.ancestry(before) is None:
        _suit_the_ancestry(table, key)
    if state.luck != luck:
        table.emit(Revealed("rolled", tr("The dice are rolled for {hero}.", hero=table.name_of(key))))
    state.heroes[key], state.making = slots.rested(builder, state.heroes[key]), None


def _suit_the_ancestry(table: D20Table, key: str) -> None:
    """Only a suggestion: any portrait can be picked."""
    heroes, faces = table.state.heroes, table.box.portraits
    hero, others = heroes[key], [each for seat, each in heroes.items() if seat != key]
    ancestry = table.rules.maker.ancestry(hero.build)
    _, picture = recruits.face_for(faces, ancestry, others)
    fitting = {face.picture or each: each for each, face in faces.items() if face.ancestry == ancestry}
    if hero.picture not in fitting and picture in fitting:
        _wear(table, key, fitting[picture])


def _wear(table: D20Table, key: str, portrait: str) -> None:
    """A name that came with the old portrait goes with it."""
    faces, heroes = table.box.portraits, table.state.heroes
    hero, face = heroes[key], faces[portrait]
    borrowed = any(
        each.name == hero.name and (each.picture or old) == hero.picture for old, each in faces.items()
    )
    free = all(face.name != each.name for each in heroes.values())
    table.change(key, picture=face.picture or portrait, name=face.name if borrowed and free else hero.name)


def worksheet(table: D20Table, making: Making) -> Worksheet:
    hero, tabs = table.state.heroes[making.hero], tuple(_tabs(table, making))
    asked = steps(table, making).get(making.step)
    rows: tuple[Row, ...] = ()
    if asked:
        prompt, rows = step_rows.prompt(asked, hero.build), tuple(step_rows.rows(table, asked, hero.build))
    elif making.step == PORTRAIT:
        prompt, rows = tr("Choose a portrait."), tuple(_portraits(table, making.hero))
    else:
        prompt = tr("Type a name.") if making.step == NAME else ""
    reached = tr("{hero} reaches level {level}.", hero=hero.name, level=hero.build.level)
    owed = any(tab.owed for tab in tabs)
    onward = tr("Choose the rest for me") if owed else tr("{hero} is ready", hero=hero.name)
    return Worksheet(
        kind="level" if making.gaining else "making",
        page=making.step,
        title=reached.removesuffix(".") if making.gaining else tr("Make a Hero"),
        prompt=f"{reached} {prompt}".strip() if making.gaining else prompt,
        onward=Option("done", onward, "continue"),
        hero=making.hero,
        rows=rows,
        tabs=tabs,
    )


def _tabs(table: D20Table, making: Making) -> Iterator[Tab]:
    hero = table.state.heroes[making.hero]

    def tab(page: str, title: str, answer: str, owed: bool = False) -> Tab:
        option = Option(f"step {page}", f"{title}: {answer or tr('not chosen')}", "step", subject=page)
        return Tab(page, title, option if page != making.step else None, answer, owed)

    for key, each in steps(table, making).items():
        names = (choice.name for answer in hero.build.all(key) if (choice := each.choice(answer)))
        answer = each.summary or language.listed(dict.fromkeys(names))
        yield tab(key, each.title, answer, building.is_open(each, hero.build))
    if not making.gaining:
        faces = (
            face.name for key, face in table.box.portraits.items() if (face.picture or key) == hero.picture
        )
        yield tab(PORTRAIT, tr("Portrait"), next(faces, ""))
        yield tab(NAME, tr("Name"), hero.name)


def _portraits(table: D20Table, key: str) -> Iterator[Row]:
    heroes = table.state.heroes
    wearers = {hero.picture: hero.name for seat, hero in heroes.items() if seat != key}
    for portrait, face in table.box.portraits.items():
        picture, label = face.picture or portrait, f"{face.name}, {words.spoken(face.ancestry)}"
        reason = tr("That is {wearers}.", wearers=wearers[picture]) if picture in wearers else ""
        options = (Option(f"portrait {portrait}", label, "portrait", subject=portrait),) * (not reason)
        yield Row(
            portrait,
            face.name,
            options,
            reason,
            face.text,
            picture=picture,
            chosen=picture == heroes[key].picture,
        )
