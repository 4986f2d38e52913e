"""A card's frame, and fitting its text to it. Text that will not fit goes on to another card."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from game.art.palette import BRONZE, CREAM, INK
from game.art.table import cards, glyphs
from game.art.table.finish import blank
from game.printing import pictures
from game.printing import typesetting as setting
from game.printing.cutting import Piece
from game.printing.marks import MM, Area, Box, Mark, Picture
from game.printing.typesetting import Row, Span

SMALL = 63 * MM, 88 * MM
LARGE = 88 * MM, 126 * MM

_BORDER = 5
_TITLE = 24
_PADDING = 13
_FOOT = 20
_TYPE_SIZES = (10.5, 10, 9.5, 9, 8.5, 8, 7.5, 7)
# The frame's painter counts in pixels of a screen.
_SCALE = 1.9


@dataclass(frozen=True)
class Face:
    name: str
    colour: str
    art: Callable[[Area], Sequence[Mark]]
    art_heights: tuple[float, ...]
    """From the tallest down. The picture gives way before the type gets small."""
    body: Callable[[float, float], list[Row]]
    """From the size of its type and its width."""
    foot: tuple[str, str] = ("", "")
    """In the left corner and the right."""
    size: tuple[float, float] = SMALL


def printed(face: Face) -> Iterator[Piece]:
    width, height = face.size
    tall, shortest = face.art_heights[0], face.art_heights[-1]
    tries = [(tall, size) for size in _TYPE_SIZES[:2]] + [(shortest, size) for size in _TYPE_SIZES]
    for art_height, size in tries:
        top = _BORDER + _TITLE + art_height + 8
        rows, room = face.body(size, width - 2 * _PADDING), height - _FOOT - top
        if setting.height(rows) <= room:
            break
    shares = _shared_out(rows, room)
    window = Area(_BORDER + 2, _BORDER + _TITLE, width - 2 * _BORDER - 4, art_height)
    for number, share in enumerate(shares, 1):
        name = Span(face.name + f" ({number} of {len(shares)})" * (len(shares) > 1), "title", CREAM)
        left, right = (Span(text, "bold") for text in face.foot)
        yield [
            Picture(_frame(face.size, face.colour, art_height), Area(0, 0, width, height)),
            *face.art(window),
            *setting.centred(
                name, 11 if face.size == SMALL else 13, width / 2, _BORDER + _TITLE / 2, width - 24
            ),
            *setting.stacked(share, _PADDING, top),
            *setting.label(left, 7, _PADDING, height - 11.5, room=width * 0.56),
            *setting.label(right, 7, width - _PADDING, height - 11.5, "right", width * 0.28),
        ]


def _shared_out(rows: Sequence[Row], room: float) -> list[list[Row]]:
    shares: list[list[Row]] = [[]]
    for row in rows:
        if shares[-1] and setting.height([*shares[-1], row]) > room:
            shares.append([])
        shares[-1].append(row)
    return shares


@lru_cache(maxsize=64)
def _frame(size: tuple[float, float], colour: str, art_height: float) -> bytes:
    image = blank((pictures.pixels(size[0]), pictures.pixels(size[1])))
    image.fill(INK)
    border = pictures.pixels(_BORDER)
    inner = image.width - 2 * border, image.height - 2 * border
    frame = cards.card_blank(inner, _SCALE, colour, pictures.pixels(_TITLE), pictures.pixels(art_height))
    image.blit(frame, (border, border))
    return pictures.jpeg(image)


def emblem(icon: str, colour: str, area: Area) -> Picture:
    size = pictures.pixels(area.width * 0.8), pictures.pixels(area.height * 0.8)
    return Picture(pictures.jpeg(cards.card_art(icon, colour, size)), area)


def heart(number: int, x: float, y: float, side: float) -> list[Mark]:
    numeral = setting.centred(Span(str(number), "bold", CREAM), side * 0.48, x, y - side * 0.04, side * 0.7)
    return [pictures.sprite(glyphs.heart(120), x, y, side), *numeral]


def shield(number: int, x: float, y: float, side: float) -> list[Mark]:
    numeral = setting.centred(Span(str(number), "bold", CREAM), side * 0.52, x, y - side * 0.04, side * 0.6)
    return [pictures.sprite(glyphs.shield(120), x, y, side), *numeral]


def plate(area: Area) -> Box:
    return Box(area, INK, BRONZE, 0.7, radius=4)


def line(lead: str, text: str, size: float, width: float) -> list[Row]:
    return setting.paragraph(
        [Span(f"{lead} " * bool(lead), "bold"), Span(text)], size, width, before=size * 0.3
    )


def flavour(text: str, size: float, width: float) -> list[Row]:
    return setting.prose(text, size * 0.88, width, "aside", "#5d4630")


def row_of(dice: Sequence[int]) -> str:
    return " / ".join(map(str, dice))
