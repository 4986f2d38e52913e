"""The tactician puts a value on every option, and takes the highest."""

from collections.abc import Sequence

from game.bots.bot import choices, open_decision, whim
from game.bots.tactician import exploring, fighting, outfitting, worth
from game.bots.tactician.rehearsal import Judge, Rehearsal
from game.bots.tactician.worth import Worth
from game.core.decisions import Decision, Option
from game.core.driver import Game
from game.quest.rules import Quest
from game.quest.table import QuestTable

# Where there is nothing to weigh, or nothing that a player could know, these get on with the game.
_ONWARD = {"continue": 2.0, "replay": 2.0, "pick": 1.0, "choice": 1.0, "onward": 3.0, "add": 1.0}
# Declining wins a tie.
_FUSS = 0.001
_SAME = 1e-9


class Tactician:
    def __init__(self, seed: int) -> None:
        self._whim = whim(seed)
        self._scale = Worth()

    def choose(self, game: Game[Quest], among: Sequence[Option] = ()) -> Option:
        best = options = list(among) or choices(game)
        if len(options) > 1:
            values = self.values(game)
            highest = max(values[option.id] for option in options)
            best = [option for option in options if values[option.id] > highest - _SAME]
        chosen = self._whim.pick(best)
        self._scale.note(game.table, chosen)
        return chosen

    def values(self, game: Game[Quest]) -> dict[str, float]:
        """By option id; higher is better for the party. They compare only within one decision.

        Asking changes neither the game nor what the tactician will choose.
        """
        decision = open_decision(game)
        self._scale.keep_up(game.table)
        values = self._values(game, decision)
        for option in decision.options:
            if option.kind == "gear" and outfitting.wants_to_trade(game.table, self._scale):
                values[option.id] = max(values.values()) + 1
        return values

    def _values(self, game: Game[Quest], decision: Decision) -> dict[str, float]:
        match decision.kind:
            case "turn":
                return fighting.HeroTurn(game, self._scale).values(decision)
            case "explore":
                return exploring.values(game, decision, self._scale)
            case "gear":
                return outfitting.trades(game.table, decision, self._scale)
            case "level":
                return outfitting.new_cards(game.table, decision, self._scale)
            case "muster" | "making" | "skirmish" | "read" | "victory" | "defeat":
                return {option.id: _ONWARD.get(option.kind, 0.0) for option in decision.options}
        judge, rehearsal = self._judge(game.table, decision), Rehearsal(game)
        return {
            option.id: rehearsal.value(option, judge) - _FUSS * _fuss(option) for option in decision.options
        }

    def _judge(self, now: QuestTable, decision: Decision) -> Judge:
        if decision.kind == "find":
            return lambda table: outfitting.kit(table, self._scale)
        standing = fighting.Onlooker(now, self._scale).judge
        return lambda table: standing(table) + _skill_result(table)


def _fuss(option: Option) -> int:
    """A star costs nothing to spend, and is lost if it is kept."""
    return {"star": -1, "decline": 0, "continue": 0}.get(option.kind, 1)


def _skill_result(table: QuestTable) -> float:
    roll = table.roll
    if roll is None or roll.kind != "skill":
        return 0
    reached = sum(roll.successes >= needed for needed in roll.needs)
    return worth.plain_prize(table) * worth.merit(reached, len(roll.needs))
