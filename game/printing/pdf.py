"""Pages, written as a PDF. Only this file knows the library."""

import io
from collections import defaultdict
from collections.abc import Iterable, Sequence
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import assert_never

from fpdf import FPDF, ViewerPreferences

from game.art.table.type import printable
from game.printing.fonts import font_file
from game.printing.marks import (
    Anchor,
    Box,
    Font,
    Group,
    Lines,
    Mark,
    Page,
    Paper,
    Part,
    Picture,
    Polygon,
    Words,
    unpacked,
)

# The library puts a cell's baseline this far down a cell that is one em tall.
_CELL_BASELINE = 0.8


def write(title: str, parts: Sequence[Part], paper: Paper) -> bytes:
    """Each part's title is a bookmark, with those of its pages under it."""
    pdf = FPDF(unit="pt", format=paper)
    pdf.set_title(printable(title))
    pdf.set_creator("Four Lanterns")
    # Otherwise most viewers shrink a page to fit, and a square is no longer an inch.
    pdf.viewer_preferences = ViewerPreferences(print_scaling="None", display_doc_title=True)
    # It would replace "{nb}" in an author's text with the number of pages.
    pdf.alias_nb_pages("")
    pdf.set_auto_page_break(False)
    pdf.c_margin = 0
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        pen = _Pen(pdf, [page for part in parts for page in part.pages], Path(folder))
        for part in parts:
            for page in part.pages:
                pdf.add_page()
                if page is part.pages[0]:
                    pdf.start_section(part.title)
                if page.bookmark:
                    pdf.start_section(printable(page.bookmark), level=1)
                pen.draw(page.marks)
        return bytes(pdf.output())


class _Pen:
    def __init__(self, pdf: FPDF, pages: Sequence[Page], folder: Path) -> None:
        self._pdf = pdf
        self._links: dict[str, int] = {}
        letters: dict[Font, set[str]] = defaultdict(set)
        for number, page in enumerate(pages, 1):
            for mark, y in unpacked(page.marks):
                if isinstance(mark, Words):
                    letters[mark.run.font].update(mark.run.text)
                elif isinstance(mark, Anchor):
                    self._links[mark.name] = pdf.add_link(y=y, page=number)
        self._families = {font: f"font{number}" for number, font in enumerate(letters)}
        for font, family in self._families.items():
            file = folder / f"{family}.otf"
            file.write_bytes(font_file(font, letters[font]))
            pdf.add_font(family, fname=file)

    def draw(self, marks: Iterable[Mark], x: float = 0, y: float = 0) -> None:
        pdf = self._pdf
        for mark in marks:
            match mark:
                case Words():
                    self._write(mark, x + mark.x, y + mark.baseline)
                case Box(area, fill, edge, weight, radius):
                    place = (x + area.x, y + area.y, area.width, area.height)
                    style = self._ink(fill, edge, weight)
                    if radius >= max(area.width, area.height) / 2:
                        pdf.ellipse(*place, style)
                    else:
                        pdf.rect(*place, style, round_corners=bool(radius), corner_radius=radius)
                case Polygon(corners, fill, edge, weight):
                    pdf.polygon([(x + a, y + b) for a, b in corners], style=self._ink(fill, edge, weight))
                case Lines(strokes, colour, weight, dash):
                    self._ink(None, colour, weight, dash)
                    for (a, b), (c, d) in strokes:
                        pdf.line(x + a, y + b, x + c, y + d)
                case Picture(file, area):
                    pdf.image(io.BytesIO(file), x + area.x, y + area.y, area.width, area.height)
                case Group():
                    self._group(mark, x + mark.x, y + mark.y)
                case Anchor():
                    pass
                case _:
                    assert_never(mark)

    def _group(self, group: Group, x: float, y: float) -> None:
        with ExitStack() as stack:
            if group.upside_down:
                stack.enter_context(self._pdf.rotation(180, x, y))
            if clip := group.clip:
                # A clip ends by putting back the colours and font, which only a context keeps track of.
                stack.enter_context(self._pdf.local_context())
                stack.enter_context(self._pdf.rect_clip(x + clip.x, y + clip.y, clip.width, clip.height))
            self.draw(group.marks, x, y)

    def _ink(self, fill: str | None, edge: str | None, weight: float, dash: float = 0) -> str:
        if fill:
            self._pdf.set_fill_color(fill)
        if edge:
            self._pdf.set_draw_color(edge)
            self._pdf.set_line_width(weight)
            self._pdf.set_dash_pattern(dash, dash * 1.5)
        return "D" * bool(edge) + "F" * bool(fill)

    def _write(self, words: Words, x: float, baseline: float) -> None:
        pdf, run, top = self._pdf, words.run, baseline - words.size * _CELL_BASELINE
        pdf.set_font(self._families[run.font], size=words.size)
        pdf.set_text_color(words.colour)
        if run.shaped:
            pdf.set_text_shaping(True, direction="rtl" if run.right_to_left else "ltr")
            pdf.set_xy(x, top)
            pdf.cell(h=words.size, text=run.text)
            pdf.set_text_shaping(False)
        else:
            pdf.text(x, baseline, run.text)
        if words.link in self._links:
            pdf.link(x, top, run.advance * words.size, words.size, self._links[words.link])
