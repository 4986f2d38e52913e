"""Valuing a hero's actions in combat."""

from dataclasses import replace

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
        self._scale, self._errands = scale, _errands(now, scale)
        self._lull = not now.state.enemies

    def judge(self, table: QuestTable, attempted: str | None = None) -> float:
        errands = [replace(errand, counted=key == attempted) for key, errand in self._errands.items()]
        return Position(table, self._scale, errands).value(self._lull)


class HeroTurn:
    def __init__(self, game: Game[Quest], scale: Worth) -> None:
        self._game, self._scale, self._hero = game, scale, game.table.turn.figure
        self._judge = Onlooker(game.table, scale).judge
        self._stands: dict[tuple[str, int, int], float] = {}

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
        if option.challenge:
            gain = self._scale.attempt(self._game.table, option.challenge, option.odds)
            return gain + self._after(option.cost, option.card, attempted=option.challenge)
        return Rehearsal(self._game, option, self._walk_on if option.kind == "move" else self._judge).value()

    def _after(self, actions: int, card: str | None = None, attempted: str | None = None) -> float:
        """The position once a price is paid, with nothing else changed."""
        table = SpareTable(self._game.table)
        table.turn.actions -= actions
        if card:
            table.use(card)
        return self._judge(table, attempted)

    def _walk_on(self, table: QuestTable) -> float:
        """A move is worth the best space that it leads to with this turn's actions."""
        hero, turn = self._hero, table.turn
        here, actions = table.space_of(hero), turn.actions
        key = (here, actions, table.damage(hero))
        if key not in self._stands:
            best = self._judge(table)
            for space in movement.steps(table, hero, actions) if table.is_up(hero) else ():
                if not any(token.on_entering for _, token in table.tokens_in(space)):
                    table.put(hero, space)
                    turn.actions = actions - movement.cost(table, space)
                    best = max(best, self._walk_on(table) - _BOTHER)
            table.put(hero, here)
            turn.actions, self._stands[key] = actions, best
        return self._stands[key]
