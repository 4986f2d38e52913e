"""A figure's numbers after its cards, its statuses, the auras around it and the ground that it stands on."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from game.effects.context import Context
from game.quest import bonus_text
from game.quest.abilities import Bonus, Stat
from game.quest.events import BonusGiven
from game.quest.state import Status
from game.story.combat_events import ShieldHeld

if TYPE_CHECKING:
    from game.quest.table import QuestTable


class Occasion(NamedTuple):
    """What a number is wanted for."""

    other: str | None = None
    """The figure at the other end of the attack or the damage."""
    attack: str | None = None
    type: str | None = None
    skill: str | None = None


ANY_OCCASION = Occasion()
WITH_A_WEAPON = Occasion(attack="weapon")


def in_play(table: QuestTable, stats: frozenset[str]) -> bool:
    """Whether anything at all could change one of these numbers, for any figure."""
    given = [status.stat for status in table.state.statuses]
    return not (stats.isdisjoint(given) and stats.isdisjoint(table.lineup().stats))


def total(table: QuestTable, figure: str, stat: Stat, occasion: Occasion = ANY_OCCASION) -> int:
    amount, lineup = 0, table.lineup()
    for status in table.state.statuses:
        if status.stat == stat and _counts(status, figure, stat, occasion):
            amount += status.amount
    for bonus in lineup.bonuses.get((figure, stat), ()):
        if _fits(bonus, occasion) and bonus.applies(Context(table, figure, occasion.other)):
            amount += getattr(bonus, stat)
    for owner, aura in lineup.auras.get(stat, ()):
        if _fits(aura, occasion) and _shines_on(table, aura, owner, figure, occasion):
            amount += getattr(aura, stat)
    return amount


def _shines_on(table: QuestTable, aura: Bonus, owner: str, figure: str, occasion: Occasion) -> bool:
    assert aura.to
    # Before the first encounter nobody stands anywhere.
    if figure not in table.state.spaces or owner not in table.state.spaces or not table.is_up(owner):
        return False
    return (
        (not aura.from_you or occasion.other == owner)
        and aura.to.includes(Context(table, owner), figure)
        and aura.applies(Context(table, owner, occasion.other))
    )


def soak(table: QuestTable, figure: str, amount: int, occasion: Occasion) -> int:
    """The damage that gets past a figure's shields. The oldest wears away first."""
    if not any(status.stat == "shield" for status in table.state.statuses):
        return amount
    left, statuses = amount, []
    for status in table.state.statuses:
        soaked = min(left, status.amount) if _counts(status, figure, "shield", occasion) else 0
        left -= soaked
        if not soaked:
            statuses.append(status)
        elif soaked < status.amount:
            statuses.append(replace(status, amount=status.amount - soaked))
    if left < amount:
        table.state.statuses = tuple(statuses)
        table.emit(ShieldHeld(table.named(figure), amount - left))
    return left


def use_up(table: QuestTable, figure: str, stat: Stat, occasion: Occasion = ANY_OCCASION) -> None:
    for status in table.state.statuses:
        if status.once and status.stat == stat:
            table.end_statuses(lambda each: each.once and _counts(each, figure, stat, occasion))
            return


def take(table: QuestTable, figure: str, stat: Stat, occasion: Occasion = ANY_OCCASION) -> int:
    amount = total(table, figure, stat, occasion)
    use_up(table, figure, stat, occasion)
    return amount


def _counts(status: Status, figure: str, stat: Stat, occasion: Occasion) -> bool:
    mine = status.figure == figure and status.stat == stat
    return mine and _fits(status, occasion) and (not status.from_you or status.giver == occasion.other)


def _fits(bonus: Bonus | Status, occasion: Occasion) -> bool:
    return (
        (not bonus.skill or occasion.skill in bonus.skill)
        and bonus.attack in (None, occasion.attack)
        and bonus.type in (None, occasion.type)
    )


def give(table: QuestTable, status: Status) -> None:
    """One giver's ability does not stack with itself on one figure."""
    sort = _sort_of(status)
    table.end_statuses(lambda old: old.name == status.name and _sort_of(old) == sort)
    table.state.statuses += (status,)
    table.emit(BonusGiven(table.named(status.figure), status.name, status_words(table, status)))


def _sort_of(status: Status) -> tuple[object, ...]:
    return (
        status.figure,
        status.name,
        status.giver,
        status.stat,
        status.skill,
        status.attack,
        status.type,
        status.card,
    )


def is_skilled(table: QuestTable, hero: str, skill: str) -> bool:
    return skill in table.level_card(hero).skills or any(
        bonus.skill_dice > 0 and not (bonus.condition or bonus.to) and _fits(bonus, Occasion(skill=skill))
        for _, card in table.hand(hero)
        for bonus in card.always
    )


def status_words(table: QuestTable, status: Status) -> str:
    giver = table.name_of(status.giver) if status.giver and table.present(status.giver) else "the giver"
    if status.card:
        change = bonus_text.status(status.card, table.voice(), status.once)
    else:
        change = bonus_text.change(status.stat, status.amount, status, status.once, giver)
    if status.until == "combat" and not status.once and not table.state.combat:
        return f"{change} until the next combat ends"
    return change + bonus_text.until(status.until, status.once, f"{giver}’s")
