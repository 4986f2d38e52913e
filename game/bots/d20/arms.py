"""What a hero should have in hand."""

from collections.abc import Sequence

from game.bots.d20 import conditions
from game.bots.d20.appraisal import Stance
from game.bots.d20.field import Field, blow
from game.bots.d20.ground import Goal, Ground
from game.bots.d20.repertoire import Repertoire
from game.core.decisions import Option
from game.d20 import holding, named
from game.d20.sheet import Sheet, Strike
from game.d20.table import sheet_of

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


def _usable(field: Field, hero: str, strike: Strike, hands: Sequence[str]) -> bool:
    table = field.table
    weapon = table.item(strike.item).weapon if strike.item else None
    if not weapon:
        return True
    if strike.item not in hands or "thrown" in strike.traits:
        return False
    crowded = weapon.off_hand and len(hands) > 1
    return not crowded and (not weapon.ammunition or table.state.heroes[hero].count(weapon.ammunition) > 0)


def grip(field: Field, hero: str, sheet: Sheet, hands: Sequence[str], stranded: bool = False) -> float:
    """What these are worth in hand, for a round."""
    table, best = field.table, 0.0
    for strike in sheet.strikes:
        if _usable(field, hero, strike, hands) and (strike.increment or not stranded):
            weapon = table.item(strike.item).weapon if strike.item else None
            again = 0 if weapon and weapon.reload else blow(field.rules, strike, field.level, 1)
            best = max(
                best, (blow(field.rules, strike, field.level) + again) * (1.3 if strike.increment else 1)
            )
    shield = any(table.item(item).shield for item in hands) and not table.has(hero, named.BROKEN)
    return best + shield * field.hard_hit / 4


def loss(field: Field, hero: str, item: str) -> float:
    """In each round without it."""
    sheet, held = field.table.sheet(hero), holding.held(field.table, hero)
    return grip(field, hero, sheet, held) - grip(field, hero, sheet, [each for each in held if each != item])


def change(field: Field, hero: str, option: Option, ground: Ground) -> float:
    """What it gains to draw, drop, pick up or reload this."""
    table, item = field.table, option.card or ""
    record, held = table.state.heroes[hero], holding.held(table, hero)
    if not field.foes or option.kind == "stow":
        return 0
    sheet, rounds = table.sheet(hero), min(2.0, field.rounds) * field.pace
    if option.kind == "reload":
        return 0.6 * max(blow(field.rules, each, field.level) for each in sheet.strikes if each.item == item)
    squares = tuple(square for foe in field.foes for square in table.body(foe))
    stranded = min(table.feet(hero, foe) for foe in field.foes) > 5 and (
        ground.is_cut_off(table.square_of(hero), Goal(squares, 0))
    )
    now = grip(field, hero, sheet, held, stranded)
    if option.kind == "drop":
        # Only to make room for a weapon that shoots, or for a light.
        spare = holding.sheathed(table, hero)
        if stranded and not any(
            each.increment and each.item in held for each in sheet.strikes if "thrown" not in each.traits
        ):
            return max((grip(field, hero, sheet, (each,), True) for each in spare), default=0) - now - 1
        dark = _lighting(field, *spare) if not holding.free_hands(table, hero) else 0
        return dark - 1 - 2 * rounds * loss(field, hero, item)
    if option.kind == "pick-up":
        items = (*(key for key, _ in record.items if key != item), item)
        sheet = sheet_of(field.rules.maker, table.shelf, record.build, record.armor, items)
    return (grip(field, hero, sheet, (*held, item), stranded) - now - _FUSS) * rounds + _lighting(field, item)


def _lighting(field: Field, *items: str) -> float:
    table = field.table
    if not any(table.item(item).light for item in items) or any(
        table.kit(each).lights for each in field.friends
    ):
        return 0
    return conditions.gloom(field) * field.rounds
