"""What a challenge and a Time are worth. The book is unread, so both are guesses."""

from collections.abc import Iterator
from math import ceil

from game.board.grid import Square
from game.bots.d20.field import Field
from game.bots.d20.prices import price
from game.core.decisions import Odds, Option
from game.d20.kit import Source
from game.effects.context import Context
from game.story.adventure import LAST_TIME

# Each try leaves this much of the hope in a challenge, or in one whose track shows how it is going.
_WEARINESS, _WEARINESS_ON_A_TRACK = 0.65, 0.9
# The price of a Time, in challenges won: any Time, the last one to spare, and one that misses a deadline.
_TIME, _SCARCITY, _LATENESS = 0.35, 0.6, 2.5
# The book does not say how many fights are to come, so one Time in this many is kept back for them.
_TIMES_TO_A_FIGHT = 4


def prize(field: Field) -> float:
    return 1.5 * field.hard_hit


def _hope(field: Field, key: str) -> float:
    challenge = field.table.encounter.challenges[key]
    weariness = _WEARINESS_ON_A_TRACK if challenge.track else _WEARINESS if challenge.roll else 0.1
    return prize(field) * weariness ** field.memory.times(field.table, key) * (1.3 if challenge.track else 1)


def _rolled(field: Field, key: str, hero: str, odds: Odds | None) -> float:
    """A failure may hurt, which matters more to one who is hurt already."""
    if not odds:
        return 0.9 * _hope(field, key)
    botched, failed, passed, excelled = (band.chance for band in odds.bands)
    risk = field.hard_hit * field.frailty(hero) * (0.4 * botched + 0.1 * failed)
    return _hope(field, key) * (passed + 1.3 * excelled) - risk


def attempt(field: Field, key: str, option: Option) -> float:
    """With a card, nothing is rolled and the card is spent."""
    hero = option.hero or ""
    if option.card:
        return _hope(field, key) - price(field, hero, Source(option.card, field.table.card(option.card)))
    return _rolled(field, key, hero, option.odds)


def errands(field: Field, hero: str) -> Iterator[tuple[str, Square, int, float]]:
    """Each combat challenge that the hero could try: where it is, its actions, and its worth."""
    table = field.table
    for key, challenge in table.challenges():
        context, roll = Context(table, hero), challenge.roll
        if challenge.actions and challenge.applies(context) and not (roll and roll.hindrance(context)):
            worth = _rolled(field, key, hero, roll.odds(context) if roll else None)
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
