"""Choosing the party: premade heroes, the group's own, or some of each."""

from collections.abc import Iterator

from game.core import language
from game.core.decisions import Flow, Option
from game.core.language import tr
from game.d20.party import making, pages, recruits, seats
from game.d20.party.pages import builder_at
from game.d20.state import Build
from game.d20.table import D20Table
from game.story.sheet_view import Row, Worksheet


def step(table: D20Table) -> Flow[bool]:
    state = table.state
    if state.making:
        yield from making.step(table, state.making)
        return False
    if seats.replace_the_dead(table):
        return False
    chosen = yield pages.decision(worksheet(table))
    key = chosen.hero or recruits.free_id(state.heroes)
    match chosen.kind:
        case "drop":
            seats.leave(table, key)
        case "pick":
            _pick(table, key)
        case "create":
            build = Build(seats.level(table))
            seats.join(table, key, seats.newcomer(table, build))
            making.begin(table, key)
        case "edit":
            making.begin(table, key)
        case "continue":
            _set_out(table)
    return chosen.kind == "continue"


def _pick(table: D20Table, key: str) -> None:
    seats.join(table, key, recruits.recruit(builder_at(table), key, seats.level(table)))


def _set_out(table: D20Table) -> None:
    state, builder = table.state, builder_at(table)
    for key in stand_ins(table):
        _pick(table, key)
    while len(state.heroes) < table.party_size:
        build = recruits.drawn(builder, state.luck, seats.level(table), state.heroes.values())
        hero = seats.newcomer(table, build)
        outfit = builder.maker.outfit(table.shelf, build)
        seats.join(table, recruits.free_id(state.heroes), recruits.ready(builder, hero, outfit))
    state.vacated = ()
    if not state.route:
        state.coins = recruits.purse(table.shelf, table.rules, state.heroes)


def stand_ins(table: D20Table) -> list[str]:
    """The premade heroes who would fill the empty seats: first, those of a class that the party lacks."""
    heroes, shelf = table.state.heroes, table.shelf
    if len(heroes) >= table.party_size:
        return []
    classes = [recruits.hero_class(hero) for hero in heroes.values()]
    free = [
        key for key in recruits.suggested(shelf, table.rules, len(shelf.heroes)) if not _clash(table, key)
    ]
    free.sort(key=lambda key: recruits.hero_class(recruits.recruit(builder_at(table), key, 1)) in classes)
    return free[: table.party_size - len(heroes)]


def _clash(table: D20Table, key: str) -> str:
    premade = table.shelf.heroes[key]
    for seat, hero in table.state.heroes.items():
        if seat == key or hero.name == premade.name or hero.picture == (premade.picture or key):
            return tr("{hero} has this name or this portrait.", hero=hero.name)
    return ""


def worksheet(table: D20Table) -> Worksheet:
    state, size = table.state, table.party_size
    missing = size - len(state.heroes)
    if missing > 0:
        names = language.listed(table.shelf.heroes[key].name for key in stand_ins(table))
        onward = (
            tr("Fill the party with {names}", names=names) if names else tr("Fill the empty seats by lot")
        )
    else:
        onward = tr("Keep this party") if state.route else tr("Take this party")
    prompt = tr("Choose {heroes}.", heroes=language.counted(missing, "more hero", "more heroes"))
    if state.route:
        prompt = tr(
            "Now that you have seen them in play, anything about the party can be changed, this once."
        )
    elif missing <= 0:
        prompt = tr("Change any hero, or leave one behind to make room for your own.")
    return Worksheet(
        kind="muster",
        page="muster",
        title=tr("The Party"),
        prompt=prompt,
        onward=Option("set-out", onward, "continue"),
        rows=tuple(_rows(table, missing > 0)),
        extras=(Option("create", tr("Make a hero of your own"), "create"),) * (missing > 0),
    )


def _rows(table: D20Table, has_room: bool) -> Iterator[Row]:
    heroes, premades = table.state.heroes, table.shelf.heroes
    for key in dict.fromkeys((*premades, *heroes)):
        hero = heroes.get(key) or recruits.recruit(builder_at(table), key, seats.level(table))
        title = table.rules.maker.sheet(table.shelf, hero.build, None, ()).title
        text = premades[key].text if key in premades and premades[key].name == hero.name else ""
        who, reason = f"{hero.name}, {title.lower()}", ""
        options: tuple[Option, ...] = ()
        if key in heroes:
            options = (
                Option(f"drop {key}", tr("Leave {title}", title=who), "drop", hero=key),
                Option(f"edit {key}", tr("Change {hero}", hero=hero.name), "edit", hero=key),
            )
        elif not has_room:
            reason = tr("The party is full. Leave someone behind first.")
        elif not (reason := _clash(table, key)):
            options = (Option(f"pick {key}", tr("Take {title}", title=who), "pick", hero=key),)
        yield Row(
            key, hero.name, options, reason, text, picture=hero.picture, tag=title, chosen=key in heroes
        )
