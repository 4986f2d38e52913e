"""What writing systems ask of a line: where it may be cut, and which parts read from right to left."""

from typing import NamedTuple

import regex

_CLUSTER = regex.compile(r"\X")
# Thai and Lao write some vowels before their consonant.
_NEVER_LAST = regex.compile(r"[\p{Line_Break=OP}\p{Logical_Order_Exception}]")
# Closing punctuation, small kana, repeat signs, and the Thai and Lao vowels that follow a consonant.
_NEVER_FIRST = regex.compile(r"[\p{lb=CL}\p{lb=CP}\p{lb=EX}\p{lb=IS}\p{lb=NS}\p{lb=CJ}ะาๅๆະາໆ]")

_LETTER = r"(?:[\p{Bidi_Class=R}\p{Bidi_Class=AL}\p{Bidi_Class=AN}۰-۹،][\p{M}\u200c\u200d]*)"
_LINK = r"""(?:[\p{Zs}0-9'"’&/\-–]|(?<=[0-9])[.,:](?=[0-9]))"""
_WORDS = rf"{_LETTER}(?:{_LINK}*+{_LETTER})*"
_PHRASE = regex.compile(rf"({_LETTER}(?:{_LINK}*+(?:{_LETTER}|\({_WORDS}\)))*…?)")
_NUMBER = regex.compile(r"(\d+(?:[.,:/٫٬]\d+)*)")


class Stretch(NamedTuple):
    text: str
    """In the order it was typed."""
    right_to_left: bool


def clusters(text: str) -> list[str]:
    """What a reader takes for single letters: each with its accents, a conjunct, a whole emoji."""
    return _CLUSTER.findall(text)


def may_break(text: str, at: int) -> bool:
    """Whether a line may end between two clusters of a text that has no spaces."""
    return not (_NEVER_LAST.match(text, at - 1) or _NEVER_FIRST.match(text, at))


def stretches(line: str) -> list[Stretch]:
    """The parts of an English line, from left to right, that each read one way.

    Unicode's bidirectional algorithm needs names to be marked off. Unmarked, it would swap the two heroes
    in "A, B and Orrin" and put the number of "A: 12" first. So here a right-to-left phrase ends at its
    last letter, and English punctuation parts it from the next.
    """
    found: list[Stretch] = []
    for index, part in enumerate(_PHRASE.split(line)):
        found += _phrase(part) if index % 2 else [Stretch(part, False)]
    return [stretch for stretch in found if stretch.text]


def _phrase(phrase: str) -> list[Stretch]:
    """Numbers read from left to right even here."""
    return [Stretch(part, index % 2 == 0) for index, part in enumerate(_NUMBER.split(phrase))][::-1]
