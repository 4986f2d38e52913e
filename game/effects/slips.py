"""Keys that a term does not have, and what their author most likely meant."""

import re
from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from game.core import words
from game.core.problems import nearest
from game.effects.spelling import plain_key

SURE = 0.75
"""So alike that a word's value can be checked as if the word were spelt right."""
SPACE_AFTER_DASH = "Put a space after this dash."

# What other games call things.
_OTHER_NAMES = {
    "hp": ("health", "hit_points", "hitpoints", "life"),
    "defense": ("armor", "ac"),
    "text": ("description", "desc", "story", "label"),
    "flavour": ("description", "desc", "text"),
    "label": ("text", "name", "title"),
    "title": ("name",),
    "name": ("title",),
    "picture": ("image", "portrait", "art"),
    "scene": ("image", "background", "picture"),
    "do": ("effect", "effects", "then"),
    "at": ("where", "place", "space", "location"),
    "to": ("target", "who"),
    "if": ("condition", "when", "requires"),
    "count": ("number", "amount"),
    "choices": ("options",),
    "combat": ("fight", "battle"),
}
# Keys that are often written one level too high.
_GOES_UNDER = {
    "combat": ("enemies", "waves"),
    "roll": ("skill", "results"),
    "attack": ("dice", "damage"),
    "weapon": ("damage", "range"),
    "do": ("go", "read", "finish", "heal", "damage", "flag", "record", "take", "spawn"),
}


@dataclass(frozen=True, slots=True)
class Slip:
    written: str
    message: str
    meant: str | None = None
    """The key that the term lacks, or has empty, only because of this slip."""
    sure: bool = False
    """Its value is that key's."""


class SlipsError(ValueError):
    """Pydantic stops at a term's first error, so this one carries all the others."""

    def __init__(self, errors: list[ErrorDetails]) -> None:
        super().__init__(" ".join(error["msg"] for error in errors))
        self.errors = errors


def slips_in(value: Mapping[str, Any], keys: Collection[str]) -> Iterator[Slip]:
    given: set[str] = set()
    absent = [key for key in keys if key not in map(plain_key, value)]
    empty: str | None = None
    for written, item in value.items():
        key = plain_key(written)
        if key in given:
            yield Slip(written, f"'{key}' is given twice. Delete one of them.")
        elif key in keys:
            given.add(key)
            empty = written if item is None else None
        elif empty:
            advice = f"If it belongs to '{empty}', indent it further than '{empty}'."
            yield Slip(written, f"'{written}' is not a key here. {advice}", plain_key(empty))
        else:
            slip = _unknown(written, item, keys, absent)
            absent = [key for key in absent if key != slip.meant]
            yield slip


def _unknown(written: str, item: object, keys: Collection[str], absent: Collection[str]) -> Slip:
    key, opening = plain_key(written), f"'{written}' is not a key here."
    if item is None and (joined := re.match(r"([\w-]+) *[:= ]", written)) and plain_key(joined[1]) in absent:
        return Slip(written, f"Put a colon and a space after '{joined[1]}'.", plain_key(joined[1]))
    if re.match(r"-\w", written):
        return Slip(written, SPACE_AFTER_DASH, key.lstrip("_"))
    if above := next((each for each in keys if key in _GOES_UNDER.get(each, ())), None):
        return Slip(written, f"{opening} It goes under '{above}'.", above)
    other_name = next((each for each in absent if key in _OTHER_NAMES.get(each, ())), None)
    sure = nearest(key, absent, SURE)
    # In {text: one, two} YAML reads "two" as a key with no value.
    if item is None and not (sure or other_name):
        return Slip(written, f"{opening} If it is part of the text before it, put that text in quotes.")
    if meant := sure or other_name or nearest(key, absent):
        return Slip(written, f"{opening} Did you mean '{meant}'?", meant, sure=bool(sure))
    unused = f" You can add: {', '.join(absent)}." if absent else f" The keys are {words.listed(keys)}."
    return Slip(written, opening + unused)


def with_other_faults(
    slips: list[Slip], value: Mapping[str, Any], check: Callable[[dict[str, Any]], object] | None
) -> SlipsError:
    """The slips, and whatever `check` finds once they are mended or left out."""
    errors = [
        ErrorDetails(type="unknown_key", loc=(), msg=slip.message, input=value, ctx={"key": slip.written})
        for slip in slips
        if slip.message
    ]
    as_written = {slip.meant: slip.written for slip in slips if slip.meant and slip.sure}
    excused = {slip.meant for slip in slips if not slip.sure}
    wrong = {slip.written for slip in slips}
    mended = {key: item for key, item in value.items() if key not in wrong}
    try:
        if check:
            check(mended | {key: value[written] for key, written in as_written.items()})
    except ValidationError as failure:
        for error in failure.errors():
            if not error["loc"]:
                # A rule about the whole term may fail only for want of what was left out.
                errors += [] if excused else [error]
            elif (key := str(error["loc"][0])) not in excused:
                errors.append({**error, "loc": (as_written.get(key, key), *error["loc"][1:])})
    return SlipsError(errors)
