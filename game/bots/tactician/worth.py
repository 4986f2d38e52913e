"""What things are worth to the party. The unit is about one point of damage dealt to an enemy."""

from collections import Counter
from math import sqrt

from game.bots.tactician import forecast, means
from game.bots.tactician.means import Means
from game.core.decisions import Odds, Option
from game.effects.effect import Effect
from game.quest.abilities import Limit
from game.quest.box import SKULL
from game.quest.cards import Card
from game.quest.kit import Kit
from game.quest.skills import SkillRoll
from game.quest.state import Hero, Status
from game.quest.table import QuestTable
from game.quest.verbs import fighting, lines, ranks
from game.story.verbs import SetFlag

_HIT_POINT = 0.7
_CONSCIOUS = 2.5
# A use that comes back sooner is cheaper to spend.
_USE = {"turn": 0.02, "round": 0.05, "combat": 0.5, "encounter": 0.5, "adventure": 1.5}
# For each action of a card that is made ready again, on top of the use.
_READIED = 1.3
# A line or an aura of an enemy's that is neither damage, healing nor a summons.
_MISCHIEF = 0.5
_PRIZE = 6.0
# A challenge with a track on it is usually what the encounter is about.
_TRACKED_PRIZE = 13.0
_DISCOURAGEMENT = 0.8
# Where killing wins nothing, the challenges are all that there is to win.
_URGENCY = 2.0
_STEP_ON_A_TRACK = 3.0
_FIRST_LEVEL_HP = 10


class Worth:
    """The tactician's scale of values, with the little that it remembers of one game."""

    def __init__(self) -> None:
        self._tries: Counter[tuple[str | None, str]] = Counter()
        self._means: dict[tuple[Kit, int], tuple[Means, ...]] = {}
        self._nuisances: dict[tuple[Kit, int], float] = {}
        self.strengths: dict[tuple[Hero, int], float] = {}
        self._adventure: str | None = None

    def keep_up(self, table: QuestTable) -> None:
        """The sums of an earlier adventure are seldom wanted again, and would pile up over a campaign."""
        if self._adventure not in (None, table.state.adventure):
            for sums in (self._means, self._nuisances, self.strengths):
                sums.clear()
            forecast.volley.cache_clear()
        self._adventure = table.state.adventure

    def note(self, table: QuestTable, chosen: Option) -> None:
        if chosen.kind == "replay":
            self._tries.clear()
        elif chosen.challenge:
            self._tries[table.state.encounter, chosen.challenge] += 1

    def prize(self, table: QuestTable, key: str) -> float:
        """A guess at a challenge's best result, since the book is shut. Fruitless tries lower it."""
        challenge, tries = table.encounter.challenges[key], self._tries[table.state.encounter, key]
        if challenge.track and not table.adventure.flags[challenge.track].threat:
            fruitless = max(0, tries - table.state.flags.get(challenge.track, 0))
            return _TRACKED_PRIZE * stakes(table) * _DISCOURAGEMENT**fruitless
        if tries and not challenge.roll:
            return 0
        return plain_prize(table) * _DISCOURAGEMENT**tries

    def attempt(self, table: QuestTable, key: str, odds: Odds | None) -> float:
        urgency = _URGENCY if is_against_the_clock(table) else 1
        return urgency * self.prize(table, key) * promise(odds) + _skulls(table, key, odds)

    def means(self, table: QuestTable, figure: str) -> tuple[Means, ...]:
        key = (table.own_kit(figure), table.level)
        if key not in self._means:
            self._means[key] = (
                means.of_enemy(table.enemy_card(figure), table.level)
                if figure in table.state.enemies
                else means.of_hero(
                    table.hand(figure), table.weapon(figure), table.level_card(figure), table.level
                )
            )
        return self._means[key]

    def nuisance(self, table: QuestTable, enemy: str) -> float:
        """What an enemy's turn costs the party, apart from its attacks."""
        key = (table.own_kit(enemy), table.level)
        if key not in self._nuisances:
            uses = [line for line in table.enemy_card(enemy).actions if isinstance(line, lines.Use)]
            effects = [effect for line in uses if line.once != "combat" for effect in line.do]
            auras = len(key[0].auras) * _MISCHIEF * stakes(table)
            self._nuisances[key] = auras + sum(_mischief(table, effect) for effect in effects)
        return self._nuisances[key]


def _mischief(table: QuestTable, effect: Effect) -> float:
    if isinstance(effect, fighting.Heal):
        return effect.heal.at_level(table.level)
    if isinstance(effect, ranks.Summon):
        return effect.count * table.box.enemies[effect.summon].hp / 3
    return 0 if isinstance(effect, fighting.Attack | fighting.Damage) else _MISCHIEF * stakes(table)


def is_against_the_clock(table: QuestTable) -> bool:
    """The combat cannot be won by killing."""
    return table.in_combat and bool(table.encounter.combat and table.encounter.combat.last_round)


def _track_step(table: QuestTable, flag: str) -> float:
    return _STEP_ON_A_TRACK * stakes(table) * (-1 if table.adventure.flags[flag].threat else 1)


def _skulls(table: QuestTable, key: str, odds: Odds | None) -> float:
    """What a challenge's small print says that a skull would do to the tracks."""
    roll, faces = table.encounter.challenges[key].roll, table.box.die.faces
    if not (odds and isinstance(roll, SkillRoll)):
        return 0
    stake = sum(
        effect.by * _track_step(table, effect.flag)
        for effect in roll.skull
        if isinstance(effect, SetFlag)
        and effect.flag in table.encounter.tracks
        and isinstance(effect.by, int)
    )
    return stake * (1 - (1 - faces.count(SKULL) / len(faces)) ** odds.dice)


def promise(odds: Odds | None) -> float:
    """From 0 for a roll that is sure to go badly, to 1 for one that is sure of its best result."""
    if odds is None:
        return 1
    return sum(band.chance * merit(place, len(odds.bands) - 1) for place, band in enumerate(odds.bands))


def merit(place: int, best: int) -> float:
    """Of a challenge's result, counted from 0. The step out of failure is the largest."""
    return sqrt(place / best) if best else 1


def plain_prize(table: QuestTable) -> float:
    return _PRIZE * stakes(table)


def stakes(table: QuestTable) -> float:
    """Damage grows with level, so all that is weighed against it must grow too."""
    return usual_hp(table) / _FIRST_LEVEL_HP


def usual_hp(table: QuestTable) -> float:
    return sum(map(table.hp, table.hero_ids())) / len(table.state.heroes)


def life(health: float, usual: float) -> float:
    """A hero's Hit Points. The last few count for the most, so blows are steered to whoever can bear them."""
    return 2 * _HIT_POINT * sqrt(health * usual) + fall(usual) * min(1, health) if health > 0 else 0


def party(table: QuestTable) -> float:
    """The health of the heroes' side, and the state of the tracks."""
    usual = usual_hp(table)
    total = sum(life(table.health(each), usual) for each in (*table.hero_ids(), *table.companion_ids()))
    return total + sum(
        table.state.flags.get(flag, 0) * _track_step(table, flag) for flag in table.encounter.tracks
    )


def fall(usual: float) -> float:
    """What it costs to have a hero unconscious, beyond the Hit Points."""
    return _CONSCIOUS * usual / _FIRST_LEVEL_HP


def uses(table: QuestTable, before: QuestTable) -> float:
    """The uses that cards have regained, less those that they have spent."""
    total, now, then = 0.0, table.state.uses, before.state.uses
    for key in {**then, **now} if now != then else ():
        card, spent = table.box.cards[key], now.get(key, 0) - then.get(key, 0)
        if card.limit and spent:
            readied = spent < 0 and card.limit.per in ("combat", "encounter") and table.in_combat
            total -= spent * (_price(table, card, card.limit) + readied * _READIED * (card.actions or 1))
    return total * stakes(table) if total else 0


def _price(table: QuestTable, card: Card, limit: Limit) -> float:
    """What a use might have been worth later. No fight follows a skirmish, and a combat starts but once."""
    period = "combat" if table.state.skirmish and limit.per == "adventure" else limit.per
    now_or_never = not (card.do or card.stars) and all(each.when == "combat-starts" for each in card.triggers)
    return 0 if now_or_never and period == "combat" else _USE[period]


def at_rest(table: QuestTable, before: QuestTable) -> float:
    """The party outside combat, where nobody knows yet what a bonus will be wanted for."""
    return party(table) + uses(table, before) + stakes(table) * sum(map(_boon, table.state.statuses))


def _boon(status: Status) -> float:
    if status.stat in ("skill_dice", "skill_successes"):
        # These are worth the rolls that they will help, which is weighed where the rolls are known.
        size = 0.0
    else:
        size = 0.3 if status.stat == "shield" else 1.0 if status.card else 0.5
        size *= 1 if status.once or status.stat == "shield" else 2
    return size * abs(status.amount) * (-1 if status.harmful else 1)
