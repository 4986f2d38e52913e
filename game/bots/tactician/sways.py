"""Every bonus on the table, whatever its source, with how long it can be counted on."""

from collections.abc import Iterator
from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

from game.bots.tactician.forecast import Edge
from game.effects.conditions import Condition, Not
from game.effects.context import Context
from game.effects.targets import Target
from game.quest.abilities import Bonus
from game.quest.kit import Kit
from game.quest.state import Status
from game.quest.table import QuestTable
from game.quest.verbs.tactics import AttackNumber

OWN = ("attack_dice", "damage", "range")
"""What counts for the attacker."""
FELT = ("defense", "damage_taken")
"""What counts for the target."""
_IN_COMBAT = (*OWN, *FELT, "actions", "shield", "taunt", "hidden", "rooted")


class Span(IntEnum):
    """Each takes in those before it."""

    PRINTED = 0
    COMBAT = 1
    NEXT_TURN = 2
    NOW = 3


class Sway(NamedTuple):
    edge: Edge
    span: Span
    status: Status | None = None
    """If it was given."""
    against: str | None = None
    """The only figure against which it counts."""
    condition: Condition | None = None
    owner: str | None = None
    """Who "you" is in the condition."""


def on_the_table(table: QuestTable) -> dict[str, list[Sway]]:
    """By the figure that has them."""
    state, box = table.state, table.box
    found: dict[str, list[Sway]] = {figure: [] for figure in table.figure_ids()}

    def spread(owner: str, sway: Sway, aura: Target | None, from_owner: bool) -> None:
        if sway.condition or from_owner:
            sway = sway._replace(owner=owner, against=owner if from_owner else None)
        if aura is None:
            found[owner].append(sway)
        elif table.is_up(owner):
            context = Context(table, owner)
            for figure, sways in found.items():
                if aura.includes(context, figure):
                    sways.append(sway)

    for figure in found:
        for sway, aura, from_owner in printed(table.own_kit(figure)):
            spread(figure, sway, aura, from_owner)
    cards = set()
    for status in state.statuses:
        span = Span.COMBAT if is_lasting(status) else Span.NEXT_TURN
        if status.figure not in found or (status.figure, status.card) in cards:
            continue
        if status.card:
            cards.add((status.figure, status.card))
            for bonus in box.statuses[status.card].always:
                for sway in _sways(bonus):
                    given = sway._replace(span=max(sway.span, span), status=status)
                    spread(status.figure, given, bonus.to, bonus.from_you)
        elif status.stat in _IN_COMBAT:
            edge = Edge(status.stat, status.amount, status.attack, status.type, status.once)
            found[status.figure].append(Sway(edge, span, status, status.giver if status.from_you else None))
    for space, key in state.tokens:
        for bonus in box.tokens[key].always:
            for figure in (figure for figure in found if state.spaces[figure] == space):
                for sway in _sways(bonus):
                    spread(figure, sway._replace(span=Span.NEXT_TURN), bonus.to, False)
    return found


def is_lasting(status: Status) -> bool:
    return not status.once and status.until in ("combat", "encounter", "adventure")


@lru_cache(maxsize=256)
def printed(kit: Kit) -> list[tuple[Sway, Target | None, bool]]:
    """A figure's own bonuses. With each, whom it is an aura for, and whether it is only against the owner."""
    bonuses = {id(bonus): bonus for group in (*kit.bonuses.values(), *kit.auras.values()) for bonus in group}
    return [(sway, bonus.to, bonus.from_you) for bonus in bonuses.values() for sway in _sways(bonus)]


def _sways(bonus: Bonus) -> Iterator[Sway]:
    numbers, condition = _attack_numbers(bonus.condition)
    # What depends on where figures stand is good for a turn, and no more can be said.
    span = Span.NEXT_TURN if condition or bonus.to else Span.PRINTED
    for stat, amount in bonus.changes:
        if stat in _IN_COMBAT:
            yield Sway(
                Edge(stat, amount, bonus.attack, bonus.type, False, numbers), span, condition=condition
            )


def _attack_numbers(condition: Condition | None) -> tuple[tuple[int, ...], Condition | None]:
    """This one condition changes within a turn's plan, so the sums take it over."""
    if isinstance(condition, AttackNumber):
        return (condition.attack_number,), None
    if isinstance(condition, Not) and isinstance(condition.negated, AttackNumber):
        return tuple(number for number in (1, 2, 3) if number != condition.negated.attack_number), None
    return (1, 2, 3), condition
