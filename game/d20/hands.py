"""Interacting in a combat: drawing, stowing, dropping, picking up and reloading."""

from collections.abc import Iterator

from game.core.decisions import Flow, Option
from game.core.language import later, tr
from game.d20 import holding, named, plays, statuses, strikes
from game.d20.events import Happened
from game.d20.geometry import measure
from game.d20.state import Dropped
from game.d20.table import D20Table

_LABELS = {
    "draw": later("Draw: {item}"),
    "stow": later("Put away: {item}"),
    "drop": later("Drop: {item}"),
    "pick-up": later("Pick up: {item}"),
    "reload": later("Reload: {item}"),
}
_NEWS = {
    "draw": later("{hero} draws: {item}."),
    "stow": later("{hero} puts away: {item}."),
    "drop": later("{hero} drops: {item}."),
    "pick-up": later("{hero} picks up: {item}."),
    "reload": later("{hero} reloads: {item}."),
}
KINDS = tuple(_LABELS)

_INTERACT = frozenset(("interact", "manipulate"))


def _at_hand(table: D20Table, hero: str) -> dict[str, Dropped]:
    body = table.body(hero)
    return {each.item: each for each in table.state.dropped if measure.feet(body, (each.square,)) <= 5}


def _deeds(table: D20Table, hero: str) -> Iterator[tuple[str, str, int]]:
    free = holding.free_hands(table, hero)
    for item in dict.fromkeys(holding.held(table, hero)):
        weapon = table.item(item).weapon
        if weapon and strikes.is_unloaded(table, hero, item):
            yield "reload", item, weapon.reload
        yield from (("stow", item, 1), ("drop", item, 0))
    for kind, items in (("draw", holding.sheathed(table, hero)), ("pick-up", _at_hand(table, hero))):
        yield from ((kind, item, 1) for item in items if holding.grip(table, item) <= free)


def options(table: D20Table, hero: str) -> list[Option]:
    if "no-items" in table.kit(hero).knacks:
        return []
    return [
        Option(
            f"{kind} {item}", tr(_LABELS[kind], item=table.item(item).name), kind, hero, item, cost=actions
        )
        for kind, item, actions in _deeds(table, hero)
        if not actions or not plays.unaffordable(table, hero, _INTERACT, actions)
    ]


def carry_out(table: D20Table, option: Option) -> Flow[None]:
    hero, item = option.hero or "", option.card or ""
    plays.pay(table, hero, _INTERACT, option.cost)
    if option.cost and not (yield from plays.commence(table, hero, _INTERACT)):
        return
    match option.kind:
        case "draw":
            holding.take_up(table, hero, item)
        case "stow":
            holding.put_away(table, hero, item)
        case "drop":
            holding.drop(table, hero, item, table.square_of(hero))
        case "pick-up" if dropped := _at_hand(table, hero).get(item):
            holding.pick_up(table, hero, dropped)
        case "reload":
            loaded = (hero, named.UNLOADED, item)
            statuses.end(
                table, lambda status: (status.figure, status.card, status.involving) == loaded, quietly=True
            )
    news = tr(_NEWS[option.kind], hero=table.name_of(hero), item=table.item(item).name)
    table.emit(Happened(option.kind, news, table.named(hero)))
