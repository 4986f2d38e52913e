"""The yardstick that content is measured against. Making it cleverer would move every figure.

It walks to the nearest enemy and makes its basic attack, spends stars when offered, Recovers when anyone
is under half, and skips whatever is optional. Where that leaves a choice, it flips a coin.
"""

from math import inf

from game.bots.bot import choices, open_decision, whim
from game.core.decisions import Decision, Option
from game.core.driver import Game
from game.quest.rules import Quest
from game.quest.table import QuestTable

# Kinds of option, the most wanted first.
_HABITS = ("star", "onward", "replay", "continue", "pick", "decline", "leave", "pass-all", "end-turn", "add")


class Brawler:
    def __init__(self, seed: int) -> None:
        self._whim = whim(seed)

    def choose(self, game: Game[Quest]) -> Option:
        decision, wanted = open_decision(game), []
        if decision.kind == "turn":
            wanted = _attacks(game.table, decision) or _steps(game.table, decision)
        elif decision.kind == "explore":
            wanted = _rests(game.table, decision)
        return self._whim.pick(wanted or _habit(choices(game)))


def _of_kind(decision: Decision, kind: str) -> list[Option]:
    return [option for option in decision.options if option.kind == kind]


def _habit(options: list[Option]) -> list[Option]:
    by_habit = ([option for option in options if option.kind == kind] for kind in _HABITS)
    return next(filter(None, by_habit), options)


def _distance(table: QuestTable, space: str, enemy: str) -> float:
    moves = table.board.moves(space, table.space_of(enemy))
    return inf if moves is None else moves


def _attacks(table: QuestTable, decision: Decision) -> list[Option]:
    here, weapon = table.space_of(decision.who), table.state.heroes[decision.who].weapon
    reached = [
        (_distance(table, here, option.figure), option)
        for option in _of_kind(decision, "play")
        if option.card == weapon and option.figure
    ]
    return [option for far, option in reached if far == min(far for far, _ in reached)]


def _steps(table: QuestTable, decision: Decision) -> list[Option]:
    def gap(space: str) -> float:
        return min((_distance(table, space, enemy) for enemy in table.enemy_ids()), default=inf)

    now = gap(table.space_of(decision.who))
    return [option for option in _of_kind(decision, "move") if option.space and gap(option.space) < now]


def _rests(table: QuestTable, decision: Decision) -> list[Option]:
    # Once the Time is spent, everyone who is hurt Recovers.
    if table.state.waiting:
        return _of_kind(decision, "recover")
    under_half = any(2 * table.health(hero) < table.hp(hero) for hero in table.hero_ids())
    return _of_kind(decision, "spend-time") if under_half else []
