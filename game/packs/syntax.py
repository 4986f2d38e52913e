"""Explains YAML syntax errors in an author's words.

A parser reports where it gave up, often lines after the slip, and in terms of its own grammar.
"""

import re
from dataclasses import dataclass

import yaml

from game.core.problems import BrokenFileError, Problem
from game.effects.slips import SPACE_AFTER_DASH
from game.packs.encoding import refusal_after

QUOTE_IT = "put the whole text in double quotes"
TAB = "indented with a tab"
OUTDENTED = "This line is indented less than those around it. Line it up with them."
HASH_CUTS = f"This '#' starts a comment, which cuts the text short. To keep it, {QUOTE_IT}."
_BAD_ESCAPE = (
    "Between double quotes a backslash starts a code such as \\n, and this text has one that is not valid. "
    "For a plain backslash write \\\\."
)

_CONFLICT_MARKER = re.compile(r"^(?:<{7}|={7}|>{7})(?: |$)", re.MULTILINE)
_STARTS_AN_ENTRY = re.compile(r" *(?:[\w-]+:(?: |$)|- |#)")
_CURLY_QUOTE = re.compile("(?:^ *|[:,-] |[\\[{])([“”„‘’])")

# A line and a column, counted from 1.
Place = tuple[int, int]
_Cause = tuple[Place, str]


def refuse_merge_conflicts(text: str, file: str) -> None:
    """Runs before parsing, because some conflicts happen to be valid YAML."""
    if marker := _CONFLICT_MARKER.search(text):
        raise refusal_after(
            text[: marker.start()],
            file,
            "This is a merge conflict marker. "
            "Keep one version, and delete the <<<<<<<, ======= and >>>>>>> lines.",
        )


def refuse_escape(text: str, file: str) -> BrokenFileError:
    """For a \\U code beyond Unicode, on which the Python parser fails without saying where."""
    code = re.search(r"\\U(?!000|0010)", text)
    return refusal_after(text[: code.start() if code else 0], file, _BAD_ESCAPE)


def explain(error: yaml.MarkedYAMLError, text: str, file: str, open_bracket: Place | None) -> Problem:
    """`open_bracket` is the innermost [ or { that was open when the parser gave up."""
    stop, start = error.problem_mark, error.context_mark or error.problem_mark
    failure = _Failure(
        lines=text.split("\n"),
        complaint=f"{error.context} {error.problem}",
        stop=(stop.line + 1, stop.column + 1) if stop else (1, 1),
        start=(start.line + 1, start.column + 1) if start else (1, 1),
        open_bracket=open_bracket,
    )
    # The order matters: a quote left open sets off any of the complaints after it.
    for diagnose in (
        *(_open_quote, _escape, _tab, _curly_quote, _symbol, _hash),
        *(_bracket, _outdented, _colon, _dash, _trailing_text),
    ):
        if cause := diagnose(failure):
            place, message = cause
            return Problem(file, *place, message)
    return Problem(
        file,
        *failure.stop,
        "This line does not line up with the ones above. Check its indentation: "
        "keys that belong together start in the same column, and so do the dashes of a list.",
    )


@dataclass(frozen=True, slots=True)
class _Failure:
    """Where the parser stopped, and where the thing that it was reading starts."""

    lines: list[str]
    complaint: str
    stop: Place
    start: Place
    open_bracket: Place | None

    def says(self, *phrases: str) -> bool:
        return any(phrase in self.complaint for phrase in phrases)

    def before(self, place: Place) -> str:
        return self.lines[place[0] - 1][: place[1] - 1]

    def at(self, place: Place) -> str:
        return self.lines[place[0] - 1][place[1] - 1 : place[1]]


def _open_quote(failure: _Failure) -> _Cause | None:
    message = "This quote is never closed. Add a {} at the end of the text."
    if failure.says("end of stream", "document indicator", "document separator") and failure.says("quoted"):
        return failure.start, message.format(failure.at(failure.start))
    # More often the quote runs on to the next one in the file, and the parser trips just after that.
    before = failure.before(failure.stop)
    if not _STARTS_AN_ENTRY.match(before):
        return None
    for quote in "\"'":
        earlier = (n for n in range(failure.stop[0] - 1, 0, -1) if quote in failure.lines[n - 1])
        if quote in before and (number := next(earlier, None)):
            line = failure.lines[number - 1]
            column = line.rindex(quote)
            if line.count(quote) % 2 and line[:column].rstrip().endswith((":", "-", ",", "[", "{")):
                return (number, column + 1), message.format(quote)
    return None


def _escape(failure: _Failure) -> _Cause | None:
    if not (failure.says("quoted") and failure.says("escape", "hex")):
        return None
    return failure.start, _BAD_ESCAPE


def _tab(failure: _Failure) -> _Cause | None:
    line = failure.lines[failure.stop[0] - 1]
    indentation = line.removesuffix(line.lstrip(" \t"))
    if "\t" in indentation:
        later = sum(each.lstrip(" ").startswith("\t") for each in failure.lines[failure.stop[0] :])
        others = f", like {later} more below it" * bool(later)
        return (failure.stop[0], line.index("\t") + 1), f"This line is {TAB}{others}. Use spaces."
    if failure.at(failure.stop) == "\t":
        return failure.stop, "A tab cannot be used here. Use spaces."
    return None


def _curly_quote(failure: _Failure) -> _Cause | None:
    before = failure.before(failure.stop)
    found = _CURLY_QUOTE.search(before)
    if not found or '"' in before[: found.start(1)] or not failure.says("mapping values"):
        return None
    return (failure.stop[0], found.start(1) + 1), (
        'Curly quotes do not count as quotes, so the colon in this text ends a key. Use straight ones (").'
    )


def _symbol(failure: _Failure) -> _Cause | None:
    if not failure.says(
        "cannot start any token", "an alias", "an anchor", "a tag", "a directive", "block scalar"
    ):
        return None
    if failure.lines[failure.start[0] - 1].startswith("```"):
        return failure.start, "The ``` lines around a pasted example are not YAML. Delete them."
    symbol = failure.at(failure.start)
    if symbol in ("|", ">"):
        return failure.start, f"Start the text on the line after '{symbol}', indented, or {QUOTE_IT}."
    return failure.start, f"Text cannot start with '{symbol}' unless you {QUOTE_IT}."


def _hash(failure: _Failure) -> _Cause | None:
    """A comment has swallowed a closing bracket, or parted a text from its next line."""
    if failure.open_bracket:
        number, pattern = failure.open_bracket[0], r"""[^"'#]* (#)[^\[{]*[\]}],?$"""
    elif failure.says("block mapping") and not _STARTS_AN_ENTRY.match(failure.lines[failure.stop[0] - 1]):
        number, pattern = failure.stop[0] - 1, r"""[^"'#]*[^\s:] (#)"""
    else:
        return None
    found = re.match(pattern, failure.lines[number - 1])
    return ((number, found.start(1) + 1), HASH_CUTS) if found else None


def _bracket(failure: _Failure) -> _Cause | None:
    if not (place := failure.open_bracket):
        return None
    opener = failure.at(place)
    closer = "]" if opener == "[" else "}"
    rest = "".join(failure.lines[place[0] - 1 :])[place[1] - 1 :]
    if rest.count(opener) > rest.count(closer):
        return place, f"This '{opener}' is never closed. Add a '{closer}'."
    if failure.at(failure.stop) == ":":
        return failure.stop, (
            f"This colon is read as the end of a key. If it is one, put a comma before that key; "
            f"if it is part of a text, {QUOTE_IT}."
        )
    return failure.stop, (
        f"A comma or a '{closer}' is needed by here. "
        "Inside brackets, put text that has punctuation in double quotes."
    )


def _outdented(failure: _Failure) -> _Cause | None:
    """The parser takes a key that is too far left for a new start, and trips on the line after it."""
    filled = [n for n, line in enumerate(failure.lines) if line.strip()[:1] not in ("", "#")]
    earlier = [n for n in filled if n < failure.stop[0] - 1][-2:]
    here, *later = [failure.lines[n] for n in filled if n >= failure.stop[0] - 1][:2] or [""]
    if len(earlier) < 2 or not re.fullmatch(r" *[\w-]*", failure.before(failure.stop)):
        return None
    first, suspect = (failure.lines[n] for n in earlier)
    depth = _indent(suspect)
    stepped_out = _indent(first) + first.endswith(":") > depth
    stays_in = depth <= 2 or all(_indent(line) > depth for line in later)
    if stepped_out and stays_in and _indent(here) > depth and re.match(r" *[\w-]+: [^|>&#]", suspect):
        return ((earlier[1] + 1, depth + 1), OUTDENTED) if _STARTS_AN_ENTRY.match(here) else None
    return None


def _colon(failure: _Failure) -> _Cause | None:
    if failure.says("expected ':'"):
        return _no_colon(failure)
    if failure.says("entries are not allowed"):
        return failure.stop, f"Start a list on a new line. If the dash is part of a text, {QUOTE_IT}."
    if not failure.says("mapping values"):
        return None
    if re.fullmatch(r" *(- +)*[\w-]+", failure.before(failure.stop)):
        return _run_together(failure)
    return failure.stop, f"This colon is read as the end of a key. If it is part of a text, {QUOTE_IT}."


def _run_together(failure: _Failure) -> _Cause:
    """A key has been read as more of the text on the line above."""
    above = next((n for n in range(failure.stop[0] - 1, 0, -1) if failure.lines[n - 1].strip()), 1)
    if bare := re.fullmatch(r" *(?:- +)*([\w-]+)( *=.*|:\S.*| \S+)?", failure.lines[above - 1]):
        return (above, bare.end(1) + 1), _colon_after(bare[1], bare[2])
    return (failure.stop[0], _indent(failure.lines[failure.stop[0] - 1]) + 1), (
        "This key is indented further than the one above, so it is read as part of that key's text. "
        f"Line the two up or, if it is part of the text, {QUOTE_IT}."
    )


def _no_colon(failure: _Failure) -> _Cause:
    number, column = failure.start
    rest = failure.lines[number - 1][column - 1 :]
    if rest.startswith(("//", ";", "/*", "<!--")):
        return failure.start, "To make this line a comment, start it with #."
    if re.match(r"-\w", rest):
        return failure.start, SPACE_AFTER_DASH
    if key := re.fullmatch(r"([\w-]+)( *=.*|:\S.*| \d+)?", rest):
        return (number, column + key.end(1)), _colon_after(key[1], key[2])
    return failure.start, (
        "This line has no key. If it goes on from the text above, indent it further. "
        "If not, put a colon and a space after its key."
    )


def _colon_after(key: str, value: str | None) -> str:
    return f"Put a colon{' and a space' if value else ''} after '{key}'."


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip(" "))


def _dash(failure: _Failure) -> _Cause | None:
    """With no space after it, a dash is the first letter of a key, and the parser trips on the next item."""
    for number in (failure.stop[0], failure.start[0]):
        if re.match(r" *-[^\W\d]", line := failure.lines[number - 1]):
            return (number, _indent(line) + 1), SPACE_AFTER_DASH
    return None


def _trailing_text(failure: _Failure) -> _Cause | None:
    if (symbol := failure.at(failure.stop)) in ("]", "}"):
        return failure.stop, f"This '{symbol}' closes nothing. Delete it, or add its opening bracket."
    last = failure.before(failure.stop).rstrip()[-1:]
    if last in ('"', "'"):
        return failure.stop, (
            "The text goes on after its closing quote. "
            "To keep the quotes, write > after the key and put the text, indented, on the next line."
        )
    if last in ("]", "}"):
        return failure.stop, f"Nothing can follow the closing '{last}'. If this is a text, {QUOTE_IT}."
    return None
