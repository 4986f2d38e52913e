"""How a fight stands: who is hurt, what the enemies will do next, and what this turn can still bring."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from game.bots.tactician import forecast, worth
from game.bots.tactician.forecast import NO_TOLL, Means, Toll
from game.bots.tactician.worth import Worth
from game.quest import movement
from game.quest.state import ACTIONS, Status
from game.quest.table import QuestTable
from game.quest.verbs import fighting, lines

_VICTORY = 5.0
# An enemy's last Hit Points count for this much more than its first, which is what focuses attacks.
_FOCUS = 0.25
# Felling an enemy saves this many of its turns, besides the coming one.
_TURNS_SAVED = 1.2
# A forecast is trusted less the further off it is.
_THIS_TURN, _NEXT_TURN = 0.95, 0.65
_SPARE_ACTION = 0.6
_STEP = 0.45
# Each round makes a step toward the enemy worth more, so that no stand-off lasts.
_IMPATIENCE = 0.08
_HEAD_START = 1.0
_FAR = 12

_OWN, _FELT = ("attack_dice", "damage"), ("defense", "damage_taken")


@dataclass(frozen=True, slots=True)
class Errand:
    """A combat challenge as the acting hero sees it."""

    space: str
    cost: int
    gain: float
    counted: bool = False
    """Its gain for this turn is already in the sum. It is still a reason to stay near."""


class Position:
    """One table in combat, weighed once."""

    def __init__(self, table: QuestTable, scale: Worth, errands: Sequence[Errand] = ()) -> None:
        self._table, self._scale, self._errands = table, scale, errands
        self._state, self._board, self._faces = table.state, table.board, table.box.die.faces
        self._usual = worth.usual_hp(table)
        self._health = {hero: left for hero in table.hero_ids() if (left := table.health(hero)) > 0}
        self._friends = self._health | {each: table.health(each) for each in table.companion_ids()}
        self._against_the_clock = worth.is_against_the_clock(table)
        self._statuses = (*table.state.statuses, *_from_the_ground(table))
        turn = table.state.turn
        self._turn = turn if turn and table.is_up(turn.figure) else None

    def value(self, lull: bool = False) -> float:
        """A table with no enemy on it is a victory, unless it is known to be a `lull` between waves."""
        total = worth.party(self._table)
        if not self._health:
            return total - 100 * _VICTORY
        enemies = [enemy for enemy in self._state.enemies if self._table.is_up(enemy)]
        if self._table.combat.won or not (enemies or lull or self._against_the_clock):
            return total + _VICTORY
        dangers = self._dangers(enemies)
        total -= sum(self._burden(enemy, self._table.health(enemy)) + dangers[enemy] for enemy in enemies)
        total += _NEXT_TURN * (self._readiness(enemies) + self._hazards(enemies)) + self._head_start()
        if self._turn and self._turn.figure in self._health:
            total += _THIS_TURN * self._rest_of_turn(dangers) + self._footing(self._turn.figure, enemies)
        return total

    # The enemies.

    def _burden(self, enemy: str, health: float) -> float:
        """The cost of still having to deal with it."""
        hp, anyone = self._table.hp(enemy), next(iter(self._state.heroes))
        means = self._scale.matchup(self._table, anyone, enemy).enemy
        threat = forecast.toll(self._faces, means, (), ACTIONS, hp + _FAR).damage
        work = health * (1 + _FOCUS * (1 - health / hp)) * (0.8 + 0.6 * threat / hp)
        return work + _TURNS_SAVED * threat

    def _dangers(self, enemies: Sequence[str]) -> dict[str, float]:
        """What each enemy's coming turn will cost, if the group settles its ties well."""
        left: dict[str, float] = dict(self._friends)
        dangers = {}
        for enemy in enemies:
            blows = []
            for hero in self._prey(enemy):
                damage = min(left[hero], self._enemy_toll(enemy, hero).damage)
                loss = worth.life(left[hero], self._usual) - worth.life(left[hero] - damage, self._usual)
                blows.append((loss, damage, hero))
            loss, damage, hero = min(blows)
            # Half, because a hero who is expected to fall may well not.
            left[hero] -= damage / 2
            dangers[enemy] = loss * (1 if self._acting(enemy) else _NEXT_TURN)
        return dangers

    def _prey(self, enemy: str) -> list[str]:
        """The heroes and companions whom it may go for."""
        spaces, here = self._state.spaces, self._state.spaces[enemy]
        if self._turn and self._acting(enemy) and self._turn.victim in self._friends:
            return [self._turn.victim]
        actions = self._table.enemy_card(enemy).actions
        attack = next((line for line in actions if isinstance(line, lines.Attack)), None)
        walks = {
            hero: self._walk(here, spaces[hero], attack.range if attack else 0) for hero in self._friends
        }
        shortest = min(walks.values())
        prey = [hero for hero, walk in walks.items() if walk == shortest]
        if attack and attack.attack == "weakest":
            return [min(prey, key=self._friends.__getitem__)]
        return prey

    def _enemy_toll(self, enemy: str, hero: str) -> Toll:
        # A companion is reckoned to be as hard to hit as a hero.
        stand_in = hero if hero in self._health else next(iter(self._health))
        means = self._scale.matchup(self._table, stand_in, enemy).enemy
        if self._turn and self._acting(enemy):
            actions, made = self._turn.actions, self._turn.weapon_attacks
        else:
            actions, made = self._next_actions(enemy), 0
        here, there = self._state.spaces[enemy], self._state.spaces[hero]
        bearing = self._bearing(enemy, hero, now=self._acting(enemy))
        best = NO_TOLL
        for reach in dict.fromkeys(way.reach for way in means):
            left = actions - self._walk(here, there, reach)
            usable = tuple(way for way in means if way.reach >= reach)
            best = max(
                best, forecast.toll(self._faces, usable, bearing, left, self._friends[hero], (made, 0))
            )
        return best

    # The heroes.

    def _rest_of_turn(self, dangers: dict[str, float]) -> float:
        """The best that the acting hero can still do from this space."""
        assert self._turn
        actions, here = 0 if self._turn.over else self._turn.actions, self._state.spaces[self._turn.figure]
        best = self._attacks(actions, dangers)
        for errand in self._errands:
            if errand.space == here and errand.cost <= actions and not errand.counted:
                best = max(best, errand.gain + self._attacks(actions - errand.cost, dangers))
        return best

    def _attacks(self, actions: int, dangers: dict[str, float]) -> float:
        assert self._turn
        table, hero, best = self._table, self._turn.figure, 0.0
        made = (self._turn.weapon_attacks, self._turn.spell_attacks)
        for enemy, danger in dangers.items() if actions > 0 else ():
            far = self._board.range(self._state.spaces[hero], self._state.spaces[enemy])
            if far is None:
                continue
            means = tuple(
                way
                for way in self._means(hero, enemy)
                if way.reach >= far and not (way.once and table.uses_left(way.card) == 0)
            )
            if means:
                health = table.health(enemy)
                toll = forecast.toll(
                    self._faces, means, self._bearing(hero, enemy, True), actions, health, made
                )
                spared = self._burden(enemy, health - toll.damage)
                decisive = len(dangers) == 1 and not self._against_the_clock
                finish = self._burden(enemy, 0) + danger + _VICTORY * decisive
                gain = (
                    self._burden(enemy, health) - spared + toll.felled * finish + toll.spare * _SPARE_ACTION
                )
                best = max(best, gain)
        return best

    def _readiness(self, enemies: Sequence[str]) -> float:
        """The damage that bonuses and penalties will add to the heroes' next turns."""
        total = 0.0
        for hero in self._health if self._statuses and enemies else ():
            actions, gains = self._next_actions(hero), []
            for enemy in enemies:
                bearing = self._bearing(hero, enemy, now=False)
                if not bearing and actions == ACTIONS:
                    gains.append(0.0)
                    continue
                means, health = self._means(hero, enemy), self._table.hp(enemy)
                reach = max((way.reach for way in means), default=0)
                walk = min(
                    ACTIONS - 1, self._walk(self._state.spaces[hero], self._state.spaces[enemy], reach)
                )
                helped = forecast.toll(self._faces, means, bearing, actions - walk, health)
                gains.append(
                    helped.damage - forecast.toll(self._faces, means, (), ACTIONS - walk, health).damage
                )
            # Between the best target and any target: the best may be gone by then.
            total += (max(gains) + sum(gains) / len(gains)) / 2
        return total

    def _footing(self, hero: str, enemies: Sequence[str]) -> float:
        """Being near the next thing to do."""
        here, step = self._state.spaces[hero], _STEP + _IMPATIENCE * self._table.combat.round
        best = -step * _FAR
        for enemy in enemies:
            reach = max((way.reach for way in self._means(hero, enemy)), default=0)
            best = max(best, -step * self._walk(here, self._state.spaces[enemy], reach))
        for companion in self._state.companions if self._against_the_clock else ():
            best = max(best, -step * self._walk(here, self._state.spaces[companion], 0))
        for errand in self._errands:
            best = max(best, errand.gain / (2 * errand.cost) - step * self._walk(here, errand.space, 0))
        return best

    def _head_start(self) -> float:
        """Before the first round, each hero who will act ahead of every enemy."""
        combat = self._table.combat
        if combat.round:
            return 0
        ahead = next((place for place, card in enumerate(combat.row) if card not in self._state.heroes), 0)
        return _HEAD_START * ahead

    def _hazards(self, enemies: Sequence[str]) -> float:
        """What burning ground will do to those who stand on it."""
        total = 0.0
        for space, key in self._state.tokens:
            damage = sum(
                effect.damage.at_level(self._table.level)
                for trigger in self._table.box.tokens[key].triggers
                for effect in trigger.do
                if isinstance(effect, fighting.Damage)
            )
            total += damage * sum(self._state.spaces[enemy] == space for enemy in enemies)
            total -= 2 * damage * sum(self._state.spaces[hero] == space for hero in self._friends)
        return total

    # Either side.

    def _acting(self, figure: str) -> bool:
        return self._turn is not None and self._turn.figure == figure

    def _means(self, hero: str, enemy: str) -> tuple[Means, ...]:
        spaces = self._state.spaces
        flanked = any(other != hero and spaces[other] == spaces[enemy] for other in self._health)
        return self._scale.matchup(self._table, hero, enemy, flanked).hero

    def _walk(self, here: str, there: str, reach: int) -> int:
        """About how many actions it takes to come within reach."""
        far = self._board.range(here, there)
        if far is not None and far <= reach:
            return 0
        moves = self._board.moves(here, there)
        if moves is None:
            return _FAR
        wading = movement.cost(self._table, there) - 1 if self._state.tokens and not reach else 0
        return max(1, moves - reach) + wading

    def _next_actions(self, figure: str) -> int:
        changes = [s.amount for s in self._statuses if s.figure == figure and s.stat == "actions"]
        if figure in self._state.enemies:
            specials = self._table.enemy_card(figure).specials
            changes += [bonus.actions for special in specials for bonus in special.always]
        return ACTIONS + sum(changes)

    def _bearing(self, attacker: str, target: str, now: bool) -> tuple[Status, ...]:
        """The statuses that will count when one attacks the other: now, or in the attacker's next turn."""
        return tuple(
            status
            for status in self._statuses
            if (
                (status.figure == attacker and status.stat in _OWN)
                or (status.figure == target and status.stat in _FELT)
            )
            and (not status.from_you or status.giver == attacker)
            and (now or self._lasts(status, attacker))
        )

    def _lasts(self, status: Status, attacker: str) -> bool:
        if status.until == "end-of-turn" or (status.once and self._acting(attacker)):
            return False
        if status.until == "your-next-turn" and status.giver and self._table.present(status.giver):
            return self._wait(attacker) < self._wait(status.giver)
        return True

    def _wait(self, figure: str) -> int:
        """How many initiative cards will be played before its next turn."""
        combat = self._table.combat
        place = combat.row.index(self._table.initiative_card(figure))
        return place + len(combat.row) * (figure in combat.played)


def _from_the_ground(table: QuestTable) -> Iterator[Status]:
    """Tokens' bonuses, as if each figure on one had been given them."""
    for space, key in table.state.tokens:
        for bonus in table.box.tokens[key].always:
            for figure in (figure for figure, place in table.state.spaces.items() if place == space):
                for stat, amount in bonus.changes:
                    yield Status(figure, key, stat, amount, "combat", attack=bonus.attack, type=bonus.type)
