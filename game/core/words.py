"""Small pieces of English shared by cards, events and screens."""

from collections.abc import Iterable


def counted(count: int, one: str, many: str = "") -> str:
    return f"{count} {one if count == 1 else many or one + 's'}"


def dice(count: int) -> str:
    return counted(count, "die", "dice")


def successes(count: int) -> str:
    return counted(count, "success", "successes")


def signed(number: int) -> str:
    return f"+{number}" if number >= 0 else f"−{-number}"


def listed(parts: Iterable[str], last: str = "and") -> str:
    *others, final = list(parts) or [""]
    return f"{', '.join(others)} {last} {final}" if others else final


def a(noun: str) -> str:
    return f"{'an' if noun[:1].lower() in 'aeiou' else 'a'} {noun}"


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def sentence(clause: str) -> str:
    return capital(clause) + ("" if clause.endswith(".") else ".") if clause else ""


def spoken(name: str) -> str:
    """An id as words: "eel-hut" is the eel hut."""
    return name.rpartition(":")[2].replace("-", " ").replace("_", " ")


def percent(chance: float) -> str:
    """Only a certainty reads as 0% or 100%."""
    if 0 < chance < 0.005:
        return "<1%"
    return ">99%" if 0.995 <= chance < 1 else f"{chance:.0%}"
