"""What heroes carry, and what is in their hands."""

from game.board.grid import Square
from game.core.language import tr
from game.d20 import named
from game.d20.events import Happened
from game.d20.state import Dropped, Status
from game.d20.table import D20Table
from game.story.stillness import kept_while_still

HANDS = 2


def held(table: D20Table, figure: str) -> tuple[str, ...]:
    hero = table.state.heroes.get(figure)
    return hero.hands if hero else ()


def grip(table: D20Table, item: str) -> int:
    return max(1, table.item(item).hands)


@kept_while_still
def free_hands(table: D20Table, figure: str) -> int:
    return HANDS - sum(grip(table, item) for item in held(table, figure))


def sheathed(table: D20Table, hero: str) -> list[str]:
    """What could be drawn, given the hands for it."""
    record = table.state.heroes[hero]
    return [
        item
        for item, count in record.items
        if table.item(item).is_wielded and count > record.hands.count(item)
    ]


def _without(items: tuple[str, ...], item: str) -> tuple[str, ...]:
    return (*items[: items.index(item)], *items[items.index(item) + 1 :]) if item in items else items


def gain(table: D20Table, hero: str, item: str, count: int = 1) -> None:
    if contents := table.item(item).contains:
        for each, several in contents.items():
            gain(table, hero, each, several * count)
    else:
        record = table.state.heroes[hero]
        table.change(hero, items=tuple((dict(record.items) | {item: record.count(item) + count}).items()))


def lose(table: D20Table, hero: str, item: str, count: int = 1, quietly: bool = True) -> None:
    record = table.state.heroes[hero]
    left = max(0, record.count(item) - count)
    hands = record.hands
    while hands.count(item) > left:
        hands = _without(hands, item)
    items = tuple((each, left if each == item else had) for each, had in record.items if left or each != item)
    table.change(
        hero, items=items, hands=hands, armor=None if record.armor == item and not left else record.armor
    )
    if table.item(item).shield and not left:
        set_shield_damage(table, hero, 0)
    if not quietly:
        news = tr("{hero} no longer has: {item}.", hero=record.name, item=table.item(item).name)
        table.emit(Happened("lost", news, table.named(hero)))


def take_up(table: D20Table, hero: str, item: str) -> None:
    table.change(hero, hands=(*held(table, hero), item))


def put_away(table: D20Table, hero: str, item: str) -> None:
    table.change(hero, hands=_without(held(table, hero), item))


def drop(table: D20Table, hero: str, item: str, square: Square) -> None:
    wear = table.state.heroes[hero].shield_damage
    put_away(table, hero, item)
    lose(table, hero, item)
    # It is the same shield when it is picked up again.
    set_shield_damage(table, hero, wear)
    table.state.dropped += (Dropped(item, square, hero),)


def pick_up(table: D20Table, hero: str, dropped: Dropped) -> None:
    lying = list(table.state.dropped)
    lying.remove(dropped)
    table.state.dropped = tuple(lying)
    gain(table, hero, dropped.item)
    if free_hands(table, hero) >= grip(table, dropped.item):
        take_up(table, hero, dropped.item)
    set_shield_damage(table, hero, table.state.heroes[hero].shield_damage)


def gather_up(table: D20Table) -> None:
    """After a fight everything goes back to its owner, and crossbows are loaded."""
    for dropped in table.state.dropped:
        pick_up(table, dropped.owner, dropped)


def shield_of(table: D20Table, figure: str, in_hand: bool = True) -> str | None:
    hero = table.state.heroes.get(figure)
    items = held(table, figure) if in_hand or not hero else [item for item, _ in hero.items]
    return next((item for item in items if table.item(item).shield), None)


def set_shield_damage(table: D20Table, hero: str, damage: int) -> None:
    item = shield_of(table, hero, in_hand=False)
    shield = table.item(item).shield if item else None
    broken = bool(shield and 2 * damage >= shield.hp)
    table.change(hero, shield_damage=damage)
    if broken != table.has(hero, named.BROKEN):
        others = (each for each in table.state.statuses if (each.figure, each.card) != (hero, named.BROKEN))
        table.state.statuses = (*others, *[Status(hero, named.BROKEN)] * broken)


def dent(table: D20Table, hero: str, item: str, damage: int) -> None:
    """Negative damage mends it."""
    shield, record = table.item(item).shield, table.state.heroes[hero]
    assert shield
    damage = max(0, record.shield_damage + damage)
    set_shield_damage(table, hero, damage)
    if damage >= shield.hp:
        lose(table, hero, item)
        set_shield_damage(table, hero, 0)
        news = tr("{hero}’s shield is destroyed.", hero=record.name)
    elif table.has(hero, named.BROKEN):
        news = tr("{hero}’s shield is broken, at {hp} Hit Points.", hero=record.name, hp=shield.hp - damage)
    else:
        news = tr("{hero}’s shield has {hp} Hit Points.", hero=record.name, hp=shield.hp - damage)
    table.emit(Happened("shield", news, table.named(hero)))
