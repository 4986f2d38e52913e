"""The cover, and the rules as a table plays them."""

from collections.abc import Iterator, Sequence
from importlib.resources import files

from game.art.palette import BRASS, BRONZE, WINE
from game.art.table import glyphs
from game.printing import book, pictures
from game.printing import typesetting as setting
from game.printing.book import MARGIN, Book
from game.printing.edition import GAME, Edition
from game.printing.marks import Area, Box, Lines, Mark, Page, Paper, Part
from game.printing.typesetting import Row, Span


def pages(edition: Edition, paper: Paper) -> list[Page]:
    layout, rows = Book(paper), []
    for title, text in _topics(edition):
        rows += [*book.heading(title, layout.column), *setting.prose(text, 10, layout.column, "body")]
    return layout.pour(layout.title("How to Play", GAME), rows, "Rules")


def _topics(edition: Edition) -> Iterator[tuple[str, str]]:
    """The built-in compendium tells of the screen, so paper has rules of its own. A pack's pages follow."""
    for topic in f"\n{files(__package__).joinpath('rules.txt').read_text('utf-8')}".split("\n# ")[1:]:
        title, _, text = topic.partition("\n")
        yield title, text
    if edition.library.pack:
        yield from ((rule.title, rule.text) for rule in edition.library.own(edition.box.compendium).values())


def cover(edition: Edition, contents: Sequence[Part], paper: Paper) -> Page:
    width, middle = paper.width - 2 * MARGIN, paper.width / 2
    own = edition.title != GAME and edition.chapters and edition.chapters[0].outline.scene
    picture = Area(MARGIN, 196, width, width * 0.62)
    above = f"{GAME} · print and play" if edition.title != GAME else "Print and play"
    marks: list[Mark] = [
        Box(Area(0, 0, *paper).grown(-26), edge=BRASS, weight=1.5),
        Box(Area(0, 0, *paper).grown(-30), edge=BRASS, weight=0.4),
        pictures.sprite(glyphs.lantern(240), middle, 82, 62),
        *setting.label(Span(edition.title, "title", WINE), 42, middle, 156, "centre", width),
        *setting.label(Span(above, "title", BRONZE), 12, middle, 179, "centre"),
        pictures.scene(own or "title", picture),
        Box(picture, edge=BRASS, weight=1.5),
    ]
    rows = [_listed(part, 280) for part in contents]
    marks += setting.stacked(rows, middle - 140, picture.y + picture.height + 24)
    advice = Span("A cooperative game for four heroes. Print it at actual size.", "aside")
    return Page([*marks, *setting.label(advice, 10.5, middle, paper.height - 46, "centre")], "")


def _listed(part: Part, width: float) -> Row:
    marks = [
        *setting.label(Span(part.title, "title", link=part.title), 11.5, 0, 12),
        *setting.label(Span(part.extent, "bold", WINE), 11, width, 12, "right"),
        Lines([((0, 17), (width, 17))], BRASS, 0.3),
    ]
    return Row(22, marks)
