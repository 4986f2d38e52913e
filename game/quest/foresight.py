"""What would happen if: an enemy's turn came now, or a hero walked before striking.

Both are played by the rules' own code, on a copy of the table.
"""

from collections.abc import Sequence
from contextlib import suppress

from game.core.decisions import Decision, Flow
from game.core.events import Event
from game.core.luck import Luck
from game.core.problems import RefusalError
from game.effects.effect import CutShort
from game.quest import combat, plays
from game.quest.dice import Roll
from game.quest.events import AttackResolved, Moved
from game.quest.rules import Quest
from game.story.combat_events import CardUsed, LineTaken
from game.story.previews import Charge, Intent, Step
from game.story.view import Route


class _Supposing(Quest):
    """Nobody knows the dice, so every die comes up blank."""

    def __init__(self, real: Quest) -> None:
        self.take_after(real, real.state)
        self.on_trial = True
        self.state.luck, self.roll, self.answering = Luck(0), None, ()
        self.heard: list[Event | Decision] = []
        self.listener = self.heard.append

    def throw(self, roll: Roll, which: Sequence[int]) -> Flow[None]:
        self.roll = roll
        yield from ()

    def play(self, flow: Flow[None]) -> None:
        """A tie goes to its first option, and the heroes decline all that they are offered."""
        with suppress(StopIteration, CutShort):
            decision = next(flow)
            while True:
                self.heard.append(decision)
                decision = flow.send(decision.options[0 if decision.kind == "enemy" else -1])


def intent(real: Quest, enemy: str) -> Intent:
    table = _Supposing(real)
    # Content that would never end is refused when it is really played.
    with suppress(RefusalError):
        if not table.turn_of(enemy):
            table.play(combat.begin_turn(table, enemy))
        while table.is_up(enemy) and not table.turn.over:
            table.play(combat.enemy_action(table, table.turn))
    steps: list[Step] = []
    tied: tuple[str, ...] = ()
    begun = -1
    for each in table.heard:
        match each:
            case LineTaken():
                tied, begun = (), len(steps)
            case Decision(kind="enemy", options=options):
                tied = tuple(option.figure or option.space or "" for option in options)
            case Moved(figure=figure, space=space) if figure.id == enemy:
                steps.append(Step("move", (space,)))
            case CardUsed(figure=figure, card=card) if figure.id == enemy and begun == len(steps):
                # A line's own ability comes first. Any other is a trigger going off.
                steps.append(Step("use", (), card.name))
            case AttackResolved(attacker=attacker, target=target) if attacker.id == enemy:
                steps.append(_attack(steps, target.id, tied))
    return Intent(tuple(steps))


def _attack(earlier: Sequence[Step], target: str, tied: tuple[str, ...]) -> Step:
    """An enemy keeps to the hero whom the group chose, so its later attacks are as open as its first."""
    last = next((step for step in reversed(earlier) if step.kind == "attack"), None)
    if target in tied:
        return Step("attack", tied)
    return last if last and last.subjects[0] == target else Step("attack", (target,))


def charges(real: Quest, routes: Sequence[Route]) -> list[Charge]:
    """For each card and each enemy that it could be aimed at after a walk, the cheapest such walk."""
    found: dict[tuple[str | None, str | None], Charge] = {}
    hero = real.turn.figure
    for route in sorted(routes, key=lambda route: route.cost):
        table = _Supposing(real)
        table.put(hero, route.spaces[-1])
        table.turn.actions -= route.cost
        for option in plays.offer(table, hero)[0]:
            if table.is_enemy(option.figure):
                found.setdefault((option.card, option.figure), Charge(route, option))
    return list(found.values())
