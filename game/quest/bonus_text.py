"""Bonuses and statuses, put into words."""

from game.core import words
from game.effects.context import Voice
from game.quest.abilities import Bonus
from game.quest.state import Status

# What a figure does or is, for "you" and for anyone else. Every other change is something that it gets.
_VERBS = {
    "damage_taken": ("take", "takes"),
    "taunt": ("taunt", "taunts"),
    "hidden": ("are", "is"),
    "rooted": ("cannot", "cannot"),
}
_BRIEF = {"taunt": "taunt", "hidden": "hide", "rooted": "root"}


def change(stat: str, amount: int, bonus: Bonus | Status, once: bool = False, giver: str = "you") -> str:
    """With no subject: "+1 die on the next Nature roll", "takes 1 less damage"."""
    rest = _complement(stat, amount, bonus, once, giver)
    return f"{_VERBS[stat][1]} {rest}" if stat in _VERBS else rest


def begins_with_a_verb(change: str) -> bool:
    return any(change.startswith(f"{verb} ") for _, verb in _VERBS.values())


def clause(subject: str, bonus: Bonus, once: bool = False, giver: str = "you") -> str:
    """ "you get +1 defense and take 1 less damage"."""
    parts, last = [], ""
    for stat, amount in sorted(bonus.changes, key=lambda each: each[0] in _VERBS):
        verb = _VERBS.get(stat, ("get", "gets"))[subject != "you"]
        parts.append(f"{verb} " * (verb != last) + _complement(stat, amount, bonus, once, giver))
        last = verb
    return f"{subject} {words.listed(parts)}"


def is_plain(bonus: Bonus) -> bool:
    """Whether it reads well with no subject."""
    return not any(stat in _VERBS for stat, _ in bonus.changes)


def _complement(stat: str, amount: int, bonus: Bonus | Status, once: bool, giver: str) -> str:
    number, dice = words.signed(amount), "die" if abs(amount) == 1 else "dice"
    kind = f"{bonus.attack} " if bonus.attack else ""
    harm = f"{bonus.type} " if bonus.type else kind
    skill = f"{words.listed(map(words.capital, bonus.skill), 'or' if once else 'and') or 'skill'} "
    source = f" from {giver}" if bonus.from_you else ""

    def occasions(noun: str) -> str:
        return f"the next {noun}" if once else f"{noun}s"

    match stat:
        case "defense":
            against = f" against {occasions(harm + 'attack')}{source}" if once or harm or source else ""
            return f"{number} defense{against}"
        case "attack_dice":
            return f"{number} {dice} on {occasions(harm + 'attack')}{source.replace('from', 'against', 1)}"
        case "damage":
            return f"{number} damage on {occasions(harm + 'hit')}{source.replace('from', 'against', 1)}"
        case "damage_taken":
            way = "more" if amount > 0 else "less"
            return f"{abs(amount)} {way} {harm}damage{source}{' the next time' * once}"
        case "skill_dice":
            return f"{number} {dice} on {occasions(skill + 'roll')}"
        case "skill_successes":
            return f"{number} {'success' if abs(amount) == 1 else 'successes'} on {occasions(skill + 'roll')}"
        case "actions":
            return f"{number} action{'s' * (abs(amount) != 1)} {'next turn' if once else 'each turn'}"
        case "range":
            uses = {"weapon": ["weapon attack"], "spell": ["spell"]}.get(
                kind.strip(), ["weapon attack", "spell"]
            )
            return f"{number} range on " + (
                occasions(" or ".join(uses)) if once else words.listed(map(occasions, uses))
            )
        case "aid":
            return f"{number} {dice} on {'the next ' * once}Aid given"
        case "healing":
            return f"{number} to {'the next ' * once}healing given"
        case "shield":
            return f"a shield that soaks {amount} {harm}damage{source}"
        case "taunt":
            return "foes (they must pick a taunter if they can)" + " until attacked" * once
        case "hidden":
            return "hidden (foes pick someone else if they can)" + " until after attacking" * once
        case "rooted":
            return "move"
    return f"{number} to {'the next ' * once}Recover"


def gist(stat: str, amount: int) -> str:
    if stat == "damage_taken":
        return f"takes {abs(amount)} {'more' if amount > 0 else 'less'}"
    if stat == "shield":
        return f"shield {amount}"
    one, many = {
        "attack_dice": ("die", "dice"),
        "skill_dice": ("die", "dice"),
        "actions": ("action", "actions"),
    }.get(stat, (words.spoken(stat),) * 2)
    return _BRIEF.get(stat, f"{words.signed(amount)} {one if abs(amount) == 1 else many}")


def status(key: str, voice: Voice, once: bool) -> str:
    """Its name, and its rules as its bearer reads them."""
    rules = f" (“{voice.reminder(key).removesuffix('.')}”)" if voice.reminder else ""
    return voice.name("status", key) + rules + " for one use" * once


def until(end: str, once: bool, whose: str = "your", holder: str = "its") -> str:
    if once and end in ("combat", "adventure"):
        return ""
    return {
        "end-of-turn": " this turn",
        "your-next-turn": f" until {whose} next turn",
        "end-of-its-turn": f" through {holder} next turn",
    }.get(end, f" this {'Time' if end == 'time' else end}")
