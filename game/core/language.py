"""The interface in the players' language. Whatever a catalogue lacks stays in English, line by line.

The text that is given to these functions is always a literal of ours, so that it can be collected.
"""

import gettext
import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Self

from game.core import words

ENGLISH = "en"
PLACE = re.compile(r"\{(\w+)\}")

_catalogue: gettext.NullTranslations | None = None
_code = ""


class Translation(str):
    """A pack's text in another language. An id that is made from text is made from the original."""

    original: str

    @classmethod
    def of(cls, original: str, translated: str) -> Self:
        text = cls(translated)
        text.original = original
        return text


def original(text: str) -> str:
    return text.original if isinstance(text, Translation) else text


def speak(code: str = "", catalogue: gettext.NullTranslations | None = None) -> None:
    global _catalogue, _code
    _catalogue, _code = catalogue, code


def spoken() -> str:
    """A code such as pt_BR."""
    return _code or ENGLISH


def is_chosen() -> bool:
    return bool(_code)


def tr(text: str, /, **values: object) -> str:
    if _catalogue is not None:
        # A translation that names a value wrongly is no better than none.
        with suppress(KeyError):
            return _filled(_catalogue.gettext(text), values)
    return text.format_map(values) if values else text


def later(text: str) -> str:
    """Marks text in a table, which goes through `tr` when it is shown."""
    return text


def _filled(translated: str, values: Mapping[str, object]) -> str:
    """Not by `format`, which would let a translation reach into the values."""
    return PLACE.sub(lambda place: str(values[place[1]]), translated)


def counted(count: int, one: str, many: str = "") -> str:
    if _catalogue is not None:
        # A pack's rule for plurals may divide by zero.
        with suppress(KeyError, ArithmeticError):
            form = _catalogue.ngettext(f"{{count}} {one}", f"{{count}} {many or one + 's'}", count)
            return _filled(form, {"count": count})
    return words.counted(count, one, many)


def dice(count: int) -> str:
    return counted(count, "die", "dice")


def successes(count: int) -> str:
    return counted(count, "success", "successes")


def listed(parts: Iterable[str], last: str = "and") -> str:
    return words.listed(parts, tr("or") if last == "or" else tr("and"))


def place(name: str) -> str:
    """A space or a door, with its article."""
    english = words.the(words.spoken(name))
    return english if _catalogue is None else _catalogue.gettext(english)
