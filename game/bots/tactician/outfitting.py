"""Who should carry what, and which new card to take, for fights that are not yet seen."""

from dataclasses import replace
from itertools import product

from game.bots.tactician import forecast, means, sways, worth
from game.bots.tactician.rehearsal import SpareTable
from game.bots.tactician.sways import FELT, OWN
from game.bots.tactician.worth import Worth
from game.core.decisions import Decision, Option
from game.quest import gear
from game.quest.cards import Item
from game.quest.kit import SLOTS, HeroKit
from game.quest.state import ACTIONS, Hero
from game.quest.table import QuestTable

# An attack from a space away counts for this much, on top of one at close quarters.
_AT_RANGE = 0.3
# A power that the sums cannot see, and more in the hands of a class that it is said to suit.
_POWER, _SUITED = 0.3, 0.2
# What is in use counts a little more than what could be, so that the better thing gets equipped.
_IN_USE = 0.1
# A change must do some good, or it could be made back and forth for ever.
_FUSS = 0.01
_ANY_CARD = 0.7


def kit(table: QuestTable, scale: Worth) -> float:
    """How well the party's items are shared out."""
    total = 0.0
    for sheet in table.state.heroes.values():
        weapons, armors = (_owned(table, sheet, slot) for slot in SLOTS)
        ways = (replace(sheet, weapon=weapon, armor=armor) for weapon, armor in product(weapons, armors))
        best = max(_strength(table, way, scale) for way in ways)
        total += best + _IN_USE * _strength(table, sheet, scale)
    return total


def trades(table: QuestTable, decision: Decision, scale: Worth) -> dict[str, float]:
    """Being done is worth 0. Only spare weapons and armor change hands: the sums are blind to most else."""
    now = kit(table, scale)
    return {
        option.id: 0.0
        if option.kind == "continue"
        else (_after(table, option, scale) - now if _is_spare(table, option) else -1) - _FUSS
        for option in decision.options
    }


def wants_to_trade(table: QuestTable, scale: Worth) -> bool:
    if not any(
        table.is_stowed(hero, item) for hero, sheet in table.state.heroes.items() for item in sheet.items
    ):
        return False
    return max(trades(table, next(gear.change(SpareTable(table))), scale).values()) > 0


def new_cards(table: QuestTable, decision: Decision, scale: Worth) -> dict[str, float]:
    """A card that plainly makes its hero stronger is preferred. The rest are as good as each other."""
    sheet, floor = table.state.heroes[decision.who], _ANY_CARD * worth.stakes(table)
    now = _strength(table, sheet, scale)
    return {
        option.id: max(
            floor, _strength(table, replace(sheet, cards=(*sheet.cards, option.card)), scale) - now
        )
        if option.card
        else 0.0
        for option in decision.options
    }


def _owned(table: QuestTable, sheet: Hero, slot: str) -> list[str | None]:
    return [item for item in sheet.items if table.box.cards[item].kind == slot] or [None]


def _is_spare(table: QuestTable, option: Option) -> bool:
    return table.is_stowed(option.hero or "", option.card or "")


def _after(table: QuestTable, option: Option, scale: Worth) -> float:
    spare = SpareTable(table)
    gear.carry_out(spare, option)
    return kit(spare, scale)


def _strength(table: QuestTable, sheet: Hero, scale: Worth) -> float:
    key = (sheet, table.level)
    if key not in scale.strengths:
        own = HeroKit(table.box, sheet)
        items = [card for _, card in own.hand if isinstance(card, Item)]
        powers = [item for item in items if item.always or item.triggers or item.stars or item.do]
        # Such things are safest with a sturdy hero.
        unseen = sum(
            _POWER + _SUITED * (sheet.hero_class in item.suits) + own.level.hp / 1000 for item in powers
        )
        # A bonus with an "if" is taken to hold half of the time.
        duels = (_duel(table, own, hopeful) for hopeful in (False, True))
        scale.strengths[key] = unseen + sum(duels) / 2
    return scale.strengths[key]


def _duel(table: QuestTable, own: HeroKit, hopeful: bool) -> float:
    """The damage dealt less the damage taken, in a round against an ordinary enemy of this level."""
    level, faces = table.level, table.box.die.faces
    edges = [sway.edge for sway, aura, _ in sways.printed(own) if hopeful or not (sway.condition or aura)]
    weapon = table.box.cards.get(own.sheet.weapon or "")
    ways = means.of_hero(own.hand, weapon.weapon if isinstance(weapon, Item) else None, own.level, level)
    # The curve of the enemy deck.
    step = (level - 1) // 2
    blow = means.Means(
        "", 1, 0, 2 + step, kind="weapon", dice=(5 + level * 3 // 4, 3 + level * 3 // 4, 2 + level // 2)
    )
    dealt = forecast.volley(faces, ways, (3 + step,) * 2, tuple(edge for edge in edges if edge.stat in OWN))
    felt = tuple(edge for edge in edges if edge.stat in FELT)
    taken = forecast.volley(faces, (blow,), (own.level.defense,) * 2, felt).toll(ACTIONS).damage
    frailty = (8 + 2 * level) / own.level.hp
    return dealt.toll(ACTIONS).damage + _AT_RANGE * dealt.toll(ACTIONS, far=1).damage - frailty * taken
