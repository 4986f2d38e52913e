"""The look of a page that is read: its headings, its instructions, and rows poured into columns."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain

from game.art.palette import BRASS, BRONZE, SEPIA, TEAL, WINE
from game.art.table.type import Face
from game.printing import typesetting as setting
from game.printing.chapter import Chapter
from game.printing.marks import Area, Box, Lines, Mark, Page, Paper, Polygon
from game.printing.typesetting import Row, Span
from game.printing.wording import Step, Wording
from game.story.adventure import Choice

MARGIN, TOP, FOOT, GUTTER = 46, 44, 50, 20
PROSE, RULES = 10, 9.5
TINT = "#faf4e4"

_INDENT = 10
# The step by which columns are shortened until they are level.
_LEVEL = 8
_REFERENCE = re.compile(r"\b((?:[Ee]ntry|[Ee]ncounter|[Cc]hallenge|[Ii]tem|[Ff]lag|[Rr]ecord|[Mm]ap) \d+)")


@dataclass(frozen=True)
class Book:
    paper: Paper
    columns: int = 2

    @property
    def width(self) -> float:
        return self.paper.width - 2 * MARGIN

    @property
    def column(self) -> float:
        return (self.width - GUTTER * (self.columns - 1)) / self.columns

    def title(self, text: str, above: str = "") -> list[Row]:
        middle = self.width / 2
        marks = [
            *setting.label(Span(above, "bold", BRONZE), 10, middle, 8, "centre", self.width),
            *setting.label(Span(text, "title", WINE), 23, middle, 33, "centre", self.width),
            *divider(middle, 44, self.width),
        ]
        return [Row(52, marks)]

    def pour(
        self, banner: Sequence[Row], rows: Sequence[Row], caption: str, bookmark: str = ""
    ) -> list[Page]:
        """The banner goes across the top of the first page. The last page's columns are made level."""
        pages = [Page(setting.stacked(banner, MARGIN, TOP), caption, bookmark)]
        top, bottom = TOP + setting.height(banner) + 10, self.paper.height - FOOT
        blocks = list(_blocks(rows, (bottom - TOP) / 3))
        while True:
            room = bottom - top
            while room > _LEVEL and sum(map(len, self._filled(blocks, room - _LEVEL))) == len(blocks):
                room -= _LEVEL
            for number, column in enumerate(self._filled(blocks, room)):
                left = MARGIN + number * (self.column + GUTTER)
                pages[-1].marks += setting.stacked(chain.from_iterable(column), left, top)
                del blocks[: len(column)]
            if not blocks:
                return pages
            pages.append(Page([], caption))
            top = TOP

    def _filled(self, blocks: Iterable[list[Row]], room: float) -> list[list[list[Row]]]:
        """The blocks of each column of one page."""
        columns: list[list[list[Row]]] = [[]]
        used = 0.0
        for block in blocks:
            tall = setting.height(block)
            used += tall + block[0].before * bool(columns[-1])
            if used > room:
                if tall > room or len(columns) == self.columns:
                    break
                columns.append([])
                used = tall
            columns[-1].append(block)
        return columns


def _blocks(rows: Iterable[Row], tallest: float) -> Iterator[list[Row]]:
    """Rows that keep together, as far as that leaves no great hole at the foot of a column."""
    block: list[Row] = []
    for row in rows:
        block.append(row)
        if not row.keep or setting.height(block) > tallest:
            yield block
            block = []
    if block:
        yield block


def divider(x: float, y: float, width: float) -> list[Mark]:
    return [Lines([((x - width / 2, y), (x + width / 2, y))], BRASS), diamond(x, y, 3, BRASS, BRASS)]


def diamond(x: float, y: float, reach: float, fill: str, edge: str) -> Polygon:
    return Polygon([(x - reach, y), (x, y - reach), (x + reach, y), (x, y + reach)], fill, edge)


def heading(text: str, width: float, colour: str = WINE) -> list[Row]:
    rows = setting.paragraph([Span(text, "title", colour)], 11.5, width, before=12)
    return setting.kept([*rows, Row(2, [Lines([((0, 0), (width, 0))], BRASS, 0.4)])], with_next=True)


def directions(text: str, chapter: Chapter | None, face: Face = "body") -> list[Span]:
    """Numbers to look up stand out, and lead to their page when the PDF is read on a screen."""
    return [
        Span(part.replace(" ", "\N{NO-BREAK SPACE}"), "bold", TEAL, chapter.anchor(part) if chapter else "")
        if place % 2
        else Span(part, face)
        for place, part in enumerate(_REFERENCE.split(text))
    ]


def note(text: str, width: float, chapter: Chapter | None = None, lead: str = "") -> list[Row]:
    spans = [Span(f"{lead} ", "bold", SEPIA)] if lead else []
    return setting.paragraph([*spans, *directions(text, chapter)], RULES, width, before=3)


def steps(each: Iterable[Step], width: float, chapter: Chapter | None = None) -> list[Row]:
    rows = []
    for text, depth in each:
        left = min(depth * _INDENT, width / 2)
        dot = Box(Area.around(left + 3, 5.8, 2.6), BRONZE, radius=2)
        bullet = dot if depth else diamond(3, 5.8, 2, WINE, WINE)
        spans = directions(text, chapter)
        lines = setting.paragraph(spans, RULES, width, before=2, indent=left + _INDENT, bullet=[bullet])
        rows += setting.kept(lines, with_next=text.endswith(":"))
    return rows


def under(lead: str, inner: Sequence[Step]) -> list[Step]:
    """Steps that happen at some moment, such as "As each round ends"."""
    if len(inner) == 1:
        return [Step(f"{lead}: {inner[0].text}")]
    return [Step(f"{lead}:"), *(Step(text, depth + 1) for text, depth in inner)] if inner else []


def choices(ways: Iterable[Choice], wording: Wording, width: float) -> list[Row]:
    rows = []
    for way in ways:
        only = f" (only{wording.proviso(way)})" * bool(way.condition)
        label = [Span(way.label, "aside", WINE), *directions(only, wording.chapter)]
        deeds = wording.steps(way.do) or [Step("Nothing more happens.")]
        rows += setting.kept(setting.paragraph(label, PROSE, width, before=4), with_next=True)
        rows += steps(deeds, width, wording.chapter)
    return rows
