"""A figure's numbers after its cards, its statuses and the ground that it stands on."""

from dataclasses import dataclass

from game.core import words
from game.effects.context import Context
from game.quest.box import Bonus, Stat
from game.quest.events import BonusGiven
from game.quest.state import Status
from game.quest.table import QuestTable


@dataclass(frozen=True, slots=True)
class Occasion:
    """What a number is wanted for."""

    other: str | None = None
    """The figure at the other end of the attack or the damage."""
    attack: str | None = None
    type: str | None = None
    skill: str | None = None


ANY_OCCASION = Occasion()


def total(table: QuestTable, figure: str, stat: Stat, occasion: Occasion = ANY_OCCASION) -> int:
    amount = 0
    for status in table.state.statuses:
        if _counts(status, figure, stat, occasion):
            amount += status.amount
    for kit in table.kits(figure):
        for bonus in kit.bonuses.get(stat, ()):
            if _fits(bonus, occasion) and bonus.applies(Context(table, figure, occasion.other)):
                amount += getattr(bonus, stat)
    return amount


def use_up(table: QuestTable, figure: str, stat: Stat, occasion: Occasion = ANY_OCCASION) -> None:
    table.end_statuses(lambda status: status.once and _counts(status, figure, stat, occasion))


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
    table.end_statuses(lambda old: _sort_of(old) == _sort_of(status))
    table.state.statuses += (status,)
    table.emit(BonusGiven(table.named(status.figure), status.name, status_words(table, status)))


def _sort_of(status: Status) -> tuple[object, ...]:
    return status.figure, status.name, status.giver, status.stat, status.skill, status.attack, status.type


def is_skilled(table: QuestTable, hero: str, skill: str) -> bool:
    return skill in table.level_card(hero).skills or any(
        bonus.skill_dice > 0 and not bonus.condition and _fits(bonus, Occasion(skill=skill))
        for _, card in table.hand(hero)
        for bonus in card.always
    )


def change_words(
    stat: str, amount: int, bonus: Bonus | Status, once: bool = False, giver: str = "you"
) -> str:
    """ "+1 die on the next Nature roll"."""
    number, dice = words.signed(amount), "die" if abs(amount) == 1 else "dice"
    kind = f"{bonus.attack} " if bonus.attack else ""
    skill = f"{words.listed(map(words.capital, bonus.skill), 'or' if once else 'and') or 'skill'} "
    source = f" from {giver}" if bonus.from_you else ""

    def occasions(noun: str) -> str:
        return f"the next {noun}" if once else f"{noun}s"

    match stat:
        case "defense":
            against = f" against {occasions(kind + 'attack')}{source}" if once or kind or source else ""
            return f"{number} defense{against}"
        case "attack_dice":
            return f"{number} {dice} on {occasions(kind + 'attack')}"
        case "damage":
            return f"{number} damage on {occasions(kind + 'hit')}"
        case "damage_taken":
            what = f"{bonus.type} " if bonus.type else kind
            return f"{number} {what}damage taken{source}{' the next time' if once else ''}"
        case "skill_dice":
            return f"{number} {dice} on {occasions(skill + 'roll')}"
        case "skill_successes":
            return f"{number} {'success' if abs(amount) == 1 else 'successes'} on {occasions(skill + 'roll')}"
        case "actions":
            return f"{number} action{'s' * (abs(amount) != 1)} {'next turn' if once else 'each turn'}"
    return f"{number} to {'the next ' if once else ''}Recover"


def until_words(until: str, once: bool, whose: str = "your") -> str:
    if once and until in ("combat", "adventure"):
        return ""
    return {
        "end-of-turn": " this turn",
        "your-next-turn": f" until {whose} next turn",
        "end-of-its-turn": " through its next turn",
    }.get(until, f" this {'Time' if until == 'time' else until}")


def status_words(table: QuestTable, status: Status) -> str:
    giver = table.name_of(status.giver) if status.giver and table.present(status.giver) else "the giver"
    change = change_words(status.stat, status.amount, status, status.once, giver)
    if status.until == "combat" and not status.once and not table.state.combat:
        return f"{change} until the next combat ends"
    return change + until_words(status.until, status.once, f"{giver}’s")
