"""Encounters that a party with no Time left might never get out of."""

from collections.abc import Collection, Iterable

from game.effects.branching import Choose
from game.effects.effect import Effect, If
from game.story.adventure import Adventure, Choice
from game.story.verbs import Finish, Go, Read


def traps(adventure: Adventure, among: Collection[str]) -> tuple[list[str], list[str]]:
    """Dead ends, and then those that lead only round in a circle. One that leads to a dead end is neither."""
    leaving = _Leads(adventure, set(adventure.encounters))
    dead_ends = [key for key in sorted(among) if not leaving.out_of(key)]
    home = _Leads(adventure, set(dead_ends))
    while more := [key for key in among if key not in home.goals and home.out_of(key)]:
        home = _Leads(adventure, {*home.goals, *more})
    return dead_ends, sorted(set(among) - home.goals)


class _Leads:
    """What is sure to lead to a `finish` or to one of some encounters, however each condition stands."""

    def __init__(self, adventure: Adventure, goals: set[str]) -> None:
        self._adventure, self.goals = adventure, goals
        self._entries: set[str] = set()
        while more := [
            key
            for key, entry in adventure.entries.items()
            if key not in self._entries and (self._any(entry.do) or self._by_choice(entry.choices))
        ]:
            self._entries.update(more)

    def out_of(self, key: str) -> bool:
        encounter = self._adventure.encounters[key]
        won = encounter.combat.won if encounter.combat else ()
        return self._by_choice(encounter.exits) or self._any((*encounter.setup, *won))

    def _by_choice(self, choices: Iterable[Choice]) -> bool:
        return any(self._any(choice.do) for choice in choices if not choice.condition)

    def _any(self, effects: Iterable[Effect]) -> bool:
        return any(map(self._leads, effects))

    def _leads(self, effect: Effect) -> bool:
        match effect:
            case Go():
                return effect.go in self.goals
            case Read():
                return effect.read in self._entries
            case If():
                return self._any(effect.then) and self._any(effect.otherwise)
            case Choose():
                return any(self._any(mode.do) for mode in effect.choose)
        return isinstance(effect, Finish)
