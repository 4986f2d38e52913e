"""What a challenge and a Time are worth. The book is unread, so both are guesses."""

from collections.abc import Iterator
from math import ceil

from game.board.grid import Square
from game.bots.d20.appraisal import price
from game.bots.d20.field import Field
from game.core.decisions import Odds
from game.d20.kit import Source
from game.effects.context import Context
from game.story.adventure import LAST_TIME

# By degree, the share of a challenge's prize.
_MERITS = (-0.4, -0.1, 1.0, 1.3)
# Each try leaves this much of the hope in a challenge, or in one whose track shows how it is going.
_WEARINESS, _WEARINESS_ON_A_TRACK = 0.65, 0.9
# The price of a Time, in challenges won: any Time, the last one to spare, and one that misses a deadline.
_TIME, _SCARCITY, _LATENESS = 0.35, 0.6, 2.5
# The book does not say how many fights are to come, so one Time in this many is kept back for them.
_TIMES_TO_A_FIGHT = 4


def prize(field: Field) -> float:
    return 1.5 * field.hard_hit


def attempt(
    field: Field, key: str, odds: Odds | None, card: str | None = None, hero: str | None = None
) -> float:
    """With a `card`, nothing is rolled and the card is spent."""
    table = field.table
    challenge = table.encounter.challenges[key]
    weariness = _WEARINESS_ON_A_TRACK if challenge.track else _WEARINESS if challenge.roll else 0.1
    hope = prize(field) * weariness ** field.memory.times(table, key) * (1.3 if challenge.track else 1)
    if card:
        return hope - price(field, hero or "", Source(card, table.card(card)))
    if not odds:
        return 0.9 * hope
    return hope * sum(band.chance * merit for band, merit in zip(odds.bands, _MERITS, strict=True))


def errands(field: Field, hero: str) -> Iterator[tuple[str, Square, int, float]]:
    """Each combat challenge that the hero could try: where it is, its actions, and its worth."""
    table = field.table
    for key, challenge in table.challenges():
        context, roll = Context(table, hero), challenge.roll
        if challenge.actions and challenge.applies(context) and not (roll and roll.hindrance(context)):
            worth = attempt(field, key, roll.odds(context) if roll else None)
            yield key, table.square_at(challenge.at), challenge.actions, worth


def next_deadline(field: Field) -> int | None:
    """The Times until one that is on the dial. One without a warning is a secret."""
    now = field.table.state.time
    return min(
        (each.time - now for each in field.table.deadlines() if each.warning and each.time > now),
        default=None,
    )


def price_of_time(field: Field) -> float:
    if (left := next_deadline(field)) is None:
        return prize(field) * (_TIME + _SCARCITY / max(1, LAST_TIME - field.table.state.time))
    spare = left - 1 - ceil(left / _TIMES_TO_A_FIGHT)
    return prize(field) * (_TIME + _SCARCITY / spare if spare > 0 else _LATENESS)
