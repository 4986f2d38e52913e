"""The yardstick that content is measured against. Making it cleverer would move every figure.

It draws a weapon, walks to the nearest foe and Strikes, and skips whatever is optional. Where that leaves
a choice, it takes what it has taken least, and then flips a coin.
"""

from collections.abc import Callable, Sequence

from game.bots.bot import choices, open_decision, whim
from game.bots.d20 import reading
from game.bots.d20.memory import Memory
from game.bots.d20.ways import Way
from game.core.decisions import Decision, Option
from game.core.driver import Game
from game.d20 import footing, hiding, holding, offers
from game.d20.cards import Action
from game.d20.rules import D20
from game.d20.verbs.moving import Stride

# Kinds of option, the most wanted first.
_HABITS = ("onward", "replay", "continue", "decline", "leave", "choice", "end-turn")
# With no way on, it tries whatever is there.
_LAST_RESORTS = (("attempt", "spend-time"), ("pass-all",))


class Brawler:
    def __init__(self, seed: int) -> None:
        self._whim, self._memory = whim(seed), Memory()

    def choose(self, game: Game[D20]) -> Option:
        table, decision, wanted = game.table, open_decision(game), []
        if decision.kind == "turn":
            wanted = _turn(table, decision)
        elif decision.kind == "square" and (way := _way(table, decision.who)):
            wanted = _least([each for each in decision.options if each.square], lambda each: _far(way, each))
        options = wanted or _habit(choices(game))
        chosen = self._whim.pick(
            _least(options, lambda each: self._memory.times(table, each.challenge or each.id))
        )
        self._memory.note(table, chosen)
        return chosen


def _least(options: Sequence[Option], measure: Callable[[Option], float]) -> list[Option]:
    measures = list(map(measure, options))
    least = min(measures, default=0)
    return [option for option, measured in zip(options, measures, strict=True) if measured == least]


def _habit(options: list[Option]) -> list[Option]:
    habits = (*zip(_HABITS), *_LAST_RESORTS)
    return next(filter(None, ([each for each in options if each.kind in kinds] for kinds in habits)), options)


def _way(table: D20, hero: str) -> Way | None:
    foes = [foe for foe in table.enemy_ids() if not hiding.is_unknown(table, foe)]
    return Way(table, hero, tuple(square for foe in foes for square in table.body(foe))) if foes else None


def _far(way: Way, option: Option) -> float:
    return way.feet(option.square) + option.cost / 100 if option.square else 0


def _turn(table: D20, decision: Decision) -> list[Option]:
    hero, actions = decision.who, table.shelf.deck(Action)
    basic = {
        each: actions[each.card or ""]
        for each in decision.options
        if each.card in actions and not each.challenge
    }

    def instincts(when: str) -> list[Option]:
        """As a monster would, it stands up before all else, and breaks free if it can do nothing else."""
        return [each for each, card in basic.items() if card.instinct == when and card.requires]

    return (
        instincts("first")
        or _arming(table, decision)
        or _blows(table, hero, [each for each in basic if each.subject and each.figure])
        or _steps(table, hero, list(basic))
        or [each for each in instincts("last") if "move" not in basic[each].traits]
    )


def _arming(table: D20, decision: Decision) -> list[Option]:
    hero = decision.who
    if any(table.item(item).weapon for item in holding.held(table, hero)):
        return [each for each in decision.options if each.kind == "reload"]
    hurts = {strike.item: strike.mean for strike in table.sheet(hero).strikes if not strike.increment}
    weapons = [
        each
        for each in decision.options
        if each.kind in ("draw", "pick-up") and table.item(each.card or "").weapon
    ]
    return _least(weapons, lambda each: -hurts.get(each.card, 0) - 99 * (each.kind == "pick-up"))


def _blows(table: D20, hero: str, options: list[Option]) -> list[Option]:
    """With its best weapon at the nearest foe. It throws nothing away."""
    strikes = {strike.id: strike for strike in table.sheet(hero).strikes}
    kept = [each for each in options if "thrown" not in strikes[each.subject or ""].traits]
    nearest = _least(kept, lambda each: table.feet(hero, each.figure or ""))
    return _least(nearest, lambda each: -strikes[each.subject or ""].mean)


def _steps(table: D20, hero: str, options: list[Option]) -> list[Option]:
    """The first move that would bring it nearer to a foe."""
    if not (way := _way(table, hero)):
        return []
    now = way.feet(table.square_of(hero))
    for option in options:
        for leg in reading.found(offers.play_of(table, option).way.do, Stride):
            if "attack" not in table.card(option.card or "").traits and not leg.sneaking:
                feet = reading.feet_of(table, hero, leg)
                routes = footing.routes(table, hero, feet, through=leg.through, wary=False)
                if any(way.feet(square) < now for square in routes):
                    return [option]
    return []
