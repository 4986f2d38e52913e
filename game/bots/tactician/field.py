"""Who can do what to whom, as the figures stand. It is the slow half of weighing a fight, and most of a
hero's options change only Hit Points, so one field serves many positions."""

from collections.abc import Hashable, Sequence
from functools import cached_property
from typing import NamedTuple

from game.bots.tactician import forecast, lingering, sways
from game.bots.tactician.forecast import NO_TOLL, Edge, Toll, Volley
from game.bots.tactician.lingering import Tick
from game.bots.tactician.sways import FELT, OWN, Span, Sway
from game.bots.tactician.worth import Worth
from game.effects.context import Context
from game.effects.targets import least
from game.quest import movement
from game.quest.state import ACTIONS, Status
from game.quest.table import QuestTable
from game.quest.verbs import lines

FAR = 12
# The rounds for which something that lasts the combat is counted.
_ROUNDS_TO_COME = 2.5


class Prey(NamedTuple):
    heroes: list[str]
    pick: str | None


class Outlook(NamedTuple):
    """How an enemy stands for the rest of the combat, wherever the figures go."""

    threat: float
    """What it does in an ordinary turn, to a hero of this party."""
    toughness: float
    """How much longer than usual it will take to fell, for the bonuses that last."""


class Groundwork:
    """What the fields of one decision have in common, since it does not depend on where figures stand."""

    def __init__(self) -> None:
        self.outlooks: dict[Hashable, Outlook] = {}
        self.volleys: dict[Hashable, dict[tuple[str, str, Span], Volley]] = {}
        """Those with no passing bonus, by the heroes' kits and the statuses that last."""


def layout(table: QuestTable) -> Hashable:
    """Tables with the same layout have the same field, near enough."""
    state, turn = table.state, table.state.turn
    return (
        tuple(state.spaces.items()),
        state.statuses,
        state.tokens,
        table.combat.row,
        tuple(map(table.own_kit, state.heroes)),
        tuple(filter(table.is_up, state.spaces)),
        turn and (turn.actions > 0, turn.moved, turn.victim),
    )


class Field:
    """Its table must not be changed afterwards."""

    def __init__(self, table: QuestTable, scale: Worth, groundwork: Groundwork) -> None:
        self._table, self._scale, self._spaces = table, scale, table.state.spaces
        self._board, self._turn = table.board, table.state.turn
        self._sways = sways.on_the_table(table)
        self._stats = {sway.edge.stat for held in self._sways.values() for sway in held}
        self.heroes = [hero for hero in table.state.heroes if table.is_up(hero)]
        self.friends = [*self.heroes, *filter(table.is_up, table.state.companions)]
        self.enemies = [enemy for enemy in table.state.enemies if table.is_up(enemy)]
        self._means = {figure: scale.means(table, figure) for figure in (*table.state.heroes, *self.enemies)}
        self._volleys: dict[tuple[str, str, Span], Volley] = {}
        self._prey: dict[str, Prey] = {}
        self._approaches: dict[tuple[str, str], list[tuple[int, int]]] = {}
        self._lasting = list(filter(sways.is_lasting, table.state.statuses))
        self._kits = list(map(table.own_kit, table.state.heroes))
        self._lasting_volleys = groundwork.volleys.setdefault((*self._kits, *self._lasting), {})
        self._waits = self._count_waits()
        for enemy in self.enemies:
            self._drop_shut_lines(enemy)
        self.outlooks = {enemy: self._outlook(enemy, groundwork.outlooks) for enemy in self.enemies}

    # Bonuses.

    def volley(self, attacker: str, target: str, span: Span) -> Volley:
        key, passing = (attacker, target, span), span > Span.COMBAT
        known = self._volleys if passing else self._lasting_volleys
        if (found := known.get(key)) is None:
            table = self._table
            edges = self._edges(attacker, OWN, target, attacker, span) + self._edges(
                target, FELT, attacker, attacker, span
            )
            if target in table.state.heroes:
                defenses = (table.level_card(target).defense,) * 2
            elif target in table.state.companions:
                defenses = (table.companion_card(target).defense,) * 2
            else:
                printed = table.enemy_card(target).defense
                defenses = (printed.weapon, printed.spell)
            means = self._means[attacker] if passing else self._scale.means(table, attacker)
            found = known[key] = forecast.volley(table.box.die.faces, means, defenses, edges)
        return found

    def _edges(
        self, figure: str, stats: Sequence[str], other: str | None, actor: str, span: Span
    ) -> tuple[Edge, ...]:
        """Those that a figure will have, against the other, when the actor takes its turn."""
        edges: tuple[Edge, ...] = ()
        for sway in self._sways[figure]:
            if sway.edge.stat in stats and sway.span <= span and self._holds(sway, other, actor, span):
                edges += (sway.edge,)
        return edges

    def _holds(self, sway: Sway, other: str | None, actor: str, span: Span) -> bool:
        if sway.against and sway.against != other:
            return False
        if sway.status and span == Span.NEXT_TURN and not self._lasts(sway.status, actor):
            return False
        return not sway.condition or sway.condition.holds(Context(self._table, sway.owner, other))

    def _lasts(self, status: Status, actor: str) -> bool:
        """Until the actor's next turn."""
        if status.until == "end-of-turn":
            return False
        if status.once and status.stat != "actions" and self._turn and self.acting(actor):
            # With actions left, this turn will use it up.
            return self._turn.actions == 0
        if status.until == "your-next-turn":
            timer = status.giver if status.giver in self._waits else status.figure
            return self._waits[actor] < self._waits[timer or ""]
        return status.until != "end-of-its-turn" or self._waits[actor] <= self._waits[status.figure]

    def has(self, figure: str, stat: str, actor: str, now: bool) -> int:
        """How much of it the figure has now, or will have in the actor's next turn."""
        if stat not in self._stats:
            return 0
        span = Span.NOW if now else Span.NEXT_TURN
        return sum(edge.amount for edge in self._edges(figure, (stat,), None, actor, span))

    def pickable(self, foes: Sequence[str], actor: str, now: bool) -> list[str]:
        taunting = [each for each in foes if self.has(each, "taunt", actor, now)]
        return taunting or [each for each in foes if not self.has(each, "hidden", actor, now)] or list(foes)

    def next_actions(self, figure: str) -> int:
        return ACTIONS + self.has(figure, "actions", figure, now=False)

    @cached_property
    def spare_shields(self) -> dict[str, int]:
        """Those that will stay until they are worn away."""
        if "shield" not in self._stats:
            return dict.fromkeys(self._sways, 0)
        return {
            figure: sum(
                sway.edge.amount for sway in held if sway.edge.stat == "shield" and sway.span == Span.COMBAT
            )
            for figure, held in self._sways.items()
        }

    @cached_property
    def ticks(self) -> dict[str, Tick]:
        """What statuses and the ground will do before they end, by the figure that they are on."""
        table, found = self._table, dict.fromkeys(self._sways, Tick())

        def add(figure: str, tick: Tick, rounds: float) -> None:
            found[figure] = Tick(
                found[figure].own + rounds * tick.own, found[figure].foes + rounds * tick.foes
            )

        held = {(status.figure, status.card): status for status in table.state.statuses if status.card}
        for (figure, key), status in held.items():
            if table.is_up(figure):
                card = table.box.statuses[key]
                tick = lingering.tick(table, card, figure, card.harmful, self._is_pressed(figure))
                add(figure, tick, _ROUNDS_TO_COME if sways.is_lasting(status) else 1)
        for space, key in table.state.tokens:
            for figure in (each for each in (*self.friends, *self.enemies) if self._spaces[each] == space):
                # A figure whose turn is still to come may well step off.
                stays = self.acting(figure) or self.has(figure, "rooted", figure, now=False)
                tick = lingering.tick(table, table.box.tokens[key], figure, True, self._is_pressed(figure))
                add(figure, tick, 1 if stays else 0.6)
        return found

    def _is_pressed(self, figure: str) -> bool:
        foes = self.enemies if figure in self.friends else self.friends
        return any(self._spaces[foe] == self._spaces[figure] for foe in foes)

    # Time and distance.

    def acting(self, figure: str) -> bool:
        return self._turn is not None and self._turn.figure == figure

    def _count_waits(self) -> dict[str, int]:
        """For each figure, a number that is lower the sooner its next turn comes."""
        table, combat, waits = self._table, self._table.combat, {}
        for figure in self._sways:
            card = table.initiative_card(figure)
            done = figure in combat.played or (card in combat.played and card != combat.card)
            waits[figure] = (combat.row.index(card) if card in combat.row else 0) + len(combat.row) * done
        return waits

    @cached_property
    def heroes_ahead(self) -> dict[str, int]:
        """For each enemy, the heroes who will have a turn before its next."""
        waits = self._waits
        return {enemy: sum(waits[hero] < waits[enemy] for hero in self.heroes) for enemy in self.enemies}

    def walk(self, figure: str, there: str, reach: int) -> int:
        """About how many actions it takes to come within reach."""
        board, here = self._board, self._spaces[figure]
        far = board.range(here, there)
        if far is not None and far <= reach:
            return 0
        moves = board.moves(here, there)
        if moves is None:
            return FAR
        wading = movement.cost(self._table, there) - 1 if self._table.state.tokens and not reach else 0
        return max(1, moves - reach) + wading

    def approach(self, attacker: str, target: str, volley: Volley) -> list[tuple[int, int]]:
        """Each range from which it could attack, with the actions that it takes to get there."""
        if (found := self._approaches.get((attacker, target))) is None:
            found = [(reach, self.walk(attacker, self._spaces[target], reach)) for reach in volley.reaches]
            if any(walk for _, walk in found):
                pace = (
                    0
                    if self.has(attacker, "rooted", attacker, self.acting(attacker))
                    else self._pace(attacker)
                )
                found = [(reach, walk) for reach, walk in found if walk <= pace]
            else:
                found = found[:1]
            self._approaches[attacker, target] = found
        return found

    def _pace(self, figure: str) -> int:
        if figure in self._table.state.heroes:
            return FAR
        actions = self._table.enemy_card(figure).actions
        moves = [line for line in actions if isinstance(line, lines.Move) and line.move != "away"]
        return sum(1 if line.once else FAR for line in moves)

    # The enemies.

    def _drop_shut_lines(self, enemy: str) -> None:
        """A line kept for once in a combat is counted until it is spent, or nobody would dare set it off."""
        table, record = self._table, self._table.state.enemies[enemy]
        context = Context(table, enemy, attacker=record.attacker)
        shut = [
            line.key
            for line in table.enemy_card(enemy).actions
            if isinstance(line, lines.Use)
            and (line.key in record.spent if line.once == "combat" else not line.applies(context))
        ]
        if shut:
            self._means[enemy] = tuple(way for way in self._means[enemy] if way.key not in shut)

    def prey(self, enemy: str) -> Prey:
        """The heroes and companions whom it may go for, and how it will pick among them."""
        if enemy not in self._prey:
            self._prey[enemy] = self._find_prey(enemy)
        return self._prey[enemy]

    def _find_prey(self, enemy: str) -> Prey:
        now, spaces, means = self.acting(enemy), self._spaces, self._means[enemy]
        if self._turn and now and self._turn.victim in self.friends:
            return Prey([self._turn.victim], None)
        aimed = [way for way in means if not way.wide]
        attacker = self._table.state.enemies[enemy].attacker
        for way in aimed:
            near = [hero for hero in self.friends if not self.walk(enemy, spaces[hero], way.reach)]
            near = self.pickable(near, enemy, now)
            if way.pick == "last-attacker":
                near = [hero for hero in near if hero == attacker]
            if near:
                return Prey(near, way.pick)
        heroes, actions = self.pickable(self.friends, enemy, now), self._table.enemy_card(enemy).actions
        if any(isinstance(line, lines.Move) and line.move == "toward-weakest" for line in actions):
            return Prey(heroes, "weakest")
        walks = {hero: self.walk(enemy, spaces[hero], 0) for hero in heroes}
        return Prey(least(walks), aimed[0].pick if aimed else None)

    def enemy_toll(self, enemy: str, hero: str, health: int, actions: int, made: int) -> Toll:
        now = self.acting(enemy)
        volley = self.volley(enemy, hero, Span.NOW if now else Span.NEXT_TURN)
        shield = self.has(hero, "shield", enemy, now)
        best = NO_TOLL
        for reach, walk in self.approach(enemy, hero, volley):
            best = max(best, volley.toll(actions - walk, health + shield, reach, (made, 0)))
        # A shield is not always all used, since some turns deal nothing.
        return best._replace(damage=max(best.damage / 5, best.damage - shield)) if shield else best

    def splash(self, enemy: str, victim: str, actions: int) -> dict[str, float]:
        """The damage that its attack on everyone near would do to the other heroes."""
        for place, way in enumerate(self._means[enemy]):
            if way.wide and way.cost <= actions:
                near = [
                    h
                    for h in self.friends
                    if h != victim and not self.walk(enemy, self._spaces[h], way.reach)
                ]
                attempts = {hero: self.volley(enemy, hero, Span.NEXT_TURN).attempt(place) for hero in near}
                return {hero: chance * damage for hero, (chance, damage) in attempts.items()}
        return {}

    def _outlook(self, enemy: str, known: dict[Hashable, Outlook]) -> Outlook:
        table, heroes = self._table, self._table.state.heroes
        lasting = [each for each in self._lasting if each.figure == enemy or each.figure in heroes]
        key = (enemy, *lasting, *self._kits)
        if key not in known:
            blows = sum(self._rate(enemy, hero, Span.COMBAT) for hero in heroes) / len(heroes)
            plain, helped = (
                1 + sum(self._rate(hero, enemy, span) for hero in heroes if lasting)
                for span in (Span.PRINTED, Span.COMBAT)
            )
            known[key] = Outlook(self._scale.nuisance(table, enemy) + blows, plain / helped)
        return known[key]

    def _rate(self, attacker: str, target: str, span: Span) -> float:
        actions = ACTIONS + sum(
            edge.amount for edge in self._edges(attacker, ("actions",), None, attacker, span)
        )
        return self.volley(attacker, target, span).toll(actions).damage

    # The heroes.

    @cached_property
    def readiness(self) -> float:
        """The damage that passing bonuses and penalties will add to the heroes' next turns."""
        total = 0.0
        passing = {
            figure
            for figure, held in self._sways.items()
            if any(sway.span == Span.NEXT_TURN for sway in held)
        }
        for hero in self.heroes if self.enemies else ():
            gains = [
                self._gain(hero, enemy) if hero in passing or enemy in passing else 0
                for enemy in self.enemies
            ]
            # Between the best target and any target: the best may be gone by then.
            total += (max(gains) + sum(gains) / len(gains)) / 2
        return total

    def _gain(self, hero: str, enemy: str) -> float:
        helped, plain = self.volley(hero, enemy, Span.NEXT_TURN), self.volley(hero, enemy, Span.COMBAT)
        actions, rooted = self.next_actions(hero), self.has(hero, "rooted", hero, now=False)
        if not plain.reaches or (helped is plain and actions == ACTIONS and not rooted):
            return 0
        walk = min(ACTIONS - 1, self.walk(hero, self._spaces[enemy], plain.reaches[-1]))
        actions = 0 if walk and rooted else actions - walk
        return helped.toll(actions).damage - plain.toll(ACTIONS - walk).damage

    @cached_property
    def gaps(self) -> dict[str, int]:
        """For each hero, the actions that it takes to bring the main attack to bear on some enemy."""
        gaps = {}
        for hero in self.heroes:
            main = max(
                self._means[hero],
                key=lambda way: (not way.once, way.damage / way.cost, way.reach),
                default=None,
            )
            reach = main.reach if main else 0
            gaps[hero] = min(
                (self.walk(hero, self._spaces[enemy], reach) for enemy in self.enemies), default=FAR
            )
        return gaps
