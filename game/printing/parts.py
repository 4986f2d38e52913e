"""The parts of a printing, put in order and numbered."""

from collections.abc import Callable, Collection, Iterable, Iterator

from game.art.palette import BRONZE, INK
from game.printing import (
    card_frame,
    challenge_book,
    cutting,
    figure_cards,
    hero_cards,
    map_sheets,
    pieces,
    rulebook,
    sheets,
    story_book,
)
from game.printing import typesetting as setting
from game.printing.book import MARGIN
from game.printing.edition import Edition
from game.printing.marks import Anchor, Page, Paper, Part
from game.printing.typesetting import Span


def _cards(edition: Edition, paper: Paper) -> Iterator[Page]:
    small = [*figure_cards.initiative(edition), *hero_cards.faces(edition)]
    for caption, size, faces in (
        ("Small cards", card_frame.SMALL, small),
        ("Large cards", card_frame.LARGE, figure_cards.faces(edition)),
    ):
        cards = [card for face in faces for card in card_frame.printed(face)]
        yield from cutting.sheets(cards, size, paper, caption, bleed=INK)


PARTS: dict[str, tuple[str, Callable[[Edition, Paper], Iterable[Page]]]] = {
    "rules": ("Rules", rulebook.pages),
    "story": ("Story Book", story_book.pages),
    "entries": ("Challenge Book", challenge_book.pages),
    "sheets": ("Tracker and sheets", sheets.pages),
    "cards": ("Cards", _cards),
    "pawns": ("Pawns", pieces.pawns),
    "tokens": ("Tokens and dice", pieces.tokens),
    "maps": ("Maps", map_sheets.pages),
}
"""By the name that asks for it: its title, and what lays it out."""


def laid_out(
    edition: Edition, paper: Paper, wanted: Collection[str], starting: Callable[[str], None]
) -> list[Part]:
    """Those that have any pages. The cover comes with the rules."""
    parts: list[Part] = []
    covered = "rules" in wanted
    for name in (name for name in PARTS if name in wanted):
        title, lay_out = PARTS[name]
        starting(title)
        if pages := list(lay_out(edition, paper)):
            parts.append(Part(name, title, pages, parts[-1].numbers.stop if parts else 1 + covered))
            pages[0].marks.append(Anchor(title))
            for number, page in zip(parts[-1].numbers, pages, strict=True):
                _sign(page, number, paper)
    return [Part("cover", "Cover", [rulebook.cover(edition, parts, paper)], 1), *parts] if covered else parts


def _sign(page: Page, number: int, paper: Paper) -> None:
    """Low enough to clear a full sheet of cards."""
    baseline, room = paper.height - 13.5, paper.width - 2 * MARGIN - 30
    page.marks += setting.label(Span(page.caption, colour=BRONZE), 7, MARGIN, baseline, room=room)
    page.marks += setting.label(Span(str(number), "bold", BRONZE), 7, paper.width - MARGIN, baseline, "right")
