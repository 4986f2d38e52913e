"""An answer as a save keeps it: an option's id, typed text, or a choice left to fate."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from typing import Literal, Protocol, get_args

from game.core import language
from game.core.decisions import Decision, Option, Typing
from game.core.language import tr
from game.core.problems import RefusalError

Fate = Literal["coin", "darkness"]

_TYPED = "="
_FATES: dict[str, Fate] = {f"/{fate}\t": fate for fate in get_args(Fate)}
_SHORT_FACES = {"*": "star", "x": "skull"}
# Controls, half characters, and the marks that would turn the rest of a sentence back to front.
_UNPRINTABLE = ("Cc", "Cs")
_OVERRIDES = ("LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI")


class NotAnOptionError(RefusalError):
    pass


class Fated(Protocol):
    def leave_to(self, fate: Fate, options: Sequence[Option]) -> Option:
        """One of them, by the game's own dice."""


def typed(text: str) -> str:
    """Never mistaken for an option's id."""
    return _TYPED + text


def left_to(fate: Fate, option_ids: Iterable[str]) -> str:
    return "\t".join((f"/{fate}", *option_ids))


def fate_of(answer: str) -> Fate | None:
    return _FATES.get(answer[: answer.find("\t") + 1])


def meaning(table: Fated, decision: Decision | None, answer: str) -> Option:
    """The option that an answer stands for. Fate rolls here, so that a replay rolls the same."""
    if decision and (option := decision.option(answer)):
        return option
    if decision and (fate := fate_of(answer)):
        return table.leave_to(fate, [_listed(decision, key) for key in answer.split("\t")[1:]])
    if decision and decision.typing:
        text = checked(answer.removeprefix(_TYPED), decision.typing)
        return Option(typed(text), text, "typed", subject=text)
    return _listed(decision, answer)


def _listed(decision: Decision | None, option_id: str) -> Option:
    if decision and (option := decision.option(option_id)):
        return option
    raise NotAnOptionError(tr("{option_id} is not one of the options.", option_id=f"{option_id[:80]!r}"))


def printable(text: str) -> str:
    return "".join(
        letter
        for letter in text
        if unicodedata.category(letter) not in _UNPRINTABLE
        and unicodedata.bidirectional(letter) not in _OVERRIDES
    )


def checked(text: str, typing: Typing) -> str:
    """The text, tidied. Raises NotAnOptionError if it will not do."""
    return _dice(text, typing) if typing.input == "dice" else _name(text, typing)


def _dice(text: str, typing: Typing) -> str:
    # Only where every face is a single digit can several be run together.
    written = re.findall(r"[^\s,]+" if "10" in typing.faces else r"star|skull|[^\s,]", text.casefold())
    faces = [_SHORT_FACES.get(each, each) for each in written]
    if any(face not in typing.faces for face in faces):
        if "star" not in typing.faces:
            raise NotAnOptionError(tr("A die shows a number from 1 to {sides}.", sides=len(typing.faces)))
        raise NotAnOptionError(
            tr(
                "A die shows {names}. For short, a star is * and a skull x.",
                names=language.listed(typing.faces, "or"),
            )
        )
    if len(faces) != typing.longest:
        raise NotAnOptionError(
            tr("This roll has {dice}, not {count}.", dice=language.dice(typing.longest), count=len(faces))
        )
    return " ".join(faces)


def _name(text: str, typing: Typing) -> str:
    text = unicodedata.normalize("NFC", " ".join(filter(None, map(printable, text.split()))))
    if not any(unicodedata.category(letter)[0] in "LNSP" for letter in text):
        raise NotAnOptionError(tr("A name needs at least one letter."))
    if len(text) > typing.longest:
        raise NotAnOptionError(tr("A name can have {longest} letters at most.", longest=typing.longest))
    if text.casefold() in map(str.casefold, typing.taken):
        raise NotAnOptionError(tr("The name {text} is already taken.", text=text))
    return text
