"""A challenge as the books show it: what is tried, what it costs, and the entry for each result."""

from game.art.palette import BRONZE, TEAL
from game.art.table.pawns import challenge_token
from game.core import words
from game.printing import book, pictures
from game.printing import typesetting as setting
from game.printing.chapter import Chapter
from game.printing.marks import Picture
from game.printing.typesetting import Row, Span
from game.printing.wording import Wording
from game.quest.skills import SkillRoll, band_span
from game.story import challenges
from game.story.adventure import Challenge

_PADDING = 6
_TOKEN = 21


def token(number: int, x: float, y: float, side: float) -> Picture:
    return pictures.sprite(challenge_token(str(number), 150), x, y, side)


def described(challenge: Challenge, number: int, wording: Wording, width: float) -> list[Row]:
    chapter, inner = wording.chapter, width - 2 * _PADDING
    assert chapter
    name, badge = Span(challenge.name, "title", TEAL), token(number, _TOKEN / 2 - 1, _TOKEN / 2, _TOKEN)
    where = chapter.space_at(wording.encounters[0], challenge.at)
    price = challenges.cost(challenge).replace("'", "’")
    cost = Span(f"In {where}. {price}.", colour=BRONZE)
    rows = [
        *setting.paragraph([name], 10, inner, indent=_TOKEN + 3, bullet=[badge]),
        *setting.paragraph([cost], 8.5, inner, indent=_TOKEN + 3),
        *setting.prose(challenge.text, 9.5, inner),
    ]
    for line in _small_print(challenge, wording, chapter):
        rows += book.note(line, inner, chapter)
    if isinstance(roll := challenge.roll, SkillRoll):
        lows = sorted(roll.results)
        results = (
            f"{band_span(low, high)}:\N{NO-BREAK SPACE}entry {chapter.entry(roll.results[low])}"
            for low, high in zip(lows, [*lows[1:], None], strict=True)
        )
        listed = "\N{NO-BREAK SPACE} · \N{NO-BREAK SPACE}".join(results)
        rows += book.note(f"{roll.title()}, by successes:", inner, lead="Roll")
        rows += setting.paragraph(book.directions(listed, chapter), book.RULES, inner)
    elif challenge.read:
        rows += book.note(f"Read entry {chapter.entry(challenge.read)}.", inner, chapter, "No roll.")
    return setting.panel(rows, width, _PADDING, book.TINT, TEAL)


def _small_print(challenge: Challenge, wording: Wording, chapter: Chapter) -> list[str]:
    box, lines = wording.box, []
    if challenge.condition:
        lines.append(f"Only{wording.proviso(challenge)}.")
    if challenge.rides:
        lines.append(f"It moves with {words.the(box.tokens[challenge.rides].name.lower())}.")
    if challenge.track:
        lines.append(f"Progress: {track(chapter, challenge.track)}.")
    if challenge.roll:
        lines += wording.on_paper(challenge.roll).small_print(wording.voice)
    for card, entry in challenge.cards.items():
        lines.append(
            f"You may use {box.cards[card].name} here in place of a roll: read entry {chapter.entry(entry)}."
        )
    return lines


def track(chapter: Chapter, key: str) -> str:
    flag = chapter.adventure.flags[key]
    return f"flag {chapter.flags[key]}, {flag.text}" + f" (out of {flag.of})" * bool(flag.of)
