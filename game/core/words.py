"""Small pieces of English shared by cards, events and screens."""

from collections.abc import Iterable, Sequence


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


def the(name: str) -> str:
    """With an article, unless it begins with one or with a possessive."""
    first, *others = name.casefold().replace("’", "'").split() or [""]
    return name if others and (first in ("the", "a", "an") or first.endswith("'s")) else f"the {name}"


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


def percents(chances: Sequence[float]) -> list[str]:
    """All the outcomes of one roll. The largest remainders round up, so that they add up to 100%."""
    shares = [int(chance * 100) for chance in chances]
    by_remainder = sorted(range(len(shares)), key=lambda place: shares[place] - chances[place] * 100)
    for place in by_remainder[: 100 - sum(shares)]:
        shares[place] += 1
    return [
        f"{share}%" if 0 < share < 100 else percent(min(chance, 0.004) if share == 0 else max(chance, 0.996))
        for share, chance in zip(shares, chances, strict=True)
    ]
