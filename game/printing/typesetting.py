"""Text, broken into rows that can be stacked on a card or poured down a column. No text is ever markup."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Literal, NamedTuple

from game.art.palette import SEPIA
from game.art.table import scripts
from game.art.table.type import ELLIPSIS, Face, printable
from game.printing import fonts
from game.printing.marks import Area, Box, Group, Mark, Words

Align = Literal["left", "centre", "right"]

_LEADING = 1.24
_SHARE_BEFORE = {"left": 0, "centre": 0.5, "right": 1}
_SMALLEST = 5.5
# More than any one line can show, however small its type.
_MOST_LETTERS = 300
# A panel cannot be split, so a taller one might not fit in a column.
_TALLEST_PANEL = 380


class Span(NamedTuple):
    text: str
    face: Face = "body"
    colour: str = SEPIA
    link: str = ""


@dataclass(frozen=True, slots=True)
class Row:
    height: float
    marks: Sequence[Mark] = ()
    before: float = 0
    """Room above it, unless it comes first."""
    keep: bool = False
    """In the same column as the next."""


def label(
    span: Span, size: float, x: float, baseline: float, align: Align = "left", room: float | None = None
) -> list[Mark]:
    """One line. If it has too little room it is made smaller, and in the end cut short."""
    text = printable(span.text[:_MOST_LETTERS])
    if room is not None and fonts.width(text, span.face, size) > room:
        size = max(min(size, _SMALLEST), room / fonts.width(text, span.face, 1.001))
        clusters = scripts.clusters(text)
        while clusters and fonts.width(text, span.face, size) > room:
            clusters.pop()
            text = "".join(clusters) + ELLIPSIS
    x -= fonts.width(text, span.face, size) * _SHARE_BEFORE[align]
    return _set([span._replace(text=text)], size, x, baseline)


def centred(span: Span, size: float, x: float, y: float, room: float | None = None) -> list[Mark]:
    """With the middle of its capitals at this point."""
    return label(span, size, x, y + size * 0.345, "centre", room)


def paragraph(
    spans: Sequence[Span],
    size: float,
    width: float,
    *,
    before: float = 0,
    indent: float = 0,
    bullet: Sequence[Mark] = (),
    align: Align = "left",
) -> list[Row]:
    """`bullet` is drawn on the first row. Neither the first row nor the last is left alone in a column."""
    lines, rows = list(_lines(spans, size, width - indent)), []
    for number, (line, spare) in enumerate(lines):
        marks = _set(line, size, indent + spare * _SHARE_BEFORE[align], size * 0.94)
        keep = len(lines) > 1 and number in (0, len(lines) - 2)
        first = number == 0
        rows.append(Row(size * _LEADING, [*bullet, *marks] if first else marks, before * first, keep))
    return rows


def prose(text: str, size: float, width: float, face: Face = "prose", colour: str = SEPIA) -> list[Row]:
    """Each line of the text is a paragraph."""
    spans = (Span(line, face, colour) for line in text.splitlines())
    return [row for span in spans for row in paragraph([span], size, width, before=size * 0.4)]


def height(rows: Sequence[Row]) -> float:
    return sum(row.before + row.height for row in rows) - (rows[0].before if rows else 0)


def stacked(rows: Iterable[Row], x: float, y: float) -> list[Mark]:
    marks: list[Mark] = []
    for row in rows:
        y += row.before if marks else 0
        marks.append(Group(row.marks, x, y))
        y += row.height
    return marks


def kept(rows: Sequence[Row], with_next: bool = False) -> list[Row]:
    """In one column, if they can be."""
    return [replace(row, keep=with_next or number < len(rows)) for number, row in enumerate(rows, 1)]


def panel(rows: Sequence[Row], width: float, padding: float, fill: str, edge: str) -> list[Row]:
    """`width` is the panel's own: the rows are narrower by the padding on both sides."""
    tall = height(rows) + 2 * padding
    if tall > _TALLEST_PANEL:
        return [replace(row, marks=[Group(row.marks, padding)]) for row in rows]
    ground = Box(Area(0, 0, width, tall), fill, edge, 0.5, radius=4)
    return [Row(tall, [ground, *stacked(rows, padding, padding)], before=padding)]


def _set(spans: Iterable[Span], size: float, x: float, baseline: float) -> list[Mark]:
    marks: list[Mark] = []
    for (face, colour, link), alike in groupby(spans, lambda span: (span.face, span.colour, span.link)):
        # The line is broken by now, and a plain space is what a search of the PDF looks for.
        text = "".join(span.text for span in alike).replace("\N{NO-BREAK SPACE}", " ")
        for run in fonts.runs(text, face):
            if run.text:
                marks.append(Words(run, x, baseline, size, colour, link))
            x += run.advance * size
    return marks


def _lines(spans: Sequence[Span], size: float, room: float) -> Iterator[tuple[list[Span], float]]:
    """Each with the room that it leaves."""
    line: list[Span] = []
    used = spare = 0.0
    for word in _words(spans, size, room):
        ink = sum(fonts.width(piece.text.rstrip(" "), piece.face, size) for piece in word)
        if line and used + ink > room:
            yield line, spare
            line, used = [], 0
        line += word
        spare = room - used - ink
        used += sum(fonts.width(piece.text, piece.face, size) for piece in word)
    if line:
        yield line, spare


def _words(spans: Sequence[Span], size: float, room: float) -> Iterator[list[Span]]:
    """What a line may end after. A full stop in one face stays with a word in another."""
    word: list[Span] = []
    for span in spans:
        for text in re.findall(r"[^ ]+ ?| ", _tied(re.sub(" +", " ", printable(span.text)))):
            pieces = [text] if fonts.width(text, span.face, size) <= room else _pieces(text)
            for number, piece in enumerate(pieces, 1):
                word.append(span._replace(text=piece))
                if piece.endswith(" ") or number < len(pieces):
                    yield word
                    word = []
    if word:
        yield word


def _tied(text: str) -> str:
    """A number that begins a line is hard to match with its word."""
    return re.sub(r"\b(range|level|of) (?=\d)", "\\1\N{NO-BREAK SPACE}", text)


def _pieces(text: str) -> list[str]:
    """Of a word that is too long for any line, as a sentence of Chinese or Thai may be."""
    pieces: list[str] = []
    at = 0
    for cluster in scripts.clusters(text):
        # A row of nothing but full stops has to break somewhere too.
        if pieces and not scripts.may_break(text, at) and len(pieces[-1]) < 4:
            pieces[-1] += cluster
        else:
            pieces.append(cluster)
        at += len(cluster)
    return pieces
