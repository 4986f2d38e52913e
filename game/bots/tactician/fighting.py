"""Valuing a hero's actions in combat."""

from collections.abc import Hashable
from dataclasses import replace

from game.bots.tactician import worth
from game.bots.tactician.field import Field, Groundwork, layout
from game.bots.tactician.position import Errand, Position
from game.bots.tactician.rehearsal import Rehearsal, SpareTable
from game.bots.tactician.worth import Worth
from game.core.decisions import Decision, Option
from game.core.driver import Game
from game.effects.context import Context
from game.quest import movement
from game.quest.rules import Quest
from game.quest.table import QuestTable

# Doing nothing wins a tie with doing something useless.
_BOTHER = 0.01


def _errands(table: QuestTable, scale: Worth) -> dict[str, Errand]:
    """The combat challenges that the acting hero could attempt, given the actions to get there."""
    turn = table.state.turn
    if turn is None or turn.figure not in table.state.heroes:
        return {}
    context, found = Context(table, turn.figure), {}
    for key, challenge in table.challenges():
        if challenge.actions and challenge.applies(context):
            gain = scale.attempt(table, key, challenge.roll.odds(context) if challenge.roll else None)
            found[key] = Errand(table.space_of_challenge(challenge), challenge.actions, gain)
    return found


class Onlooker:
    """Judges what a fight might become, with the challenges that are open in it now."""

    def __init__(self, now: QuestTable, scale: Worth) -> None:
        self._now, self._scale, self._errands = now, scale, _errands(now, scale)
        self._lull = not now.state.enemies
        self._fields: dict[Hashable, Field] = {}
        self._groundwork = Groundwork()
        self._values: dict[Hashable, float] = {}

    def judge(self, table: QuestTable, attempted: str | None = None, stays: bool = False) -> float:
        """The table must be a spare one."""
        if not table.state.combat:
            return worth.at_rest(table, self._now)
        # An enemy's next phase must be faced some time, so it is no reason to hold back a blow.
        for enemy, record in self._now.state.enemies.items():
            if enemy in table.state.enemies and table.state.enemies[enemy].phase != record.phase:
                table.change_enemy(enemy, phase=record.phase)
        if (field := self._fields.get(key := layout(table))) is None:
            field = self._fields[key] = Field(self._with_old_wounds(table), self._scale, self._groundwork)
        state, turn = table.state, table.state.turn
        moment = (
            field,
            attempted,
            stays,
            table.combat.won,
            *state.damage.items(),
            turn and (*vars(turn).values(),),
        )
        if moment not in self._values:
            errands = [
                replace(errand, counted=True) if name == attempted else errand
                for name, errand in self._errands.items()
            ]
            self._values[moment] = Position(table, field, errands).value(self._lull, stays)
        return self._values[moment] + worth.party(table) + worth.uses(table, self._now)

    def _with_old_wounds(self, table: QuestTable) -> QuestTable:
        """So that a field is the same whichever of the tables that share it comes first."""
        spare = SpareTable(table)
        for figure in filter(table.is_up, table.state.spaces):
            spare.state.damage[figure] = min(self._now.damage(figure), table.hp(figure) - 1)
        return spare


class HeroTurn:
    def __init__(self, game: Game[Quest], scale: Worth) -> None:
        self._game, self._scale, self._hero = game, scale, game.table.turn.figure
        self._judge = Onlooker(game.table, scale).judge
        self._stands: dict[Hashable, float] = {}

    def values(self, decision: Decision) -> dict[str, float]:
        stop = self._after(self._game.table.turn.actions)
        # A trade would be rehearsed for nothing: the sums never make it worth an action.
        waste = min(stop, self._after(1)) if any(each.kind == "give" for each in decision.options) else stop
        return {
            option.id: stop
            if option.kind == "end-turn"
            else (waste if option.kind == "give" else self._value(option)) - _BOTHER
            for option in decision.options
        }

    def _value(self, option: Option) -> float:
        if option.kind == "claim":
            # It is for a group to judge whether a claim is fair.
            return self._after(self._game.table.turn.actions)
        if option.challenge:
            gain = self._scale.attempt(self._game.table, option.challenge, option.odds)
            return gain + self._after(option.cost, option.card, attempted=option.challenge)
        return Rehearsal(self._game).value(option, self._walk_on if option.kind == "move" else self._judge)

    def _after(self, actions: int, card: str | None = None, attempted: str | None = None) -> float:
        """The position once a price is paid, with nothing else changed."""
        table = SpareTable(self._game.table)
        table.turn.actions -= actions
        if card:
            table.use(card)
        return self._judge(table, attempted)

    def _walk_on(self, table: QuestTable) -> float:
        """A move is worth the best space that it leads to with this turn's actions."""
        hero, actions = self._hero, table.turn.actions
        key = (layout(table), actions, tuple(table.state.damage.items()))
        if key not in self._stands:
            best = self._judge(table, stays=True)
            for space in movement.steps(table, hero, actions) if table.is_up(hero) else ():
                if self._is_worth_a_look(table, space):
                    onward = SpareTable(table)
                    onward.put(hero, space)
                    onward.turn.actions -= movement.cost(table, space)
                    best = max(best, self._walk_on(onward) - _BOTHER)
            self._stands[key] = best
        return self._stands[key]

    def _is_worth_a_look(self, table: QuestTable, space: str) -> bool:
        """A further step is one that leads on from where the hero began, over harmless ground."""
        start = self._game.table.space_of(self._hero)
        here, there = (table.board.moves(start, each) or 0 for each in (table.space_of(self._hero), space))
        return there > here and not any(token.on_entering for _, token in table.tokens_in(space))
