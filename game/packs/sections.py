"""Slips in the outline of a file: its sections, and the ids under them."""

from collections.abc import Collection, Iterator

from game.core.problems import Problem, nearest
from game.effects.spelling import plain_key
from game.packs.document import Document, Value
from game.packs.rule_sets import DECKS, QUEST
from game.packs.validation import no_id

_NOT_BY_ID = ("adventure", "die")
_MAY_BE_TEXT = ("flags", "records")
_NAMING = ("name", "title", "text")
_OTHER_NAMES = {
    "monsters": ("enemies",),
    "enemies": ("monsters",),
    "enemy": ("enemies", "monsters"),
    "statuses": ("conditions",),
    "rooms": ("encounters",),
    "scenes": ("encounters",),
}


def section_fault(document: Document, written: str, value: Value, known: Collection[str]) -> Problem | None:
    """A fault that leaves nothing in the section worth checking."""
    name = plain_key(written)
    if name not in known:
        meant = next((each for each in _OTHER_NAMES.get(name, ()) if each in known), None) or nearest(
            name, known, 0.7
        )
        hint = (
            f"Did you mean '{meant}'?" if meant else "Indent it under one, such as 'enemies:' or 'entries:'."
        )
        if others := [rules for rules, decks in DECKS.items() if name in decks and rules != QUEST]:
            hint += f" For the d20 game, begin the file with 'rules: {others[0]}'." * ("enemies" in known)
        return document.problem((written,), f"'{written}' is not a section. {hint}", at_key=True)
    if isinstance(value, list | str):
        holds = "keys" if name in _NOT_BY_ID else "ids, each with a colon after it,"
        return document.problem(
            (written,), f"'{written}' needs {holds} on the lines under it, with no dashes."
        )
    if value and name not in (*_NOT_BY_ID, *_MAY_BE_TEXT):
        for key, item in value.items():
            if plain_key(key) in _NAMING and isinstance(item, str):
                return no_id(document, (written, key))
    return None


def swallowed(
    document: Document, written: str, value: dict[str, Value], known: Collection[str]
) -> Iterator[Problem]:
    """Sections that were indented into this one. They are discarded."""
    lost = False
    for key, item in value.items():
        is_definition = isinstance(item, dict) and {*map(plain_key, item)} & {*_NAMING}
        is_section = plain_key(key) in known and isinstance(item, dict | None) and not is_definition
        if is_section:
            cause = f"'{key}' is a section of its own, so it starts at the very beginning of its line."
            yield document.problem((written, key), cause, at_key=True)
        # If only its first line was indented, what belongs to it follows.
        lost = lost or (is_section and item is None)
        if is_section or lost:
            document.discard(written, key)
