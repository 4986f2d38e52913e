"""The tactician puts a value on every option, and takes the highest."""

from collections.abc import Sequence

from game.board.grid import Square
from game.bots.bot import choices, open_decision, whim
from game.bots.d20 import exploring, midway, outfitting
from game.bots.d20.field import Field
from game.bots.d20.fighting import NEVER, HeroTurn
from game.bots.d20.memory import Memory
from game.core.decisions import Decision, Option
from game.core.driver import Game
from game.d20.rules import D20

# Where there is nothing to weigh, or nothing that a player could know, these get on with the game.
_ONWARD = {"onward": 3.0, "continue": 2.0, "replay": 2.0, "choice": 1.0, "roll": 1.0}
_SAME = 1e-9


class Tactician:
    def __init__(self, seed: int) -> None:
        self._whim, self._memory = whim(seed), Memory()
        self._bound_for: tuple[object, Square | None] = None, None
        """As an action began: the state, and the square that its move was chosen for."""

    def choose(self, game: Game[D20], among: Sequence[Option] = ()) -> Option:
        self._memory.watch(game)
        options, turn = list(among) or choices(game), None
        best = self._as_planned(game, options) or options
        if len(best) > 1:
            turn = HeroTurn(Field(game.table, self._memory)) if open_decision(game).kind == "turn" else None
            values = turn.values(options) if turn else self.values(game)
            highest = max(values[option.id] for option in options)
            best = [option for option in options if values[option.id] > highest - _SAME]
        chosen = self._whim.pick(best)
        self._bound_for = game.bookmark.state, turn.destinations.get(chosen.id) if turn else None
        self._memory.note(game.table, chosen)
        return chosen

    def _as_planned(self, game: Game[D20], options: Sequence[Option]) -> list[Option]:
        """Valuing every square a second time would only find the same one."""
        state, square = self._bound_for
        same_action = state is game.bookmark.state
        return [each for each in options if same_action and each.kind == "move" and each.square == square]

    def values(self, game: Game[D20]) -> dict[str, float]:
        """By option id; higher is better for the party. They compare only within one decision.

        Asking changes neither the game nor what the tactician will choose.
        """
        table, decision = game.table, open_decision(game)
        values = self._values(table, decision)
        for option in decision.options:
            if option.kind == "gear":
                eager = self._memory.times(table, option.id) < outfitting.MOST_CHANGES
                wanted = eager and outfitting.wish(Field(table, self._memory))
                values[option.id] = max(values.values()) + 1 if wanted else NEVER
        return values

    def _values(self, table: D20, decision: Decision) -> dict[str, float]:
        options = decision.options
        if decision.kind not in ("turn", "square", "react", "target", "explore", "gear", "find"):
            return {
                each.id: _ONWARD.get(each.kind, 0.0) - self._memory.times(table, each.id) / 1000
                for each in options
            }
        field = Field(table, self._memory)
        match decision.kind:
            case "turn":
                return HeroTurn(field).values(options)
            case "square":
                return midway.squares(field, decision)
            case "react":
                return midway.reactions(field, decision)
            case "target":
                return midway.targets(field, decision)
            case "explore":
                return exploring.values(field, options)
            case "gear":
                return outfitting.towards(field, options)
        return {each.id: outfitting.carrier(field, each.figure or "", each.card or "") for each in options}
