"""What heroes wear, hold, buy and keep doing, and who carries a find."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.bots.d20 import arms, reading
from game.bots.d20.field import Field
from game.core.decisions import Option
from game.d20 import holding, rewards
from game.d20.cards import Activity
from game.d20.items import Item
from game.d20.party import shop
from game.d20.party.pages import ACTIVITY, PACK, STALLS
from game.d20.sheet import Sheet
from game.d20.table import sheet_of
from game.d20.verbs.harming import Heal
from game.d20.verbs.looking import Discover
from game.effects.context import Context

MOST_CHANGES = 8
"""Whatever a rule set's gear does, no change is made oftener in an encounter, so two wishes cannot feud."""
_POTIONS_EACH = 2
_SHOTS = 15
# What each way of looking is worth, to the first hero who does it.
_LOOKING = {"search": 3.0, "investigate": 1.6, "detect-magic": 1.8, "track": 0.8, "sense-direction": 0.5}


class Wish(NamedTuple):
    hero: str
    page: str
    kind: str
    card: str


def wish(field: Field) -> Wish | None:
    """The next change to make."""
    return next(_wishes(field), None)


def _wishes(field: Field) -> Iterator[Wish]:
    table = field.table
    heroes = [hero for hero in rewards.living(table) if table.can_act(hero)]
    for hero in heroes:
        yield from _dressing(field, hero)
    yield from _lights(field, heroes)
    yield from _activities(field, heroes)
    yield from _shopping(field, heroes)


def _sheet(field: Field, hero: str, armor: str | None, *more: str) -> Sheet:
    record = field.table.state.heroes[hero]
    items = tuple(dict.fromkeys((*(key for key, _ in record.items), *more)))
    return sheet_of(field.rules.maker, field.table.shelf, record.build, armor, items)


def _protection(sheet: Sheet) -> float:
    return sheet.number("ac") + sheet.number("speed") / 10


def _dressing(field: Field, hero: str) -> Iterator[Wish]:
    table = field.table
    record, sheet, best = table.state.heroes[hero], table.sheet(hero), arms.best_hands(field, hero)
    for key, _ in record.items:
        if table.item(key).armor and _protection(_sheet(field, hero, key)) > _protection(sheet):
            yield Wish(hero, PACK, "wear", key)
    missing = [key for key in best if record.hands.count(key) < best.count(key)]
    for key in record.hands:
        if key not in best and (missing or table.scene.light == "bright" or not table.item(key).light):
            yield Wish(hero, PACK, "put-away", key)
    yield from (Wish(hero, PACK, "hold", key) for key in missing)


def _adding(field: Field, hero: str, key: str) -> float:
    """What it gains to hold this too."""
    sheet, held = field.table.sheet(hero), holding.held(field.table, hero)
    return arms.grip(field, hero, sheet, (*held, key)) - arms.grip(field, hero, sheet, held)


def _lights(field: Field, heroes: list[str]) -> Iterator[Wish]:
    table = field.table
    if table.scene.light != "bright" and not any(table.kit(hero).lights for hero in heroes):
        for hero in heroes:
            lights = [key for key in holding.sheathed(table, hero) if table.item(key).light]
            for key in lights if holding.free_hands(table, hero) else ():
                if _adding(field, hero, key) >= 0:
                    yield Wish(hero, PACK, "hold", key)


def _merit(field: Field, hero: str, card: Activity, others: int) -> float:
    """`others` are doing it already."""
    table = field.table
    if (card.requires and not card.requires.holds(Context(table, hero))) or (
        card.trained and not table.sheet(hero).ranks.get(card.trained)
    ):
        return 0
    merit = 0.0
    for trigger in card.triggers:
        looks = [_LOOKING[each.discover] for each in reading.found(trigger.do, Discover)]
        keen = 1 + table.sheet(hero).number("perception") / 20
        merit += sum(looks) * keen * 0.4**others if looks else 1.5 * 0.5**others
    if "sneaks-in" in card.knacks:
        merit += 4.5 if "surprise-attack" in table.kit(hero).knacks else 0.5
    return merit


def _activities(field: Field, heroes: list[str]) -> Iterator[Wish]:
    table = field.table
    doing = [table.state.heroes[hero].activity for hero in heroes]
    merits = [
        (_merit(field, hero, card, doing.count(key)), hero, key)
        for hero, activity in zip(heroes, doing, strict=True)
        if not activity
        for key, card in table.shelf.deck(Activity).items()
    ]
    merit, hero, key = max(merits, key=lambda each: each[0], default=(0, "", ""))
    if merit > 0:
        yield Wish(hero, ACTIVITY, "activity", key)


def _heals(item: Item) -> float:
    return sum(each.heal.mean for each in reading.found(item.do, Heal)) * item.consumed


def _potions(field: Field, hero: str) -> int:
    return sum(count for key, count in field.table.state.heroes[hero].items if _heals(field.table.item(key)))


def _shopping(field: Field, heroes: list[str]) -> Iterator[Wish]:
    table = field.table
    if not (shop.is_between_adventures(table) or table.scene.shop or table.scene.wares):
        return
    wares = {
        key: stall
        for stall in STALLS
        for key in shop.stock(table, stall)
        if table.item(key).price <= table.state.coins
    }
    for hero in heroes:
        record = table.state.heroes[hero]
        for weapon in filter(None, (table.item(key).weapon for key in record.hands)):
            if weapon.ammunition in wares and record.count(weapon.ammunition) < _SHOTS:
                yield Wish(hero, wares[weapon.ammunition], "buy", weapon.ammunition)
    best = max(wares, key=lambda key: _heals(table.item(key)), default=None)
    buyer = min(heroes, key=lambda each: _potions(field, each), default=None)
    if best and buyer and _heals(table.item(best)) and _potions(field, buyer) < _POTIONS_EACH:
        yield Wish(buyer, wares[best], "buy", best)


def towards(field: Field, options: Sequence[Option]) -> dict[str, float]:
    """The gear pages' options: to the hero, then to the page, then the change itself."""
    table, making, wanted = field.table, field.table.state.making, wish(field)

    def leads_there(option: Option) -> bool:
        if not (wanted and making):
            return False
        if making.hero != wanted.hero:
            return (option.kind, option.hero) == ("hero", wanted.hero)
        if making.step != wanted.page:
            return (option.kind, option.subject) == ("page", wanted.page)
        fussed = field.memory.times(table, option.id) > MOST_CHANGES
        return (option.kind, option.card) == (wanted.kind, wanted.card) and not fussed

    return {option.id: 2.0 if leads_there(option) else float(option.kind == "continue") for option in options}


def carrier(field: Field, hero: str, key: str) -> float:
    """How good a home this hero is for a find."""
    table, item = field.table, field.table.item(key)
    record, sheet = table.state.heroes[hero], table.sheet(hero)
    if item.armor:
        return _protection(_sheet(field, hero, key, key)) - _protection(sheet)
    if item.weapon:
        with_it, kept = (
            _sheet(field, hero, record.armor, key),
            [each for each in record.hands if table.item(each).shield],
        )
        armed = arms.grip(field, hero, with_it, (key, *kept[: 2 - holding.grip(table, key)]))
        return 10 * max(0, armed - arms.grip(field, hero, sheet, record.hands)) + armed / 10
    if item.consumed:
        return bool(holding.free_hands(table, hero)) - _potions(field, hero) / 2
    return sum(sheet.number(stat) for bonus in item.always for stat in bonus.to)
