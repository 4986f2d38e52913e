"""What a hero should have in hand."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations

from game.bots.d20 import conditions, reading
from game.bots.d20.appraisal import Stance
from game.bots.d20.field import Field, blow, blows
from game.bots.d20.ground import Ground
from game.bots.d20.repertoire import Repertoire
from game.core.decisions import Option
from game.d20 import holding, named, plays
from game.d20.items import Item
from game.d20.kit import Kit
from game.d20.sheet import Sheet, Strike
from game.d20.table import sheet_of
from game.d20.verbs.striking import MakeStrike

# A hero who shoots or casts likes to be this near.
_IN_RANGE = 30
# A hand that is free has its uses too.
_FUSS = 0.7


def habit(field: Field, hero: str, can: Repertoire) -> tuple[float, int]:
    """What an action of its usual attack is worth, and from how far it is made."""
    first = max(field.foes, key=field.rate)
    usual = [
        (deed.worth(Stance()) / deed.cost**0.5 * (1.2 if deed.feet > 10 else 1), deed.feet)
        for deed in can.deeds
        if deed.target == first and deed.price < 1 and deed.cost
    ]
    worth, feet = max(usual, default=(0, 5))
    floor = field.pace * field.might[hero].damage / 2
    if worth < floor / 2:
        # Its attacks take more actions than it has left.
        shoots = field.might[hero].shoots or (
            "spell-attack" in field.table.sheet(hero).stats and not _fights(field, hero)
        )
        return floor, _IN_RANGE if shoots else 5
    return max(worth, floor), feet


def _fights(field: Field, hero: str) -> bool:
    held = holding.held(field.table, hero)
    return any(each.item in held and not each.increment for each in field.table.sheet(hero).strikes)


def _a_round(field: Field, hero: str, strike: Strike, first: float, second: float, hands_full: bool) -> float:
    """One who shoots spends fewer actions on walking."""
    table = field.table
    if not strike.increment:
        return first + second
    weapon = table.item(strike.item).weapon if strike.item else None
    if weapon and ("thrown" in strike.traits or (weapon.off_hand and hands_full)):
        return 0
    if weapon and weapon.ammunition and not table.state.heroes[hero].count(weapon.ammunition):
        return 0
    return 1.3 * (first if weapon and weapon.reload else first + second)


def _is_arm(item: Item) -> bool:
    return bool(item.weapon and not item.light)


def grip(field: Field, hero: str, sheet: Sheet, hands: Sequence[str], stranded: bool = False) -> float:
    """What these are worth in hand, for a round. A hero who is `stranded` can only shoot."""
    table, best = field.table, 0.0
    for strike, first, second in blows(field.rules, sheet, field.level):
        if (not strike.item or strike.item in hands) and (strike.increment or not stranded):
            best = max(best, _a_round(field, hero, strike, first, second, len(hands) > 1))
    items = list(map(table.item, hands))
    shield = any(item.shield for item in items) and not table.has(hero, named.BROKEN)
    paired = sum(map(_is_arm, items)) == 2 and not stranded and _fights_with_two(table.kit(hero))
    return best * (1.25 if paired else 1) + shield * field.hard_hit / 4


@lru_cache(maxsize=256)
def _fights_with_two(kit: Kit) -> bool:
    played = (effect for source in kit.playable for way in plays.ways(source) for effect in way.do)
    return any(each.strike == "other" for each in reading.found(played, MakeStrike))


def best_hands(field: Field, hero: str, stranded: bool = False) -> tuple[str, ...]:
    """Of the weapons and shields that it has. Each change must be worth the fuss, and a light stays."""
    table, sheet = field.table, field.table.sheet(hero)
    held = holding.held(table, hero)
    arms = [key for key in (*held, *holding.sheathed(table, hero)) if not table.item(key).light]
    ways = (
        hands
        for count in (0, 1, 2)
        for hands in combinations(arms, count)
        if sum(holding.grip(table, key) for key in hands) <= holding.HANDS
    )
    # Outside a fight it costs nothing to change.
    fuss = _FUSS if table.in_combat else 0.01
    return max(
        ways,
        key=lambda hands: (
            grip(field, hero, sheet, hands, stranded) - fuss * sum(key not in held for key in hands)
        ),
    )


def loading(field: Field, strike: Strike) -> float:
    """What it is worth to load its weapon, if that needs loading."""
    weapon = field.table.item(strike.item).weapon if strike.item else None
    return 0.6 * blow(field.rules, strike, field.level) if weapon and weapon.reload else 0


def loss(field: Field, hero: str, item: str) -> float:
    """In each round without it."""
    sheet, held = field.table.sheet(hero), holding.held(field.table, hero)
    return grip(field, hero, sheet, held) - grip(field, hero, sheet, [each for each in held if each != item])


def change(field: Field, hero: str, option: Option, ground: Ground) -> float:
    """What it gains to draw, drop, pick up or reload this."""
    table, item = field.table, option.card or ""
    if not field.foes or option.kind == "stow":
        return 0
    record, sheet, rounds = table.state.heroes[hero], table.sheet(hero), min(2.0, field.rounds) * field.pace
    if option.kind == "reload":
        return max(loading(field, each) for each in sheet.strikes if each.item == item)
    stranded = ground.is_cut_off
    now = grip(field, hero, sheet, record.hands, stranded)
    if option.kind == "drop":
        return _making_room(field, hero, item, now, stranded, rounds)
    if option.kind == "pick-up":
        items = (*(key for key, _ in record.items if key != item), item)
        sheet = sheet_of(field.rules.maker, table.shelf, record.build, record.armor, items)
    gain = grip(field, hero, sheet, (*record.hands, item), stranded) - now - _FUSS
    return gain * rounds + _lighting(field, item)


def _making_room(field: Field, hero: str, item: str, now: float, stranded: bool, rounds: float) -> float:
    """For a better weapon, or for a light."""
    table = field.table
    if table.turn.actions < 2 or (table.item(item).light and table.scene.light != "bright"):
        return 0
    best, sheet = best_hands(field, hero, stranded), table.sheet(hero)
    gain = (grip(field, hero, sheet, best, stranded) - now) * rounds - field.hard_hit / 2
    shoots = any(
        each.increment and each.item in best and "thrown" not in each.traits for each in sheet.strikes
    )
    if item not in best and gain > 0 and (shoots or not holding.free_hands(table, hero)):
        return gain
    dark = 0 if holding.free_hands(table, hero) else _lighting(field, *holding.sheathed(table, hero))
    return dark and dark - 1 - 2 * rounds * loss(field, hero, item)


def _lighting(field: Field, *items: str) -> float:
    table = field.table
    if not any(table.item(item).light for item in items) or any(
        table.kit(each).lights for each in field.friends
    ):
        return 0
    return conditions.gloom(field) * field.rounds
