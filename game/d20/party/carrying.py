"""A hero's pack, outside combat: wearing, holding and handing over."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from game.core import language, words
from game.core.decisions import Option
from game.core.language import tr
from game.d20 import holding, named
from game.d20.items import Item
from game.d20.party import packing, pages
from game.d20.state import Hero
from game.d20.table import D20Table
from game.story.sheet_view import Row


def place_of(hero: Hero, item: str) -> str:
    return tr("worn") if item == hero.armor else tr("in hand") if item in hero.hands else ""


def is_broken(table: D20Table, hero: str, item: str) -> bool:
    return bool(table.item(item).shield) and table.has(hero, named.BROKEN)


def no_room(table: D20Table, hero: str, item: str) -> str:
    """A sheet keeps count of one shield's damage."""
    record = table.state.heroes[hero]
    if table.item(item).shield and any(table.item(key).shield for key, _ in record.items):
        return tr("{hero} has a shield already.", hero=record.name)
    return ""


def rows(table: D20Table, hero: str, can_give: bool) -> Iterator[Row]:
    record = table.state.heroes[hero]
    groups = tr("In use"), tr("Arms and lights"), tr("Gear")

    def group(key: str) -> int:
        return 0 if place_of(record, key) else 1 if table.item(key).is_wielded or table.item(key).armor else 2

    for key, count in sorted(record.items, key=lambda each: group(each[0])):
        offer = Option(
            f"offer {key}", tr("Give {item}", item=words.the(table.item(key).name)), "offer", card=key
        )
        state = tr("broken") if is_broken(table, hero, key) else place_of(record, key)
        yield replace(
            pages.card_row(table, key, *uses(table, hero, key), *[offer] * can_give),
            tag=" ".join(filter(None, (f"×{count}" * (count > 1), state))),
            chosen=not group(key),
            group=groups[group(key)],
        )


def uses(table: D20Table, hero: str, key: str) -> Iterator[Option]:
    record, item = table.state.heroes[hero], table.item(key)
    name = words.the(item.name)

    def option(kind: str, label: str, detail: str = "") -> Option:
        return Option(f"{kind} {key}", label, kind, hero=hero, card=key, detail=detail)

    if key == record.armor:
        yield option("take-off", tr("Take off {item}", item=name))
    elif item.armor:
        yield option("wear", tr("Wear {item}", item=name))
    if key in record.hands:
        yield option("put-away", tr("Put away {item}", item=name))
    hands = _holding(table, record, key)
    if item.is_wielded and record.hands.count(key) < min(hands.count(key), record.count(key)):
        stowed = language.listed(
            words.the(table.item(each).name) for each in record.hands if each not in hands
        )
        yield option(
            "hold", tr("Hold {item}", item=name), tr("Puts away {items}.", items=stowed) * bool(stowed)
        )
    if is_broken(table, hero, key):
        yield option("discard", tr("Throw away {item}", item=name))


def _is_arm(item: Item) -> bool:
    return bool(item.weapon and not item.light)


def _holding(table: D20Table, record: Hero, key: str) -> tuple[str, ...]:
    """If there is no hand free, a weapon takes a weapon's place, and anything else the other hand."""
    item = table.item(key)
    if item.weapon and item.weapon.off_hand:
        return (key,)
    kept = sorted(record.hands, key=lambda each: _is_arm(table.item(each)) == _is_arm(item))
    hands = packing.held(table.shelf, (key, *kept))
    return (*hands[1:], key)


def takers(table: D20Table, hero: str, key: str, others: Sequence[str]) -> Iterator[Row]:
    count, item = table.state.heroes[hero].count(key), table.item(key)
    for other in others:
        name, reason = table.name_of(other), no_room(table, other, key)
        options = tuple(
            Option(
                f"give {key} {other} {amount}",
                tr("Give {count} to {hero}", count=amount, hero=name)
                if count > 1
                else tr("Give to {hero}", hero=name),
                "give",
                hero=hero,
                card=key,
                figure=other,
                subject=str(amount),
            )
            for amount in dict.fromkeys((min(count, item.bundle), count))
            if not reason
        )
        record = table.state.heroes[other]
        had = tr("has {count}", count=record.count(key)) * bool(record.count(key))
        yield Row(other, name, options, reason, picture=record.picture, tag=had)


def carry_out(table: D20Table, hero: str, option: Option) -> None:
    record, key = table.state.heroes[hero], option.card or ""
    match option.kind:
        case "wear" | "take-off":
            table.change(hero, armor=key if option.kind == "wear" else None)
        case "hold":
            table.change(hero, hands=_holding(table, record, key))
        case "put-away":
            holding.put_away(table, hero, key)
        case "discard":
            holding.lose(table, hero, key, 1)
        case "give":
            count = int(option.subject or 1)
            holding.lose(table, hero, key, count)
            holding.gain(table, option.figure or hero, key, count)
            if table.item(key).shield:
                holding.set_shield_damage(table, option.figure or hero, record.shield_damage)
