"""The voice in which the d20 rules are worded, and the phrases that their cards and verbs share."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace

from game.core import words
from game.d20.cards import Action, Card, Skill, Spell, StatusCard
from game.d20.features import Feature
from game.d20.sheet import ABILITIES, SAVES, stat_name
from game.effects.context import Voice
from game.effects.effect import Effect, clauses

_STATS = {
    "check": "checks",
    "attack": "attack rolls",
    "save": "saves",
    "skill": "skill checks",
    "dc": "DCs",
    "spell-attack": "spell attacks",
    "spell-dc": "spell DC",
    **{stat: stat for stat in ("damage", "reach", "range", "initiative")},
}
_ROLLS = ("attack", "save", "skill", "perception", "initiative", *SAVES)
_INVOLVED = {
    "melee": "in melee",
    "ranged": "at range",
    "spell": "with spells",
    "strike": "with Strikes",
    "natural": "with natural weapons",
    "advantage": "with advantage",
    **{guard: f"with a {guard.title()}" for guard in ("block", "dodge", "parry")},
    "trap": "against traps",
    "flat-footed": "against {exposed} target",
}
_SUBJECTS = (
    "it is ",
    "you are ",
    "you have ",
    "the target is ",
    "@ is ",
    "it ",
    "you ",
    "the target ",
    "the attacker ",
)


@dataclass(slots=True)
class Speech(Voice):
    """A voice that can look a card up, and knows which one it is reading."""

    cards: Mapping[str, Card] = field(default_factory=dict)
    own: Feature | None = None
    dc: int = 0
    """Of the monster whose card it is."""
    mentioned: dict[str, bool] = field(default_factory=dict)
    """The conditions that are still to be explained, and whether "you" were given each."""


def card(voice: Voice, key: str) -> Card | None:
    return voice.cards.get(key) if isinstance(voice, Speech) else None


def status(voice: Voice, key: str) -> StatusCard:
    found = card(voice, key)
    return (
        found if isinstance(found, StatusCard) else StatusCard.model_construct(name=voice.name("card", key))
    )


def own(voice: Voice) -> Feature | None:
    return voice.own if isinstance(voice, Speech) else None


def is_own(voice: Voice, key: str) -> bool:
    return (found := card(voice, key)) is not None and found is own(voice)


def reading(voice: Voice, feature: Feature) -> Voice:
    return replace(voice, own=feature, mentioned={}) if isinstance(voice, Speech) else replace(voice)


def about(voice: Voice, target: str = "") -> Voice:
    """With a target. On a monster's card, "it" is the monster."""
    again = "it" if voice.you == "you" else "the target"
    return replace(voice, target=target or again, again=again)


def state(condition: StatusCard) -> str:
    """Its name, inside a sentence."""
    name = condition.name[:1].lower() + condition.name[1:]
    return words.a(name) if condition.noun and "common" not in condition.traits else name


def toward(condition: StatusCard, other: str) -> str:
    """The figure that it counts against, to follow its name: "flat-footed to you", "ready to help you"."""
    if condition.name.startswith("Immune") or any(bonus.involving for bonus in condition.always):
        return f"from {other}"
    if " to " in condition.name:
        return other
    return f"{'to' if 'common' in condition.traits else 'against'} {other}"


def some(thing: str) -> str:
    """An item, with an article unless it is a plural."""
    return thing.lower() if thing.endswith("s") and not thing.endswith("ss") else words.a(thing.lower())


def does(subject: str, verb: str, third_person: str = "") -> str:
    return f"{subject} {verb if subject == 'you' else third_person or verb + 's'}"


def joined(parts: Iterable[str], last: str = "and") -> str:
    """Clauses in a list, with a subject that neighbours share said once."""
    runs, before = list[list[str]](), ""
    for part in parts:
        if shared := next(
            (each for each in _SUBJECTS if part.startswith(each) and before.startswith(each)), ""
        ):
            runs[-1].append(part.removeprefix(shared))
        else:
            runs.append([part])
        before = part
    return _listed([_listed(run, last) for run in runs], last)


def _listed(parts: list[str], last: str) -> str:
    """A comma keeps one list from running into another."""
    if len(parts) > 1 and any(" and " in part or " or " in part for part in parts):
        return f"{', '.join(parts[:-1])}, {last} {parts[-1]}"
    return words.listed(parts, last)


def breath(effects: Iterable[Effect], voice: Voice) -> str:
    return joined(clauses(effects, voice))


def outcomes(voice: Voice, *named: tuple[str, tuple[Effect, ...] | None]) -> str:
    """As in ". Hit: it falls prone". A critical one that only adds to the one before it says so."""
    text, before = "", tuple[Effect, ...]()
    for name, effects in named:
        if effects is None:
            continue
        adds = bool(name.startswith("Critical") and before and effects[: len(before)] == before)
        told = breath(effects[len(before) :] if adds else effects, replace(voice))
        if told or not adds:
            text += f". {name}: {'the same, and ' * adds}{told or 'no effect'}"
        before = effects
    return text


def stat_words(stat: str, voice: Voice) -> str:
    if stat in ABILITIES:
        return f"{stat_name(stat)} checks"
    return _STATS.get(stat) or words.capital(voice.name("card", stat))


def _named(voice: Voice, key: str) -> Card | None:
    """None for a trait, though a card may be called after it, as Fear is."""
    found = card(voice, key)
    return None if found and key in found.traits else found


def names(things: Iterable[str], voice: Voice) -> str:
    """Actions and spells keep their capitals."""
    named = ((voice.name("card", key), isinstance(_named(voice, key), Action | Spell)) for key in things)
    return words.listed((name if titled else name.lower() for name, titled in named), "or")


def involved(things: tuple[str, ...], voice: Voice, defending: bool = False) -> str:
    """Where a bonus counts, to follow what it is a bonus to."""
    if not things:
        return ""
    if all(each in _INVOLVED for each in things):
        exposed = words.a(state(status(voice, "flat-footed")))
        return " " + words.listed((_INVOLVED[each].format(exposed=exposed) for each in things), "or")
    if all(each in _ROLLS or isinstance(card(voice, each), Skill) for each in things):
        return f" on {words.listed(stat_words(each, voice) for each in things)}"
    first, listed = _named(voice, things[0]), names(things, voice)
    if defending:
        return f" against {listed}" + " effects" * (first is None)
    if first and first.deck == "class-option":
        return f" with {listed} spells"
    return f" {'to' if isinstance(first, Action) else 'with' if first else 'for'} {listed}"
