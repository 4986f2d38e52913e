"""The Challenge Book: each adventure's entries by number, with what they do."""

from dataclasses import replace

from game.art.palette import BRASS, CREAM, WINE
from game.core import words
from game.effects.terms import Term
from game.printing import book, challenges, pictures
from game.printing import typesetting as setting
from game.printing.book import Book
from game.printing.chapter import Chapter, Leaf
from game.printing.edition import Edition
from game.printing.marks import Anchor, Area, Box, Mark, Page, Paper, unpacked
from game.printing.typesetting import Row, Span
from game.printing.wording import Step, Wording
from game.story.adventure import Challenge, Entry, Watcher
from game.story.fight import Timer, Wave

_PLATE = Area(0, 0, 26, 16)
_FACE = 34
_ADVICE = (
    "Read only the entry that you are sent to. Do all of its steps, then read any entries that they name."
)


def pages(edition: Edition, paper: Paper) -> list[Page]:
    return [page for chapter in edition.chapters for page in _chapter(edition, chapter, Book(paper))]


def _chapter(edition: Edition, chapter: Chapter, layout: Book) -> list[Page]:
    title, rows = chapter.outline.title, []
    for leaf, number in chapter.numbers.items():
        where = (leaf.encounter,) if leaf.encounter else chapter.played_in("entry", leaf.name)
        wording = Wording(edition.box, chapter, where)
        rows += setting.kept(_leaf(leaf, chapter.leaves[leaf], number, wording, layout.column))
    advice = setting.paragraph([Span(_ADVICE, "aside")], 9.5, layout.width, align="centre")
    poured = layout.pour([*layout.title(title, "Challenge Book"), *advice], rows, "", title) if rows else []
    for page in poured:
        found = [mark.name.rpartition(" ")[2] for mark, _ in unpacked(page.marks) if isinstance(mark, Anchor)]
        page.caption = f"Challenge Book · {title}" + (f" · {found[0]} to {found[-1]}" if found else "")
    return poured


def _leaf(leaf: Leaf, term: Term, number: int, wording: Wording, width: float) -> list[Row]:
    chapter = wording.chapter
    assert chapter
    match term:
        case Entry():
            return _entry(term, number, wording, width)
        case Challenge():
            token = chapter.challenge(leaf.encounter, leaf.name)
            return [
                *_heading(chapter, number, "A New Challenge", width),
                *challenges.described(term, token, wording, width),
            ]
        case Wave():
            title, text = f"Round {term.round} Begins", ""
            steps = [
                *(Step(words.sentence(wording.arrival(each))) for each in term.enemies),
                *wording.steps(term.do),
            ]
        case Timer():
            title, text, steps = f"Round {term.round} Ends", term.warning or "", wording.steps(term.do)
        case _:
            assert isinstance(term, Watcher)
            title, text, steps = "Just Then", term.text or "", wording.steps(term.do)
    told = setting.prose(words.capital(text), book.PROSE, width)
    return [*_heading(chapter, number, title, width), *told, *book.steps(steps, width, chapter)]


def _entry(entry: Entry, number: int, wording: Wording, width: float) -> list[Row]:
    assert wording.chapter
    steps = wording.steps(entry.do, more_to_do=bool(entry.choices))
    rows = [
        *_heading(wording.chapter, number, entry.title, width, entry.picture),
        *setting.prose(entry.text, book.PROSE, width),
        *book.steps(steps, width, wording.chapter),
    ]
    if entry.choices:
        rows += book.note("", width, lead="Choose one:")
        rows += book.choices(entry.choices, wording, width)
    return rows


def _heading(chapter: Chapter, number: int, title: str, width: float, face: str | None = None) -> list[Row]:
    plate: list[Mark] = [
        Anchor(chapter.anchor(f"entry {number}")),
        Box(_PLATE._replace(y=-1.5), WINE, radius=3),
        *setting.centred(Span(str(number), "bold", CREAM), 11.5, _PLATE.width / 2, 6.5, _PLATE.width - 2),
    ]
    room = width - (_FACE + 4) * bool(face)
    rows = setting.paragraph([Span(title, "title", WINE)], 10.5, room, indent=_PLATE.width + 6, bullet=plate)
    rows = rows or [Row(_PLATE.height, plate)]
    if not face:
        return [replace(rows[0], before=14), *rows[1:]]
    frame = Area(width - _FACE, 0, _FACE, _FACE)
    bust: list[Mark] = [pictures.figure(face, frame, 1.3), Box(frame, edge=BRASS, weight=1)]
    return [Row(_FACE, [*bust, *setting.stacked(rows[:1], 0, _FACE - rows[0].height)], before=8), *rows[1:]]
