"""What the group keeps count on: the Time tracker, and the campaign sheet with its records and flags."""

from collections.abc import Iterator, Sequence
from math import cos, sin, tau

from game.art.palette import BRASS, BRONZE, SEPIA, WINE
from game.core import words
from game.packs.proof.references import take_apart
from game.printing import book, pieces
from game.printing import typesetting as setting
from game.printing.book import MARGIN, TINT, TOP, Book
from game.printing.chapter import Chapter
from game.printing.edition import Edition
from game.printing.marks import WHITE, Area, Box, Group, Lines, Mark, Page, Paper, Point, Polygon
from game.printing.typesetting import Row, Span
from game.printing.wording import record_number
from game.quest.dice import faces_by_pips
from game.quest.state import MOST_ENEMIES, PARTY_SIZE
from game.story.adventure import LAST_TIME
from game.story.state import DEFEATED

_DIAL = 140
_ROUNDS = 10
_TICK = 11
_MOST_TICKS = 10
_RULED = "#b8ac98"


def pages(edition: Edition, paper: Paper) -> Iterator[Page]:
    if edition.chapters:
        yield _tracker(edition, Book(paper, columns=1))
        yield from _campaign_sheet(edition, Book(paper, columns=1))


def _tracker(edition: Edition, layout: Book) -> Page:
    width = layout.width
    step, across = width / _ROUNDS, MOST_ENEMIES // 2
    rounds = [_field(str(n + 1), Area(n * step, 0, step, step)) for n in range(_ROUNDS)]
    enemies = [
        _field(
            pieces.enemy_letter(n), Area(n % across * width / across, n // across * 96, width / across, 96)
        )
        for n in range(MOST_ENEMIES)
    ]
    rows = [
        *layout.title("The Time Tracker", edition.title),
        Row(2 * _DIAL, [Group(_dial(), _DIAL, _DIAL), Group(_dice(edition, 180), width - 180)], before=4),
        *book.heading("Round", width),
        Row(step, rounds, before=4),
        *book.heading("Enemies: who has each letter, and its damage", width),
        Row(192, enemies, before=4),
    ]
    return Page(setting.stacked(rows, MARGIN, TOP), "Time tracker", "Time tracker")


def _field(name: str, area: Area) -> Mark:
    return Group(
        [Box(area, TINT, BRASS), *setting.label(Span(name, "bold", WINE), 13, area.x + 5, area.y + 15)]
    )


def _dial() -> list[Mark]:
    def at(time: float, radius: float) -> Point:
        return radius * sin(time * tau / (LAST_TIME + 1)), -radius * cos(time * tau / (LAST_TIME + 1))

    marks: list[Mark] = []
    for time in range(LAST_TIME + 1):
        rim = [at(time - 0.5 + part / 8, _DIAL) for part in range(9)]
        last = time == LAST_TIME
        marks.append(Polygon([(0, 0), *rim], WINE if last else ("#e4e8f0", TINT)[time % 2], BRASS, 1))
        marks += setting.centred(
            Span(str(time), "bold", WHITE if last else SEPIA), 20, *at(time, _DIAL * 0.8)
        )
    return [
        *marks,
        Box(Area.around(0, 0, 2 * _DIAL), edge=BRASS, weight=3, radius=_DIAL),
        Box(Area.around(0, 0, _DIAL * 1.1), WHITE, BRASS, 2, radius=_DIAL),
        *setting.centred(Span("Time", "title", WINE), 32, 0, -8),
        *setting.centred(Span("Ring each deadline in pencil.", "aside"), 9, 0, 20),
    ]


def _dice(edition: Edition, width: float) -> list[Mark]:
    rows = [
        *book.heading("Quest Dice", width),
        *book.note("Roll ordinary dice, and read each like this:", width),
    ]
    for pips, face in enumerate(faces_by_pips(edition.box.die.faces), 1):
        meaning = words.successes(int(face)) if face.isdigit() else f"a {face}"
        marks = [
            *setting.label(Span(f"A {pips} is", "bold"), 12, 0, 21),
            Group(pieces.die_face(face, 34), 44),
            *setting.label(Span(meaning), 12, 88, 21),
        ]
        rows.append(Row(34, marks, before=5))
    return setting.stacked(rows, 0, 0)


def _campaign_sheet(edition: Edition, layout: Book) -> list[Page]:
    width, half = layout.width, layout.width / 2 - 6
    hero = Group(_blanks(["Name", "Class and level", "Ancestry", "Cards", "", "Items", ""], half))
    rows = [Row(128, [hero, Group([hero], width - half)], before=8) for _ in range(PARTY_SIZE // 2)]
    rows += book.heading("Adventures won", width)
    titles = [
        [_tick(0), *setting.label(Span(each.outline.title), 9.5, 16, 9, room=width / 3 - 22)]
        for each in edition.chapters
    ]
    rows += _in_rows(titles, 3, width)
    rows.append(
        Row(
            _TICK,
            [
                *setting.label(
                    Span(f"Defeats (record {record_number(edition.box, DEFEATED)})", "bold"), 9.5, 0, 9
                ),
                Group(_ticks(10), 90),
            ],
            before=8,
        )
    )
    if records := sorted(record_number(edition.box, key) for key in _records(edition) - {DEFEATED}):
        rows += book.heading("Records", width)
        rows += book.note(
            "Mark these in pencil: a lost adventure’s marks are rubbed out. Some take several.", width
        )
        slot = Box(Area(18, 0, 26, _TICK + 2), edge=BRONZE, radius=2)
        rows += _in_rows(
            [[*setting.label(Span(str(n), "bold"), 9, 15, 10, "right"), slot] for n in records], 10, width
        )
    if any(chapter.flags for chapter in edition.chapters):
        advice = "Rub these out as an adventure begins. One with boxes takes no more marks than it has boxes."
        rows += setting.kept([*book.heading("Flags", width), *book.note(advice, width)], with_next=True)
        rows += [row for chapter in edition.chapters for row in _flags(chapter, width)]
    return layout.pour(
        layout.title("Campaign Sheet", edition.title), rows, "Campaign sheet", "Campaign sheet"
    )


def _records(edition: Edition) -> set[str]:
    """Every one that anything printed writes or asks about."""
    box = edition.box
    decks = {"card": box.cards, "enemy": box.enemies, "token": box.tokens, "status": box.statuses}
    terms = [deck[key] for kind, deck in decks.items() for key in edition.ids(kind, deck)]
    parts = [take_apart(term, ()) for term in (*terms, *edition.campaigns)]
    parts += [
        part
        for each in edition.chapters
        for part in (each.walk.story.outline, *each.walk.story.parts.values())
    ]
    return {found.id for part in parts for found, _ in part.all_references() if found.kind == "record"}


def _blanks(names: Sequence[str], width: float) -> list[Mark]:
    marks: list[Mark] = [Box(Area(0, 0, width, 128), edge=BRASS, radius=4)]
    for number, name in enumerate(names, 1):
        marks += setting.label(Span(name, "bold", BRONZE), 8, 7, number * 17)
        marks.append(Lines([((7, number * 17 + 2), (width - 7, number * 17 + 2))], _RULED, 0.4))
    return marks


def _in_rows(cells: Sequence[Sequence[Mark]], across: int, width: float) -> list[Row]:
    batches = (cells[first : first + across] for first in range(0, len(cells), across))
    return [
        Row(_TICK + 2, [Group(cell, n * width / across) for n, cell in enumerate(batch)], before=4)
        for batch in batches
    ]


def _tick(x: float) -> Box:
    return Box(Area(x, 0, _TICK, _TICK), edge=BRONZE, radius=2)


def _ticks(count: int) -> list[Mark]:
    return [_tick(place * (_TICK + 2)) for place in range(count)]


def _flags(chapter: Chapter, width: float) -> list[Row]:
    """Only a track that the players are shown is named: the others would tell what can happen."""
    encounters, cells = chapter.adventure.encounters.values(), []
    shown = {
        key for each in encounters for key in (*each.tracks, *(one.track for one in each.challenges.values()))
    }
    for key, number in chapter.flags.items():
        flag = chapter.adventure.flags[key]
        boxes = flag.of if flag.of and flag.of <= _MOST_TICKS else 0
        field = _ticks(boxes) or [Lines([((0, _TICK), (50, _TICK))], BRONZE, 0.4)]
        name = words.capital(flag.text) * (key in shown) + f" (at most {flag.of})" * bool(
            flag.of and not boxes
        )
        left = 20 + (boxes * (_TICK + 2) or 52) + 3
        named = Span(name, colour=WINE if flag.threat else SEPIA)
        marks = [*setting.label(Span(str(number), "bold"), 9, 15, 9, "right"), Group(field, 20)]
        cells.append([*marks, *setting.label(named, 9, left, 9, room=width / 2 - left - 4)])
    title = setting.paragraph([Span(chapter.outline.title, "title")], 10, width, before=8)
    return setting.kept([*title, *_in_rows(cells, 2, width)]) if cells else []
