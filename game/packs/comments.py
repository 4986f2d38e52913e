"""A `#` starts a comment even in the middle of a sentence, and YAML drops the rest in silence."""

import re
from collections.abc import Sequence
from typing import Literal

from game.effects.spelling import plain_key
from game.packs.syntax import HASH_CUTS, Place

_SENTENCES = ("text", "goal", "flavour", "warning")
_NAMES = ("name", "title", "label")
_ENDS_A_SENTENCE = re.compile(r"""[.!?…]["'”’)]?$""")
_COLOUR = re.compile(r"#[0-9a-fA-F]{6}\b")

Cut = tuple[Place, str, Literal["error", "warning"]]


def cut_short(key: str, text: str, end: Place, lines: Sequence[str]) -> Cut | None:
    """For a text with no quotes that ends just before `end`. A comment on purpose is let be."""
    line, column = end
    rest, below = lines[line - 1][column - 1 :], "".join(lines[line : line + 1])
    if "#" not in rest and "#" not in below:
        return None
    key, comment = plain_key(key), rest.lstrip()
    place = line, column + len(rest) - len(comment)
    if not text:
        if colour := _COLOUR.match(comment):
            return place, f"A '#' starts a comment, so put this colour in quotes: \"{colour[0]}\".", "error"
        is_prose = key in (*_SENTENCES, *_NAMES) and re.match(r"#\w", comment)
        return (place, HASH_CUTS, "error") if is_prose else None
    if key not in (*_SENTENCES, *_NAMES) and " " not in text:
        return None
    unfinished = not _ENDS_A_SENTENCE.search(text)
    if not rest and unfinished and re.match(r" +#\d", below):
        return (line + 1, below.index("#") + 1), HASH_CUTS, "warning"
    # People set a comment off with two spaces, or at least put one after its #.
    joined = re.match(r" #\d", rest) or (unfinished and re.match(r" #[^\s#]", rest))
    runs_on = key in _SENTENCES and unfinished and re.match(r" # [^A-Z]", rest)
    if joined or (runs_on and (_ENDS_A_SENTENCE.search(rest) or rest[3].isdigit())):
        return place, HASH_CUTS, "warning"
    return None
