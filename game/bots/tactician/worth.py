"""What things are worth to the party. The unit is about one point of damage dealt to an enemy."""

from collections import Counter
from math import sqrt

from game.bots.tactician import forecast
from game.bots.tactician.forecast import Matchup
from game.core.decisions import Odds, Option
from game.quest.box import SKULL, Defenses, EnemyAttack, EnemyCard
from game.quest.skills import SkillRoll
from game.quest.state import ACTIONS, Hero
from game.quest.table import QuestTable
from game.quest.verbs import lines
from game.story.verbs import SetFlag

_HIT_POINT = 0.7
_CONSCIOUS = 2.0
# A use that comes back sooner is cheaper to spend.
_USE = {"turn": 0.02, "round": 0.05, "combat": 0.5, "encounter": 0.5, "adventure": 1.5}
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
        self._matchups: dict[tuple[Hero, tuple[str, int] | None, bool], Matchup] = {}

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
            return _TRACKED_PRIZE * _stakes(table) * _DISCOURAGEMENT**fruitless
        if tries and not challenge.roll:
            return 0
        return plain_prize(table) * _DISCOURAGEMENT**tries

    def attempt(self, table: QuestTable, key: str, odds: Odds | None) -> float:
        urgency = _URGENCY if is_against_the_clock(table) else 1
        return urgency * self.prize(table, key) * promise(odds) + _skulls(table, key, odds)

    def matchup(self, table: QuestTable, hero: str, enemy: str | None, flanked: bool = False) -> Matchup:
        """With no enemy, against an ordinary one of the adventure's level."""
        sheet = table.state.heroes[hero]
        record = table.state.enemies[enemy] if enemy else None
        key = (sheet, (record.card, record.phase) if record else None, flanked)
        if (found := self._matchups.get(key)) is None:
            card = table.enemy_card(enemy) if enemy else _ordinary_enemy(table.level)
            found = self._matchups[key] = forecast.matchup(table, sheet, card, flanked)
        return found

    def kit(self, table: QuestTable) -> float:
        """How well the party's items are shared out, for fights not yet seen."""
        total, faces = 0.0, table.box.die.faces
        for hero, sheet in table.state.heroes.items():
            match, hp = self.matchup(table, hero, None, flanked=True), table.hp(hero)
            for reach in (0, 1):
                means = tuple(way for way in match.hero if way.reach >= reach)
                total += forecast.toll(faces, means, (), ACTIONS, hp).damage * (0.3 if reach else 1)
            total -= forecast.toll(faces, match.enemy, (), ACTIONS, hp).damage * _FIRST_LEVEL_HP / hp
            # Powers that the sums cannot see are still worth having, and safest with a sturdy hero.
            working = [table.box.cards[item] for item in sheet.items if not table.is_stowed(hero, item)]
            powers = sum(bool(item.always or item.triggers or item.stars or item.do) for item in working)
            total += powers * (0.3 + hp / 1000)
        return total


def is_against_the_clock(table: QuestTable) -> bool:
    """The combat cannot be won by killing."""
    return table.in_combat and bool(table.encounter.combat and table.encounter.combat.last_round)


def _track_step(table: QuestTable, flag: str) -> float:
    return _STEP_ON_A_TRACK * _stakes(table) * (-1 if table.adventure.flags[flag].threat else 1)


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
    return _PRIZE * _stakes(table)


def _stakes(table: QuestTable) -> float:
    """Damage grows with level, so all that is weighed against it must grow too."""
    return usual_hp(table) / _FIRST_LEVEL_HP


def usual_hp(table: QuestTable) -> float:
    return sum(map(table.hp, table.hero_ids())) / len(table.state.heroes)


def life(health: float, usual: float) -> float:
    """A hero's Hit Points. The last few count for the most, so blows are steered to whoever can bear them."""
    return 2 * _HIT_POINT * sqrt(health * usual) + _CONSCIOUS * min(1, health) if health > 0 else 0


def party(table: QuestTable) -> float:
    """The health of the heroes' side and the state of the tracks, less the uses that cards have spent."""
    usual = usual_hp(table)
    total = sum(life(table.health(each), usual) for each in (*table.hero_ids(), *table.companion_ids()))
    total += sum(table.state.flags.get(flag, 0) * _track_step(table, flag) for flag in table.encounter.tracks)
    for key, count in table.state.uses.items():
        if limit := table.box.cards[key].limit:
            total -= count * _USE[limit.per] * usual / _FIRST_LEVEL_HP
    return total


def at_rest(table: QuestTable) -> float:
    """The party outside combat, where nobody knows yet what a bonus will be wanted for."""
    boons = sum(-s.amount if s.stat == "damage_taken" else s.amount for s in table.state.statuses)
    return party(table) + 0.5 * boons


def _ordinary_enemy(level: int) -> EnemyCard:
    step = level // 2
    return EnemyCard.model_construct(
        name="",
        level=level,
        type="",
        hp=6 * level,
        defense=Defenses(weapon=3 + step, spell=3 + step),
        attack=EnemyAttack(dice=(4 + step, 3 + step, 2 + step), damage=2 + step),
        actions=(lines.Attack.model_construct(attack="any"),),
    )
